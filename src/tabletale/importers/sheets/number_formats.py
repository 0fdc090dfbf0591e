"""A number or a date as an Excel cell shows it. OpenDocument saves the shown text, so needs none of this."""

import re
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Final

BUILT_IN: Final = {
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?",
    13: "# ??/??", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 20: "h:mm", 21: "h:mm:ss", 37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)", 45: "mm:ss",
}  # fmt: skip
"""By their numbers in ECMA-376. The others follow the reader's country, or show a number as it is."""

_TOKEN: Final = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|[#0?.,]*[#0?][#0?.,]*|y+|m+|d+|h+|s+|.', re.I | re.S
)
_LONGEST_FORMAT: Final = 255
_DATE_PARTS: Final = {
    "yy": "%y", "yyyy": "%Y", "m": "%m", "mm": "%m", "mmm": "%b", "mmmm": "%B", "d": "%d", "dd": "%d",
    "ddd": "%a", "dddd": "%A", "h": "%H", "hh": "%H", "s": "%S", "ss": "%S",
}  # fmt: skip


def general(number: float) -> str:
    """A cell with no format has room for about ten digits after the point.

    >>> general(3.0), general(0.1 + 0.2), general(1 / 3)
    ('3', '0.3', '0.333333333')
    """
    return f"{round(number, 9) or number:.15g}"


def show_number(number: float, code: str) -> str:
    """
    >>> show_number(1 / 3, "0%"), show_number(7, "000"), show_number(2, "+0;-0;0"), show_number(-2, "+0;(0)")
    ('33%', '007', '+2', '(2)')
    >>> show_number(1234.5, "#,##0.00 [$€-407]"), show_number(2.5, '0 "gold"'), show_number(1.75, "# ?/?")
    ('1,234.50 €', '3 gold', '1 3/4')
    """
    sections = _sections(code)
    place = 1 if number < 0 and sections[1:] else 2 if number == 0 and sections[2:] else 0
    tokens, sign = sections[place], "-" * (number < 0 and place == 0)
    if re.search(r"\[[<>=]", code) or "@" in tokens or not abs(number) < 1e15:
        return general(number)
    size = Decimal(f"{abs(number):.15g}") * 100 ** tokens.count("%")
    figures = [at for at, token in enumerate(tokens) if re.fullmatch("[#0?.,]*[#0?][#0?.,]*", token)]
    shown = [general(float(size)) if token.lower() == "general" else _literal(token) for token in tokens]
    if "/" in tokens[:-1] and figures and tokens.index("/") - 1 in figures:
        return sign + _fraction(
            size, "".join(tokens).partition("/")[2], mixed=tokens.index("/") - 1 > figures[0]
        )
    if "E" in tokens and figures:
        return f"{number:.{tokens[figures[0]].partition('.')[2].count('0')}E}"
    digits = _digits(size, "".join(tokens[at] for at in figures)) if figures else ""
    # Digits fill a pattern such as 000-000 from the right.
    for at in reversed(figures[1:]):
        digits, shown[at] = digits[: -len(tokens[at])], digits[-len(tokens[at]) :]
    if figures:
        shown[figures[0]] = digits
    return sign + "".join(shown).strip()


def show_date(moment: date | time, code: str) -> str:
    """
    >>> show_date(date(1815, 6, 8), "d mmmm yyyy"), show_date(time(0, 5, 30), "m:ss")
    ('8 June 1815', '5:30')
    """
    whole = datetime.combine(date.min, moment) if isinstance(moment, time) else moment
    tokens, shown = _sections(re.sub("(?i)am/pm", "\0", code))[0], []
    for at, token in enumerate(tokens):
        directive = "%p" if token == "\0" else _DATE_PARTS.get(token.lower())
        if directive == "%m" and ":" in tokens[max(0, at - 1) : at + 2]:
            directive = "%M"
        elif directive == "%H" and "\0" in tokens:
            directive = "%I"
        part = whole.strftime(directive) if directive else _literal(token)
        shown.append(part.removeprefix("0") if directive and len(token) == 1 else part)
    return "".join(shown).strip()


def _sections(code: str) -> list[list[str]]:
    """For positive numbers, then perhaps for negative ones and for zero."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:_LONGEST_FORMAT]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    """Without colours, countries and padding."""
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*" else token.strip('"') if token[0] == '"' else token.removeprefix("\\")


def _digits(size: Decimal, pattern: str) -> str:
    size = size.scaleb(-3 * (len(pattern) - len(pattern.rstrip(","))))
    before, _, after = pattern.rstrip(",").partition(".")
    rounded = size.quantize(Decimal(1).scaleb(-len(after)), context=Context(999, ROUND_HALF_UP))
    whole, _, decimals = f"{rounded:{',' * (',' in before)}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole.lstrip("0").rjust(before.count("0"), "0") + (f".{decimals}" if decimals else "")


def _fraction(size: Decimal, below: str, *, mixed: bool) -> str:
    whole = int(size) if mixed else 0
    if fixed := re.match("[1-9][0-9]*", below):
        top, bottom = round((size - whole) * int(fixed[0])), int(fixed[0])
    else:
        largest = 10 ** max(1, len(re.findall("[#0?]", below))) - 1
        top, bottom = Fraction(size - whole).limit_denominator(largest).as_integer_ratio()
    return (
        str(whole + top // bottom)
        if mixed and top in (0, bottom)
        else f"{whole or ''} {top}/{bottom}".strip()
    )
