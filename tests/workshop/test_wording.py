"""What each game tells the Maker agrees with its content."""

import re

import pytest

from tabletale.engine.content import find_all
from tabletale.engine.registry import games
from tabletale.packs import adventures, load
from tabletale.packs.shapes import describe


@pytest.mark.parametrize("name", games())
def test_every_name_in_braces_has_words_to_be_shown_by(name):
    game = games()[name]
    maker, content = game.maker(), load(game, adventures(game)[0].files)
    written = {found for _, text in find_all(str, content) for found in re.findall(r"\{(\w+)\}", text)}
    offered = {fill for word in maker.words.values() for fill in word.fills}
    assert (written | offered) - {*maker.placeholders, *getattr(content, maker.filled_from, ())} == set()


@pytest.mark.parametrize("name", games())
def test_every_word_is_for_a_field_that_is_there(name):
    game = games()[name]
    entries = describe(game.content_type, game.maker()).entries
    keys = {field.key for entry in entries.values() for field in entry.fields} | entries.keys()
    assert {word for word in game.maker().words if word.rpartition(".")[2] not in keys} == set()
