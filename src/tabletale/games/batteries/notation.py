"""The `input: output` notation (BN-7), in which modules, hazards and invented plans are all written."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct, structs

from tabletale.engine.content import Entry

LARGEST = 9

# How a card words each term. The notation reads these too, so that a card can be typed as it stands.
INPUT_WORDS = {
    "power": "{} Power",
    "ammo": "{} Ammo",
    "fuel": "{} Fuel",
    "heat": "{} Heat",
    "damage": "{} wear",
    "tap": "tap",
}
OUTPUT_WORDS = {
    "move": "move {}",
    "damage": "{} damage",
    "heat": "deal {} Heat",
    "ongoing": "{} ongoing damage",
    "pull": "pull a foe",
    "push": "push {}",
    "hold": "hold a foe",
    "jam": "tap a core",
    "repair": "repair {}",
    "work": "{} work",
    "block": "block a way",
    "tag": "make {}",
    "cool": "shed {} Heat",
    "shield": "shield {}",
    "power": "gain {} Power",
    "ammo": "gain {} Ammo",
    "fuel": "gain {} Fuel",
    "words": "“{}”",
    "blast": "blast",
    "range": "range {}",
}
LASTING_WORDS = {"regeneration": "+{} Power a round", "capacity": "Stores {} Heat"}

_TOKEN = r'"[^"]*"|“[^”]*”|\[\w*\]|\+\w*|[\w-]+|[^\s,]'
_FILLERS = ("and", "free", ".")
_ROW = re.compile(r'(?:"[^"]*"|“[^”]*”|[^.]|\.(?=\S))+')
_AMOUNT = re.compile(r"([0-9]*)([A-Z])")
_ALWAYS = re.compile(r"\+([0-9]*)P|\[([0-9]*)H\]")
_LETTERS = {"P": "power", "A": "ammo", "F": "fuel", "H": "heat", "D": "damage"}
_COUNTED = ("range", "move", "push", "repair", "cool", "shield", "work", "ongoing")
_BARE = ("blast", "pull", "hold", "jam", "block")
_FIRST_WORDS = [word for words in OUTPUT_WORDS.values() for word in re.findall("^[a-z]+", words)]
_NEXT_TERM = "|".join([*_FIRST_WORDS, *_COUNTED, *_BARE, "tag", "and"])
_TERRAIN = rf"[\w-]+(?: (?!(?:{_NEXT_TERM})\b)[^\W\d]{{2,}}\b)*"
"""A card words a terrain's key with spaces, so its name runs on as far as the next term."""
_SCALED = (*_LETTERS.values(), *(word for word in _COUNTED if word != "range"))

Aim: TypeAlias = Literal["module", "bot", "way", "damaged", "task", "passage", "area", "friend", "nothing"]


class Step(IntEnum):
    RECHARGE = 1
    UNTAP = 2
    RANGED = 3
    MOVEMENT = 4
    OTHER = 5
    ONGOING = 6


class NotationError(ValueError):
    def __init__(self, column: int, reason: str) -> None:
        super().__init__(f"Column {column}: {reason}")
        self.column = column


class Input(Entry, frozen=True, cache_hash=True):
    """What an action costs. Its Heat and damage go to the module that is used."""

    power: int = 0
    ammo: int = 0
    fuel: int = 0
    heat: int = 0
    damage: int = 0
    tap: bool = False

    def __add__(self, other: "Input") -> "Input":
        sums = {name: getattr(self, name) + getattr(other, name) for name in _LETTERS.values()}
        return Input(**sums, tap=self.tap or other.tap)

    def __str__(self) -> str:
        """
        >>> print(parse_input("T, P") + parse_input("P H"))
        2P H T
        """
        amounts = ((letter, getattr(self, name)) for letter, name in _LETTERS.items())
        terms = [f"{amount if amount > 1 else ''}{letter}" for letter, amount in amounts if amount]
        return " ".join(terms + ["T"] * self.tap)


