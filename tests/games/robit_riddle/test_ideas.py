"""A typed telling: the move that it sounds like, and the cues that it lights."""

import pytest

from tabletale.engine.ideas import APPROACHES, Idea
from tabletale.games.robit_riddle.encounters import Plan, Roll
from tabletale.games.robit_riddle.notebook import Write
from tabletale.games.robit_riddle.support import Support, Tell
from tests.games.robit_riddle.rig import BOOKS, BOX, HIT, MISS, Rig, choice, encounter, page

MISSES = (MISS,) * 4
ONE = {"start": encounter(location="park", meet="ogre", title="Trouble")}


def lit(rig, seat, words):
    return [found[1].text for found in map(rig.scene.find_cue, rig.suggest(seat, words).lit) if found]


@pytest.mark.rule("RR-33")
@pytest.mark.parametrize(
    ("words", "ability"),
    [
        ("i push him realy hard", "battery"),
        ("I climb over it", "battery"),
        ("i work out the password", "processor"),
        ("I dress up as his mum", "processor"),
        ("i look behind the tree", "scanner"),
        ("I don't hit it, I give it a hug", "scanner"),
    ],
)
def test_a_telling_suggests_the_action_that_it_sounds_like(words, ability):
    rig = Rig(ONE)
    moves = rig.suggest("p1", words).moves
    assert (moves[0].action, len(moves)) == (Plan("dinket", ability, telling=words), 3)
    assert rig.say("p1", words).events[0].quote == words
    assert rig.suggest("p1", words).moves[0].action == Roll(telling=words)


@pytest.mark.rule("RR-33")
def test_a_named_ally_acts_and_an_action_with_no_target_gives_way():
    rows = [{"battery": 6, "scanner": 2, "page": "won"}]
    rig = Rig(
        {"a": page(meet="pal", gain=True, next="b"), "b": page(encounter={"rows": rows, "failure": "lost"})}
    )
    look, push = rig.turn().suggest("p1", "Pal looks for clues").moves
    assert (look.action.actor, look.chance, push.chance) == ("pal", pytest.approx(26 / 32), None)
    assert rig.suggest("p1", "I build a machine").reply.startswith("Processor is no use")


@pytest.mark.rule("RR-33")
def test_a_picture_alone_chooses_an_action():
    rig = Rig(ONE)
    tapped = Idea("", {one: float(one == "build") for one in ("build", *APPROACHES)}, {}, None)
    assert rig.game.idea_prompt(rig.state, "p1").pictures
    assert rig.game.suggest(rig.state, "p1", tapped).moves[0].action == Plan("dinket", "processor")
    assert not rig.game.idea_prompt(rig.state, "p2").pictures


@pytest.mark.rule("RR-34")
@pytest.mark.parametrize(
    ("words", "cues"),
    [
        ("i bang my spoones together", ["Collects spoons"]),
        ("I stretch up high", ["Extra-long arms"]),
        ("we feed the duck", ["Ducks"]),
        ("Dinket will never give up", ["Never gives up"]),
        ("I give him a flower", []),
        ("I don't use my spoons", []),
    ],
)
def test_a_telling_lights_the_cues_that_it_used(words, cues):
    assert lit(Rig(ONE, pack={"initial_cues": []}).roll(*MISSES), "p2", words) == cues


@pytest.mark.rule("RR-34")
def test_one_telling_uses_several_cues_but_each_card_once_and_no_more_than_help():
    words = "I sit on the swings and throw spoons to the ducks with my long arms"
    rig = Rig(ONE).roll(*MISSES).say("p2", words)
    assert (sorted(rig.state.effort.helpers), rig.state.pool) == (["park", "wumble"], 4)
    assert len(Rig(ONE).roll(HIT, HIT, MISS, MISS).say("p2", words).state.effort.helpers) == 1
    poor = Rig(ONE, pool=1).roll(*MISSES)
    assert "too few tokens" in poor.refusal("p2", Support(poor.cue("Swings"), (poor.cue("Ogre one"),)))
    assert "each card helps once" in poor.refusal("p2", Support(poor.cue("Swings"), (poor.cue("Ducks"),)))


