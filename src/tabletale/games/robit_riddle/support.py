"""Team support: telling each character's part, and putting tokens on cues."""

from typing import Annotated, Self

from msgspec import Meta

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, Preview
from tabletale.engine.scenes import During
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle.notebook import ToldAction, check_words, write
from tabletale.games.robit_riddle.scene import Scene, own_art
from tabletale.games.robit_riddle.state import TOKENS, Strip
from tabletale.games.robit_riddle.successes import result, successes
from tabletale.kit.words import count


def hindrance(scene: Scene, card: str) -> str | None:
    """Why a card cannot add a success to this encounter, as a sentence with a gap for its name."""
    effort = scene.effort
    if scene.troubles(card):
        return "{name} is held back by a negative cue."
    if card in effort.mended:
        return "{name} has only just been mended, and can help from the next encounter."
    if scene.alone:
        return None
    if card == effort.actor:
        return "{name} is the one acting, and cannot also help."
    return "{name} has already helped in this encounter." if card in effort.helpers else None


def unused(scene: Scene, card: str) -> list[Strip]:
    covered = scene.state.covered
    return [cue for cue in scene.cues(card) if not cue.negative and cue.id not in covered]


def help_to_hand(scene: Scene, actor: str, cards: list[str]) -> int:
    """How many successes these cards could still add, given tokens enough."""
    effort = scene.state.effort
    done = [] if effort is None else effort.mended + ([] if scene.alone else effort.helpers)
    able = [card for card in cards if card not in done and not scene.troubles(card)]
    if scene.alone:
        return sum(len(unused(scene, card)) for card in able)
    return sum(1 for card in able if card != actor and unused(scene, card))


def usable_cards(scene: Scene, seat: Seat) -> list[str]:
    """The cards on whose cues this seat could put a token."""
    return [card for card in scene.in_play if scene.owner(card) in (seat, None)] if scene.state.pool else []


class PlaceToken(ToldAction, frozen=True):
    cue: str
    during = During(("telling", "closing"), otherwise="Cues are used in an encounter, after the roll.")

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        found = scene.find_cue(self.cue)
        if found is None:
            return Refusal("That cue is not in play.")
        card, cue = found
        if cue.id in scene.state.covered:
            return Refusal("That cue already has a token on it. Each is used once a game.")
        if cue.negative != isinstance(self, Resolve):
            return Refusal("A negative cue cannot help." if cue.negative else "That cue needs no mending.")
        if not cue.negative and (why := hindrance(scene, card)):
            return Refusal(why.format(name=scene.name(card)))
        if scene.owner(card) not in (seat, None):
            return Refusal(f"Only {scene.name(card)}’s player can use that cue.")
        if not scene.state.pool:
            return Refusal("That takes a story token, and the pool is empty.")
        return check_words(scene, self.telling)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        card, cue = self.find(scene)
        name, art, effort = scene.name(card), scene.art(card), scene.effort
        if self.telling:
            write(scene, card if scene.owner(card) else scene.voice(seat), self.telling, ctx)
        scene.state.pool -= 1
        scene.state.covered.append(cue.id)
        if cue.negative:
            effort.mended.append(card)
            ctx.tell(f"{name} gets over it: {cue.text}.", art=art, sound="heal")
        else:
            effort.helpers.append(card)
            ctx.tell(f"{name} helps: {cue.text}.", art=art, sound="coin")
        if card in effort.tellers and not scene.troubles(card):
            effort.tellers.remove(card)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        card, cue = self.find(scene)
        name = scene.name(card)
        label = f"Mend {name}’s cue: {cue.text}" if cue.negative else f"Use {name}’s cue: {cue.text}"
        return Offer(label, self, art=own_art("token"), on=[cue.id])

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        card, cue = self.find(scene)
        return Preview(
            title=f"“{cue.text}”: how is it put right?"
            if cue.negative
            else f"“{cue.text}”: how does that help?",
            text=f"{self.effect(scene)} The pool has {count(scene.state.pool, 'token')}.",
            confirm="Place a token",
            pictures=[own_art("token"), scene.art(card)],
        )

    def effect(self, scene: Scene) -> str:
        raise NotImplementedError

    def find(self, scene: Scene) -> tuple[str, Strip]:
        found = scene.find_cue(self.cue)
        assert found is not None
        return found


class Support(PlaceToken, frozen=True):
    also: Annotated[tuple[str, ...], Meta(max_length=TOKENS)] = ()
    """Further cues that the same telling used."""
    all_listed = False

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if refusal := super().check(scene, seat):
            return refusal
        if not self.also:
            return None
        others = [Support(cue) for cue in self.also]
        if refusal := next(filter(None, (other.check(scene, seat) for other in others)), None):
            return refusal
        helpers = [one.cue if scene.alone else one.find(scene)[0] for one in (self, *others)]
        if len(set(helpers)) < len(helpers):
            return Refusal("Each cue is used once, and each card helps once in an encounter.")
        return (
            None if len(helpers) <= scene.state.pool else Refusal("The pool has too few tokens for them all.")
        )

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        super().apply(scene, seat, ctx)
        for cue in self.also:
            Support(cue).apply(scene, seat, ctx)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        able = [card for card in usable_cards(scene, seat) if hindrance(scene, card) is None]
        return [cls(cue.id) for card in able for cue in unused(scene, card)]

    @classmethod
    def attempts(cls, scene: Scene, seat: Seat) -> list[Attempt]:
        found = []
        for card in scene.in_play if scene.state.effort else ():
            owner = scene.owner(card) if scene.moment in ("telling", "closing") else None
            for cue in scene.cues(card):
                action = Resolve(cue.id) if cue.negative else cls(cue.id)
                theirs = owner if owner and action.check(scene, owner) is None else ""
                found.append(Attempt(cue.id, action, seat=theirs))
        return found

    def effect(self, scene: Scene) -> str:
        now, targets = result(scene), scene.encounter.targets(scene.effort.ability)
        more = 1 + len(self.also)
        if (row := result(scene, more)) < now:
            where = scene.destination(row)
            return (
                f"{more} more successes reach {where}!" if self.also else f"One more success reaches {where}!"
            )
        higher = {target: row for row, target in reversed(list(enumerate(targets[:now]))) if target}
        if not higher:
            return "You have all the successes that you need."
        short = min(higher) - successes(scene) - more
        return f"After this, {scene.destination(higher[min(higher)])} needs {short} more."


class Resolve(PlaceToken, frozen=True):
    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [cls(cue.id) for card in usable_cards(scene, seat) for cue in scene.troubles(card)]

    def effect(self, scene: Scene) -> str:
        return f"It adds no success, but {scene.name(self.find(scene)[0])} can help from the next encounter."


class Tell(ToldAction, frozen=True):
    """Finish a character's part of the story."""

    during = During(("telling",), otherwise="Nobody has a part to tell just now.")

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        teller = scene.effort.tellers[0]
        if scene.owner(teller) not in (seat, None):
            return Refusal(f"It is {scene.name(teller)}’s turn to tell.")
        return check_words(scene, self.telling)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        card = scene.effort.tellers.pop(0)
        write(scene, card, self.telling, ctx)
        name, troubles = scene.name(card), scene.troubles(card)
        text = f"{name} is held back: {troubles[0].text}." if troubles else f"{name} adds to the story."
        ctx.tell(text, art=scene.art(card), style="minor")

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        teller = scene.effort.tellers[0]
        label = (
            "I have told my part"
            if scene.owner(teller)
            else f"I have told what holds {scene.name(teller)} back"
        )
        return Offer(label, self, art="💬", short="Told it!", main=True)
