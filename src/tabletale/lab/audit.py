"""What the contract promises of any one position, for the conformance suite."""

import pickle
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import product
from random import Random
from typing import Any

import msgspec

from tabletale.engine.actions import Action, Tool
from tabletale.engine.contract import AnyGame
from tabletale.engine.ideas import APPROACHES, PICTURES, Approach, Idea
from tabletale.engine.offers import ANY_SQUARE, Menu
from tabletale.engine.scenes import SceneGame, writes
from tabletale.engine.seats import GM, SCREEN, Seat
from tabletale.engine.stubs import NOTHING, looking_at
from tabletale.engine.widgets import Board, View
from tabletale.kit.squares import square_name
from tabletale.lab.forms import as_json, can_become, fits, slot
from tabletale.lab.match import Match

_WORDS = "i {try} <b>this</b>"
_SAMPLES = 3
"""How many actions of each type are previewed, and how many squares each attempt is tried on."""


class ConformanceError(AssertionError):
    """A game broke a promise of the contract."""


def require(promise: object, breach: str) -> None:
    if not promise:
        raise ConformanceError(breach)


def reloaded(value: Any, kind: Any) -> Any:
    try:
        return _decoder(kind).decode(msgspec.json.encode(value))
    except (msgspec.ValidationError, TypeError) as error:
        raise ConformanceError(f"A {type(value).__name__} does not survive JSON: {error}") from error


@cache
def _decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    """Cached, since building a decoder for all of a game's actions costs far more than using it."""
    return msgspec.json.Decoder(kind)


def people(match: Match) -> list[Seat]:
    """The seats that have a screen and a menu."""
    return [GM, *match.players] if match.setup.human_gm else match.players


def audit(match: Match, rng: Random, known: Iterable[Action] = ()) -> None:
    """`known` are actions that were legal for someone at some time, and so might be now."""
    game, state = match.game, match.state
    before = msgspec.json.encode(state)
    if game.box.gm_title and not match.setup.human_gm:
        _audit_answers(game, state, GM, rng)
    for seat in people(match):
        answers = _audit_answers(game, state, seat, rng)
        menu = game.menu(state, seat)
        _audit_offers(game, state, seat, menu)
        if isinstance(game, SceneGame):
            _audit_listing(game, state, seat, [*known, *(attempt.action for attempt in menu.attempts)])
        _audit_stubs(game, state, seat, menu)
        if not (seat == GM and game.delegated(state)):
            _audit_reach(game, state, seat, menu, answers)
        _audit_ideas(game, state, seat, rng)
        attempts = list(attempted(game, state, seat, menu, rng))
        for action in attempts:
            require(game.check(state, seat, action), f"{seat}’s attempt {action} is not refused.")
        _audit_secrets(match, seat, [*_sample((offer.action for offer in menu.offers), rng), *attempts], rng)
    _audit_secrets(match, SCREEN, [], rng)
    require(msgspec.json.encode(state) == before, "Looking at the state changed it.")


def attempted(game: AnyGame, state: Any, seat: Seat, menu: Menu, rng: Random) -> Iterator[Action]:
    """Some of what this seat's taps would mean where no offer answers them."""
    on_squares = any(attempt.on == ANY_SQUARE for attempt in menu.attempts)
    squares = _squares(game.view(state, seat)) if on_squares else []
    for attempt in menu.attempts:
        offers = (offer for offer in menu.offers if not attempt.verb or offer.verb in ("", attempt.verb))
        answered = {thing for offer in offers for thing in offer.on}
        if attempt.on == ANY_SQUARE:
            free = [square for square in squares if square not in answered]
            for square in rng.sample(free, min(_SAMPLES, len(free))):
                yield reloaded(as_json(attempt.action) | {"at": square}, game.action_type)
        elif attempt.on not in answered:
            yield attempt.action


