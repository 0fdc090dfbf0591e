"""The choices that make a hero (PO-8 to PO-13), and the points that come later (PO-40, PO-41)."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.forms import choice, form, text
from tabletale.engine.offers import Offer, Preview, Verb
from tabletale.engine.scenes import During, SceneAction, SceneTool
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art
from tabletale.games.pocket_odyssey import heroes
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.cards.vocabulary import GEAR, STATS, Knack, Stat
from tabletale.games.pocket_odyssey.content import NEWB
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Held, Hero, Request
from tabletale.kit.characters import MakeCharacter
from tabletale.kit.words import LONGEST_NAME, check_name

NAME, ITEM = Verb("name", "Name", "✏️"), Verb("my-item", "Item", "🎒")
LONGEST_PLEA = 120
_KNACKS = {knack: (knack.capitalize(), art) for knack, art in wording.KNACKS.items()}


class KeepBackground(SceneAction[Scene], frozen=True):
    during = During(("background",), otherwise="You have no background to choose just now.")
    unlisted = "That is not a background that you have just drawn."

    background: str

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.state.heroes[seat].choices = []
        heroes.become(scene, scene.state.heroes[seat], self.background)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [cls(key) for key in scene.state.heroes[seat].choices]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        card = scene.pack.background(self.background)
        return Offer(f"Be the {card.name}", self, art=card.art, on=[f"background:{self.background}"])

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        skills = "A skill that fits makes a hard challenge certain, and an impossible one a roll."
        return Preview(title=scene.pack.background(self.background).name, text=skills, confirm="That’s me")


class Hone(SceneAction[Scene], frozen=True):
    """Put one use a combat on a power. Three, placed freely, are just the three ways of PO-9."""

    during = During(("powers",), otherwise="You have no power use to place just now.")
    unlisted = "That is not one of your powers."

    card: str

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero, card = scene.state.heroes[seat], scene.pack.cards[self.card]
        held = next(held for held in hero.cards if held.card == self.card)
        held.uses = (held.uses or 0) + 1
        hero.spare_uses -= 1
        if not hero.spare_uses:
            hero.cards = [held for held in hero.cards if held.uses != 0]
        if hero.made:
            ctx.tell(f"{hero.name} can now use {card.name} {held.uses} times a fight.", art=card.art)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [cls(held.card) for held in scene.holding(scene.state.heroes[seat], "power")]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        card = scene.pack.cards[self.card]
        # A new hero's player has yet to learn what the card's words mean, which the preview explains.
        known = scene.state.heroes[seat].made
        return Offer(f"One more use of {card.name}", self, art=card.art, on=[self.card], at_once=known)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        """The card is in sight, so the room goes to what its words mean."""
        card = scene.pack.cards[self.card]
        return Preview(
            title=card.name,
            text=wording.primer(card) or wording.rule(scene.pack, self.card),
            confirm="Add a use",
        )


class Raise(SceneAction[Scene], frozen=True):
    during = During(("stats",), otherwise="You have no stat point to place just now.")

    stat: Stat

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero, stat = scene.state.heroes[seat], self.stat
        hero.stats[stat] += 1
        hero.points -= 1
        hero.dp = hero.full_dp
        if hero.made:
            ctx.tell(f"{hero.name}’s {stat.capitalize()} rises to {hero.stats[stat]}.", art="⭐")
        elif not hero.points:
            _introduce(scene, hero, ctx)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [cls(stat) for stat in STATS]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return Offer(
            f"Raise {self.stat.capitalize()}", self, art="⭐", on=[f"stat:{self.stat}"], at_once=True
        )

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        title = f"{self.stat.capitalize()} {scene.state.heroes[seat].stats[self.stat] + 1}"
        return Preview(title=title, text=wording.STATS[self.stat].meaning, confirm="Raise it")


class Deal(SceneAction[Scene], frozen=True):
    """Let the cards make every choice that is left."""

    during = During(("background", "powers", "stats"), otherwise="Your hero is already made.")

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return Refusal("Your hero is already made.") if scene.state.heroes[seat].made else None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = scene.state.heroes[seat]
        hero.choices = []
        while hero.spare_uses:
            Hone(min(scene.holding(hero, "power"), key=lambda held: held.uses or 0).card).apply(
                scene, seat, ctx
            )
        while hero.points:
            Raise(wisest_stat(scene, hero)).apply(scene, seat, ctx)
        if not hero.made:
            _introduce(scene, hero, ctx)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        hero = scene.state.heroes[seat]
        label = "Deal me a hero" if hero.choices else "Deal the rest"
        if hero.choices and (hero.returning or hero.named):
            return Offer(f"Play as {hero.name}", self, art=hero.art, main=True)
        return Offer(label, self, art="🎲", main=True)


class TakeNewb(SceneAction[Scene], frozen=True):
    during = Deal.during

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        holder = next((hero for hero in scene.party if hero.background == NEWB), None)
        taken = Refusal(f"There is one Newb card, and {holder.name} has it.") if holder else None
        return Deal().check(scene, seat) or taken

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero, newb = scene.state.heroes[seat], scene.pack.newb
        powers = [Held(f"power:{key}", uses=uses) for key, uses in newb.powers.items()]
        hero.cards = [*powers, *(held for held in hero.cards if scene.deck(held.card) != "power")]
        hero.stats = {stat: newb.stats.get(stat, 0) for stat in STATS}
        hero.points, hero.spare_uses = scene.state.level, 0
        heroes.become(scene, hero, NEWB)
        Deal().apply(scene, seat, ctx)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return Offer("Take the Newb card", self, art=scene.pack.newb.background.art, short="Newb card")


def wisest_stat(scene: Scene, hero: Hero) -> Stat:
    """Attack and Defense by turns, and Special as far as the hero's powers roll for it."""
    rolling = sum(
        held.uses or 0 for held in scene.holding(hero, "power") if scene.pack.cards[held.card].attacks
    )
    wish: dict[Stat, float] = {"attack": 3.0 - rolling * 0.6, "defense": 2.0, "special": rolling * 1.1}
    return max(STATS, key=lambda stat: wish[stat] / (hero.stats[stat] + 1))


