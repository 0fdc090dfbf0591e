"""An encounter: who acts and how, the roll, the count of successes, and the row that it reaches."""

from collections.abc import Sequence

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Die, Side, Sum, Tag, Term
from tabletale.games.robit_riddle import actions as act
from tabletale.games.robit_riddle import pages
from tabletale.games.robit_riddle.content import ABILITIES
from tabletale.games.robit_riddle.odds import row_reached
from tabletale.games.robit_riddle.scene import Scene, own_art
from tabletale.games.robit_riddle.state import Effort, News
from tabletale.kit.words import count


def plans(scene: Scene) -> list[act.Plan]:
    listed = [ability for ability in ABILITIES if any(scene.encounter.targets(ability))]
    return [act.Plan(actor, ability) for actor in scene.actors for ability in listed]


def check_plan(scene: Scene, seat: Seat, action: act.Plan) -> Refusal | None:
    if refusal := pages.check_leader(scene, seat):
        return refusal
    if scene.state.effort and scene.effort.story_face is not None:
        return Refusal("The story die has been rolled for this action, so it cannot be changed.")
    if action.actor not in scene.actors:
        return Refusal("The leader picks one of their own characters, or an ally in the group.")
    if not any(scene.encounter.targets(action.ability)):
        return Refusal(f"{action.ability.title()} is no use here: it has no target on this page.")
    return None


def plan(scene: Scene, seat: Seat, action: act.Plan, ctx: Context) -> None:
    scene.state.effort = Effort(action.actor, action.ability)
    ctx.say(
        Event(f"{scene.name(action.actor)} tries {action.ability.title()}.", own_art(action.ability), "minor")
    )


def check_leaders_step(scene: Scene, seat: Seat, _: act.AnyAction) -> Refusal | None:
    return pages.check_leader(scene, seat)


def roll(scene: Scene, seat: Seat, _: act.Roll, ctx: Context) -> None:
    state, effort, die = scene.state, scene.effort, scene.pack.dice.encounter
    actor = scene.side(effort.actor)
    why = f"for {actor.name}’s {effort.ability.title()}"
    effort.faces = ctx.roll(seat, [len(die)] * actor.dice(effort.ability), why, sides(die))
    effort.tellers = _tellers(scene)
    state.latest_actor = effort.actor
    tokens = min(rolled(scene, "token"), state.supply)
    state.pool += tokens
    earned = f", and {count(tokens, 'token')} for the pool" if tokens else ""
    text = f"{actor.name} rolls {count(rolled(scene, 'success'), 'success', 'successes')}{earned}."
    shown = tally(scene)
    # The log keeps this roll in sight after cues have changed the row, so it must not name one.
    shown.result = Tag("Before cues", shown.result.tone)
    ctx.say(Event(text, actor.art, roll=shown, sound="coin" if tokens else ""))


def _tellers(scene: Scene) -> list[str]:
    """Round the table from the leader's left."""
    seats = scene.state.seats
    left = seats.index(scene.state.leader) + 1
    in_turn = [card for seat in seats[left:] + seats[:left] for card in scene.characters(seat)]
    return [card for card in in_turn if card != scene.effort.actor]


def sides(die: Sequence[str]) -> list[Side]:
    return [Side(own_art(f"die-{face}"), "+1 token" if face == "token" else face) for face in die]


def rolled(scene: Scene, wanted: str) -> int:
    die = scene.pack.dice.encounter
    return sum(die[face - 1] == wanted for face in scene.effort.faces)


def story_face(scene: Scene) -> str | None:
    face = scene.effort.story_face
    return None if face is None else scene.pack.dice.story[face - 1]


def won_outright(scene: Scene) -> bool:
    return story_face(scene) == scene.effort.ability


def successes(scene: Scene) -> int:
    return rolled(scene, "success") + len(scene.effort.helpers) + (story_face(scene) == "success")


def result(scene: Scene, more: int = 0) -> int:
    """The row that the encounter stands at, or would with so many more successes."""
    targets = scene.encounter.targets(scene.effort.ability)
    return row_reached(targets, max(targets) if won_outright(scene) else successes(scene) + more)


def tally(scene: Scene) -> Sum:
    """The dice and the arithmetic, as they stand."""
    effort, die = scene.effort, sides(scene.pack.dice.encounter)
    terms = [Term(str(rolled(scene, "success")), "on the dice")]
    if effort.helpers:
        source = scene.name(effort.helpers[0]) if len(set(effort.helpers)) == 1 else "the team"
        terms += [Term("+"), Term(str(len(effort.helpers)), f"from {source}")]
    if story_face(scene) == "success":
        terms += [Term("+"), Term("1", "story die")]
    if len(terms) > 1:
        terms += [Term("="), Term(str(successes(scene)), "in all")]
    row = result(scene)
    verdict = "Won outright" if won_outright(scene) else scene.destination(row).capitalize()
    return Sum(
        f"{scene.name(effort.actor)}’s {effort.ability.title()}",
        [Die(len(die), face, die[face - 1]) for face in effort.faces],
        terms,
        Tag(verdict, "good" if row < len(scene.encounter.rows) else "dark"),
    )


def close(scene: Scene, seat: Seat, _: act.Close, ctx: Context) -> None:
    state, row = scene.state, result(scene)
    total = count(successes(scene), "success", "successes")
    how, where = "An outright win" if won_outright(scene) else total, scene.destination(row)
    ctx.say(Event(f"{how}: on to {where}.", own_art(scene.effort.ability), "minor"))
    state.bookmark = None
    state.encounters += 1
    pages.turn_to(scene, scene.encounter.pages[row], ctx)
    if state.printed:
        state.news.append(News(f"Follow {where} in your book", "👉", how))
