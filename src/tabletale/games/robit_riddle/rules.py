"""Who is asked what, and which rule answers each action at which moment."""

from typing import Final

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle import actions as act
from tabletale.games.robit_riddle import encounters, pages, party, printed, scoring, story_die, support
from tabletale.games.robit_riddle.scene import Moment, Scene
from tabletale.kit.rulebook import ONLY_WATCHING, Rule, Rulebook, Rules, When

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

RULES: Final[Rules] = {
    act.Pick: Rule(party.check_pick, party.pick, AT_THE_START),
    act.Introduce: Rule(party.check_newcomer, party.introduce, AT_THE_START),
    act.Turn: Rule(pages.check_turn, pages.turn, ON_A_PAGE),
    act.PlaceBookmark: Rule(pages.check_place_bookmark, pages.place_bookmark, BETWEEN_ENCOUNTERS),
    act.GoBack: Rule(pages.check_go_back, pages.go_back, BEFORE_THE_END),
    act.Plan: Rule(encounters.check_plan, encounters.plan, BEFORE_THE_ROLL),
    act.Roll: Rule(encounters.check_leaders_step, encounters.roll, TO_ROLL),
    act.Tell: Rule(support.check_tell, support.tell, IN_TURN),
    act.Support: Rule(support.check_token, support.support, AFTER_THE_ROLL),
    act.Resolve: Rule(support.check_token, support.resolve, AFTER_THE_ROLL),
    act.ProposeStoryDie: Rule(story_die.check_propose, story_die.propose, WITH_AN_ACTION),
    act.Consent: Rule(story_die.check_consent, story_die.consent, WHEN_ASKED),
    act.Close: Rule(encounters.check_leaders_step, encounters.close, ALL_TOLD),
    act.CountScore: Rule(encounters.check_leaders_step, scoring.count_score, AT_THE_END),
    act.Write: Rule(support.check_write, support.write),
    act.Sign: Rule(party.check_sign, party.sign),
    act.EnterCharacter: Rule(printed.check_character, printed.enter_character, AT_THE_START),
    act.EnterCard: Rule(printed.check_card, printed.enter_card, FROM_PRINT),
    act.EnterGain: Rule(printed.check_gain, printed.enter_gain, FROM_PRINT),
    act.EnterLoss: Rule(printed.check_loss, printed.enter_loss, FROM_PRINT),
    act.EnterCue: Rule(printed.check_cue, printed.enter_cue, FROM_PRINT),
    act.CorrectCard: Rule(printed.check_correct_card, printed.correct_card, FROM_PRINT),
    act.CorrectCue: Rule(printed.check_correct_cue, printed.correct_cue, FROM_PRINT),
    act.EnterMending: Rule(None, printed.enter_mending, FROM_PRINT),
    act.PassLead: Rule(None, printed.pass_lead, FROM_PRINT),
    act.EnterTargets: Rule(printed.check_targets, printed.enter_targets, FROM_PRINT),
    act.EnterEnding: Rule(printed.check_ending, printed.enter_ending, FROM_PRINT),
}

RULEBOOK: Final = Rulebook(RULES)


def check(scene: Scene, seat: Seat, action: act.AnyAction) -> Refusal | None:
    if scene.state.finished:
        return Refusal("This story is over.")
    if seat not in scene.state.seats:
        return ONLY_WATCHING
    return RULEBOOK.check(scene, seat, action, scene.moment)


def settle(scene: Scene, ctx: Context) -> None:
    if scene.state.page is None and all(member.introduced for member in scene.state.party):
        pages.open_book(scene, ctx)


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
    for extra, rule in _EXTRAS:
        # Asking first whether it is the moment saves wording a refusal that nobody reads.
        if rule.when and moment in rule.when.moments and not rule.judge(scene, seat, extra, moment):
            found.append(extra)
    return found


_EXTRAS: Final = [
    (one, RULES[type(one)]) for one in (act.GoBack(), act.PlaceBookmark(), act.ProposeStoryDie())
]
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
