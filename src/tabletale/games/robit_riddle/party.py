"""Sitting down and leaving: picking characters, introducing them, and the cues that they start with."""

from functools import lru_cache
from typing import Final, Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.contract import Setup
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle import pages
from tabletale.games.robit_riddle.content import Pack
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.robit_riddle.state import Member, Record, State, Strip
from tabletale.kit.unseen import freshest
from tabletale.kit.words import count

AT_THE_START: Final = During(("introducing",), otherwise="The story has already begun.")


def check_setup(pack: Pack, setup: Setup) -> Refusal | None:
    each, players = setup.settings.characters, len(setup.players)
    if each * players <= len(pack.characters):
        return None
    there_are = count(len(pack.characters), "character")
    return Refusal(
        f"The box has {there_are}, which is too few for {count(players, 'player')} with {each} each."
    )


def begin(pack: Pack, setup: Setup) -> State:
    seats = [seat for seat in setup.players for _ in range(setup.settings.characters)]
    return State(
        seats=list(setup.players),
        party=[Member(card, seat) for card, seat in zip(pack.characters, seats, strict=False)],
        leader=setup.players[0],
        pool=setup.settings.pool,
        record=setup.record or Record(),
    )


def on_offer(scene: Scene, seat: Seat) -> list[str]:
    """A character is anyone's to take until it has been introduced."""
    if (newcomer := scene.newcomer(seat)) is None:
        return []
    taken = [member.card for member in scene.state.party if member.introduced or member is newcomer]
    return [card for card in scene.pack.characters if card not in taken]


def check_newcomer(scene: Scene, seat: Seat) -> Refusal | None:
    return None if scene.newcomer(seat) else Refusal("You have already said hello.")


def next_up(scene: Scene, seat: Seat) -> Member:
    newcomer = scene.newcomer(seat)
    assert newcomer is not None
    return newcomer


class Introduce(SceneAction[Scene], frozen=True):
    during = AT_THE_START

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return check_newcomer(scene, seat)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        _deal_initial_cue(scene, say_hello(scene, seat, ctx), ctx)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        character = scene.side(next_up(scene, seat).card)
        return Offer(f"I am {character.name}!", self, art=character.art, main=not scene.state.printed)


class Pick(SceneAction[Scene], frozen=True):
    """Play this character in place of the one that is about to be introduced."""

    card: str
    during = AT_THE_START

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if self.card in on_offer(scene, seat):
            return None
        return check_newcomer(scene, seat) or Refusal("That character is not free.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hand_over(scene, self.card, next_up(scene, seat))
        scene.state.picks[seat] = scene.characters(seat)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [*map(cls, on_offer(scene, seat))]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        other = scene.side(self.card)
        return Offer(f"Play {other.name}", self, art=other.art, on=[f"pick:{self.card}"])

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        other = scene.side(self.card)
        return Preview(
            title=f"Play {other.name}?", text=" · ".join(other.cues), confirm="Swap", pictures=[other.art]
        )


def hand_over(scene: Scene, card: str, member: Member) -> None:
    """Whoever held that character gets this member's in exchange."""
    for other in scene.state.party:
        if other.card == card:
            other.card = member.card
    member.card = card


def say_hello(scene: Scene, seat: Seat, ctx: Context) -> str:
    newcomer = next_up(scene, seat)
    newcomer.introduced = True
    character = scene.side(newcomer.card)
    ctx.tell(f"{character.name} joins the search.", art=character.art, style="minor")
    return newcomer.card


@lru_cache(16)
def initial_deck(texts: tuple[str, ...]) -> list[Strip]:
    return [Strip(f"initial:{place}", text) for place, text in enumerate(texts)]


def _deal_initial_cue(scene: Scene, card: str, ctx: Context) -> None:
    dealt = {cue.id for cues in scene.state.attached.values() for cue in cues}
    if left := [cue for cue in initial_deck(scene.pack.initial_cues) if cue.id not in dealt]:
        fresh = set(freshest([cue.text for cue in left], scene.state.record.seen))
        cue = ctx.pick([cue for cue in left if cue.text in fresh])
        scene.state.attached.setdefault(card, []).append(cue)
        ctx.tell(f"{scene.name(card)} is dealt a cue: {cue.text}.", art=scene.side(card).art, style="minor")


def _free_characters(scene: Scene) -> list[str]:
    return [card for card in scene.pack.characters if scene.owner(card) is None]


def check_join(scene: Scene) -> Refusal | None:
    if scene.moment in ("ending", "over"):
        return Refusal("This story has reached its ending. Join the next one!")
    return None if _free_characters(scene) else Refusal("Every character is already being played.")


def join(scene: Scene, seat: Seat, ctx: Context) -> None:
    """Once the book is open, nobody stops for a latecomer to choose."""
    free = _free_characters(scene)
    card = next((card for card in scene.state.picks.get(seat, ()) if card in free), free[0])
    scene.state.seats.append(seat)
    scene.state.party.append(Member(card, seat))
    if scene.moment == "asking":
        scene.effort.undecided.append(seat)
    if scene.moment != "introducing":
        Introduce().apply(scene, seat, ctx)
        character = scene.side(card)
        if character.text:
            ctx.tell(character.text, art=character.art, style="story", speaker=character.name)


def can_leave(scene: Scene, seat: Seat) -> bool:
    return len(scene.players) > 1 and not (scene.state.effort and seat == scene.state.leader)


def leave(scene: Scene, seat: Seat, ctx: Context) -> None:
    """Their character goes back in the box. Its tokens go to the pool, as if they had never been spent."""
    state, cards = scene.state, scene.characters(seat)
    if state.leader == seat:
        state.leader = pages.next_leader(scene)
    spent = [cue.id for card in cards for cue in scene.cues(card) if cue.id in state.covered]
    state.covered = [cue for cue in state.covered if cue not in spent]
    state.pool += len(spent)
    for card in cards:
        state.attached.pop(card, None)
    if state.latest_actor in cards:
        state.latest_actor = None
    if effort := state.effort:
        effort.tellers = [card for card in effort.tellers if card not in cards]
        effort.helpers = [card for card in effort.helpers if card not in cards]
        effort.undecided = [other for other in effort.undecided if other != seat]
    state.seats.remove(seat)
    state.party = [member for member in state.party if member.seat != seat]
