"""The shipped box and books, on every route through them."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from typing import get_args
from xml.etree import ElementTree

import pytest

from tabletale.engine.bots import random_bot, smart_bot
from tabletale.games.robit_riddle import RobitRiddle, drawing, encounters, scoring, successes
from tabletale.games.robit_riddle.authoring.routes import Routes
from tabletale.games.robit_riddle.content import Kind
from tabletale.games.robit_riddle.scene import own_art
from tabletale.games.robit_riddle.support import Support
from tabletale.lab import Match
from tabletale.packs.check import check_game
from tests.games.robit_riddle.rig import BOOKS, BOX, HIT, MISS, Rig

each_book = pytest.mark.parametrize("name", BOOKS)
routes = cache(lambda name: Routes(BOOKS[name]))


@pytest.mark.rule("RR-5")
def test_the_box_is_complete_and_has_no_flaws():
    report = check_game(RobitRiddle)
    assert (report.errors, report.warnings) == (set(), set())
    counts = [
        len(things) for things in (BOOKS, BOX.characters, set(BOX.initial_cues), BOX.locations, BOX.cues)
    ]
    assert counts == [3, 6, 30, 4, 45]
    assert Counter(card.becomes for card in BOX.encounters.values()) == {"ally": 6, "robit": 6, "item": 6}
    shared = [*BOX.locations.values(), *BOX.encounters.values(), *BOX.cues.values(), *BOX.pieces.values()]
    assert all(thing.books and set(thing.books) <= {1, 2, 3} for thing in shared)
    assert len({character.robit for character in BOX.characters.values()}) == 6


@pytest.mark.rule("RR-29")
def test_each_book_answers_its_own_line_of_the_riddle_and_none_finds_every_robit():
    told = [{piece for page in book.pages.values() for piece in page.pieces} for book in BOOKS.values()]
    assert sorted(piece for pieces in told for piece in pieces) == sorted(BOX.pieces)
    assert [len({BOX.pieces[piece].line for piece in pieces}) for pieces in told] == [1, 1, 1]
    robits = {character.robit for character in BOX.characters.values()}
    assert max(len(robits & position.gained) for name in BOOKS for position in routes(name).onward) < 6


def words(text, extreme):
    """How many there are in its shortest or its longest reading."""
    if isinstance(text, str):
        return len(text.split())
    if isinstance(text, tuple):
        return sum(words(part, extreme) for part in text)
    return extreme(words(text.then, extreme), words(text.else_, extreme))


@each_book
def test_a_book_is_long_enough_and_every_page_is_good_to_read_aloud(name):
    pages = BOOKS[name].pages
    assert len(pages) >= 70
    assert len({pages[ending].title for ending in BOOKS[name].endings}) == len(BOOKS[name].endings) >= 20
    assert {page.kind for page in pages.values()} == set(get_args(Kind))
    assert [key for key, page in pages.items() if words(page.text, min) < 40] == []
    assert [key for key, page in pages.items() if words(page.text, max) > 125] == []
    assert not re.search(r"\bsocks?\b|🧦|tuesday", repr(pages), re.IGNORECASE)
    assert [key for key, page in pages.items() if not page.title or not (page.cast or page.meet)] == []


@each_book
def test_every_game_has_the_right_length_and_passes_the_lead(name):
    @cache
    def counts(position):
        """The pages, encounters and passes on each way from here to an ending."""
        kind = BOOKS[name].pages[position.page].kind
        rest = {count for _, there in routes(name).onward[position] for count in counts(there)}
        return {(a + 1, b + (kind == "encounter"), c + (kind == "pass")) for a, b, c in rest or {(0, 0, 0)}}

    games = counts(next(iter(routes(name).onward)))
    assert {
        game for game in games if not (15 <= game[0] <= 25 and 4 <= game[1] <= 7 and game[2] >= 5)
    } == set()


@each_book
def test_with_up_to_four_players_everyone_leads_an_encounter_in_every_game(name):
    @cache
    def leads(position, passes):
        """How often the book has been passed at each encounter, on each way from here to an ending."""
        kind = BOOKS[name].pages[position.page].kind
        onward = routes(name).onward[position]
        rest = {game for _, there in onward for game in leads(there, passes + (kind == "pass"))} or {()}
        return {(passes, *game) for game in rest} if kind == "encounter" else rest

    for game in leads(next(iter(routes(name).onward)), 0):
        assert [len({passes % players for passes in game}) for players in (2, 3, 4)] == [2, 3, 4], game


def reach_row(rig, row):
    """Roll the row's own target if the dice can, and make up the rest with cues."""
    rows = rig.scene.encounter.rows
    plans = [
        plan
        for plan in encounters.Plan.every(rig.scene)
        if row == len(rows) or rows[row].target(plan.ability)
    ]
    plan = max(plans, key=lambda plan: rig.scene.side(plan.actor).dice(plan.ability))
    dice = rig.scene.side(plan.actor).dice(plan.ability)
    target = 0 if row == len(rows) else rows[row].target(plan.ability)
    rig.roll(*[HIT if die < target else MISS for die in range(dice)], actor=plan.actor, ability=plan.ability)
    while successes.successes(rig.scene) < target:
        rig.lead(next(one for one in rig.game.actions(rig.state, "p1") if isinstance(one, Support)))
    rig.close()


