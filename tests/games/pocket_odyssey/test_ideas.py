"""My idea: what is suggested for a player's words, how it is ruled on, and what is told."""

from collections import Counter
from math import dist

import pytest
from msgspec.structs import replace

from tabletale import lab
from tabletale.engine.ideas import APPROACHES, PICTURES, Idea
from tabletale.engine.seats import GM, SCREEN
from tabletale.games.pocket_odyssey import PocketOdyssey
from tabletale.games.pocket_odyssey.bots import inventive
from tabletale.games.pocket_odyssey.ideas import telling
from tabletale.understanding import open_listener
from tests.games.pocket_odyssey.rig import FAR, PACK, SHIPPED, Rig, act, duel, holding

TOAD = ("long-tongue", (31.0, 63.0))


def typed(rig, words, seat="p1"):
    listener = open_listener(None)
    idea = listener.understand(words, rig.game.things(rig.state, seat))
    return rig.game.suggest(rig.state, seat, idea)


def tapped(rig, approach, thing=""):
    weights = {one: float(one == approach) for one in (approach, *APPROACHES)}
    return rig.game.suggest(rig.state, "p1", Idea("", weights, {thing: 1.0} if thing else {}, lambda _: {}))


def play(rig, move, *faces):
    assert rig.refusal("p1", move.action) == ""
    rig.force("p1", move.action, *faces).reload()


def fight(*baddies, human=False):
    rig, baddy = duel(*baddies)
    rig.state.human, rig.p1.item.knack, rig.p1.cards = human, "craft", rig.p1.cards[1:]
    return rig, baddy


def scene(quest):
    rig = Rig(human=False).story()
    rig.state.quests[0] = quest
    return rig.force(GM, act.Tell())


def story(rig):
    return next(event for event in reversed(rig.ctx.events) if event.approach)


@pytest.mark.rule("PO-44")
def test_an_idea_is_a_custom_action_that_is_rolled_for_and_told_in_the_players_words():
    rig, baddy = fight()
    words = " i  TIKL it {hero} <b>"
    move = typed(rig, words).moves[0]
    assert (move.action.ploy, move.target, move.chance, move.die) == ("tickle", baddy.id, 0.5, 6)
    assert move.effect == "The Dummy loses 2 buffer and is stunned for 1 turn. Stunned: no action."
    play(rig, move, 4)
    assert (story(rig).quote, words in story(rig).text, story(rig).roll.result.text) == (
        words,
        True,
        "Success",
    )
    assert (baddy.dp, rig.active) == (1, rig.baddies[1])


@pytest.mark.parametrize("approach", PICTURES)
def test_every_picture_gives_a_move_in_a_scene_and_from_the_first_round(approach):
    for rig in (scene("the-inn"), fight(FAR)[0]):
        moves = tapped(rig, approach).moves
        assert moves[0].approach == approach
        assert all(move.effect and not rig.refusal("p1", move.action) for move in moves)
        play(rig, moves[0], 4)
        assert story(rig).text


@pytest.mark.parametrize(
    ("words", "label"),
    [
        ("i dont hit the frog, i sing to it", "Sing to it"),
        ("i steal its sword", "Steal the Long-Tongue Toad’s sword"),
        ("i hit the toad", "Attack the Long-Tongue Toad"),
        ("i shoot the toad", "Load, and aim at the Long-Tongue Toad"),
        ("i swim in the pond", "Swim in the pond"),
        ("i push the dummy", "Run to the Dummy first"),
        ("you are my friend", "Say it to the Long-Tongue Toad"),
        ("have some hot soup", "Use Hot Soup"),
    ],
)
def test_the_first_move_follows_the_words(words, label):
    rig, _ = fight(TOAD)
    move = typed(rig, words).moves[0]
    assert move.label == label
    play(rig, move)
    assert words in story(rig).text


@pytest.mark.rule("PO-44")
@pytest.mark.parametrize(("face", "arrives"), [(4, True), (3, False)])
def test_from_two_moves_away_the_hero_arrives_only_by_succeeding(face, arrives):
    rig, baddy = fight(("dummy", (120.0, 90.0)))
    play(rig, typed(rig, "i tickle it").moves[0], face)
    assert (dist(rig.p1.at, baddy.at) < 12, dist(rig.p1.at, (20, 63)) > 60) == (arrives, True)


@pytest.mark.rule("PO-44")
def test_in_a_scene_the_cards_own_approach_comes_first_and_any_other_idea_is_the_heros_go():
    rig = scene("toll-bridge")
    assert typed(rig, "i give it some bread").moves[0].action == act.Try(2, words="i give it some bread")
    play(rig, typed(rig, "i scare the goose").moves[0], 4)
    answer = typed(rig, "i scare the goose")
    assert (answer.moves, "has had a go" in answer.reply) == ([], True)
    rig.fight(TOAD)
    assert "scared" in rig.baddies[0].statuses


