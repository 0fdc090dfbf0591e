"""Small help with the sentences that games write."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from operator import itemgetter
from typing import Annotated, TypeAlias

from msgspec import Meta

from tabletale.engine.actions import Refusal

LONGEST_NAME = 30
Name: TypeAlias = Annotated[str, Meta(title="Name", extra={"longest": LONGEST_NAME})]
"""A typed name. `check_name` holds its length, so that the refusal is a sentence for a child."""

_BLANK = re.compile(r"\{(\w+)\}")
_SPARE_STOP = re.compile(r"([?!…]”?|(?<!\.)\.”?)\.(?!\.)")


def count(number: int, thing: str, things: str = "") -> str:
    """A number and its noun.

    >>> count(1, "step"), count(2, "step"), count(0, "baddy", "baddies")
    ('1 step', '2 steps', '0 baddies')
    """
    return f"{number} {thing if number == 1 else things or thing + 's'}"


def listed(names: Sequence[str], last: str = "and") -> str:
    """Names as a person would say them.

    >>> listed(["Pip"]), listed(["Bramble", "Pip", "Juniper"])
    ('Pip', 'Bramble, Pip and Juniper')
    """
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def signed(number: int) -> str:
    """
    >>> signed(1), signed(0), signed(-1)
    ('+1', '0', '−1')
    """
    return f"{number:+}".replace("-", "−") if number else "0"


def capital(words: str) -> str:
    """With its first letter large, unless the first word has a capital of its own further on.

    >>> capital("off to Bolton"), capital("iPhone games")
    ('Off to Bolton', 'iPhone games')
    """
    return words if words[1:2].isupper() else words[:1].upper() + words[1:]


def mid_sentence(name: str) -> str:
    """A name that begins with "The", as it stands after other words.

    >>> mid_sentence("The Moth King"), mid_sentence("Theo")
    ('the Moth King', 'Theo')
    """
    return f"t{name[1:]}" if name.startswith("The ") else name


def fill_blanks(text: str, names: Mapping[str, str]) -> str:
    """In one pass, so that a name which looks like a blank stays as it is. {Hero} begins a sentence.

    >>> fill_blanks("{Foe} bows to {hero}. {Ouch}", {"foe": "the imp", "hero": "{foe}"})
    'The imp bows to {foe}. {Ouch}'
    """

    def filled(blank: re.Match[str]) -> str:
        if (key := blank[1].lower()) not in names:
            return blank[0]
        return names[key] if blank[1] == key else capital(names[key])

    return _BLANK.sub(filled, text)


def single_stops(sentence: str, quote: str = "") -> str:
    """Without the full stop that follows a name which ends a sentence by itself. A quote is left as it is.

    >>> single_stops("Pip draws Who Is Who?. Hello, Zap!. It is “Boo!”. Wait...")
    'Pip draws Who Is Who? Hello, Zap! It is “Boo!” Wait...'
    """
    parts = sentence.split(quote) if quote else [sentence]
    return quote.join([_SPARE_STOP.sub(itemgetter(1), part) for part in parts])


def tallied(names: Iterable[str]) -> list[str]:
    """Each name once, with how many there are of it.

    >>> tallied(["Hare", "Yak", "Hare"])
    ['Hare ×2', 'Yak']
    """
    return [name if number == 1 else f"{name} ×{number}" for name, number in Counter(names).items()]


def slug(name: str) -> str:
    """A name as an id.

    >>> slug("Zoë’s Big_Hat (2)")
    'zoës-big-hat-2'
    """
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower())))


def free_key(name: str, taken: Container[str]) -> str:
    """A name as an id that nothing has yet.

    >>> free_key("Big Hat", ["big-hat"]), free_key("?!", [])
    ('big-hat-2', 'thing')
    """
    key = stem = slug(name) or "thing"
    number = 1
    while key in taken:
        number += 1
        key = f"{stem}-{number}"
    return key


def free_name(name: str, taken: Iterable[str]) -> str:
    """With a number after it, if another has it already, in capitals or not.

    >>> free_name("Imp", ["imp", "Imp 2"]), free_name("Imp", [])
    ('Imp 3', 'Imp')
    """
    others = {other.casefold() for other in taken}
    tries = (name if number == 1 else f"{name} {number}" for number in range(1, len(others) + 2))
    return next(one for one in tries if one.casefold() not in others)


def check_name(name: str, longest: int = LONGEST_NAME) -> Refusal | None:
    """Refuse a typed name that would not fit on one line of a sheet."""
    if not name.strip():
        return Refusal("It needs a name. Any name will do!")
    if len(name.strip()) > longest:
        return Refusal(f"That name is too long. It can have {longest} letters at most.")
    if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in name):
        return Refusal("A name has to fit on one line.")
    return None