@pytest.mark.parametrize(
    ("name", "ending"), [(name, end) for name, book in BOOKS.items() for end in book.endings]
)
def test_a_route_to_each_ending_can_be_played_with_the_usual_pool(name, ending):
    rig = Rig(BOOKS[name], players=1, characters=3)
    goal = next(position for position in routes(name).onward if position.page == ending)
    for here, step in pairwise(routes(name).route_to(goal)):
        way = next(way for way, there in routes(name).onward[here] if there == step)
        reach_row(rig, way) if rig.scene.page.encounter else rig.turn(way)
        assert (rig.state.page, set(rig.state.group)) == (step.page, step.group)
    assert rig.finish().rows[0].title == BOOKS[name].pages[ending].title


@each_book
def test_every_page_has_a_picture_with_all_of_its_cast(name):
    rig = Rig(BOOKS[name], players=6)
    for key, page in BOOKS[name].pages.items():
        rig.state.page = key
        svg = rig.game.draw(rig.state, "p1", rig.view().stage[0].picture.removeprefix("scene:"))
        figures = [part for part in ElementTree.fromstring(svg) if part.tag.endswith(("use", "image"))]
        assert len(figures) == 6 + max(1, len(page.cast))


def test_every_robot_and_robit_has_a_drawing_of_its_own():
    cards = [*BOX.characters.values(), *(card.back for card in BOX.encounters.values())]
    assert (
        len({RobitRiddle.box_art(card.art.removeprefix("box:robit-riddle/")) for card in cards} - {None})
        == 24
    )


@pytest.mark.parametrize(
    "key",
    [
        "",
        "moon.noon...",
        "hills.teatime...",
        'hills.noon."/><script>..',
        "hills.noon." + "key," * 7 + "key..",
    ],
)
def test_a_made_up_picture_is_not_drawn(key):
    assert drawing.draw_scene(key) is None


@each_book
def test_smart_bots_win_about_half_reach_every_rank_and_often_run_dry(name):
    ranks, dry, games = Counter(), 0, 120
    for players in (1, 3, 6):
        wins = 0
        for seed in range(games):
            match, lowest = Match(RobitRiddle(BOOKS[name]), players=players, seed=seed), 6
            while match.outcome is None:
                match.apply(*match.decide(smart_bot))
                lowest = min(lowest, match.state.pool)
            wins += match.outcome.won
            dry += lowest == 0
            ranks[scoring.rank(match.outcome.score)] += 1
        assert 0.35 <= wins / games <= 0.65
    assert ranks.keys() == scoring.RANKS.keys()
    assert dry > 3 * games / 2


@each_book
def test_random_bots_finish_and_never_overdraw_the_tokens(name):
    for seed in range(30):
        match = Match(RobitRiddle(BOOKS[name]), players=seed % 6 + 1, seed=seed, settings={"pool": seed // 2})
        while match.outcome is None:
            match.apply(*match.decide(random_bot))
            assert min(match.state.pool, match.state.supply) >= 0
            assert match.decisions < 1000


@pytest.mark.rule("RR-9")
@each_book
def test_no_picture_shows_the_back_of_a_card_before_it_is_gained(name):
    backs = {card.back.art: key for key, card in BOX.encounters.items() if card.back.art != card.art}
    shown_early = set()
    for position in routes(name).onward:
        page = BOOKS[name].pages[position.page]
        pictures = [*map(own_art, page.cast), *(choice.art for choice in page.choices)]
        if {backs[picture] for picture in pictures if picture in backs} - position.gained:
            shown_early.add(position.page)
    assert shown_early == set()


@each_book
def test_all_that_a_book_remembers_comes_back_and_each_keepsake_opens_a_way_of_its_own(name):
    book = BOOKS[name]
    parts = [part for page in book.pages.values() if not isinstance(page.text, str) for part in page.text]
    recalled = {flag for part in parts if not isinstance(part, str) for flag in part.if_}
    opening = {flag for page in book.pages.values() for choice in page.choices for flag in choice.if_}
    assert recalled | opening == book.memory.keys()
    assert opening == {flag for flag, variable in book.memory.items() if variable.art} != set()
