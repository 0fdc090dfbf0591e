"""Playing from a printed book, and correcting what was typed."""

from random import Random

import pytest
from msgspec.structs import replace

from tabletale.games.robit_riddle import RobitRiddle
from tabletale.games.robit_riddle.corrections import CorrectCard, CorrectCue
from tabletale.games.robit_riddle.pages import GoBack, PlaceBookmark
from tabletale.games.robit_riddle.printed import (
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
from tabletale.lab import Match, play_game
from tabletale.lab.audit import audit, reloaded
from tabletale.lab.forms import fill_at_random
from tests.games.robit_riddle.rig import BOX, HIT, MISS, TOKEN, Rig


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
    printed.lead(EnterGain("Friend", "Kind", 4, scanner=5, card="card-2")).lead(
        EnterCue("dinket", "Dented", True, 1)
    )
    assert printed.cards() == {
        "Zap": {"Dented": "bad", "Fast": "locked", "Loud": "locked"},
        "Zip": {"Small": "spent"},
        "Friend": {"Kind": "open"},
        "Docks": {"Fog": "open"},
    }
    assert "already been gained" in printed.refusal("p1", EnterCard("ally", "somebody"))
    printed.lead(EnterMending()).lead(EnterLoss("card-2")).lead(PassLead("p1"))
    assert (printed.state.leader, list(printed.cards()["Zap"])) == ("p2", ["Fast", "Loud"])
    assert printed.lead(EnterEnding("My Book", 71, 16)).finish().score == 21
    guide = printed.tracker()["endings:My Book"]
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
    printed.lead(EnterGain("Pla", "Kind", 40, card="card-2")).lead(EnterCue("dinket", "Dneted", False, 10))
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


@pytest.mark.rule("RR-27")
def test_what_is_entered_again_after_the_bookmark_does_not_score_twice(printed):
    printed.lead(EnterCard("trap", "Deep pit")).lead(PlaceBookmark()).lead(
        EnterCue("dinket", "Brave!", points=3)
    )
    printed.lead(EnterGain("Rope", points=2, card="card-1")).lead(GoBack())
    for again in (EnterCue("dinket", "Brave!", points=3), EnterCue("wumble", " brave", points=3)):
        assert "revealed already" in printed.refusal("p1", again)
    for again in (EnterCard("trap", "deep-pit"), EnterCard("ally", "Deep pit"), EnterCard("trap", "Rope")):
        assert "already been gained" in printed.refusal("p1", again)
    assert printed.lead(EnterEnding()).finish().score == 5


def test_a_form_that_was_sent_as_it_stood_is_offered_again(printed):
    for _ in range(2):
        for label in ("Reveal a cue", "Bring in a card"):
            correction(printed, label, **({"kind": "trap"} if "card" in label else {}))
        correction(printed, f"Flip and gain {printed.scene.name(printed.state.facing)}")
    assert (len(printed.state.revealed), len(printed.state.group)) == (2, 2)


@pytest.mark.parametrize(
    ("cues", "spent"),
    [
        ("Gulls\nFog\nRopes", ["Fog"]),
        ("Boats\nFog\nGulls\nRopes", ["Fog"]),
        ("Ropes\nGulls\nFoggy", ["Foggy"]),
        ("Thick mist\nGulls\nRopes", ["Thick mist"]),
        ("Gulls\nRopes", []),
        ("Gulls\nRopes\nBoats", []),
    ],
)
def test_a_token_stays_with_its_cue_when_a_card_is_corrected(printed, cues, spent):
    printed.lead(EnterCard("location", "Docks", "Fog\nGulls\nRopes")).lead(EnterTargets())
    printed.roll(*[MISS] * 5).use("p1", "Fog").close()
    docks = correction(printed, "Correct Docks", cues=cues).cards()["Docks"]
    assert [cue for cue, look in docks.items() if look == "spent"] == spent
    assert printed.tokens == (5, 10 - len(spent), len(spent))


@pytest.mark.rule("RR-19")
def test_a_cue_waits_for_a_card_that_is_not_yet_in_play(printed):
    printed.lead(EnterCue("", "Echoes", points=2, card_name="The Mine"))
    printed.lead(EnterCue("", "Wags", card_name="Pupy")).lead(EnterCue("", "Damp", card_name="the mine"))
    assert list(printed.cards()) == ["Zap", "Zip"]
    assert list(printed.lead(EnterCard("location", "The mine", "Carts")).cards()["The mine"]) == [
        "Carts",
        "Echoes",
        "Damp",
    ]
    printed.lead(EnterCard("adversary", "Ogre")).lead(EnterGain("Puppy", card="card-2"))
    assert correction(printed, "Correct Pupy", name="Puppy").cards()["Puppy"] == {"Wags": "open"}
    assert printed.lead(EnterEnding()).finish().score == 2


def test_a_cards_kind_is_corrected_and_what_it_replaced_comes_back(printed):
    printed.lead(EnterCard("location", "Docks")).lead(EnterCard("location", "Pal", "Shy")).lead(
        PlaceBookmark()
    )
    correction(printed, "Correct Pal", kind="trap").lead(GoBack())
    assert [card.kind for card in printed.view().hand[0].cards[2:]] == ["location", "trap"]
    assert list(printed.cards())[2:] == ["Docks", "Pal"]
    printed.lead(EnterGain("Pal", points=2, card="card-2"))
    assert "cannot be a location" in printed.refusal("p1", CorrectCard("Pal", card="card-2", kind="location"))
    assert correction(printed, "Correct Pal", kind="ally").scene.actors == ["dinket", "card-2"]
    assert printed.lead(EnterEnding()).finish().score == 2


def test_the_targets_and_the_ending_are_corrected(printed):
    printed.lead(EnterTargets(((9, 0, 0), (0, 0, 0), (0, 0, 0)))).roll(HIT, HIT, MISS, MISS, MISS)
    offer = next(one for one in printed.offers() if one.label == "Correct the targets")
    printed.lead(replace(offer.action, rows=((2, 0, 0), (0, 0, 0), (0, 0, 0))))
    assert printed.close().told == "2 successes: on to row 1."
    correction(printed.lead(EnterEnding()), "That was not the ending").lead(EnterEnding("Mi Book", 17, 61))
    assert all(offer.warning for offer in printed.offers() if offer.label == "Count the score")
    assert correction(printed, "Correct the ending", book="My Book", page=71, points=16).finish().score == 16
    assert [(game.book, game.page) for game in printed.record.games] == [("My Book", "71")]


def test_two_taps_pass_the_book_once_and_a_gain_is_for_the_card_that_was_seen(printed):
    assert "just been passed" in printed.lead(PassLead("p1")).refusal("p1", PassLead("p1"))
    printed.lead(EnterCard("trap", "Pit")).lead(EnterCard("ally", "Pal"))
    assert "since you began" in printed.refusal("p1", EnterGain("Rope", card="card-1"))


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (EnterTargets(((0, 0, 0), (1, 1, 1), (0, 0, 0))), "The top row needs a target"),
        (EnterTargets(((1, 0, 0), (0, 0, 0), (1, 0, 0))), "Fill in the second row"),
        (EnterGain("Rope"), "There is no encounter card"),
        (EnterLoss("dinket"), "The group does not have"),
        (EnterCue(""), "Type the name of the card"),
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
    for step in range(120):
        seat = rng.choice(match.players)
        offers = [
            one
            for one in game.menu(match.state, seat).offers
            if one.label not in ("An ending", "Count the score")
        ]
        offers = [one for one in offers if one.main and step % 2] or offers
        action = reloaded(fill_at_random(rng.choice(offers), rng), game.action_type)
        if game.check(match.state, seat, action) is None:
            match.apply(seat, action)
        if step % 10 == 0:
            audit(match, rng)
            assert reloaded(match.state, game.state_type) == match.state
    assert match.state.encounters > 0
