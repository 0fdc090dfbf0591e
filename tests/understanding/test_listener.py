"""The built-in listener."""

import subprocess
import sys
from typing import get_args

import msgspec
import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tabletale.engine.ideas import APPROACHES, FITS, LONGEST_IDEA, PICTURES, Gist, Thing, Verb
from tabletale.understanding import open_listener
from tabletale.understanding.gist import patterns
from tabletale.understanding.listeners import WORD_WEIGHTS
from tabletale.understanding.sentence import MOST_STRANGE_WORDS, read
from tabletale.understanding.training import sources
from tests.understanding.scoring import score, unseen

THINGS = [
    Thing("frog1", "Puddle Frog 1", kind="foe", size=2, distance=3),
    Thing("frog2", "Puddle Frog 2", kind="foe", size=2, distance=5),
    Thing("king", "King Gumbo", words=["frog"], kind="foe", size=4, distance=7),
    Thing("wasp", "Scary Wasp", kind="foe", size=1, distance=2),
    Thing("guard", "Sleepy Guard", kind="character", distance=4),
    Thing("pip", "Pip", kind="self"),
    Thing("zoe", "Zoë", kind="friend", distance=1),
    Thing("masha", "Маша", kind="friend", distance=2),
    Thing("bush", "Berry Bush", kind="scenery", distance=2),
    Thing("nuts", "Bag of Nuts", kind="item"),
]


@pytest.fixture(scope="module")
def listener():
    return open_listener(None)


def approach(listener, text):
    return next(iter(listener.understand(text, THINGS).approaches))


def test_it_keeps_its_marks_on_sentences_that_it_never_learnt(listener):
    said = unseen("held_out")
    figures = score(listener, said)
    assert len(said) >= 300
    assert figures["right first"] >= 0.8
    assert figures["right among three"] >= 0.92
    assert figures["peaceful as attack"] <= 0.03
    assert figures["target among three"] >= 0.95


def test_the_weights_were_made_from_todays_lists():
    with np.load(WORD_WEIGHTS) as saved:
        assert saved["sources"] == sources(), "Run `python -m tabletale.understanding.training`."


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I don’t stab it, I whistle", "perform"),
        ("dont kik it tikl it", "befriend"),
        ("I do not want to fight the frog I want to hide", "sneak"),
        ("I don't want to just punch or kick it I want to feed it", "give"),
        ("rather than shoot the wasp I climb the bush", "athletics"),
        ("I whack it no wait I juggle", "perform"),
        ("I don't sing, I whack it", "attack"),
        ("why not whack it", "attack"),
        ("i wont to whack it", "attack"),
    ],
)
def test_a_deed_that_is_denied_does_not_count(listener, text, meant):
    assert approach(listener, text) == meant


@pytest.mark.parametrize("text", ["I won't stab the wasp", "never kick a frog", "stop shooting"])
def test_a_denial_alone_is_no_attack(listener, text):
    assert approach(listener, text) != "attack"


def test_a_name_does_not_sway_the_approach(listener):
    named = listener.understand("I follow Sneaky Killer", [Thing("a", "Sneaky Killer", kind="foe")])
    assert (
        named.approaches
        == listener.understand("I follow monster", [Thing("a", "Bob", kind="foe")]).approaches
    )


@pytest.mark.parametrize(
    ("text", "verb", "thing", "deed", "at"),
    [
        ("can i eat the wedding cake", "eat", "the wedding cake", "Eat the wedding cake", "nobody"),
        ("im eating the wasp", "gobble", "", "Eat the wasp", "someone"),
        ("i eat the wasp's dinner", "other", "", "Eat the wasp's dinner", "someone"),
        ("I don't hit him, I steal his hat", "rob", "the hat", "Steal his hat", "someone"),
        ("Pip tikles king gumbo", "tickle", "", "Tickle King Gumbo", "someone"),
        ("i stick my tung out", "tease", "", "Stick your tongue out", ""),
        ("i blow a big bubble", "other", "the big bubble", "Blow a big bubble", "nobody"),
        ("i hop like a frog", "other", "the frog", "Hop like a frog", ""),
        ("i hug the lamp", "hug", "the lamp", "Hug the lamp", "nobody"),
        ("i reticulate the splines", "other", "the splines", "Reticulate the splines", "nobody"),
        ("i hide", None, "", "Hide", ""),
        ("you smell", "tease", "", "", "someone"),
        ("give us back our eggs", None, "", "", "someone"),
        ("i take a bow", "other", "the bow", "Take a bow", ""),
        ("i give the wasp a time out", "scold", "the time", "Give the wasp a time out", "someone"),
        (
            "i wrap my cloak round the guard",
            "warm",
            "the cloak",
            "Wrap your cloak round the guard",
            "someone",
        ),
        (
            "i put a rose on the guards grave",
            "other",
            "the rose",
            "Put a rose on the guards grave",
            "someone",
        ),
        ("i drop bolts for the wasp to tidy", "lure", "", "Drop bolts for the wasp to tidy", "someone"),
        ("i say we wont hurt you", "tell", "", "Say “we won’t hurt you”", "someone"),
        ("i say i am the new king", "fib", "", "Say “I am the new king”", "someone"),
        ("i tell the king he can have my bed", "favour", "", "Tell the king he can have your bed", "someone"),
        ("i tell the king to go to bed", "scold", "", "Tell the king to go to bed", "someone"),
        ("zoe lifts me up", "other", "", "Get Zoe to lift you up", "someone"),
        ("the wasp is cross so i hide", None, "", "Hide", ""),
        ("we should ring the bell", "ring", "the bell", "Ring the bell", "nobody"),
        ("i pretend to be a cat", "pretend", "", "Pretend to be a cat", ""),
        ("i wave my sock at him", "show", "the sock", "Wave your sock at him", "someone"),
        ("i ask him if he wants to play", "ask", "", "Ask him if he wants to play", "someone"),
        ("i splash the wasp so it goes soggy", "soak", "", "Splash the wasp so it goes soggy", "someone"),
        ("i hide a bun for later", "other", "the bun", "Hide a bun for later", "nobody"),
        ("dont cry little frog", "comfort", "", "", "someone"),
    ],
)
def test_a_deed_is_said_back_with_its_verb_and_what_it_is_done_to(listener, text, verb, thing, deed, at):
    idea = listener.understand(text, THINGS)
    assert (idea.gist.verb, idea.gist.thing, idea.label(), idea.at) == (verb, thing, deed, at)


