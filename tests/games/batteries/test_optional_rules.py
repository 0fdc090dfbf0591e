import pytest
from msgspec.structs import replace

from tabletale.games.batteries import modules
from tabletale.games.batteries.fight.chores import PickUp
from tabletale.games.batteries.fight.reacting import Place
from tabletale.games.batteries.fight.rounds import Pass, Untap
from tabletale.games.batteries.fight.using import Use
from tabletale.games.batteries.optional import scavenging
from tabletale.games.batteries.optional.campaign import Fit, Stow
from tabletale.games.batteries.optional.combining import Combine, Split
from tabletale.games.batteries.optional.improvising import Reset
from tabletale.games.batteries.optional.scavenging import Scavenge
from tabletale.games.batteries.optional.simulations import Spar
from tabletale.games.batteries.state import DAMAGED, READY, TAPPED, Settings
from tabletale.lab.match import Match
from tests.games.batteries.rig import PLAIN, SHIPPED, Rig, design, mission

rule = pytest.mark.rule
CALM = {"clock": None, "aim": "", "areas": {"a": {"heap": "Junk"}}}


def test_all_nine_are_settings_with_a_line_of_explanation():
    fields = mission().box.settings
    assert sorted(field.key for field in fields) == sorted(Settings.__struct_fields__)
    assert [len(field.note) > 25 for field in fields] == [True] * 9


@rule("BN-24")
@rule("BN-4")
@pytest.mark.parametrize(
    ("types", "found", "catch"),
    [("utility", 1, False), ("weaponry", 0, False), ("weaponry utility", 1, True)],
)
def test_scavenging_finds_a_match_and_several_types_bring_a_complication(types, found, catch):
    deck = {f"card-{n}": replace(design("find", types, "T: 1D"), rare=False) for n in range(300)}
    only = {"feverish": SHIPPED.complications["feverish"]}
    rig = Rig("claw", scene=CALM, pack={"modules": PLAIN | deck, "complications": only})
    rig.do("p1", Scavenge("utility"))
    finds = [rig.world.design(module) for module in rig.me.modules[1:]]
    assert [(one.name, one.does) for one in finds] == [
        ("Feverish Find", "H T: 1D") if catch else ("Find", "T: 1D")
    ] * found
    assert "one search" in rig.refusal("p1", Scavenge("utility"))
    assert "not playing" in Rig("claw", scene=CALM, scavenging=False).refusal("p1", Scavenge("utility"))


@rule("BN-24")
@pytest.mark.parametrize("key", SHIPPED.complications)
def test_every_complication_does_something_that_lasts(key):
    def after(found):
        rig = Rig("gun", scene=CALM)
        found(rig)
        rig.game.settle(rig.state, rig.context())
        find = rig.world.design(rig.me.modules[-1])
        return (
            find.tags,
            find.rules,
            rig.me.modules[-1].damage,
            rig.me.ammo,
            rig.stage.areas,
            rig.stage.fighting,
        )

    plain = after(lambda rig: modules.receive(rig.world, rig.me, modules.make(rig.world, "claw")))
    assert after(lambda rig: scavenging.complicate(rig.world, rig.me, "claw", key, rig.context())) != plain


@rule("BN-26")
def test_two_wheels_that_each_move_one_move_three():
    def both(rig):
        return Use("+".join(f"{module.id}.0" for module in rig.me.modules), "d")

    rig = Rig("wheel wheel", synergy=True, foes=["wheel"], at="d")
    rig.do("p1", both(rig))
    assert (rig.me.area, [module.damage for module in rig.me.modules]) == ("d", [TAPPED, TAPPED])
    without = Rig("wheel wheel")
    assert without.refusal("p1", both(without))


@rule("BN-26")
def test_an_odd_third_counts_singly():
    rig = Rig("claw claw claw wheel", synergy=True).other_step()
    rig.do("p1", Use("+".join(f"{module.id}.0" for module in rig.me.modules[:3]), "door"))
    assert rig.stage.jobs["door"].progress == 2 * 4 + 2


@rule("BN-27")
def test_combined_bots_share_power_and_moves_and_one_untap():
    assert "not playing" in Rig("claw", "claw").other_step().refusal("p1", Combine("p2"))
    rig = Rig(["2P T: work 5", "wheel"], "claw pin", combining=True).other_step()
    heave = rig.use("2P T: work 5", "door")
    assert "1 more Power" in rig.refusal("p1", heave)
    rig.do("p1", Combine("p2"))
    rig.do("p1", heave)
    rig.until("p2").do("p2", rig.use("claw", "door", bot=rig.state.bots["p2"]))
    rig.next_round().do("p1", Untap(rig.part("claw", rig.state.bots["p2"]).id))
    assert rig.part("2P T: work 5").damage == TAPPED
    rig.until("p1").do("p1", rig.use("wheel", "b"))
    assert rig.state.bots["p2"].area == "b"
    rig.other_step().do("p1", Split())
    assert [bot.union for bot in rig.world.crew] == ["", ""]


