import pytest
from msgspec.structs import replace

from tabletale.engine.chance import Context, Stream
from tabletale.games.ten_rounds import land
from tabletale.games.ten_rounds.choices import Choose
from tabletale.games.ten_rounds.combat import TakeHarm
from tabletale.games.ten_rounds.travel import Camp, Finish, GiveUp, Move, Wait
from tabletale.lab import Match
from tests.games.ten_rounds.rig import (
    HEDDA,
    OSRIC,
    SHIPPED,
    WREN,
    Rig,
    TenRounds,
    choice,
    creature,
    encounter,
    place,
    shipped,
)

THREE_PLACES = [place("2-6", "Bog"), place("7-11", "Hill"), place("12", "Tower")]


def values(rig):
    return [SHIPPED.loot[key].value for key in rig.state.haul]


@pytest.mark.rule("TR-7")
def test_the_party_picks_a_camp_and_plays_a_round_there():
    match = Match(TenRounds(SHIPPED))
    assert match.game.actions(match.state, "p1") == [Camp("A6"), Camp("E6")]
    assert "starts from a camp" in match.game.check(match.state, "p1", Camp("C3")).reason
    match.apply("p1", Camp("E6"))
    assert (match.state.home, match.state.at, match.state.round, match.state.step) == (
        "E6",
        "E6",
        1,
        "location",
    )


@pytest.mark.rule("TR-7")
def test_each_region_has_its_own_tables():
    rig = Rig(THREE_PLACES).walk_to("C1").roll()
    assert [rig.scene.location(tile).name for tile in ("B1", "C1")] == ["Field", "Hill"]


@pytest.mark.rule("TR-7")
def test_a_dealt_map_follows_its_seed_and_keeps_the_rules_of_a_drawn_one():
    pack = shipped("uncharted")
    islands = [land.lay_out(pack.map, Context(Stream(seed))) for seed in range(40)]
    assert islands[0] == land.lay_out(pack.map, Context(Stream(0)))
    assert len({repr(island) for island in islands}) == 40
    for regions, camps in islands:
        grid = land.grid_of(tuple(regions))
        assert len(camps) == 2
        assert all(grid.distances(camp).keys() == regions.keys() for camp in camps)
        assert all(
            pack.regions[regions[tile]].tame == (far <= 1) for tile, far in grid.distances(*camps).items()
        )


@pytest.mark.rule("TR-8")
def test_a_round_is_a_location_if_the_tile_is_new_then_an_encounter_then_a_move():
    rig = Rig().walk_to("B1")
    assert "end of the round" in rig.refusal(Move("C1"))
    assert [rig.state.step, rig.roll().state.step, rig.roll().state.step] == ["location", "encounter", "move"]
    assert rig.do(Move("A1")).state.step == "encounter"


@pytest.mark.rule("TR-8")
@pytest.mark.parametrize(
    ("tile", "words"), [("C1", "2 tiles away"), ("A1", "there already"), ("Z9", "no such tile")]
)
def test_a_move_is_to_a_neighbouring_tile(tile, words):
    rig = Rig().do(Camp("A1")).roll_tables()
    assert words in rig.refusal(Move(tile))
    assert "stays put only" in rig.refusal(Wait())


@pytest.mark.rule("TR-8")
@pytest.mark.parametrize(
    ("dice", "push", "name"), [(6, False, "Bog"), (6, True, "Hill"), (12, True, "Tower")]
)
def test_a_location_is_marked_on_the_map_and_a_total_past_the_end_takes_the_last_row(dice, push, name):
    rig = Rig(THREE_PLACES).walk_to("C1")
    blank = rig.view().stage[1].backdrop
    chart = rig.roll(dice, push=push).roll().do(Move("B1")).view().stage[1]
    assert chart.areas[2].caption == name
    pictures = [rig.game.draw(rig.state, "p1", art.removeprefix("scene:")) for art in (blank, chart.backdrop)]
    assert pictures[1].count("<image") == pictures[0].count("<image") + 1