def _audit_answers(game: AnyGame, state: Any, seat: Seat, rng: Random) -> list[Action]:
    answers = list(game.actions(state, seat))
    if advice := game.advise(state, seat, Random(rng.random())):
        answers.append(advice)
    require(game.question(state, seat) is not None or not answers, f"{seat} can act, but is asked nothing.")
    for action in answers:
        require(not isinstance(action, Tool), f"The tool {action} is listed or advised for {seat}.")
        refusal = game.check(state, seat, action)
        require(not refusal, f"{action} is listed or advised for {seat}, but fails check: {refusal}")
    return answers


def _audit_offers(game: AnyGame, state: Any, seat: Seat, menu: Menu) -> None:
    for label, count in Counter(offer.label for offer in menu.offers).items():
        require(label.strip(), f"One of {seat}’s offers has no label.")
        require(count == 1, f"{count} of {seat}’s offers have the label {label!r}.")
    verbs = {"", *(verb.id for verb in menu.verbs)}
    for offer in menu.offers:
        named = f"{seat}’s offer {offer.label!r}"
        refusal = game.check(state, seat, offer.action)
        require(not refusal, f"{named} fails check: {refusal}")
        require(reloaded(offer.action, game.action_type) == offer.action, f"{named} does not survive JSON.")
        require(offer.verb in verbs, f"{named} belongs to the verb {offer.verb!r}, which is not in the menu.")
        for field in offer.fields:
            container, index = slot(as_json(offer.action), field.key)
            require(
                fits(field, container[index]), f"{named} has a default that its field {field.key!r} forbids."
            )


def _audit_listing(game: SceneGame[Any, Any, Any], state: Any, seat: Seat, known: list[Any]) -> None:
    listed = game.actions(state, seat)
    for kind, number in Counter([action.__class__ for action in listed]).items():
        if writes(kind, "at_most"):
            bound = kind.at_most(game.scene(state), seat)
            require(number <= bound, f"{kind.__name__} lists {number} for {seat}, but is at most {bound}.")
        elif writes(kind, "candidates"):
            drawn = [
                one for one in kind.candidates(game.scene(state), seat) if not game.check(state, seat, one)
            ]
            same = len(drawn) == number and all(one in listed for one in drawn)
            require(same, f"The candidates of {kind.__name__} that pass check are not those that it lists.")
    for action in [*known, *(kind() for kind in game.kinds if not kind.__struct_fields__)]:
        if action.all_listed and not isinstance(action, Tool) and not game.check(state, seat, action):
            require(action in listed, f"{action} is legal for {seat}, but is not listed.")


def _audit_stubs(game: AnyGame, state: Any, seat: Seat, menu: Menu) -> None:
    """All that a menu with stubs leaves out can be reached by opening a drawer or a tray."""
    with looking_at(NOTHING):
        outline = game.menu(state, seat)
    trays = {verb.id for verb in outline.verbs if verb.stub}
    cards = {card.id for verb in menu.verbs if verb.id in trays for card in verb.cards or ()}
    whole, built = ([offer.action for offer in each.offers] for each in (menu, outline))
    require(all(action in whole for action in built), f"With stubs, {seat} is offered something else.")
    require([one.id for one in outline.verbs] == [one.id for one in menu.verbs], "Stubs change the verbs.")
    for offer in menu.offers:
        stowed = cards.issuperset(offer.on) if offer.on else offer.drawer or offer.verb in trays
        require(
            stowed or offer.action in built,
            f"With stubs, nothing leads to {offer.label!r}. See its action’s `drawer` and `tray`.",
        )


def _audit_reach(game: AnyGame, state: Any, seat: Seat, menu: Menu, answers: list[Action]) -> None:
    """A move that My idea suggests for some tapped picture and thing needs no offer."""
    missing = [action for action in answers if not any(can_become(offer, action) for offer in menu.offers)]
    if missing and game.idea_prompt(state, seat):
        # A move most likely names its target and its approach, so those taps are tried first.
        things = [thing.id for thing in game.things(state, seat)]
        taps = sorted(product(PICTURES, [*things, ""]), key=partial(_unlikeliness, [*map(repr, missing)]))
        for approach, target in taps:
            suggested = [move.action for move in game.suggest(state, seat, _idea(approach, target)).moves]
            if not (missing := [action for action in missing if action not in suggested]):
                return
    for action in missing:
        raise ConformanceError(f"{action} is listed or advised for {seat}, but has no offer.")