@rule("BN-28")
@pytest.mark.parametrize("rival", ["p1", "p2"])
def test_sparring_uses_any_module_once_connected_and_costs_nothing(rival):
    rig = Rig("claw wheel gun", "pin wheel", scene=CALM, simulations=True)
    rig.me.modules.pop()
    assert "has connected" in rig.refusal("p1", Spar(rival, ("maul",)))
    before = (rig.state.bots.copy(), rig.stage)
    rig.do("p1", Spar(rival, ("gun", "wheel")))
    assert (rig.kinds(), rig.stage.fighting) == (["gun", "wheel"], True)
    story = ""
    while rig.state.reality:
        rig.do(rig.asked[0], rig.advice(rig.asked[0]))
        story += rig.told
    assert "damages" in story
    assert (rig.state.bots, rig.stage) == before


@rule("BN-29")
@pytest.mark.parametrize(
    ("kind", "stored", "damage", "locked"),
    [("wheel", 1, TAPPED, False), ("cell", 0, DAMAGED, False), ("claw", 0, TAPPED, True)],
)
def test_an_improvised_use_costs_heat_or_damage_or_locks(kind, stored, damage, locked):
    rig = Rig([kind, "pin"], foes=["pin maul"], at="a", improvising=True).other_step()
    rig.do("p1", rig.use(kind, rig.foe.id, rig.part("pin", rig.foe), how="bash"))
    assert (rig.me.stored, rig.part(kind).damage, rig.part(kind).locked) == (stored, damage, locked)
    assert rig.part("pin", rig.foe).damage == DAMAGED
    if locked:
        assert rig.next_round().next_round().part(kind).damage == TAPPED
        rig.other_step().do("p1", Reset(rig.part(kind).id))
        assert rig.next_round().part(kind).damage == READY


@rule("BN-30")
@pytest.mark.parametrize(("explosions", "to_place"), [(True, [2]), (False, [])])
def test_burning_ammo_goes_up_for_one_damage_a_unit(explosions, to_place):
    rig = Rig("gun claw wheel", explosions=explosions).other_step()
    rig.part("gun").heat, rig.me.used = 2, True
    rig.do("p1", Pass())
    assert ([frame.amount for frame in rig.state.stack], rig.me.ammo) == (to_place, 2 - sum(to_place))


@rule("BN-30")
def test_a_blast_hits_the_whole_area_and_each_target_places_it_at_no_extra_cost():
    rig = Rig("claw wheel", "claw wheel", foes=["rocket"], explosions=True)
    rig.be_shot("rocket", "claw")
    for seat in ("p1", "p2"):
        rig.do(seat, Pass())
    for seat in ("p2", "p1"):
        for module in rig.state.bots[seat].modules:
            rig.do(seat, Place(module.id))
    assert [module.damage for bot in rig.world.crew for module in bot.modules] == [TAPPED] * 4


def second_mission(**settings):
    rig = Rig("claw wheel pin maul gun", scene={**CALM, "areas": {"b": {"loose": ["cell"]}}}, **settings)
    rig.do("p1", Pass())
    rig.part("claw").damage = DAMAGED
    rig.do("p1", Pass())
    assert rig.game.outcome(rig.state).next == "high-tide"
    return Match(mission("high-tide"), players=1, record=rig.game.carry(None, rig.state), settings=settings)


@rule("BN-31")
def test_a_campaign_keeps_a_store_repairs_and_offers_a_choice_of_loadout():
    match = second_mission()
    bot, [cell] = match.state.bots["p1"], match.state.store
    assert [module.damage for module in bot.modules] == [READY] * 5
    assert "no free slot" in match.game.check(match.state, "p1", Fit(cell.id)).reason
    for action in (Stow(bot.modules[1].id), Fit(cell.id), Pass()):
        assert action in [offer.action for offer in match.game.menu(match.state, "p1").offers]
        match.apply("p1", action)
    assert ([module.kind for module in bot.modules], bot.power) == (["claw", "pin", "maul", "gun", "cell"], 4)


@rule("BN-31")
def test_without_it_each_mission_deals_fresh_hands_and_lends_its_spares():
    match = second_mission(campaign=False)
    bot, store = match.state.bots["p1"], match.state.store
    assert [module.kind for module in store] == list(match.game.content.mission.spares[:3])
    assert (len(bot.modules), bot.may_swap) == (3, True)
    assert Fit(store[0].id) in match.game.actions(match.state, "p1")


@rule("BN-31")
def test_a_crew_that_starts_at_a_later_mission_is_lent_three_spares_a_bot():
    assert len(Match(mission("overdue"), players=5).state.store) == 15
    assert Match(mission(), players=5).state.store == []


@rule("BN-32")
def test_a_mech_has_two_slots_a_type_and_two_power():
    loose = ["gun", "cutting-torch"]
    rig = Rig(
        "pin maul claw claw wheel wheel", mechs=True, scene={"areas": {"a": {"loose": loose}}}
    ).other_step()
    gun, torch = rig.stage.loose
    assert "no free Weaponry slot" in rig.refusal("p1", PickUp(gun.id))
    rig.do("p1", PickUp(torch.id))
    assert (len(rig.me.modules), rig.me.power) == (7, 2)
