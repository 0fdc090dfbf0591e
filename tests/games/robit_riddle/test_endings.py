"""The score, the tracker, and playing from a printed book."""

from random import Random

import pytest
from msgspec.structs import replace

from tabletale.games.robit_riddle import RobitRiddle
from tabletale.games.robit_riddle.notebook import Sign
from tabletale.games.robit_riddle.pages import GoBack, PlaceBookmark
from tabletale.games.robit_riddle.printed import (
    CorrectCard,
    CorrectCue,
    EnterCard,
    EnterCharacter,
    EnterCue,
    EnterEnding,
    EnterGain,
    EnterLoss,
    EnterMending,
    EnterTargets,
    PassLead,
)
from tabletale.games.robit_riddle.state import Record
from tabletale.lab import Match, play_game
from tabletale.lab.audit import audit, reloaded
from tabletale.lab.forms import fill_at_random
from tests.games.robit_riddle.rig import BOOKS, BOX, HIT, MISS, TOKEN, Rig, page


def tracker(rig):
    return {guide.id: guide for guide in rig.view("screen").leaflets[1].widgets}


@pytest.mark.rule("RR-27")
@pytest.mark.rule("RR-28")
def test_example_what_was_lost_or_cleared_still_scores():
    rig = Rig(
        {
            "a": page(meet="pal", gain=True, cues=["2"], next="b"),
            "b": page(lose=["pal"], mend=True, cues=["2"], next="end"),
            "end": page(title="Home", points=7),
        }
    )
    outcome = rig.turn().turn().finish()
    assert (outcome.score, outcome.title) == (10, "Your rank: Beginner")
    assert [(row.title, row.tag.text) for row in outcome.rows] == [
        ("Home", "+7"),
        ("Pal", "+2"),
        ("Rusty", "+1"),
    ]


@pytest.mark.rule("RR-28")
@pytest.mark.parametrize(
    ("points", "rank", "won"),
    [
        (10, "Beginner", False),
        (11, "Explorer", False),
        (20, "Explorer", False),
        (21, "Adventurer", True),
        (30, "Adventurer", True),
        (31, "Hero", True),
    ],
)
def test_ranks(points, rank, won):
    outcome = Rig({"end": page(points=points)}).finish()
    assert (outcome.title, outcome.won) == (f"Your rank: {rank}", won)


@pytest.mark.rule("RR-29")
def test_the_tracker_keeps_players_characters_and_the_ending_page():
    first = Rig({"a": page(next="end"), "end": page(title="Home")}, players=2).do("p2", Sign(" Zoë "))
    assert first.turn().finish().text.endswith("This book has 2 more endings to find.")
    record = first.game.carry(None, first.state)
    endings = tracker(Rig(first.game.content, record=record))["endings:A Storybook"]
    assert endings.note == "1 found · 2 left"
    assert (endings.blocks[1].title, endings.blocks[1].note) == (
        "Home",
        "Page 2 · Dinket and Wumble, played by Zoë",
    )


@pytest.mark.rule("RR-29")
def test_the_tracker_counts_what_is_left_in_every_book_without_naming_it():
    game = RobitRiddle(BOOKS["spoon-robbery"])
    record = game.carry(None, play_game(game, seed=1, settings={"pool": 15}))
    [played] = record.games
    rig = Rig(BOX, record=record)
    guides, sent = tracker(rig), rig.sent()
    assert guides["endings:The Quiet Clock Tower"].note == "0 found · 13 left"
    assert guides["endings:The Great Spoon Robbery"].note == "1 found · 11 left"
    assert 0 < len(played.robits) < 6
    assert {row.title for row in guides["robits"].blocks if row.tag} == set(played.robits)
    assert {name for name, piece in BOX.pieces.items() if piece.text in sent} == set(played.pieces)
    assert BOX.answer not in sent
    assert BOX.answer in Rig(BOX, record=Record([replace(played, pieces=list(BOX.pieces))])).sent()


@pytest.mark.rule("RR-29")
def test_after_a_first_game_the_tracker_has_a_rumour_of_each_ending_that_is_left():
    endings = {name: page(rumour=f"Try {name}.") for name in ("won", "lost")}
    rig = Rig({"start": page(next="won"), **endings}).turn()
    assert "Try" not in rig.sent()
    rig.finish()
    rows = tracker(rig)["endings:A Storybook"].blocks
    assert [row.note for row in rows if getattr(row, "art", "") == "❔"] == ["Try lost."]


@pytest.mark.parametrize("book", BOOKS.values(), ids=list(BOOKS))
def test_each_of_our_endings_has_a_rumour_of_its_own(book):
    assert len({book.pages[name].rumour for name in book.endings} - {""}) == len(book.endings)


@pytest.fixture
def printed():
    rig = Rig(BOX, players=2, printed=True, greet=False)
    rig.do("p1", EnterCharacter("Zap", "Fast\n\n Loud ", 0, 5, 1, 1))
    return rig.do("p2", EnterCharacter("Zip", "Small", 0, 1, 2, 3))