def _unlikeliness(moves: list[str], tap: tuple[Approach, str]) -> int:
    approach, target = map(repr, tap)
    return -max((approach in move) + 2 * (target in move) for move in moves)


def _idea(approach: Approach, target: str, words: str = "") -> Idea:
    weights = {one: float(one == approach) for one in (approach, *APPROACHES)}
    return Idea(words, weights, {target: 1.0} if target else {}, lambda phrases: dict.fromkeys(phrases, 0.0))


def _some_ideas(game: AnyGame, state: Any, seat: Seat, rng: Random) -> list[Idea]:
    if game.idea_prompt(state, seat) is None:
        return []
    targets = ["", *(thing.id for thing in game.things(state, seat))]
    return [_idea(rng.choice([*PICTURES]), rng.choice(targets), words) for words in ("", "", _WORDS)]


def _audit_ideas(game: AnyGame, state: Any, seat: Seat, rng: Random) -> None:
    for idea in _some_ideas(game, state, seat, rng):
        for move in game.suggest(state, seat, idea).moves:
            named = f"{seat}’s suggestion {move.label!r}"
            refusal = game.check(state, seat, move.action)
            require(not refusal, f"{named} fails check: {refusal}")
            require(reloaded(move.action, game.action_type) == move.action, f"{named} does not survive JSON.")
            game.preview(state, seat, move.action)


def _audit_secrets(match: Match, seat: Seat, actions: list[Action], rng: Random) -> None:
    luck = rng.random()
    seen = dict(_seen(match.game, match.state, seat, actions, match.players, Random(luck)))
    # A copy that keeps its exact types, so that a fault in saving is not reported as a leak.
    state = pickle.loads(pickle.dumps(match.state))
    game = match.game.vary_secrets(state, seat, rng)
    for what, shown in _seen(game, state, seat, actions, match.players, Random(luck)):
        require(shown == seen.get(what), f"{seat} can learn a secret from {what}.")


def _seen(
    game: AnyGame, state: Any, seat: Seat, actions: list[Action], players: list[Seat], rng: Random
) -> Iterator[tuple[str, bytes]]:
    encode = msgspec.json.encode
    yield "the view", encode(game.view(state, seat))
    yield "the recap", encode(game.recap(state))
    yield "the characters", encode([game.character(state, player) for player in players])
    if seat == SCREEN:
        return
    yield "the menu", encode(game.menu(state, seat))
    yield "the advice", encode(game.advise(state, seat, rng))
    yield (
        "the things that ideas can be about",
        encode([game.idea_prompt(state, seat), game.things(state, seat)]),
    )
    yield (
        "the suggestions",
        encode([game.suggest(state, seat, one) for one in _some_ideas(game, state, seat, rng)]),
    )
    for action in actions:
        refusal = game.check(state, seat, action)
        yield f"the refusal of {action}", encode(refusal)
        if refusal is None or refusal.waivable:
            yield f"the preview of {action}", encode(game.preview(state, seat, action))


def _sample(actions: Iterable[Action], rng: Random) -> list[Action]:
    by_type = defaultdict(list)
    for action in actions:
        by_type[type(action)].append(action)
    return [action for alike in by_type.values() for action in rng.sample(alike, min(_SAMPLES, len(alike)))]


def _squares(view: View) -> list[str]:
    boards = [widget for widget in (*view.top, *view.stage, *view.side) if isinstance(widget, Board)]
    return [square_name(x, y) for board in boards for y in range(board.rows) for x in range(board.columns)]