@pytest.mark.rule("TR-8")
def test_an_omen_counts_once_and_a_total_before_the_start_takes_the_first_row():
    table = [encounter(roll="2-6", name="Low"), encounter(roll="7-12", name="High")]
    rig = Rig([place(omen=-9)], table).walk_to("C1").roll().roll(8)
    assert (rig.scene.encounter.name, rig.state.omen) == ("Low", 0)


@pytest.mark.rule("TR-9")
@pytest.mark.parametrize(("dice", "harm", "stress", "loot"), [(5, 3, 0, 0), (6, 0, 1, 0), (9, 0, 0, 1)])
def test_a_hazard_is_2d6_plus_vit_and_falls_on_the_roller(dice, harm, stress, loot):
    hazard = {"bad": {"harm": 3}, "mixed": {"stress": 1}, "good": {"loot": 1}}
    rig = Rig(encounters=[encounter(choice(hazard=hazard))]).walk_to("C1").roll_tables().roll(dice, HEDDA)
    assert (rig.each("harm"), rig.each("stress"), len(rig.state.haul)) == ([0, 0, harm], [0, 0, stress], loot)


@pytest.mark.rule("TR-9")
@pytest.mark.rule("TR-9")
@pytest.mark.parametrize(("hero", "harm"), [(OSRIC, 0), (HEDDA, 3)])
def test_a_hazard_that_is_dodged_adds_def(hero, harm):
    hazard = {"attribute": "DEF", "bad": {"harm": 3}, "mixed": {}, "good": {}}
    rig = Rig(encounters=[encounter(choice(hazard=hazard))]).walk_to("C1").roll_tables()
    assert rig.state.spotlight == OSRIC
    assert rig.roll(6, hero)[hero].harm == harm


def test_a_hazard_shows_its_chances_before_it_is_chosen():
    hazard = {"bad": {"harm": 3}, "mixed": {}, "good": {"loot": 1}}
    rig = Rig(encounters=[encounter(choice("No"), choice(hazard=hazard))]).walk_to("C1").roll_tables()
    [odds] = rig.preview(Choose(1)).odds
    shown = [(round(36 * one.chance), one.result) for one in odds.chances]
    assert (shown, rig.state.step) == ([(10, "3 harm"), (16, "no harm done"), (10, "1 loot")], "choice")


@pytest.mark.rule("TR-9")
def test_a_bargain_costs_the_cheapest_piece_and_needs_one():
    rig = Rig(encounters=[encounter(choice(pay=True, heal=2), choice("No"))]).walk_to("C1").roll_tables()
    assert "you have none" in rig.refusal(Choose(0))
    rig[WREN].harm = 3
    rig.carrying("crown", "spoon").do(Choose(0))
    assert (rig.state.haul, rig[WREN].harm) == (["crown"], 1)


@pytest.mark.rule("TR-9")
def test_a_delay_costs_the_move_and_the_tile_gives_no_more_loot():
    rig = Rig(encounters=[encounter(choice(delay=True, loot=1))]).walk_to("C1").roll_tables()
    assert "move is lost" in rig.refusal(Move("B1"))
    rig.do(Wait()).roll_tables()
    assert (rig.state.round, rig.state.at, len(rig.state.haul)) == (4, "C1", 1)


@pytest.mark.rule("TR-9")
def test_loot_grows_with_the_distance_from_camp_and_a_return_finds_none():
    rig = Rig([place()], [encounter(choice(loot=1))]).walk_to("F1").walk_to("A1")
    assert [SHIPPED.loot[key].depth for key in rig.state.haul] == [2, 3, 4, 5]
    assert values(rig) == sorted(values(rig))


@pytest.mark.rule("TR-9")
def test_no_piece_turns_up_twice():
    assert len(set(Rig([place(loot=9)]).walk_to("C1").roll().state.haul)) == 9