def test_every_everyday_verb_has_patterns():
    written = [one for some in patterns().values() for one in some]
    assert {one.verb for one in written} == {*get_args(Verb)} - {"favour", "fib", "threaten"}
    assert {approach for one in written for approach in one.approaches} <= {*PICTURES}


def test_emoji_are_read_as_words(listener):
    meant = [approach(listener, text) for text in ("❤️🐸", "🎁🐸", "🏃", "🎶", "😂")]
    assert meant == ["befriend", "give", "flee", "perform", "none"]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("i hug king gumbo", "king"),
        ("hug gumbow", "king"),
        ("swot the wosp", "wasp"),
        ("shoo the bees", "wasp"),
        ("pat the froggy", "frog1"),
        ("feed the toad", "frog1"),
        ("hit frog 2", "frog2"),
        ("hit the second frog", "frog2"),
        ("tickle the other frog", "frog2"),
        ("tickle the big frog", "king"),
        ("scare the big one", "king"),
        ("scare the littel one", "wasp"),
        ("shoot the nearest", "wasp"),
        ("shoot the one at the back", "king"),
        ("poke the monster", "wasp"),
        ("not the wasp, the king", "king"),
        ("I guard zoe", "zoe"),
        ("I help маша", "masha"),
        ("I heal myself", "pip"),
        ("look in the bushes", "bush"),
        ("open the bag", "nuts"),
        ("with the nuts I bribe the guard", "guard"),
        ("I tell the king that the wasp is behind him", "king"),
        ("I ask the guard about Zoë", "guard"),
        ("I feed the wasp to the king", "king"),
    ],
)
def test_the_thing_that_is_meant_comes_first(listener, text, first):
    assert next(iter(listener.understand(text, THINGS).things)) == first


@pytest.mark.parametrize(
    "text",
    [
        "I sing",
        "I give it a big hug",
        "I guard the door",
        "I push a little",
        "I plant the pip",
        "I am the king",
    ],
)
def test_things_that_are_not_meant_are_left_out(listener, text):
    assert listener.understand(text, THINGS).things == {}


@pytest.mark.parametrize(
    ("text", "fitting"),
    [
        ("i hug king gumbo", []),
        ("hit gumbo", ["Attack King Gumbo"]),
        ("giv the toad a cake", ["Offer the frog a bun"]),
        ("tickle it", ["Tickle the frog"]),
        ("tickle the wasp", []),
        ("I don't tickle the frog", []),
        ("whats under the brij", ["Look under the bridge"]),
        ("look at the sky", []),
        ("I hum a lullaby", ["Knows an old lullaby"]),
        ("I saw through the bars", ["cuts"]),
        ("i clime it", ["climbs"]),
        ("I swim", []),
    ],
)
def test_labels_tags_and_cues_fit_only_what_was_said(listener, text, fitting):
    labels = ["Attack King Gumbo", "Offer the frog a bun", "Tickle the frog", "Look under the bridge"]
    candidates = {label: ["", label] for label in (*labels, "Knows an old lullaby", "cuts", "climbs")}
    assert [key for key, fit in listener.understand(text).match(candidates).items() if fit >= FITS] == fitting


@given(st.text(max_size=40), st.text(max_size=12))
@example("", "")
@example("e a no the big \ud800 ²", "e")
def test_any_text_and_any_name_get_a_whole_answer(listener, text, name):
    heard = listener.understand(text, [*THINGS, Thing("odd", name, words=[name], kind="foe")])
    assert sorted(heard.approaches) == sorted(APPROACHES)
    msgspec.convert(msgspec.to_builtins(heard.gist), Gist)
    assert sum(heard.approaches.values()) == pytest.approx(1)
    for ranked in (heard.approaches, heard.things, heard.match({"odd": [name, text], "bare": []})):
        assert list(ranked.values()) == sorted(ranked.values(), reverse=True)
        assert all(0 < value <= 1 for value in ranked.values())


def test_only_the_start_of_a_long_or_strange_text_is_read():
    assert len(read("go " * 10**6)) == LONGEST_IDEA // 3
    assert len(read("xq " * 10**6)) == MOST_STRANGE_WORDS


def test_a_server_starts_without_it():
    code = "import sys, tabletale.cli, tabletale.web.server; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "tabletale.models.switches" in loaded
    assert "tabletale.understanding" not in loaded
    assert "tabletale.models.fetching" not in loaded