def test_the_listener_hears_of_a_quest_cards_cast_only_once_it_is_read_out():
    rig = scene("the-inn")
    names = {thing.name for thing in rig.game.things(rig.state, "p1")}
    rig.state.event.told = False
    assert "Landlord" in names - {thing.name for thing in rig.game.things(rig.state, "p1")}


def test_out_of_turn_there_is_a_kind_word_and_no_move():
    rig, _ = fight()
    answer = typed(rig, "i hug it", "p2")
    assert (answer.moves, answer.reply.startswith("Hold that thought")) == ([], True)
    assert rig.game.idea_prompt(rig.state, "p2")


@pytest.mark.rule("PO-45")
@pytest.mark.parametrize(
    ("kind", "approach", "chance"),
    [
        ("long-tongue", "search", 1),
        ("long-tongue", "talk", 0.5),
        ("long-tongue", "befriend", 0.75),
        ("long-tongue", "athletics", 0.25),
        ("long-tongue", "force", 0.5),
        ("woken-bear", "force", 0),
        ("dummy", "trick", 0.75),
    ],
)
def test_the_automatic_storyteller_sets_the_difficulty(kind, approach, chance):
    rig, baddy = fight((kind, (31.0, 63.0)))
    assert tapped(rig, approach, baddy.id).moves[0].chance == chance


@pytest.mark.rule("PO-45")
def test_a_look_gives_the_soft_spot_away_and_counts_for_no_goal():
    rig, toad = fight(TOAD)
    play(rig, tapped(rig, "search", toad.id).moves[0])
    assert (PACK.baddies["long-tongue"].hint in story(rig).text, rig.p1.deeds.get("pass")) == (True, None)


@pytest.mark.rule("PO-45")
def test_no_idea_gives_loot_a_power_or_a_lasting_bonus_that_could_pile_up():
    for ploy in SHIPPED.ideas.values():
        in_a_fight = ploy.at in ("baddy", "friend", "terrain", "self")
        for effect in ploy.effects + ploy.otherwise:
            assert effect.do not in ("loot", "refresh")
            assert not (in_a_fight and effect.do == "boost" and effect.by > 0)


@pytest.mark.rule("PO-46")
def test_a_skill_counts_if_it_is_argued_for_and_fits_and_then_once_a_fight():
    rig, baddy = fight()
    rig.give(rig.p1, "skill:goatherd:0", None)
    assert typed(rig, "i hug the dummy").moves[0].chance == 0.5
    unfit = typed(rig, "i sing to it with beast talk")
    assert (unfit.moves[0].chance, "cannot see how Beast Talk" in unfit.reply) == (0.5, True)
    move = typed(rig, "i hug the dummy with beast talk").moves[0]
    play(rig, move)
    assert (move.chance, rig.dice(), baddy.dp) == (1, [], 0)
    rig.turn_of(rig.p1)
    again = typed(rig, "i hug the dummy with beast talk")
    assert (again.moves[0].chance, "once in this fight" in again.reply) == (0.5, True)


@pytest.mark.rule("PO-46")
def test_an_item_gives_advantage_and_a_power_is_spent():
    rig, baddy = fight()
    assert tapped(rig, "give", "item").moves[0].chance == 0.75
    move = tapped(rig, "befriend", baddy.id).moves[1]
    assert (move.label, move.chance) == ("Be nice to the Dummy, with Hot Soup", 1)
    play(rig, move)
    assert not holding(rig.p1, "power")[0].ready


@pytest.mark.rule("PO-46")
def test_a_human_storyteller_agrees_in_one_tap_while_the_player_sees_it_waiting():
    rig, toad = fight(TOAD, human=True)
    play(rig, typed(rig, "i kiss the frog").moves[0])
    assert (rig.view("p1").prompt.title, toad.dp) == ("The Storyteller is thinking it over", 3)
    assert "a hard challenge, 75%" in rig.view(GM).prompt.text
    rig.do(GM, next(offer.action for offer in rig.offers(GM) if offer.main))
    rig.do("p1", act.RollChallenge(), 1, 4)
    assert (story(rig).quote, toad.dp, rig.active) == ("i kiss the frog", 0, toad)


@pytest.mark.rule("PO-46")
@pytest.mark.parametrize(("as_written", "dp"), [(True, 0), (False, 3)])
def test_a_human_storyteller_can_change_all_of_the_ruling(as_written, dp):
    rig, toad = fight(TOAD, human=True)
    rig.give(rig.p1, "skill:miner:0", None)
    play(rig, typed(rig, "i kiss the frog").moves[0])
    assert act.SetChallenge("p1", "hard", "advantage") in [offer.action for offer in rig.offers(GM)]
    rig.do(GM, act.SetChallenge("p1", "impossible", "disadvantage", True, as_written))
    rig.do("p1", act.RollChallenge(), 5, 4)
    assert (rig.dice(), toad.dp, rig.p1.deeds["pass"]) == ([[5, 4]], dp, 1)