@pytest.mark.rule("TR-8")
def test_a_party_sets_out_with_a_good_omen():
    assert Rig().do(Camp("A1")).roll().view().side[0].blocks[-1].label.endswith("2d6 + 3 omen")


def test_a_named_prize_is_found_once():
    haul = Rig([place(loot=1, prize="crown")]).walk_to("E1").state.haul
    assert [key == "crown" for key in haul] == [True, False]


@pytest.mark.rule("TR-10")
def test_the_tenth_rounds_move_may_reach_home():
    rig = Rig().walk_to("F1").walk_to("B1").carrying("urn").roll_tables()
    assert (rig.state.round, rig.outcome) == (10, None)
    assert rig.do(Move("A1")).outcome.score == 7


@pytest.mark.rule("TR-10")
def test_a_party_one_tile_short_loses_its_loot_and_keeps_its_xp():
    rig = Rig(encounters=[encounter(roll="2-11"), encounter(choice(delay=True), roll="12")])
    rig.walk_to("F1").roll().roll(12).do(Wait()).carrying("urn", "dagger", "spoon")
    for hero in rig.state.party:
        hero.xp = 3
    rig.walk_to("B1")
    assert (rig.state.round, rig.scene.worth, rig.outcome.score, rig.outcome.won) == (10, 14, 0, False)
    assert [hero.xp for hero in rig.record.roster] == [3, 3, 3]


@pytest.mark.rule("TR-10")
def test_the_way_home_is_always_shown_and_a_step_too_far_is_warned_of():
    rig = Rig().walk_to("E1").roll_tables()
    rounds, chart = rig.view().stage
    assert (rounds.title, rounds.note) == ("Round 5 of 10", "4 tiles from home · 2 rounds to spare")
    assert [step.text for step in rounds.steps if step.look == "marked"] == ["8"]
    assert [(mark.look, len(mark.points)) for mark in chart.marks] == [("route", 5)]
    assert "no time to spare" in rig.preview(Move("F1")).text
    rig.do(Move("F1")).roll_tables()
    assert rig.preview(Move("G1")).title == "You could not get home from there!"


@pytest.mark.rule("TR-10")
def test_a_choice_that_would_strand_the_party_is_warned_of():
    table = [encounter(roll="2-11"), encounter(choice(delay=True), choice("No"), roll="12")]
    rig = Rig(encounters=table).walk_to("F1").roll().roll(12)
    assert rig.preview(Choose(0)).title == "That would put home out of reach!"
    assert rig.preview(Choose(1)).title == "No?"


@pytest.mark.rule("TR-10")
def test_only_a_party_that_cannot_get_home_may_give_up():
    rig = Rig().walk_to("F1").roll_tables()
    assert "out of reach" in rig.refusal(GiveUp())
    assert rig.walk_to("G1").roll_tables().do(GiveUp()).outcome.title == "Too late"


@pytest.mark.rule("TR-11")
def test_a_party_walks_home_and_may_end_on_arrival_or_instead_of_moving():
    rig = Rig().do(Camp("A1"))
    assert "See this through" in rig.refusal(Finish())
    assert not rig.roll_tables().refusal(Finish())
    assert "Home is 1 tile away" in rig.walk_to("B1").refusal(Finish())
    assert rig.walk_to("A1").state.step == "encounter"
    assert rig.do(Finish()).state.ending == "home"


@pytest.mark.rule("TR-11")
def test_a_party_cannot_end_away_from_home_at_any_step():
    rig, refused = Rig().walk_to("B1"), {}
    while "move" not in refused:
        refused[rig.state.step] = bool(rig.refusal(Finish()))
        if rig.state.step != "move":
            rig.roll()
    assert (len(refused), all(refused.values())) == (3, True)


@pytest.mark.rule("TR-11")
def test_with_the_other_reading_a_party_jumps_home_from_anywhere():
    rig = Rig(escape="jump").walk_to("H1").carrying("urn").do(Finish())
    assert rig.record.best == {"The Lane, jumping home": 7}