@pytest.mark.rule("RR-34")
def test_no_token_comes_first_where_it_cannot_help_and_the_teller_may_claim_a_cue():
    won = Rig(ONE).roll(HIT, HIT, HIT, MISS).suggest("p2", "I wave a spoon")
    assert [type(move.action) for move in won.moves] == [Tell, Support]
    rig = Rig(ONE).roll(*MISSES)
    assert [move.label for move in rig.suggest("p2", "I get my cutlery").moves[:3]] == [
        "Just tell it",
        "Use “Extra-long arms”",
        "Use “Collects spoons”",
    ]
    assert rig.suggest("p2", "I read a map").reply == "Only Mimsy’s player can use that cue."


def test_what_is_typed_goes_into_the_story_under_the_tellers_name_and_there_is_no_other_way_to_type():
    words = "  I wave\nmy <b>flag</b> {actor}?. "
    rig = Rig(ONE, players=1, characters=2).roll()
    assert not any(isinstance(offer.action, Write) for offer in rig.offers())
    assert words in rig.say("p1", words).told
    story = rig.view("screen").leaflets[0].widgets[0].blocks
    assert [(part.speaker, part.text) for part in story] == [
        ("Trouble", "Words."),
        ("Wumble", "I wave my <b>flag</b> {actor}?."),
    ]


def test_a_telling_that_cannot_be_printed_is_refused():
    rig, words = Rig(ONE), "ring \x07"
    for action in (Write(words), Plan("dinket", "battery", telling=words)):
        assert "cannot be printed" in rig.refusal("p1", action)


def test_every_entry_of_the_boxs_cue_words_is_a_cue():
    sides = [*BOX.fronts.values(), *(card.back for card in BOX.encounters.values())]
    cues = {
        *BOX.initial_cues,
        *(cue.text for cue in BOX.cues.values()),
        *(cue for side in sides for cue in side.cues),
    }
    assert BOX.cue_words.keys() - cues == set()


@pytest.mark.rule("RR-33")
def test_at_a_choice_the_leaders_words_pick_one_and_a_listeners_go_into_the_story():
    choices = [{"text": "Along the pier", "page": "won"}, {"text": "Across the beach", "page": "lost"}]
    rig = Rig({"start": page(choices=choices)})
    assert rig.say("p2", "I run to the beach").state.page == "start"
    vague = rig.suggest("p1", "I want to paddle").moves
    assert [move.label for move in vague] == ["Across the beach", "Along the pier", "Add it to our story"]
    assert rig.suggest("p1", "beach").lit == ["way:1"]
    assert rig.say("p1", "beach").state.page == "lost"


@pytest.mark.parametrize("words", ["stay here", "We wait.", "don't move!"])
def test_a_choice_is_known_by_the_other_ways_to_say_it(words):
    heard = Rig(BOOKS["spoon-robbery"]).turn().suggest("p1", words)
    assert (heard.moves[0].label, heard.lit) == ("Stand still and look innocent", ["way:0"])


def test_every_card_in_the_box_takes_each_kind_of_idea_in_its_own_way():
    replies = {reply for card in BOX.encounters.values() for reply in card.replies.values()}
    assert len(replies) == 3 * len(BOX.encounters)
    rig = Rig(BOOKS["spoon-robbery"], players=1).turn().turn()
    for words, ability in (("I push him over", "battery"), ("I give him a hug", "scanner")):
        assert rig.suggest("p1", words).reply == BOX.encounters["klaxon"].replies[ability]


def test_however_many_choices_there_are_a_telling_can_be_written_without_taking_one():
    rig = Rig({"start": choice("won", "lost", "end")})
    assert rig.suggest("p1", "I climb a tree").moves[-1].action == Write("I climb a tree")
    assert rig.say("p1", "It started to rain").state.page == "start"
