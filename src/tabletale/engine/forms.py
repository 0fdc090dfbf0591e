"""An action's blanks, from the annotations of its fields, so that a label or a bound is written once."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from msgspec import Meta, inspect
from msgspec.structs import replace

from tabletale.engine.actions import Action
from tabletale.engine.offers import AnyField, ChoiceField, NumberField, Option, TextField


def number(label: str, least: int, most: int) -> Meta:
    """For a field that is a stepper: `Annotated[int, number("Health", 1, 99)]`."""
    return Meta(title=label, ge=least, le=most)


def text(label: str, longest: int, lines: int = 1) -> Meta:
    """For a field that is typed."""
    return Meta(title=label, max_length=longest, extra={"lines": lines})


def choice(label: str, options: Mapping[Any, Sequence[str]]) -> Meta:
    """For a `Literal` or a `bool`: each value with its label, and any picture and note."""
    return Meta(title=label, extra={"options": options})


def built(blank: Callable[[Any], AnyField]) -> Meta:
    """For a field whose blank depends on the scene. The blank takes the field's name for its key."""
    return Meta(extra={"blank": blank})


def pick(label: str, entries: Callable[[Any], Mapping[str, Any]]) -> Meta:
    """For the key of one of several things: `Annotated[str, pick("Who?", lambda scene: scene.heroes)]`."""
    return built(lambda scene: ChoiceField("", label, options(entries(scene))))


def options(entries: Mapping[str, Any]) -> list[Option]:
    """Each by its key, with its name and its picture if it has them."""
    return [
        Option(key, getattr(one, "name", key), art=getattr(one, "art", "")) for key, one in entries.items()
    ]


def form(kind: type[Action], *blanks: str | AnyField, scene: Any = None) -> list[AnyField]:
    """Each blank is the name of an annotated field, or is given whole. With none given, they are all the
    annotated fields. Those that are `built` need the scene.

    >>> from typing import Annotated
    >>> class Leap(Action, frozen=True):
    ...     branches: Annotated[int, number("How far?", 1, 3)]
    >>> form(Leap)
    [NumberField(key='branches', label='How far?', least=1, most=3, row='')]
    """
    annotated = {
        key: replace(one(scene), key=key) if callable(one) else one for key, one in _annotated(kind).items()
    }
    return [annotated[blank] if isinstance(blank, str) else blank for blank in blanks or annotated]


@cache
def _annotated(kind: type[Action]) -> dict[str, AnyField | Callable[[Any], AnyField]]:
    described = inspect.type_info(kind)
    assert isinstance(described, inspect.StructType)
    found = {}
    for field in described.fields:
        if isinstance(marked := field.type, inspect.Metadata):
            if blank := (marked.extra or {}).get("blank"):
                found[field.name] = blank
            elif "title" in (marked.extra_json_schema or {}):
                found[field.name] = _field(field.name, marked)
    return found


def _option(value: Any, label: str, art: str = "", note: str = "") -> Option:
    return Option(value, label, art=art, note=note)


def _field(key: str, marked: inspect.Metadata) -> AnyField:
    label, extra = (marked.extra_json_schema or {})["title"], marked.extra or {}
    if "options" in extra:
        return ChoiceField(key, label, [_option(value, *look) for value, look in extra["options"].items()])
    match marked.type:
        case inspect.IntType(ge=int(least), le=int(most)):
            return NumberField(key, label, least=least, most=most)
        case inspect.StrType(max_length=longest):
            return TextField(key, label, longest=longest or extra["longest"], lines=extra.get("lines", 1))
    raise TypeError(f"The field {key} has a label, but is no bounded number, text or choice.")
