"""Writes styled lines and reads answers. Text is never taken for markup, nor for a terminal's codes."""

import sys
from collections.abc import Iterable

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from tabletale.cli.output import sanitize

_WIDEST = 100


def styled(text: str, style: str = "") -> Text:
    return Text(sanitize(text), style)


class Screen:
    def __init__(self) -> None:
        self._console = Console()
        self._console.width = min(self._console.width, _WIDEST)

    def write(self, *lines: Text) -> None:
        for line in lines:
            self._console.print(line, no_wrap=line.no_wrap, overflow="crop" if line.no_wrap else "fold")

    def say(self, text: str, style: str = "") -> None:
        self.write(styled(text, style))

    def rule(self, title: str) -> None:
        self._console.print()
        self._console.rule(styled(title, "bold"), style="dim", align="left")

    def numbered(self, labels: Iterable[str]) -> None:
        """A long list is set in columns."""
        lines = [
            Text.assemble((f"{number:>3} ", "cyan"), styled(label)) for number, label in enumerate(labels, 1)
        ]
        if len(lines) > 12:
            self._console.print(Columns(lines, padding=(0, 2), column_first=True))
        else:
            self.write(*lines)

    def clear(self) -> None:
        self._console.clear()

    def ask(self, question: str = "") -> str:
        """Raises `EOFError` when there is no more to read."""
        self._console.print(styled(f"{question}> ", "bold"), end="")
        answer = input().strip()
        if not sys.stdin.isatty():
            self.say(answer)
        return answer
