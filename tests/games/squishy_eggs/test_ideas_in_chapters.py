"""My idea in the shipped chapters: a child's sentences, the written lines, and the bot that never attacks."""

import re
from collections import Counter
from functools import cache
from itertools import product
from statistics import mean
from typing import get_args

import pytest

from tabletale.engine.content import find_all
from tabletale.engine.ideas import PICTURES
from tabletale.games.squishy_eggs import SquishyEggs, sections
from tabletale.games.squishy_eggs.bots.gentle import gentle_bot
from tabletale.games.squishy_eggs.personality import TRAITS, BandName, Kind, Outcomes, SoftSpot
from tabletale.games.squishy_eggs.state import Carried
from tabletale.lab.match import Match
from tabletale.understanding import open_listener
from tests.games.squishy_eggs.test_chapters import CHAPTERS, KIND_ENDINGS, each_chapter, load

BANDS = get_args(BandName)


def suggested(match, words):
    listener = open_listener(None)
    idea = listener.understand(words, match.game.things(match.state, "p1"))
    return match.game.suggest(match.state, "p1", idea)


def first_fight():
    match = Match(SquishyEggs(load("chapter-1")), settings={"classes": []})
    match.state.heroes["p1"].bag.append(Carried("sticky-buns", match.game.content.items["sticky-buns"]))
    sections.go(match.game.scene(match.state), "bridge", match.ctx)
    match.game.settle(match.state, match.ctx)
    return match


@pytest.mark.rule("SE-31")
@pytest.mark.parametrize(
    ("words", "label", "told"),
    [
        ("i tikle the frog", "Tickle the frog", "will miss a turn"),
        ("feed the frog my buns", "Feed the frog your buns", "Pudding Frog is a friend now"),
        ("i hide", "Hide", "Bramble is hidden"),
        ("i swim", "Swim", "Bramble is swimming"),
        ("i climb a tree", "Climb a tree", "Bramble is up high"),
        ("sing to the frog", "Sing to the frog", "1 grump to go"),
        ("i roar at the grub", "Roar at the grub", "too wobbly"),
        ("push the frog in the river", "Push the frog in the river", "lands in the water"),
        ("ask the frog what it wants", "Ask the frog what it wants", "Pudding Frog likes anything to eat"),
        ("run away", "Run away", "Bramble dashes"),
        ("i take its napkin", "Take Pudding Frog’s napkin", "1 grump to go"),
        ("i eat a toadstool", "Eat a toadstool", "can only stare"),
        ("i make it a paper hat", "Make Pudding Frog a paper hat", "the paper hat"),
    ],
)
def test_what_a_six_year_old_tries_in_the_first_fight_works_in_round_one(words, label, told):
    match = first_fight()
    move = suggested(match, words).moves[0]
    assert (match.state.round, move.label) == (1, label)
    match.ctx = type(match.ctx)(match.ctx.stream, [[4]])
    match.apply("p1", move.action)
    [outcome] = [event for event in match.ctx.events if event.approach]
    assert words in outcome.text
    assert any(told in event.text for event in match.ctx.events)


def test_there_is_a_line_for_every_approach_kind_of_target_and_band():
    written = {
        (approach, kind, band)
        for one in load("chapter-1").outcomes
        for approach, kind, band in product(one.approaches, one.targets, BANDS)
        if getattr(one, band) and not one.words
    }
    an_ordinary_attack = set(product(["attack"], ["monster"], BANDS))
    assert written >= set(product(PICTURES, get_args(Kind), BANDS)) - an_ordinary_attack


@each_chapter
def test_every_monster_and_sprite_has_lines_of_its_own_and_everyone_alive_has_soft_spots(chapter):
    pack = load(chapter)
    for sheet in (*pack.monsters.values(), *pack.sprites.values()):
        assert any(one.success for one in sheet.outcomes), sheet.name
        assert any(one.failure for one in sheet.outcomes), sheet.name
    for sheet in (*pack.monsters.values(), *map(pack.sprites.get, pack.people)):
        assert all(getattr(sheet, trait).text for trait in TRAITS), sheet.name


@each_chapter
def test_the_lines_are_all_different_and_short_enough_to_read_aloud(chapter):
    pack = load(chapter)
    lines = [line for _, one in find_all(Outcomes, pack) for band in BANDS for line in getattr(one, band)]
    lines += [one.text for _, one in find_all(SoftSpot, pack)]
    assert [line for line, times in Counter(lines).items() if times > 1] == []
    assert [line for line in lines if len(line.split()) > 30 or not re.search(r"[.!?…]”?$", line)] == []


@cache
def gentle_games(chapter):
    games = [Match(SquishyEggs(load(chapter)), players=1 + seed % 4, seed=seed) for seed in range(12)]
    assert all(match.run(gentle_bot) == "finished" for match in games)
    return games


def outcomes(match):
    return [event for event in match.ctx.events if event.approach]


@each_chapter
def test_a_party_that_never_attacks_finishes_the_chapter(chapter):
    for match in gentle_games(chapter):
        assert not any(20 in roll.dice for roll in match.ctx.rolls)
        assert match.state.tally.befriended


def test_a_party_that_never_attacks_usually_wins_but_not_always():
    """Too few games to judge one chapter finely, so this judges them all together."""
    wins = [[match.outcome.won for match in gentle_games(chapter)] for chapter in CHAPTERS]
    assert 0.70 <= mean(map(mean, wins)) <= 0.95
    assert min(map(mean, wins)) >= 0.55


@pytest.mark.rule("SE-36")
@each_chapter
def test_a_chapter_played_by_ideas_alone_repeats_no_line(chapter):
    for match in gentle_games(chapter):
        if match.outcome.won:
            # The checksums are of the lines as written, so another name in the same line is still a repeat.
            assert (
                len(match.state.lines_told)
                == len({event.text for event in outcomes(match)})
                == len(outcomes(match))
            )


@each_chapter
def test_no_approach_is_the_best_everywhere(chapter):
    chosen = Counter(event.approach for match in gentle_games(chapter) for event in outcomes(match))
    del chosen["talk"]
    assert len(chosen) >= 6
    assert max(chosen.values()) < 0.4 * chosen.total(), chosen


@pytest.mark.parametrize(("chapter", "flag"), KIND_ENDINGS)
def test_a_boss_that_is_won_over_leads_to_the_kind_ending(chapter, flag):
    assert all(flag in match.state.flags for match in gentle_games(chapter) if match.outcome.won)


@pytest.mark.rule("SE-31")
def test_one_noun_in_common_does_not_make_it_the_guides_idea():
    match = Match(SquishyEggs(load("chapter-1")))
    match.apply("p1", suggested(match, "i talk to granny").moves[0].action)
    labels = [suggested(match, words).moves[0].label for words in ("i take a bun", "i draw a bun")]
    assert labels == ["Take the sticky buns", "Draw a bun"]


def test_words_spoken_to_someone_are_no_chatter_and_leaving_too_soon_shows_what_is_left_to_do():
    match = Match(SquishyEggs(load("chapter-1")))
    hello = suggested(match, "hello granny whats wrong")
    assert hello.moves[0].label == "Talk to Granny Cluck"
    assert not suggested(match, "mum can i have a drink").lit
    hasty = suggested(match, "i follow the hiccups")
    assert (hasty.moves[0].label, hasty.reply[:5]) == ("Talk to Granny Cluck", "Soon!")
