"""A schema accepts what the reader does, however an editor guesses at the types."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator
from msgspec.inspect import type_info
from typer.testing import CliRunner

from tabletale.cli import app
from tabletale.engine.registry import games
from tabletale.packs.merging import gather
from tabletale.packs.reader import Reader
from tabletale.packs.schema import content_schema, schemas
from tests.packs.zoo import Zoo

ZOO = Draft7Validator(content_schema(Zoo, "a zoo"))


def as_an_editor_sees(text):
    return yaml.load(text, yaml.CSafeLoader)


def reader_accepts(text):
    problems = []
    Reader(problems).read(gather({"zoo/animals.yaml": text.encode()}, problems), type_info(Zoo))
    return not problems


@pytest.mark.parametrize("game", games())
def test_every_shipped_file_fits_its_schema(game):
    validators = {name: Draft7Validator(schemas()[name]()) for name in ("pack", game)}
    files = list((games()[game].folder / "packs").rglob("*.yaml"))
    assert len(files) > 1
    for file in files:
        validators["pack" if file.name == "pack.yaml" else game].validate(
            as_an_editor_sees(file.read_bytes())
        )


@pytest.mark.parametrize("name", schemas())
def test_the_command_prints_a_valid_schema(name):
    schema = json.loads(CliRunner().invoke(app, ["schema", name]).stdout)
    Draft7Validator.check_schema(schema)
    assert not Draft7Validator(schema).is_valid({"mosnters": {}})


@pytest.mark.parametrize(
    ("written", "good"),
    [
        ("name: 007, legs: '4'", True),
        ("name: no, legs: 4.0, tame: 'Yes'", True),
        ("name: Bo, legs: 4, tame: off, mood: , size: '2'", True),
        ("name: Bo, legs: 4, eats: hay, age: ancient", True),
        ("name: Bo, legs: 4, snack: {name: Bun, price: .5}, calls: {1: moo}", True),
        ("name: Bo, legs: 4, tricks: {trick: twice, tricks: [{trick: beg, for: hay}]}", True),
        ("name: Bo, legs: 4, notes: {Artist: Sam}", True),
        ("name: Bo", False),
        ("name: '', legs: 4", False),
        ("name: Bo, legs: 9", False),
        ("name: Bo, legs: four", False),
        ("name: Bo, legs: 4, wings: 2", False),
        ("name: Bo, legs: 4, tame: maybe", False),
        ("name: Bo, legs: 4, mood: cross", False),
        ("name: Bo, legs: 4, tricks: [{trick: roll}]", False),
        ("name: Bo, legs: 4, tricks: [{for: hay}]", False),
    ],
)
def test_schema_and_reader_agree(written, good):
    text = f"animals: {{bo: {{{written}}}}}"
    assert (ZOO.is_valid(as_an_editor_sees(text)), reader_accepts(text)) == (good, good)


@pytest.mark.parametrize(
    "text", ["", "animals:", "signs: Keep out", "replace: {animals: {bo: {name: Bo, legs: 2}}}"]
)
def test_one_file_may_hold_any_part_of_a_pack(text):
    ZOO.validate(as_an_editor_sees(text))


def test_a_fields_docstring_becomes_its_description():
    assert schemas()["pack"]()["properties"]["game"]["description"] == "With none, it is a plain deck."