class Output(Entry, frozen=True, cache_hash=True):
    """What an action does. Its Heat and damage go to the target."""

    damage: int = 0
    heat: int = 0
    ongoing: int = 0
    range: int = 0
    blast: bool = False
    push: int = 0
    pull: bool = False
    hold: bool = False
    jam: bool = False
    move: int = 0
    repair: int = 0
    work: int = 0
    block: bool = False
    tag: str = ""
    cool: int = 0
    shield: int = 0
    power: int = 0
    ammo: int = 0
    fuel: int = 0
    words: str = ""

    def __mul__(self, times: int) -> "Output":
        return structs.replace(self, **{name: getattr(self, name) * times for name in _SCALED})

    @property
    def aims(self) -> list[Aim]:
        """What it could be aimed at. The first is what a player picks."""
        wanted: dict[Aim, Any] = {
            "module": self.damage or self.heat or self.ongoing,
            "bot": self.push or self.pull or self.hold or self.jam,
            "way": self.move,
            "damaged": self.repair,
            "task": self.work,
            "passage": self.block,
            "area": self.tag,
            "friend": self.cool or self.shield or self.power or self.ammo or self.fuel,
            "nothing": True,
        }
        return [aim for aim, amount in wanted.items() if amount]


class Line(Struct, frozen=True):
    """One action, with what follows from it worked out once."""

    input: Input
    output: Output
    aim: Aim
    step: Step
    once: bool
    """Usable once a round, since nothing else would stop it going on for ever."""
    hostile: bool
    spends: bool
    """It takes Power, Ammo or Fuel."""
    bears: int
    """The most damage that a module can have and still do it. Being tapped counts as 1."""


class Rules(Struct, frozen=True):
    """All that is written on a module."""

    actions: tuple[Line, ...] = ()
    regeneration: int = 0
    capacity: int = 0


class _Token(NamedTuple):
    column: int
    text: str
    term: str = ""
    """The term that it is the wording of, if it is one."""
    value: str = ""

    def error(self, reason: str) -> NotationError:
        return NotationError(self.column, reason)


class _Reader:
    """Splits text into tokens, taking a term's whole wording as one."""

    def __init__(self, *wordings: dict[str, str]) -> None:
        self._phrases = [pair for wording in wordings for pair in wording.items() if pair[0] != "words"]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        phrases = []
        for term, words in self._phrases:
            before, blank, after = (re.escape(part).replace("\\ ", r"\s+") for part in words.partition("{}"))
            value = "" if not blank else _TERRAIN if term == "tag" else "[0-9]+"
            phrases.append(rf"{before}({value}){after}(?![\w-])")
        return re.compile("|".join([*phrases, _TOKEN]), re.IGNORECASE)

    def tokens(self, text: str, start: int = 0) -> Iterator[_Token]:
        for match in self._pattern.finditer(text, start):
            if found := match.lastindex:
                yield _Token(
                    match.start(found) + 1, match[0], term=self._phrases[found - 1][0], value=match[found]
                )
            elif match[0].lower() not in _FILLERS:
                yield _Token(match.start() + 1, match[0])


_INPUTS = _Reader(INPUT_WORDS, {"damage": "{} damage"})
_OUTPUTS = _Reader(
    OUTPUT_WORDS,
    {word: f"{word} {{}}" for word in _COUNTED},
    {word: word for word in _BARE},
    {name: f"{{}} {name}" for name in _LETTERS.values()},
)
_LASTING = _Reader(LASTING_WORDS)


@lru_cache(maxsize=4096)
def line_of(cost: Input, output: Output) -> Line:
    aim = output.aims[0]
    hostile = aim in ("module", "bot")
    step = Step.MOVEMENT if output.move else Step.RANGED if hostile and output.range else Step.OTHER
    spends = bool(cost.power or cost.ammo or cost.fuel)
    restores = output.power or output.ammo or output.fuel or output.repair
    once = bool(restores or not (cost.tap or spends))
    return Line(cost, output, aim, step, once, hostile, spends, bears=0 if cost.tap else 1)


@lru_cache(maxsize=4096)
def parse(text: str) -> Line:
    """
    >>> line = parse("A T: 2D, range 1")
    >>> line.input.ammo, line.output.damage, line.step.name
    (1, 2, 'RANGED')
    >>> parse("1 Ammo, tap: 2 damage, range 1.") == line
    True
    >>> parse("P T: mvoe 2")
    Traceback (most recent call last):
    tabletale.games.batteries.notation.NotationError: Column 6: “mvoe” is no output. Did you mean “move”?
    """
    cost, colon, _ = text.partition(":")
    if not colon:
        raise NotationError(len(text) + 1, "An action needs a colon after its input, as in “P T: move 1”.")
    return line_of(parse_input(cost), parse_output(text, len(cost) + 1))


@lru_cache(maxsize=4096)
def parse_input(text: str) -> Input:
    return Input(**_gather(_INPUTS.tokens(text), _input_term))


