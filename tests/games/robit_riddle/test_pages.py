"""Setting up, turning pages, what pages do, and the bookmark."""

import pytest

from tabletale.engine.chance import Context
from tabletale.engine.contract import Setup
from tabletale.engine.seats import player_seats
from tabletale.games.robit_riddle import RobitRiddle
from tabletale.games.robit_riddle.pages import GoBack, PlaceBookmark, Turn
from tabletale.games.robit_riddle.party import Introduce, Pick
from tabletale.games.robit_riddle.state import Settings
from tabletale.games.robit_riddle.support import Resolve
from tests.games.robit_riddle.rig import BOX, HIT, MISS, TOKEN, Rig, choice, encounter, page

SHORT = {"start": page(next="end")}
MISSES = (MISS,) * 4


@pytest.mark.rule("RR-1")
def test_players_pick_and_introduce_their_characters_before_the_book_opens():
    rig = Rig(SHORT, players=2, greet=False)
    assert rig.view("p2").prompt.title == "Wumble, say hello!"
    rig.do("p1", Pick("ketta"))
    assert rig.view().stage[0].text == BOX.characters["ketta"].text
    rig.do("p1", Introduce())
    assert rig.refusal("p2", Pick("ketta")) == "That character is not free."
    assert rig.state.page is None
    rig.do("p2", Introduce())
    assert (rig.state.page, list(rig.cards())) == ("start", ["Ketta", "Wumble"])
    assert [stat.value for stat in rig.view().hand[0].cards[0].stats] == ["3", "2", "3"]


@pytest.mark.rule("RR-1")
def test_picking_a_character_that_another_holds_swaps_the_two():
    rig = Rig(SHORT, players=6, greet=False).do("p1", Pick("mimsy"))
    assert (rig.scene.characters("p1"), rig.scene.characters("p3")) == (["mimsy"], ["dinket"])


@pytest.mark.rule("RR-2")
def test_each_character_is_dealt_a_different_initial_cue():
    hands = set()
    for seed in range(12):
        dealt = [list(cues)[2:] for cues in Rig(SHORT, players=6, seed=seed).cards().values()]
        assert [len(cues) for cues in dealt] == [1] * 6
        assert len({cues[0] for cues in dealt} & set(BOX.initial_cues)) == 6
        hands.add(str(dealt))
    assert len(hands) == 12


def test_a_latecomer_gets_a_free_character_with_a_cue_and_a_turn_to_lead():
    rig = Rig({"start": choice("end", **{"pass": True})}, players=1)
    rig.game.join(rig.state, "p2", Context(rig.stream))
    assert len(rig.cards()["Wumble"]) == 3
    assert rig.turn().state.leader == "p2"
    assert (
        "Every character" in Rig(SHORT, characters=2).game.check_join(Rig(SHORT, characters=2).state).reason
    )


@pytest.mark.rule("RR-3")
def test_fifteen_tokens_move_between_pool_supply_and_cues():
    rig = Rig({"start": encounter()})
    assert rig.tokens == (6, 9, 0)
    assert rig.roll(TOKEN, TOKEN, MISS, MISS).tokens == (8, 7, 0)
    assert rig.use("p2", "Collects spoons").tokens == (7, 7, 1)
    assert rig.view().side[1].note == "7 in the supply · 1 on cues"


@pytest.mark.rule("RR-4")
def test_set_up_chooses_the_pool_and_how_many_characters_each():
    rig = Rig(SHORT, players=2, pool=9, characters=3)
    assert rig.tokens == (9, 6, 0)
    assert rig.scene.characters("p2") == ["bodkin", "pipkin", "ketta"]
    refusal = RobitRiddle(BOX).check_setup(Setup(player_seats(4), False, Settings(characters=2)))
    assert refusal.reason == "The box has 6 characters, which is too few for 4 players with 2 each."


@pytest.mark.rule("RR-6")
def test_the_first_seat_reads_from_the_first_page():
    rig = Rig({"start": page(text="Once upon a time.", next="end")})
    assert rig.view("p3").stage[0].text == "Once upon a time."
    assert [rig.game.waits_for(rig.state, seat) for seat in ("p1", "p2")] == [True, False]
    assert rig.refusal("p2", Turn()) == "Dinket leads just now. Say what you think!"


