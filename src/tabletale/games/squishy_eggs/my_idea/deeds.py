"""What an idea does when its test succeeds. Each deed says beforehand what it will do."""

from dataclasses import dataclass, field
from typing import ClassVar, Final

from tabletale.engine.chance import Context
from tabletale.engine.events import Pop
from tabletale.engine.ideas import Approach, Gist
from tabletale.engine.widgets import Art
from tabletale.games.squishy_eggs import pieces
from tabletale.games.squishy_eggs.my_idea import soft_spots
from tabletale.games.squishy_eggs.my_idea.targets import Target
from tabletale.games.squishy_eggs.personality import Trait
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Monster, Sprite
from tabletale.kit.words import capital

ANYWHERE: Final = 999
FINDS_IN_A_PLACE: Final = 3
FOUND_GOLD: Final = 2
PATCHED: Final = 2


@dataclass(slots=True)
class Venture:
    """One adventurer's idea, and after its roll how it went."""

    scene: Scene
    hero: Hero
    approach: Approach
    target: Target
    item: str = ""
    words: str = ""
    gist: Gist = field(default_factory=Gist)
    amazing: bool = False
    soft_spot: Trait | None = None

    @property
    def monster(self) -> Monster:
        assert isinstance(self.target.piece, Monster)
        return self.target.piece

    @property
    def friend(self) -> Hero:
        """The adventurer that it is done to, or else the one who does it."""
        return self.target.piece if isinstance(self.target.piece, Hero) else self.hero

    @property
    def clues(self) -> str:
        """What may name a soft spot: the words, and the item that is used."""
        return f"{self.words} {self.hero.items[self.item].name}" if self.item else self.words


class Deed:
    reach: ClassVar[int | None] = None
    """How near the adventurer has to be, where the deed and not the approach decides that."""

    def possible(self, it: Venture) -> bool:
        return True

    def promise(self, it: Venture) -> str:
        raise NotImplementedError

    def happen(self, it: Venture, ctx: Context) -> None:
        raise NotImplementedError


def show(ctx: Context, text: str, art: Art, piece: Hero | Monster | Sprite, word: str) -> None:
    ctx.tell(text, art=art, pops=[Pop(piece.id, word, tone="good")])


@dataclass(frozen=True)
class Learn(Deed):
    """A look finds every soft spot. A talk, which is free, finds one."""

    everything: bool

    def possible(self, it: Venture) -> bool:
        turn = it.scene.state.turn
        return bool(soft_spots.unknown(it.scene, it.target)) and (
            self.everything or not (turn and turn.talked)
        )

    def promise(self, it: Venture) -> str:
        if self.everything:
            return f"You find out what {it.target.name} likes, fears and falls for."
        return f"{capital(it.target.name)} lets a secret slip."

    def happen(self, it: Venture, ctx: Context) -> None:
        traits = soft_spots.unknown(it.scene, it.target)
        traits.sort(key=lambda trait: trait != it.soft_spot)
        for trait in traits if self.everything or it.amazing else traits[:1]:
            soft_spots.learn(it.scene, it.target, trait, ctx)
        if self.everything:
            LUCK.happen(it, ctx)


class Luck(Deed):
    """There is always this, so that no idea comes to nothing."""

    def promise(self, it: Venture) -> str:
        return f"{it.friend.name} feels lucky, and rolls two dice next time."

    def happen(self, it: Venture, ctx: Context) -> None:
        it.friend.lucky = True
        show(
            ctx, f"{it.friend.name} feels lucky, and will roll two dice next time.", "🍀", it.friend, "Lucky!"
        )


class PepTalk(Luck):
    """Talk is free, so in a fight it brings each adventurer luck only once."""

    def possible(self, it: Venture) -> bool:
        return not it.scene.fighting or f"{it.friend.id}:pep" not in it.scene.place.spent

    def happen(self, it: Venture, ctx: Context) -> None:
        if it.scene.fighting:
            it.scene.place.spent.append(f"{it.friend.id}:pep")
        super().happen(it, ctx)


class Chat(Deed):
    def promise(self, it: Venture) -> str:
        return "It is only a chat, and there is nothing new to hear just now."

    def happen(self, it: Venture, ctx: Context) -> None:
        pass


class Patch(Deed):
    """Once for each adventurer in each place, so that nobody is healed for ever."""

    def possible(self, it: Venture) -> bool:
        friend = it.friend
        return 0 < friend.health < friend.max_health and f"{friend.id}:patch" not in it.scene.place.spent

    def promise(self, it: Venture) -> str:
        return f"{it.friend.name} gets {min(PATCHED, it.friend.max_health - it.friend.health)} health back."

    def happen(self, it: Venture, ctx: Context) -> None:
        it.scene.place.spent.append(f"{it.friend.id}:patch")
        pieces.heal(it.friend, PATCHED + it.amazing, ctx)


class Shelter(Deed):
    def possible(self, it: Venture) -> bool:
        return not it.friend.sheltered

    def promise(self, it: Venture) -> str:
        return f"The next blow bounces off {it.friend.name}."

    def happen(self, it: Venture, ctx: Context) -> None:
        it.friend.sheltered = True
        show(ctx, f"{it.friend.name} is sheltered. The next blow will bounce off.", "🛡️", it.friend, "Safe!")


class Find(Deed):
    """A few coins, once from each sort of thing or person and three times in a place."""

    def possible(self, it: Venture) -> bool:
        found = [key for key in it.scene.place.spent if key.endswith(":find")]
        return len(found) < FINDS_IN_A_PLACE and self._key(it) not in found

    def _key(self, it: Venture) -> str:
        return f"{'here' if it.target.kind == 'here' else it.target.key}:find"

    def _gold(self, it: Venture) -> int:
        return FOUND_GOLD * (1 + it.amazing + bool(it.soft_spot))

    def promise(self, it: Venture) -> str:
        if it.target.kind == "person":
            return f"{capital(it.target.name)} gives you {self._gold(it)} gold."
        return f"You find {self._gold(it)} gold."

    def happen(self, it: Venture, ctx: Context) -> None:
        it.scene.place.spent.append(self._key(it))
        gold, hero = self._gold(it), it.hero
        thanks = f"{capital(it.target.name)} gives {hero.name} {gold} gold."
        text = thanks if it.target.kind == "person" else f"Something glints. {hero.name} finds {gold} gold!"
        show(ctx, text, pieces.COIN, hero, f"+{gold}")
        pieces.change_gold(it.scene, gold, ctx)


LUCK: Final = Luck()
