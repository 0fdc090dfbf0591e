"""The score and the tracker."""

import pytest
from msgspec.structs import replace

from tabletale.games.robit_riddle import RobitRiddle
from tabletale.games.robit_riddle.identities import Sign
from tabletale.games.robit_riddle.state import Record
from tabletale.lab import play_game
from tests.games.robit_riddle.rig import BOOKS, BOX, Rig, page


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
    first = Rig({"a": page(next="end"), "end": page(title="Home")}, players=2).do("p2", Sign(" Zoë ", "🦊"))
    assert first.turn().finish().text.endswith("This book has 2 more endings to find.")
    record = first.game.carry(None, first.state)
    endings = Rig(first.game.content, record=record).tracker()["endings:A Storybook"]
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
    guides, sent = rig.tracker(), rig.sent()
    assert guides["endings:The Quiet Clock Tower"].note == "0 found · 22 left"
    assert guides["endings:The Great Spoon Robbery"].note == "1 found · 20 left"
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
    rows = rig.tracker()["endings:A Storybook"].blocks
    assert [row.note for row in rows if getattr(row, "art", "") == "❔"] == ["Try lost."]


@pytest.mark.rule("RR-29")
@pytest.mark.parametrize("printed", [False, True])
def test_a_finished_books_rumours_are_there_at_any_later_table(printed):
    book = BOOKS["spoon-robbery"]
    game = RobitRiddle(book)
    state = play_game(game, seed=1)
    guides = Rig(BOX, record=game.carry(None, state), printed=printed).tracker()
    heard = [
        row.note for row in guides[f"endings:{book.book.title}"].blocks if getattr(row, "art", "") == "❔"
    ]
    assert heard == [book.pages[name].rumour for name in book.endings if name != state.page]
    assert not any(BOX.pages[name].rumour in str(guides) for name in BOX.endings)


@pytest.mark.parametrize("book", BOOKS.values(), ids=list(BOOKS))
def test_each_of_our_endings_has_a_rumour_of_its_own(book):
    assert len({book.pages[name].rumour for name in book.endings} - {""}) == len(book.endings)


@pytest.mark.parametrize(
    ("book", "first", "endings"),
    [
        (
            "clock-tower",
            61,
            "lapful rota ten-minutes overwound backwards apprentice tick-tock thirteen fast-week delivery "
            "queue answer-from-the-sea doris",
        ),
        (
            "spoon-robbery",
            65,
            "exhibit-a not-guilty buttons stirring best-jail mastermind everyone mayor-did-it spoon-rain "
            "better-spoons big-spoon forks",
        ),
        (
            "night-ferry",
            67,
            "first-voyage home-for-tea moon yours furniture mirror keeper-peeps lullaby skipped-beat tock "
            "hiccup all-in tomorrow",
        ),
    ],
)
def test_released_endings_keep_the_page_numbers_that_trackers_know_them_by(book, first, endings):
    numbers = [int(BOOKS[book].numbers[name]) for name in endings.split()]
    assert numbers == list(range(first, first + len(numbers)))


@pytest.mark.rule("RR-2")
def test_no_initial_cue_comes_twice_in_a_campaign_until_all_have_been_dealt():
    record, dealt = None, []
    for _ in range(11):
        rig = Rig({"start": page()}, record=record)
        dealt += [cues[0].text for cues in rig.state.attached.values()]
        rig.finish()
        record = rig.game.carry(record, rig.state)
    assert sorted(dealt[:30]) == sorted(BOX.initial_cues)
    assert dealt[30:] == dealt[:3]
