"""Who is asked what, and which rule answers each action at which moment."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple, get_args

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle import actions as act
from tabletale.games.robit_riddle import encounters, pages, party, printed, scoring, story_die, support
from tabletale.games.robit_riddle.scene import Moment, Scene


class When(NamedTuple):
    moments: tuple[Moment, ...]
    otherwise: str


class Rule(NamedTuple):
    when: When
    check: Callable[[Scene, Seat, Any], Refusal | None] | None
    apply: Callable[[Scene, Seat, Any, Context], None]


ANY_TIME: Final = When(get_args(Moment), "")
AT_THE_START: Final = When(("introducing",), "The story has already begun.")
ON_A_PAGE: Final = When(("reading",), "There is no page to turn just now.")
BETWEEN_ENCOUNTERS: Final = When(
    ("reading", "entering"), "The bookmark cannot go on an encounter or an ending."
)
BEFORE_THE_END: Final = When(
    ("reading", "entering", "planning", "rolling", "asking", "telling", "closing"),
    "There is no way back from here.",
)
BEFORE_THE_ROLL: Final = When(
    ("planning", "rolling"), "An action is chosen in an encounter, before the roll."
)
TO_ROLL: Final = When(("rolling",), "The dice are rolled once an encounter, when the action is chosen.")
IN_TURN: Final = When(("telling",), "Nobody has a part to tell just now.")
AFTER_THE_ROLL: Final = When(("telling", "closing"), "Cues are used in an encounter, after the roll.")
WITH_AN_ACTION: Final = When(
    ("rolling", "telling", "closing"), "The story die is for an encounter, once the action is chosen."
)
WHEN_ASKED: Final = When(("asking",), "Nobody is asking for the story die.")
ALL_TOLD: Final = When(
    ("closing",), "An encounter is closed after the roll, when everyone has told their part."
)
AT_THE_END: Final = When(("ending",), "The story has not ended yet.")
FROM_PRINT: Final = When(("entering",), "That is for playing from a printed book, between encounters.")

RULES: Final[dict[type[act.AnyAction], Rule]] = {
    act.Pick: Rule(AT_THE_START, party.check_pick, party.pick),
    act.Introduce: Rule(AT_THE_START, party.check_newcomer, party.introduce),
    act.Turn: Rule(ON_A_PAGE, pages.check_turn, pages.turn),
    act.PlaceBookmark: Rule(BETWEEN_ENCOUNTERS, pages.check_place_bookmark, pages.place_bookmark),
    act.GoBack: Rule(BEFORE_THE_END, pages.check_go_back, pages.go_back),
    act.Plan: Rule(BEFORE_THE_ROLL, encounters.check_plan, encounters.plan),
    act.Roll: Rule(TO_ROLL, encounters.check_leaders_step, encounters.roll),
    act.Tell: Rule(IN_TURN, support.check_tell, support.tell),
    act.Support: Rule(AFTER_THE_ROLL, support.check_token, support.support),
    act.Resolve: Rule(AFTER_THE_ROLL, support.check_token, support.resolve),
    act.ProposeStoryDie: Rule(WITH_AN_ACTION, story_die.check_propose, story_die.propose),
    act.Consent: Rule(WHEN_ASKED, story_die.check_consent, story_die.consent),
    act.Close: Rule(ALL_TOLD, encounters.check_leaders_step, encounters.close),
    act.CountScore: Rule(AT_THE_END, encounters.check_leaders_step, scoring.count_score),
    act.Write: Rule(ANY_TIME, support.check_write, support.write),
    act.Sign: Rule(ANY_TIME, party.check_sign, party.sign),
    act.EnterCharacter: Rule(AT_THE_START, printed.check_character, printed.enter_character),
    act.EnterCard: Rule(FROM_PRINT, printed.check_card, printed.enter_card),
    act.EnterGain: Rule(FROM_PRINT, printed.check_gain, printed.enter_gain),
    act.EnterLoss: Rule(FROM_PRINT, printed.check_loss, printed.enter_loss),
    act.EnterCue: Rule(FROM_PRINT, printed.check_cue, printed.enter_cue),
    act.EnterMending: Rule(FROM_PRINT, None, printed.enter_mending),
    act.PassLead: Rule(FROM_PRINT, None, printed.pass_lead),
    act.EnterTargets: Rule(FROM_PRINT, printed.check_targets, printed.enter_targets),
    act.EnterEnding: Rule(FROM_PRINT, printed.check_ending, printed.enter_ending),
}


def check(scene: Scene, seat: Seat, action: act.AnyAction) -> Refusal | None:
    if scene.state.finished:
        return Refusal("This story is over.")
    if seat not in scene.state.seats:
        return Refusal("This screen is only watching.")
    rule = RULES[type(action)]
    if scene.moment not in rule.when.moments:
        return Refusal(rule.when.otherwise)
    return rule.check(scene, seat, action) if rule.check else None


def settle(scene: Scene, ctx: Context) -> None:
    if scene.state.page is None and all(member.introduced for member in scene.state.party):
        pages.turn_to(scene, scene.pack.start, ctx)


def awaited(scene: Scene) -> list[Seat]:
    """Those without whom play cannot go on. Only people can read a printed book, so no bot is asked to."""
    state = scene.state
    match scene.moment:
        case "introducing":
            return [member.seat for member in state.party if not member.introduced]
        case "asking":
            return scene.effort.undecided
        case "telling":
            return [member.seat for member in state.party if member.card == scene.effort.tellers[0]]
        case "entering" | "over":
            return []
    return [state.leader]


def question(scene: Scene, seat: Seat) -> str | None:
    """Those who are not awaited are asked too, for anyone may offer a cue or pay for the bookmark."""
    state, moment = scene.state, scene.moment
    if moment == "over" or seat not in state.seats:
        return None
    if moment == "introducing":
        newcomer = scene.newcomer(seat)
        return f"introducing:{newcomer.card}" if newcomer else None
    if seat in awaited(scene):
        return f"{moment}:{state.turns}:{scene.voice(seat)}"
    return f"listening:{state.turns}"


def legal_actions(scene: Scene, seat: Seat) -> list[act.AnyAction]:
    state, moment = scene.state, scene.moment
    if moment == "over" or seat not in state.seats:
        return []
    found = _answers(scene, seat, moment) if seat in awaited(scene) else []
    if moment == "entering":
        found += [act.EnterTargets(), act.EnterEnding()]
    if moment in AFTER_THE_ROLL.moments:
        found += support.token_moves(scene, seat)
    for extra in _EXTRAS:
        rule = RULES[type(extra)]
        if moment in rule.when.moments and not (rule.check and rule.check(scene, seat, extra)):
            found.append(extra)
    return found


_EXTRAS: Final = (act.GoBack(), act.PlaceBookmark(), act.ProposeStoryDie())
_ONLY_ANSWER: Final[dict[Moment, act.AnyAction]] = {
    "rolling": act.Roll(),
    "telling": act.Tell(),
    "closing": act.Close(),
    "ending": act.CountScore(),
}


def _answers(scene: Scene, seat: Seat, moment: Moment) -> list[act.AnyAction]:
    match moment:
        case "introducing":
            return [act.Introduce(), *map(act.Pick, party.on_offer(scene, seat))]
        case "reading":
            return [*map(act.Turn, pages.open_ways(scene))]
        case "planning":
            return [*encounters.plans(scene)]
        case "asking":
            return [act.Consent(yes=True), act.Consent(yes=False)]
    return [_ONLY_ANSWER[moment]]