def test_an_idea_that_is_called_off_costs_nothing():
    rig, _ = fight(("dummy", (70.0, 63.0)), human=True)
    play(rig, typed(rig, "i tickle it").moves[0])
    rig.do(GM, act.Answer("yes"))
    rig.do(GM, act.CallOff())
    assert (rig.active, rig.p1.at) == (rig.p1, (20, 63))


def test_a_pack_with_no_ideas_leaves_them_to_a_human_storyteller():
    rig = Rig(pack=replace(PACK, ideas={})).story()
    assert [move.action for move in typed(rig, "i climb up").moves] == [act.Propose("i climb up")]
    rig.state.human = False
    assert rig.game.idea_prompt(rig.state, "p1") is None


@pytest.mark.rule("PO-47")
def test_a_swayed_baddy_gives_up_unslain_and_a_villain_takes_more_than_one_success():
    rig, nigel = fight(("dragon", (31.0, 63.0)))
    rig.state.villain = "dragon"
    for face, dp in ((3, 3), (4, 0)):
        play(rig, tapped(rig, "befriend", nigel.id).moves[0], face, face)
        assert (nigel.dp, rig.scene.present(nigel)) == (dp, True)
        rig.turn_of(rig.p1)
    move = tapped(rig, "befriend", nigel.id).moves[0]
    play(rig, move, 4, 4)
    assert move.effect.startswith("Nigel the Dragon gives up the fight!")
    assert (rig.scene.present(nigel), rig.p1.slain, rig.p1.swayed) == (False, 0, 1)
    assert ("rather have friends" in rig.shown(SCREEN), rig.baddies[1].dp) == (True, 0)


@pytest.mark.rule("PO-47")
def test_the_rest_lose_one_buffer_when_a_comrade_gives_up():
    rig, imp = fight(("tantrum-imp", (31.0, 63.0)))
    other = next(one for one in rig.scene.baddies if one is not imp)
    imp.dp, before = 0, other.dp
    play(rig, tapped(rig, "befriend", imp.id).moves[0], 4, 4)
    assert (rig.scene.present(imp), other.dp) == (False, before - 1)


@pytest.mark.rule("PO-47")
def test_no_baddy_gives_up_from_across_the_map():
    rig, _ = fight()
    far = rig.baddies[1]
    far.dp = 0
    play(rig, tapped(rig, "talk", far.id).moves[0], 4)
    assert rig.scene.present(far)


def test_every_shipped_baddy_and_quest_has_words_of_its_own():
    lines = [
        line for one in SHIPPED.baddies.values() for line in (one.hint, one.charmed, one.unmoved, one.parting)
    ]
    lines += [line for ploy in SHIPPED.ideas.values() for line in ploy.works + ploy.fails]
    assert all(lines)
    assert len(set(lines)) == len(lines)
    assert all(any(one.alive for one in quest.cast) for quest in SHIPPED.quests.values())
    answered = {ploy.approaches[0] for ploy in SHIPPED.ideas.values() if ploy.sways}
    assert {one.falls_for for one in SHIPPED.baddies.values()} <= answered


def test_quests_by_ideas_alone_repeat_no_line_favour_no_idea_and_can_be_won(monkeypatch):
    told, chosen, wins, fresh_line = [], Counter(), 0, telling.fresh_line
    monkeypatch.setattr(telling, "fresh_line", lambda *given: told.append(fresh_line(*given)) or told[-1])
    for seed in range(6):
        match = lab.Match(PocketOdyssey(SHIPPED), players=2, seed=seed)
        told.clear()
        while match.outcome is None:
            seat, action = match.decide(inventive.play)
            chosen.update([action.ploy] if isinstance(action, act.Improvise) else [])
            match.apply(seat, action)
        lines = list(filter(None, told))
        assert len(set(lines)) == len(lines) > 15
        assert not any("{" in event.text or event.text.startswith("It works.") for event in match.ctx.events)
        wins += match.outcome.won
    assert wins
    assert max(chosen.values()) < chosen.total() / 3


def test_a_baddy_is_thrown_in_a_helmet_is_taken_and_an_urn_is_spilled():
    asked = [
        (fight(("tantrum-imp", TOAD[1]))[0], "i throw the imp down the well"),
        (scene("front-gate"), "i take the guards helmet"),
        (scene("ritual"), "i spill the tea urn"),
    ]
    assert [typed(rig, words).moves[0].action.ploy for rig, words in asked] == ["dunk", "pilfer", "upset"]


@pytest.mark.rule("PO-44")
def test_a_deed_that_is_done_to_a_thing_is_not_done_to_whoever_stands_by_and_is_told_as_it_was_said():
    rig = scene("the-inn")
    move = typed(rig, "i ring the doorbell").moves[0]
    assert (move.label, move.target, move.is_own) == ("Ring the doorbell", "p1", True)
    play(rig, move, 6)
    assert any(line in story(rig).text for line in rig.game.content.everyday["ring"].works)
