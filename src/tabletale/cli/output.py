"""Everything that the commands print goes through here, so that users' text is only ever text."""

import json
import re
import sys
from typing import Annotated, Any, Final, NoReturn, TypeAlias

import typer

FAILED: Final = 1
"""The exit code for a problem in the user's files, or a failed check."""
USAGE_ERROR: Final = 2

JsonFlag: TypeAlias = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def sanitize(text: str) -> str:
    """Without control characters, which a terminal would act on.

    >>> sanitize("\\x1b[2JPip")
    '�[2JPip'
    """
    return _CONTROLS.sub("\ufffd", text)


def result(text: str) -> None:
    print(sanitize(text))


def json_result(value: Any) -> None:
    print(json.dumps(value, indent=2))


def note(text: str) -> None:
    print(sanitize(text), file=sys.stderr)


def stop(reason: object, code: int = FAILED) -> NoReturn:
    note(str(reason))
    raise typer.Exit(code)


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "error"), counted(1200, "game")
    ('1 error', '1,200 games')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