@pytest.mark.rule("RR-7")
def test_only_a_passing_choice_moves_the_lead_and_it_goes_round():
    rig = Rig({"a": page(next="b"), "b": choice("end", "c"), "c": choice("c", "end", **{"pass": True})})
    assert (rig.turn().turn(1).state.page, rig.state.leader) == ("c", "p1")
    assert [rig.turn().state.leader for _ in range(3)] == ["p2", "p3", "p1"]
    assert rig.turn(1).refusal("p2", Turn()) == "There is no page to turn just now."
    assert rig.finish().score == 0


@pytest.mark.rule("RR-7")
@pytest.mark.parametrize(("least", "lose", "way"), [(1, [], 0), (2, [], 1), (1, ["pit"], 1)])
def test_a_branch_goes_by_the_cards_held_now(least, lose, way):
    branch = {"has": ["pit", "ogre"], "least": least, "then": "won", "else": "lost"}
    rig = Rig({"a": page(meet="pit", gain=True, next="b"), "b": page(lose=lose, branch=branch)}).turn()
    assert "does not go that way" in rig.refusal("p1", Turn(1 - way))
    assert rig.turn(way).state.page == ["won", "lost"][way]


@pytest.mark.rule("RR-8")
def test_a_header_replaces_the_card_of_its_kind_and_cues_keep_their_tokens():
    rig = Rig(
        {
            "a": encounter("b", "b", location="park", meet="ogre"),
            "b": page(location="mine", next="c"),
            "c": page(meet="pit", next="a"),
        }
    )
    assert rig.view().stage[0].blocks[0].text == "It is green."
    assert "It is green." in [event.text for event in rig.log if event.style == "story"]
    rig.roll().use("p2", "Swings").use("p2", "Ogre one").close()
    assert list(rig.cards())[3:] == ["Mine", "Ogre"]
    assert list(rig.turn().cards())[3:] == ["Mine", "Pit"]
    cards = rig.turn().cards()
    assert (cards["Park"], cards["Ogre"]["Ogre one"]) == ({"Ducks": "open", "Swings": "spent"}, "spent")


@pytest.mark.rule("RR-9")
@pytest.mark.parametrize("seat", ["p1", "p2", "screen"])
def test_no_seat_is_sent_an_unread_page_or_its_name_or_the_back_of_a_card(seat):
    way_on = [{"text": "Onward", "page": "ambush"}]
    rig = Rig(
        {"a": page(meet="ogre", choices=way_on), "ambush": page(text="Surprise!", gain=True, next="end")}
    )
    assert "Ogre" in rig.sent(seat)
    assert [word for word in ("Surprise", "ambush", "Puppy") if word in rig.sent(seat)] == []
    rig.turn()
    assert [word for word in ("Surprise", "ambush", "Puppy") if word in rig.sent(seat)] == [
        "Surprise",
        "Puppy",
    ]


@pytest.mark.rule("RR-19")
def test_a_cue_goes_to_the_card_that_it_names_and_does_not_bring_it_in():
    rig = Rig({"a": page(cues=["3"], next="b"), "b": page(location="mine", cues=["3"], next="end")})
    assert "Mine" not in rig.cards()
    assert [cue.text for cue in rig.turn().scene.cues("mine")] == ["Carts", "Lanterns"]


@pytest.mark.rule("RR-19")
def test_a_cue_for_a_character_goes_to_the_leaders_and_later_to_the_latest_actor():
    rig = Rig(
        {
            "a": choice("b", **{"pass": True}),
            "b": encounter("c", "c", cues=["1"]),
            "c": choice("d", **{"pass": True}),
            "d": page(text="Poor {actor}.", cues=["2"], next="end"),
        }
    )
    assert "Brave" in rig.turn().cards()["Wumble"]
    rig.roll().close().turn()
    assert (rig.state.leader, rig.cards()["Wumble"]["Rusty"]) == ("p3", "bad")
    assert rig.view().stage[0].text == "Poor Wumble."


