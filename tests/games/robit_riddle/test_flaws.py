"""What `check` finds in a book, and the least that a book can be."""

import pytest
import yaml

from tabletale.games.robit_riddle import RobitRiddle
from tabletale.games.robit_riddle.authoring import routes
from tabletale.lab import play_game
from tabletale.packs import find_adventure, load
from tabletale.packs.check import check_path
from tests.games.robit_riddle.rig import Rig, choice, encounter, page, two_sided

MANIFEST = "game: robit-riddle\nid: mine\nname: Mine\nuses: [box]\n"
END = {"end": page()}
PIT = {"pit": two_sided("trap", "Pit", "Rope")}


@pytest.fixture
def problems(tmp_path):
    def problems(pages, **more):
        (tmp_path / "pack.yaml").write_text(MANIFEST)
        (tmp_path / "book.yaml").write_text(yaml.safe_dump({"pages": pages, **more}, sort_keys=False))
        report = check_path(tmp_path, {"robit-riddle": RobitRiddle})
        return sorted(problem.message for problem in report.errors | report.warnings)

    return problems


def branch(card, then, otherwise):
    return page(branch={"has": card, "then": then, "else": otherwise})


def test_a_link_to_nowhere(problems):
    assert problems({"a": page(next="emd")} | END) == [
        "Nothing under “pages” is called “emd”. Did you mean “end”?"
    ]


def test_a_branch_that_goes_one_way_and_all_that_it_hides(problems):
    pages = {"a": branch("door", "b", "end"), "b": page(next="prize"), "prize": page()} | END
    assert problems(pages) == [
        "No game reaches the ending “prize”.",
        "No game reaches the page “b”.",
        "This branch always goes to “end”: the group never has those cards.",
    ]


def test_a_card_that_is_always_lost_first_is_not_held(problems):
    pages = {
        "a": page(meet="door", gain=True, next="b"),
        "b": page(lose="door", next="c"),
        "c": branch("door", "a", "end"),
    }
    assert problems(pages | END) == ["This branch always goes to “end”: the group never has those cards."]


def test_a_loop_that_traps_only_a_group_without_the_card(problems):
    pages = {
        "a": choice("find", "gate"),
        "find": page(meet="door", gain=True, next="gate"),
        "gate": branch("door", "end", "wait"),
        "wait": page(next="gate"),
    }
    assert problems(pages | END) == ["A game can go round “gate” and “wait” with no way to an ending."]
    assert problems(pages | {"wait": choice("gate", "find")} | END) == []


def test_a_books_own_cards_that_are_never_used(problems):
    own = {"locations": {"moon": {"name": "Moon"}}, "cues": {"90": {"text": "Odd"}}, "encounters": PIT}
    assert problems(END, **own) == [
        f"No game of A Storybook uses “{name}”." for name in ("90", "moon", "pit")
    ]
    assert problems({"end": page(meet="pit")}, encounters=PIT) == [
        "No game gains “pit”, so its back is never used."
    ]


def test_a_route_that_finds_every_robit(problems):
    cards = ["cuckoo", "lurker", "sweeper", "gull", "grabber", "eel"]
    pages = {
        card: page(meet=card, gain=True, next=after)
        for card, after in zip(cards, [*cards[1:], "end"], strict=True)
    }
    route = " → ".join(f"“{card}”" for card in cards)
    assert problems(pages | END) == [f"One game can find every robit, by this route: {route}."]
    assert (
        problems(
            pages
            | {"gull": choice("grabber", "eel", meet="gull", gain=True)}
            | {"grabber": page(meet="grabber", gain=True)}
            | END
        )
        == []
    )


@pytest.mark.parametrize(
    ("first", "message"),
    [
        (choice("end", next="end"), "A page ends in one way, but this has “choices” and “next”."),
        (page(next="end", **{"pass": True}), "The lead passes only after a choice"),
        (page(next="end", points=3), "Only an ending gives points"),
        (page(next="end", gain=True), "A game can reach this page with no encounter card"),
        (page(next="end", cast=["dragon"]), "There is no picture of “dragon”"),
        (
            page(
                encounter={
                    "rows": [{"battery": 2, "page": "end"}, {"battery": 3, "page": "end"}],
                    "failure": "end",
                }
            ),
            "No roll ends on this row",
        ),
    ],
)
def test_a_page_that_does_not_add_up(problems, first, message):
    [found] = problems({"a": first} | END)
    assert found.startswith(message)


def test_a_row_with_no_target_and_a_cue_with_no_card(problems):
    assert "A row needs a target for battery, processor or scanner." in problems(
        {"a": encounter("end", "end", 0)} | END
    )
    assert problems({"end": page(cues="90")}, cues={"90": {"text": "Odd", "to": "nobody"}}) == [
        "There is no card called “nobody” for this cue to go on."
    ]


def test_a_book_with_too_many_routes_says_so(problems, monkeypatch):
    monkeypatch.setattr(routes, "MOST_POSITIONS", 1)
    [found] = problems({"a": page(next="end")} | END)
    assert found.endswith("so only the first 1 were checked.")


def test_a_book_of_bare_text_and_choices_is_valid_and_plays(problems, tmp_path):
    rooms = [f"Room {number}" for number in range(12)]
    alike = [{"text": "Open a door", "page": room} for room in rooms]
    pages = {"Hall": page(choices=alike), **{room: choice("Hall") for room in rooms[1:]}, rooms[0]: page()}
    assert problems(pages) == []
    box = {
        name: data
        for name, data in find_adventure(RobitRiddle, None).files.items()
        if name.startswith("box/")
    }
    book = load(RobitRiddle, box | {"mine/book.yaml": (tmp_path / "book.yaml").read_bytes()})
    rig = Rig(book)
    labels = [offer.label for offer in rig.game.menu(rig.state, "p1").offers if offer.art == "👣"]
    assert len(set(labels)) == 12
    assert rig.game.draw(rig.state, "p1", rig.view().stage[0].picture.removeprefix("scene:")).startswith(
        "<svg"
    )
    assert all(play_game(RobitRiddle(book), seed=seed, limit=40).finished for seed in range(10))
