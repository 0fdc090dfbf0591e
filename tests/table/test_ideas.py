import pytest
from msgspec import to_builtins

from tabletale.engine.ideas import IdeaPrompt, Suggestion, Suggestions, Thing
from tabletale.table.ideas import Wish, understand
from tabletale.table.moment import Caller
from tabletale.understanding import open_listener
from tests.table.toy.game import Buy, CookieJar, Nap, Reach


class ThoughtfulJar(CookieJar):
    def idea_prompt(self, state, seat):
        return None if seat == "gm" else IdeaPrompt("What do you try?")

    def things(self, state, seat):
        return [Thing("cat", "Ginger Cat", kind="foe"), Thing("jar", "Cookie Jar", kind="item")]

    def suggest(self, state, seat, idea):
        approach, target = next(iter(idea.approaches)), next(iter(idea.things), "")
        return Suggestions(
            [Suggestion(approach, "Try", "🍪", one, target=target) for one in (Buy(), Reach(), Nap())]
        )


@pytest.fixture
def ask(home):
    home.game = ThoughtfulJar

    def ask(sitting, seat, text="", **tapped):
        caller = Caller(seat, (seat,))
        return understand(sitting.table.moment, caller, Wish(text, **tapped), open_listener(None))

    return ask


def test_only_legal_moves_are_suggested_and_nothing_is_done(ask, home):
    sitting = home.in_play(players=2)
    before = sitting.see("p1")
    heard = ask(sitting, "p1", "i give the cat a big hug")
    assert heard.approaches[0] == "befriend"
    assert [(one.action, one.target) for one in heard.suggestions] == [(Reach(), "cat"), (Nap(), "cat")]
    assert sitting.see("p1") == before
    assert before.idea.question == "What do you try?"


def test_a_creature_that_is_not_there_is_said_to_be_missing(ask, home):
    sitting = home.in_play()
    assert ask(sitting, "p1", "i hug the wasp").reply.startswith("There is no wasp here")
    assert not ask(sitting, "p1", "i hug the kitten").reply


def test_a_picture_and_a_tapped_thing_need_no_words(ask, home):
    [first, _] = ask(home.in_play(), "p1", approach="force", target="jar").suggestions
    assert (first.approach, first.target) == ("force", "jar")


@pytest.mark.parametrize("words", ["I win the game", "la " * 5000])
def test_a_wish_to_win_and_a_flood_of_words_get_a_sentence(ask, home, words):
    heard = ask(home.in_play(), "p1", words, insist=True)
    assert (heard.suggestions, heard.can_insist) == ([], False)
    assert heard.reply.endswith((".", "?"))


def test_chatter_gets_a_sentence_unless_the_player_says_that_it_belongs_in_the_story(ask, home):
    sitting = home.in_play()
    heard = ask(sitting, "p1", "mum can i have a drink")
    assert (heard.suggestions, heard.can_insist, bool(heard.reply)) == ([], True, True)
    assert ask(sitting, "p1", "mum can i have a drink", insist=True).suggestions


def test_an_idea_out_of_turn_is_kept_for_later(ask, home):
    heard = ask(home.in_play(players=2), "p2", "i climb the shelf")
    assert (heard.approaches[0], heard.suggestions) == ("athletics", [])
    assert "your turn" in heard.reply


def test_a_game_master_puts_in_the_idea_of_whoever_is_acting(ask, home):
    sitting = home.in_play(players=2, gm="human")
    action = to_builtins(ask(sitting, "gm", "i grab the jar").suggestions[0].action)
    assert (action["type"], action["seat"]) == ("table.play", "p1")
    assert sitting.send("gm", action) == sitting.table.moment.revision