@pytest.mark.rule("RR-20")
def test_a_free_effect_discards_the_groups_negative_cues_and_their_tokens_go_to_the_supply():
    rig = Rig(
        {"a": encounter("b", "b", location="park", cues=["1", "2", "4"]), "b": page(mend=True, next="end")}
    )
    rig.roll(*MISSES).do("p1", Resolve(rig.cue("Rusty")))
    assert rig.tokens == (5, 9, 1)
    cards = rig.close().cards()
    assert rig.tokens == (5, 10, 0)
    assert ("Rusty" in cards["Dinket"], "Brave" in cards["Dinket"], "Flooded" in cards["Park"]) == (
        False,
        True,
        True,
    )


@pytest.mark.rule("RR-21")
def test_gaining_flips_a_card_and_losing_removes_it_with_its_cues():
    rig = Rig(
        {
            "a": page(meet="ogre", cues=["6"], lose=["pit"], next="b"),
            "b": page(gain=True, next="c"),
            "c": page(lose=["ogre"], meet="ogre", next="end"),
        }
    )
    assert list(rig.turn().cards()["Puppy"]) == ["Puppy one", "Puppy two", "Ticklish"]
    assert "Ogre" not in rig.cards()
    assert list(rig.turn().cards()) == ["Dinket", "Wumble", "Mimsy"]
    assert rig.scene.cues("ogre")[-1].text == "Ticklish"


@pytest.mark.rule("RR-23")
def test_anyone_pays_a_token_to_place_or_move_the_bookmark_but_not_on_an_encounter():
    rig = Rig({"a": page(next="b"), "b": page(next="c"), "c": page(next="d"), "d": encounter()}, pool=2)
    assert rig.do("p3", PlaceBookmark()).tokens == (1, 14, 0)
    assert rig.turn().do("p2", PlaceBookmark()).state.bookmark.page == "b"
    assert "the pool is empty" in rig.turn().refusal("p1", PlaceBookmark())
    assert "cannot go on an encounter" in rig.turn().refusal("p1", PlaceBookmark())


@pytest.mark.rule("RR-24")
def test_going_back_after_a_roll_keeps_what_changed_and_brings_back_the_scene():
    rig = Rig(
        {
            "a": page(location="park", meet="ogre", next="b"),
            "b": choice("c", **{"pass": True}),
            "c": encounter(location="mine", meet="pit", cues=["1"]),
        }
    )
    rig.turn().lead(PlaceBookmark()).turn().roll(TOKEN, MISS).use("p3", "Carts")
    assert "Wumble leads" in rig.refusal("p1", GoBack())
    state = rig.lead(GoBack()).state
    assert (state.page, state.leader, state.location, state.facing) == ("b", "p2", "park", "ogre")
    assert (rig.tokens, state.bookmark, state.effort) == ((5, 9, 1), None, None)
    assert "Brave" in rig.cards()["Wumble"]


@pytest.mark.rule("RR-8")
@pytest.mark.rule("RR-24")
def test_a_page_fires_once_and_a_gained_card_does_not_return():
    rig = Rig({"a": page(meet="ogre", lose=["ogre"], next="b"), "b": page(gain=True, next="end")})
    state = rig.lead(PlaceBookmark()).turn().lead(GoBack()).state
    assert (state.group, state.facing) == (["ogre"], None)


@pytest.mark.rule("RR-24")
def test_an_encounter_removes_the_bookmark_and_an_ending_is_final():
    rig = Rig({"a": page(next="b"), "b": encounter("c", "c"), "c": page(next="end")})
    rig.lead(PlaceBookmark()).turn().roll(HIT, *MISSES[1:]).close()
    assert rig.refusal("p1", GoBack()) == "The bookmark is not in the book."
    assert rig.lead(PlaceBookmark()).turn().refusal("p1", GoBack()) == "There is no way back from here."


def test_a_page_sounds_like_its_backdrop():
    rig = Rig({"a": page(backdrop="quay", next="b"), "b": page(backdrop="tunnel", next="end")})
    assert [rig.game.ambience(rig.state), rig.game.ambience(rig.turn().state)] == ["shore", "cave"]
