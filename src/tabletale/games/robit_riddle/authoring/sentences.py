"""A book's conditions and changes in words, for whoever has to follow them by hand."""

from collections.abc import Iterable
from typing import Final

from tabletale.engine.memory import Change, Condition, Value
from tabletale.games.robit_riddle.content import Pack
from tabletale.kit.memory import PLACEHOLDER, items, spoken
from tabletale.kit.words import capital, listed

_COMPARISONS: Final = {
    "is_": "{name} is {value}",
    "is_not": "{name} is not {value}",
    "at_least": "{name} is {value} or more",
    "at_most": "{name} is {value} or less",
    "above": "{name} is more than {value}",
    "below": "{name} is less than {value}",
    "includes": "{name} includes {value}",
}
_OPERATIONS: Final = {
    "to": "change {name} to {value}",
    "add": "add {value} to {name}",
    "take": "take {value} from {name}",
    "times": "multiply {name} by {value}",
    "divide": "divide {name} by {value}",
    "remainder": "divide {name} by {value}, and keep only the remainder",
    "item": "keep only item number {value} of {name}",
    "between": "roll for a number between {value}, and write it in {name}",
    "one_of": "pick {value} by chance, and write it in {name}",
}
_FORMS: Final = {
    "rounded": "round {name} to the nearest whole number",
    "rounded-down": "round {name} down",
    "rounded-up": "round {name} up",
    "upper-case": "write {name} in capitals",
    "lower-case": "write {name} in small letters",
    "capitalised": "give {name} a capital letter",
    "number": "write {name} as a number",
    "count": "count what is in {name}, and write that number there",
    "shuffled": "put what is in {name} in an order picked by chance",
}


def label(pack: Pack, name: str) -> str:
    return pack.memory[name].label or name


def with_gaps(pack: Pack, words: str) -> str:
    """Each value's place is marked with its label, in square brackets."""
    labels = {"actor": "actor"} | {
        name: label(pack, name) for name in PLACEHOLDER.findall(words) if name in pack.memory
    }
    return PLACEHOLDER.sub(lambda found: f"[{labels[found[1]]}]" if found[1] in labels else found[0], words)


def condition(pack: Pack, conditions: Iterable[Condition]) -> str:
    """To follow "if": "you ticked “key” and “gold” is 5 or more"."""
    return " and ".join(_test(pack, one) for one in conditions)


def _test(pack: Pack, test: Condition) -> str:
    if isinstance(test, str):
        return _ticked(pack, test, True)
    if that := test.that:
        return " and ".join(
            _ticked(pack, that, value == (key == "is_"))
            if isinstance(value, bool) and key != "includes"
            else _COMPARISONS[key].format(name=f"“{label(pack, that)}”", value=_value(pack, value))
            for key, value in test.comparisons
        )
    if test.has:
        return f"your group has {pack.encounters[test.has].back.name}"
    if test.any:
        return f"({' or '.join(_test(pack, one) for one in test.any)})"
    if len(test.not_) == 1 and isinstance(test.not_[0], str):
        return _ticked(pack, test.not_[0], False)
    return f"it is not so that ({condition(pack, test.not_)})"


def _ticked(pack: Pack, name: str, ticked: bool) -> str:
    if isinstance(pack.memory[name].starts, bool):
        sentence = "you ticked “{}”" if ticked else "you have not ticked “{}”"
    else:
        sentence = "“{}” is not empty or 0" if ticked else "“{}” is empty or 0"
    return sentence.format(label(pack, name))


def change(pack: Pack, one: Change) -> str:
    """A whole sentence: "If you ticked “key”, add 2 to “gold”."."""
    key, operand = one.operation
    if isinstance(one.to, bool):
        sentence = "tick {name}" if one.to else "rub out the tick by {name}"
    else:
        sentence = _FORMS[one.make] if one.make else _OPERATIONS[key]
    value = _value(pack, operand, "or" if key == "one_of" else "and")
    deed = sentence.format(name=f"“{label(pack, one.change)}”", value=value)
    return f"If {condition(pack, one.if_)}, {deed}." if one.if_ else f"{capital(deed)}."


def _value(pack: Pack, value: Value, last: str = "and") -> str:
    said = [
        spoken(item)
        if not isinstance(item, str)
        else with_gaps(pack, item if PLACEHOLDER.fullmatch(item) else f"“{item}”")
        for item in items(value)
        if item != ""
    ]
    return listed(said, last) or "nothing"