def test_a_printed_book_is_played_with_what_is_typed_in(printed):
    printed.do("p2", EnterCard("location", "Docks", "Fog")).do("p1", EnterCard("ally", "Somebody"))
    printed.lead(EnterTargets(((4, 0, 0), (2, 0, 1), (0, 0, 0))))
    printed.roll(HIT, TOKEN, MISS, MISS, MISS).use("p2", "Small").close()
    assert (printed.events[-1].text, printed.tokens) == ("2 successes: on to row 2.", (6, 8, 1))
    printed.lead(EnterGain("Friend", "Kind", 4, scanner=5)).lead(EnterCue("dinket", "Dented", True, 1))
    assert printed.cards() == {
        "Zap": {"Dented": "bad", "Fast": "locked", "Loud": "locked"},
        "Zip": {"Small": "spent"},
        "Friend": {"Kind": "open"},
        "Docks": {"Fog": "open"},
    }
    assert "already been gained" in printed.refusal("p1", EnterCard("ally", "somebody"))
    printed.lead(EnterMending()).lead(EnterLoss("card-2")).lead(PassLead())
    assert (printed.state.leader, list(printed.cards()["Zap"])) == ("p2", ["Fast", "Loud"])
    assert printed.lead(EnterEnding("My Book", 71, 16)).finish().score == 21
    guide = tracker(printed)["endings:My Book"]
    assert (guide.note, guide.blocks[0].note) == ("1 found", "Page 71 · Zap and Zip")
    assert BOX.pages[BOX.start].title not in printed.sent()


def test_a_printed_game_says_whose_characters_to_use_and_which_row_to_follow(printed):
    assert "your own box" in Rig(BOX, printed=True, greet=False).view().prompt.text
    printed.lead(EnterTargets(((4, 0, 0), (2, 0, 1), (0, 0, 0))))
    printed.roll(HIT, MISS, MISS, MISS, MISS).use("p2", "Small").close()
    assert printed.view().stage[0].blocks[0].title == "Follow row 2 in your book"


def test_a_printed_card_comes_back_by_name_and_the_bookmark_works(printed):
    printed.lead(EnterCard("location", "Docks", "Fog")).lead(EnterTargets())
    printed.roll(*[MISS] * 5).use("p1", "Fog").close().lead(PlaceBookmark())
    assert "Docks" not in printed.lead(EnterCard("location", "Moon")).cards()
    assert "Docks" in printed.lead(GoBack()).cards()
    assert printed.lead(EnterCard("location", "docks ")).cards()["Docks"] == {"Fog": "spent"}


def correction(rig, label, **changes):
    offer = next(one for one in rig.game.menu(rig.state, "p1").offers if one.label == label)
    assert changes.keys() <= {field.key for field in offer.fields}
    return rig.do("p1", replace(offer.action, **changes))


def test_a_printed_card_or_cue_is_corrected_long_after_it_was_typed(printed):
    printed.lead(EnterCard("location", "Dcoks", "Fgo\nStray")).lead(EnterCard("ally", "Pal"))
    printed.lead(EnterGain("Pla", "Kind", 40)).lead(EnterCue("dinket", "Dneted", False, 10))
    printed.lead(EnterTargets()).roll(*[MISS] * 5).use("p1", "Stray").use("p1", "Kind").close()

    correction(printed, "Correct Dcoks", name="Docks", cues="Fog")
    correction(printed, "Correct Pla", name="Pal", points=4, scanner=5)
    correction(printed, "Correct Zap", battery=3)
    correction(printed, "Correct “Dneted”", text="Dented", card="wumble", negative=True, points=1)

    assert printed.lead(EnterCard("location", "Docks")).cards() == {
        "Zap": {"Fast": "open", "Loud": "open"},
        "Zip": {"Dented": "bad", "Small": "locked"},
        "Pal": {"Kind": "spent"},
        "Docks": {"Fog": "open"},
    }
    assert printed.tokens == (4, 10, 1)
    assert (printed.scene.side("dinket").battery, printed.scene.side("card-2").scanner) == (3, 5)
    assert printed.lead(EnterEnding()).finish().score == 5


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (EnterTargets(((0, 0, 0), (1, 1, 1), (0, 0, 0))), "The top row needs a target"),
        (EnterTargets(((1, 0, 0), (0, 0, 0), (1, 0, 0))), "Fill in the second row"),
        (EnterGain("Rope"), "There is no encounter card"),
        (EnterLoss("dinket"), "The group does not have"),
        (EnterCue("nowhere"), "The table does not know"),
        (EnterCue("dinket", " "), "A cue is one line"),
        (CorrectCard("Zap", card="nowhere"), "The table does not know"),
        (CorrectCard(" ", card="dinket"), "It needs a name"),
        (CorrectCue("dinket", "Dented", number="1"), "That cue is not on any card"),
        (EnterCard("trap", " "), "It needs a name"),
        (EnterCard("trap", "Pit", "a\n" * 7), "A card has room for 6"),
    ],
)
def test_a_mistyped_entry_is_refused(printed, action, reason):
    assert printed.refusal("p1", action).startswith(reason)


def test_nothing_can_be_typed_into_one_of_our_books():
    assert "printed book" in Rig(BOX).refusal("p1", EnterEnding(points=99))
    assert "printed book" in Rig(BOX, greet=False).refusal("p1", EnterCharacter("Zap"))


def test_hints_take_a_printed_game_to_its_end():
    assert play_game(RobitRiddle(BOX), settings={"printed": True}).finished


@pytest.mark.parametrize("seed", range(3))
def test_a_printed_game_keeps_the_contract_whatever_is_typed(seed):
    game, rng = RobitRiddle(BOX), Random(seed)
    match = Match(game, players=2, seed=seed, settings={"printed": True, "characters": seed + 1})
    for step in range(250):
        seat = rng.choice(match.players)
        offers = [one for one in game.menu(match.state, seat).offers if one.label != "An ending"]
        action = reloaded(fill_at_random(rng.choice(offers), rng), game.action_type)
        if game.check(match.state, seat, action) is None:
            match.apply(seat, action)
        if step % 10 == 0:
            audit(match, rng)
            assert reloaded(match.state, game.state_type) == match.state
    assert match.state.encounters > 0
