"""Sitting down: picking characters, introducing them, and the tokens and cues that they start with."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.contract import Setup
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle import actions as act
from tabletale.games.robit_riddle.content import Pack
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.robit_riddle.state import Member, Record, State, Strip
from tabletale.kit.words import check_name, count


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
    taken = [member.card for member in scene.state.party if member.introduced]
    newcomer = scene.newcomer(seat)
    return [card for card in scene.pack.characters if newcomer and card not in (*taken, newcomer.card)]


def check_newcomer(scene: Scene, seat: Seat, _: act.AnyAction) -> Refusal | None:
    return None if scene.newcomer(seat) else Refusal("You have already said hello.")


def check_pick(scene: Scene, seat: Seat, action: act.Pick) -> Refusal | None:
    if action.card in on_offer(scene, seat):
        return None
    return check_newcomer(scene, seat, action) or Refusal("That character is not free.")


def pick(scene: Scene, seat: Seat, action: act.Pick, ctx: Context) -> None:
    newcomer = scene.newcomer(seat)
    assert newcomer is not None
    for other in scene.state.party:
        if other.card == action.card:
            other.card = newcomer.card
    newcomer.card = action.card


def introduce(scene: Scene, seat: Seat, _: act.Introduce, ctx: Context) -> None:
    _deal_initial_cue(scene, say_hello(scene, seat, ctx), ctx)


def say_hello(scene: Scene, seat: Seat, ctx: Context) -> str:
    newcomer = scene.newcomer(seat)
    assert newcomer is not None
    newcomer.introduced = True
    character = scene.side(newcomer.card)
    ctx.say(Event(f"{character.name} joins the search.", character.art, "minor"))
    return newcomer.card


def _deal_initial_cue(scene: Scene, card: str, ctx: Context) -> None:
    dealt = {cue.id for cues in scene.state.attached.values() for cue in cues}
    deck = [Strip(f"initial:{place}", text) for place, text in enumerate(scene.pack.initial_cues)]
    if left := [cue for cue in deck if cue.id not in dealt]:
        cue = ctx.pick(left)
        scene.state.attached.setdefault(card, []).append(cue)
        ctx.say(Event(f"{scene.name(card)} is dealt a cue: {cue.text}.", scene.side(card).art, "minor"))


def _free_characters(scene: Scene) -> list[str]:
    return [card for card in scene.pack.characters if scene.owner(card) is None]


def check_join(scene: Scene) -> Refusal | None:
    if scene.moment in ("ending", "over"):
        return Refusal("This story has reached its ending. Join the next one!")
    return None if _free_characters(scene) else Refusal("Every character is already being played.")


def join(scene: Scene, seat: Seat, ctx: Context) -> None:
    """Once the book is open, nobody stops for a latecomer to choose."""
    card = _free_characters(scene)[0]
    scene.state.seats.append(seat)
    scene.state.party.append(Member(card, seat))
    if scene.moment == "asking":
        scene.effort.undecided.append(seat)
    if scene.moment != "introducing":
        introduce(scene, seat, act.Introduce(), ctx)
        character = scene.side(card)
        if character.text:
            ctx.say(Event(character.text, character.art, "story", character.name))


def check_sign(scene: Scene, seat: Seat, action: act.Sign) -> Refusal | None:
    return check_name(action.name, act.LONGEST_NAME)


def sign(scene: Scene, seat: Seat, action: act.Sign, ctx: Context) -> None:
    scene.state.names[seat] = action.name.strip()