def _introduce(scene: Scene, hero: Hero, ctx: Context) -> None:
    hero.made, hero.dp = True, hero.full_dp
    flaw = scene.pack.cards[scene.holding(hero, "flaw")[0].card]
    who = f"{hero.name} the {scene.pack.background(hero.background).name} ({flaw.name.lower()})"
    news = f"{who} joins the party after this fight." if scene.state.fight else f"{who} joins the party."
    ctx.tell(news, art=hero.art)


def _home(hero: Hero, verb: Verb) -> dict[str, Any]:
    """A hero's own touches are at hand while it is being made, and in a drawer afterwards."""
    return {"drawer": "Hero"} if hero.made else {"verb": verb.id}


class Describe(MakeCharacter[Scene], frozen=True):
    armor: Annotated[str, text("Armor", LONGEST_NAME)]
    melee: Annotated[str, text("Melee weapon", LONGEST_NAME)]
    ranged: Annotated[str, text("Ranged weapon", LONGEST_NAME)]

    def gallery(self, scene: Scene, seat: Seat) -> Iterable[Art]:
        return [*(card.art for card in scene.pack.backgrounds.values()), scene.state.heroes[seat].art]

    def other_names(self, scene: Scene, seat: Seat) -> Iterable[str]:
        """In an old save two may share a name, and each must still be able to change."""
        own = scene.state.heroes[seat].name.casefold()
        return [hero.name for hero in scene.state.heroes.values() if hero.name.casefold() != own]

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        gear = check_name(self.armor) or check_name(self.melee) or check_name(self.ranged)
        return super().check(scene, seat) or gear

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = scene.state.heroes[seat]
        hero.name, hero.art, hero.named = self.name.strip(), self.art, True
        hero.gear = {part: getattr(self, part).strip() for part in GEAR}

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        hero = scene.state.heroes[seat]
        action = cls(hero.name, hero.art, *(hero.gear[part] for part in GEAR))
        fields = form(cls, action.picture_field(scene, seat), "name", *GEAR)
        yield Offer("Name your hero and gear", action, art=NAME.art, fields=fields, **_home(hero, NAME))


class ProposeItem(SceneTool[Scene], frozen=True):
    """The automatic Storyteller approves any use, since each helps with just one kind of challenge."""

    text: Annotated[str, text("What does it do?", LONGEST_PLEA, lines=2)]
    knack: Annotated[Knack, choice("It helps with", _KNACKS)]

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if not scene.state.human and scene.state.heroes[seat].deeds:
            return Refusal("What an item does is settled once its hero has begun to do things.")
        return heroes.check_not_waiting(scene, seat) or check_name(self.text, LONGEST_PLEA)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        request = Request("item", seat, self.text.strip(), knack=self.knack)
        if scene.state.human:
            scene.state.requests.append(request)
        else:
            approve_item(scene, request, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        hero = scene.state.heroes[seat]
        item, action = scene.pack.items[hero.item.item], cls(hero.item.text, hero.item.knack)
        yield Offer(
            f"Say what the {item.name} does", action, art=item.art, fields=form(cls), **_home(hero, ITEM)
        )


def approve_item(scene: Scene, request: Request, ctx: Context) -> None:
    hero = scene.state.heroes[request.hero]
    hero.item.text, hero.item.knack = request.text, request.knack
    item = scene.pack.items[hero.item.item]
    ctx.tell(f"It is agreed about {hero.name}’s {item.name}: {request.text}", art=item.art)
