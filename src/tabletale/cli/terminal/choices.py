"""An update's offers as a short numbered list, and the questions that fill in an offer's fields."""

import re
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from typing import Any, TypeAlias, assert_never

from msgspec import Struct, convert

from tabletale.cli.terminal.screen import Screen
from tabletale.cli.terminal.widgets import with_emoji
from tabletale.engine.offers import (
    AnyField,
    CardField,
    ChoiceField,
    NumberField,
    Option,
    PictureField,
    PointField,
    TextField,
)
from tabletale.engine.widgets import Card
from tabletale.kit.words import capital
from tabletale.lab.forms import fits, slot
from tabletale.packs.shapes import EntryField
from tabletale.table.wire import Json, Update

_Typed: TypeAlias = TextField | NumberField | ChoiceField | PictureField | PointField
_CardFields: TypeAlias = Callable[[str], Sequence[EntryField]]

_MOST_LISTED = 6
"""A verb with more offers than this gets one line, which opens a list of its own."""


class Choice(Struct):
    """An offer as it comes off the wire."""

    label: str
    action: Json
    art: str = ""
    on: list[str] = []
    verb: str = ""
    fields: list[AnyField] = []
    mark: str = ""
    main: bool = False
    drawer: str = ""
    warning: str = ""


class Group(Struct):
    label: str
    art: str
    members: "Sequence[Choice | Group]"
    cards: Sequence[Card] = ()


def choices_in(update: Update) -> list[Choice]:
    return convert(update.offers, list[Choice])


def arrange(update: Update) -> list[Choice | Group]:
    """The obvious next step, then buttons, then each verb's offers, and last the tools drawer."""
    choices = [choice for choice in choices_in(update) if choice.action["type"] != "table.undo"]
    drawers: dict[str, list[Choice | Group]] = {"": [choice for choice in choices if choice.main]}
    for choice in choices:
        if not choice.main and not choice.verb:
            drawers.setdefault(choice.drawer, []).append(choice)
    for verb in update.verbs:
        run = [choice for choice in choices if choice.verb == verb.id and not choice.main]
        folded = verb.cards or len(run) > _MOST_LISTED
        entries: Sequence[Choice | Group] = (
            [Group(verb.label, verb.art, run, cards=verb.cards or ())] if folded else run
        )
        drawers.setdefault(verb.drawer, []).extend(entries)
    listed = drawers.pop("")
    tools = [Group(drawer, "", members) for drawer, members in drawers.items() if members]
    return [*listed, Group("Tools", "🧰", tools)] if tools else listed


def by_number(answer: str, things: Sequence[Any]) -> Any:
    """
    >>> by_number("2", ["red", "blue"]), by_number("0", ["red", "blue"])
    ('blue', None)
    """
    return {str(number): thing for number, thing in enumerate(things, 1)}.get(answer)


def fill_in(choice: Choice, screen: Screen, card_fields: _CardFields = lambda _: ()) -> Json:
    """The choice's action, with an answer for each field. Enter keeps the default."""
    action = deepcopy(choice.action)
    for field in _typed(choice.fields, action, card_fields):
        container, index = slot(action, field.key)
        options = _options(field)
        if isinstance(field, ChoiceField) and field.note:
            screen.say(field.note)
        screen.numbered(
            with_emoji(option.art, f"{option.label}  {option.note}").strip() for option in options
        )
        held = container[index] if isinstance(field, ChoiceField) and field.most > 1 else [container[index]]
        default = ", ".join(o.label or o.art for o in options if o.value in held) or container[index]
        while answer := screen.ask(f"{field.label} [{default}] "):
            value, wanted = _parse_answer(field, answer, options)
            if value is not None and fits(field, value):
                container[index] = value
                break
            screen.say(f"Type {wanted}, or press Enter to keep it as it is.", "yellow")
    return action


def _typed(fields: Sequence[AnyField], action: Json, card_fields: _CardFields) -> Iterator[_Typed]:
    """A card is asked for by the words, numbers and choices that it starts with."""
    for field in fields:
        if not isinstance(field, CardField):
            yield field
            continue
        container, index = slot(action, field.key)
        for part in card_fields(field.kind):
            if part.key in field.without or part.key not in container[index]:
                continue
            key, label, shape = f"{field.key}.{part.key}", part.word.label, part.shape
            if shape.kind == "choice":
                yield ChoiceField(key, label, [Option(value, capital(str(value))) for value in shape.values])
            elif shape.kind == "number":
                yield NumberField(key, label, least=int(shape.least or 0), most=int(shape.most or 999))
            elif isinstance(container[index][part.key], str):
                yield TextField(key, label, longest=field.longest if part.key == "name" else 300)


def _options(field: AnyField) -> list[Option]:
    if isinstance(field, PictureField):
        return [Option(art, art.rpartition("/")[2]) for art in field.gallery]
    if isinstance(field, PointField):
        return field.places
    return field.options if isinstance(field, ChoiceField) else []


def _parse_answer(field: _Typed, answer: str, options: list[Option]) -> tuple[Any, str]:
    """What an answer means, if anything, and what sort of answer is wanted."""
    match field:
        case TextField():
            return answer, f"at most {field.longest} letters"
        case NumberField():
            number = int(answer) if re.fullmatch(r"[+-]?\d{1,18}", answer) else None
            return number, f"a number from {field.least} to {field.most}"
        case ChoiceField() if field.most > 1:
            numbers = dict.fromkeys(re.split(r"[,\s]+", answer))
            picked = [by_number(number, [option.value for option in options]) for number in numbers]
            return None if None in picked else picked, f"up to {field.most} of the numbers"
        case ChoiceField() | PictureField():
            return by_number(answer, [option.value for option in options]), "one of the numbers"
        case PointField():
            return _place(field, answer)
        case _:
            assert_never(field)


def _place(field: PointField, answer: str) -> tuple[Any, str]:
    """By its number, by its name, or as x,y."""
    names = {name.lower(): name for name in field.region if isinstance(name, str)}
    point = re.fullmatch(r"(-?\d{1,9}(?:\.\d+)?)[, ]+(-?\d{1,9}(?:\.\d+)?)", answer)
    place = by_number(answer, [option.value for option in field.places]) or names.get(answer.lower())
    wanted = f"a place such as {', '.join(list(names.values())[:3])}" if names else "a point such as 3,4.5"
    return place or (point and [float(point[1]), float(point[2])]), wanted