@lru_cache(maxsize=4096)
def parse_output(text: str, start: int = 0) -> Output:
    terms = _gather(_OUTPUTS.tokens(text, start), _output_term)
    if not terms.keys() - {"range", "blast"}:
        raise NotationError(
            len(text) + 1, "It does nothing yet. Give it an output, such as “2D” or “move 1”."
        )
    output = Output(**terms)
    hostile = output.aims[0] in ("module", "bot")
    picks = [aim for aim in output.aims if aim in ("damaged", "task", "passage")]
    if len(picks) + (hostile or bool(output.move)) > 1:
        reason = "“repair”, “work” and “block” each pick a target of their own. Put them on separate lines."
        raise NotationError(len(text) - len(text[start:].lstrip()) + 1, reason)
    return output


def parse_row(text: str) -> Rules:
    """A row of a module: an action, or what it gives all the time.

    >>> parse_row("+P [2H]")
    Rules(actions=(), regeneration=1, capacity=2)
    """
    if text.lstrip().lower().startswith(("+", "[", "stores")):
        return Rules(**_gather(_LASTING.tokens(text), _lasting_term))
    return Rules(actions=(parse(text),))


def rows(text: str) -> Iterator[tuple[int, str]]:
    """Each with the number of its line. A full stop ends a row too, as it does on a card."""
    lines = enumerate(text.split("\n"))
    return ((number, row) for number, line in lines for row in _ROW.findall(line) if row.strip())


@lru_cache(maxsize=4096)
def read(text: str) -> Rules:
    """A whole module. A row that does not parse does nothing: it is for `check` to report."""
    found = []
    for _, row in rows(text):
        with suppress(NotationError):
            found.append(parse_row(row))
    return Rules(
        actions=tuple(line for row in found for line in row.actions),
        regeneration=sum(row.regeneration for row in found),
        capacity=sum(row.capacity for row in found),
    )


def _gather(
    tokens: Iterator[_Token], read_term: Callable[[_Token, Iterator[_Token]], tuple[str, Any]]
) -> dict[str, Any]:
    terms: dict[str, Any] = {}
    for token in tokens:
        name, value = _worded_term(token) if token.term else read_term(token, tokens)
        if name in terms:
            raise token.error(f"This line already has its {name}.")
        terms[name] = value
    return terms


def _worded_term(token: _Token) -> tuple[str, Any]:
    if token.term == "tag":
        return token.term, token.value.replace(" ", "-")
    return token.term, not token.value or _number(token, token.value)


def _input_term(token: _Token, _: Iterator[_Token]) -> tuple[str, Any]:
    if token.text == "T":
        return "tap", True
    if term := _amount(token):
        return term
    raise token.error(f"“{token.text}” is no input. A cost is like “2 Power, 1 Heat, tap”, or “2P H T”.")


def _output_term(token: _Token, rest: Iterator[_Token]) -> tuple[str, Any]:
    word = token.text
    if term := _amount(token):
        return term
    if word in ('"', "“"):
        raise token.error("These words need a closing quote.")
    if word[0] in '"“':
        return "words", word[1:-1]
    if word not in (*_COUNTED, "tag"):
        meant = get_close_matches(word.lower(), [*_COUNTED, *_BARE, "tag"], n=1)
        advice = f"Did you mean “{meant[0]}”?" if meant else "Plain words go in quotes."
        raise token.error(f"“{word}” is no output. {advice}")
    after = next(rest, None)
    if after is None:
        raise token.error(f"“{word}” needs {'a terrain' if word == 'tag' else 'a number'} after it.")
    return word, after.text if word == "tag" else _number(after, after.text)


def _lasting_term(token: _Token, _: Iterator[_Token]) -> tuple[str, Any]:
    match = _ALWAYS.fullmatch(token.text)
    if match is None:
        raise token.error(f"“{token.text}” is neither Power each round, +1P, nor Heat Capacity, [1H].")
    return "regeneration" if token.text[0] == "+" else "capacity", _number(token, match[1] or match[2] or "1")


def _amount(token: _Token) -> tuple[str, int] | None:
    match = _AMOUNT.fullmatch(token.text)
    return (_LETTERS[match[2]], _number(token, match[1] or "1")) if match and match[2] in _LETTERS else None


def _number(token: _Token, digits: str) -> int:
    if not re.fullmatch(f"[1-{LARGEST}]", digits):
        raise token.error(f"A number from 1 to {LARGEST} belongs here, not “{digits}”.")
    return int(digits)