@pytest.mark.rule("TR-11")
def test_a_jump_in_mid_fight_first_ends_the_fight():
    rig = Rig.fighting(creature(), creature(), escape="jump").trade_blows(WREN).do(Finish())
    assert rig.outcome is None
    rig.do(TakeHarm(WREN)).do(TakeHarm(WREN))
    assert (rig.each("harm"), rig.each("xp"), rig.state.ending) == ([2, 1, 1], [1, 1, 1], "home")


@pytest.mark.rule("TR-12")
@pytest.mark.parametrize(("loot", "score", "won"), [(("urn", "spoon"), 9, True), ((), 0, False)])
def test_the_score_is_the_value_of_the_loot_and_a_win_needs_some(loot, score, won):
    outcome = Rig().do(Camp("A1")).roll_tables().carrying(*loot).do(Finish()).outcome
    assert (outcome.score, outcome.won) == (score, won)


def test_the_dice_and_the_number_of_rounds_come_from_the_pack():
    pack = replace(SHIPPED, rules=replace(SHIPPED.rules, dice="3d4", rounds=2))
    match = Match(TenRounds(pack))
    match.run(lambda game, state, seat, rng: game.actions(state, seat)[0])
    assert match.state.round == 2
    assert {tuple(roll.dice) for roll in match.ctx.rolls} == {(4, 4, 4)}


@pytest.mark.parametrize("key", ["island1", "", "{island}-A1.99", "{island}-Q7.0", "{island}-<svg>"])
def test_only_this_islands_pictures_are_drawn(key):
    rig = Rig()
    island = rig.view().stage[1].backdrop.removeprefix("scene:")
    assert rig.game.draw(rig.state, "p1", key.format(island=island)) is None


@pytest.mark.rule("TR-11")
def test_a_party_that_may_jump_is_not_caught_out_by_a_delay_in_the_last_round():
    rig = Rig(encounters=[encounter(choice(delay=True))], escape="jump").walk_to("C1").roll_tables()
    while rig.state.round < 10:
        rig.do(Wait()).roll_tables()
    buttons = [(offer.label, offer.main) for offer in rig.offers() if not offer.drawer]
    assert buttons == [("Stay, and lose the loot", False), ("End and score 0", True)]


@pytest.mark.rule("TR-9")
def test_loot_is_as_fine_as_the_nearest_camp_allows_whichever_is_home():
    rig = Rig(locations=[place(loot=1)])
    rig.state.camps["F1"] = "East End"
    haul = rig.walk_to("E1").roll().state.haul
    assert [SHIPPED.loot[piece].depth for piece in haul] == [2, 2, 1]


@pytest.mark.rule("TR-11")
def test_the_first_round_is_played_before_a_party_may_stop():
    rig = Rig().do(Camp("A1")).roll()
    assert rig.refusal(Finish()) == "See this through first, and then you can stop."


def test_on_a_tile_seen_before_the_bar_promises_no_loot():
    rig = Rig(encounters=[encounter(choice(loot=1, text="A chest of gold!"))]).walk_to("D1").walk_to("C1")
    rig.roll_tables()
    assert rig.view().prompt.text.startswith("No loot is left")


def test_a_tile_that_is_only_passed_through_promises_no_loot():
    rig = Rig(encounters=[encounter(choice(stride=True))]).walk_to("C1").roll_tables()
    assert "no loot" in rig.preview(Move("D1")).text


@pytest.mark.rule("TR-8")
def test_a_character_who_sets_out_alone_meets_kinder_encounters():
    def met(party):
        table = [encounter(roll="2-8", name="Low"), encounter(roll="9-12", name="High")]
        return Rig(encounters=table, party=party).walk_to("C1").roll().roll(8).scene.encounter.name

    assert (met(1), met(2)) == ("High", "Low")
