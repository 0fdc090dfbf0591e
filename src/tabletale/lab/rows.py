"""A row of a spreadsheet for each game, written as the games arrive."""

import csv
from typing import TextIO

from tabletale.lab.simulation import GameResult
from tabletale.lab.study import Study, loss_cause

_COLUMNS = ("version", "players", "difficulty", "seed", "ending", "won", "score", "decisions", "lost at")


class Rows:
    def __init__(self, file: TextIO, study: Study) -> None:
        self._study = study
        self._writer = csv.writer(file)
        self._write(*_COLUMNS, *study.names)

    def add(self, played: GameResult) -> None:
        case = self._study.cases[played.plan]
        met = played.observations.met if played.observations else {}
        version = case.version.name if case.version.value is None else case.version.value
        self._write(
            *(version, case.players, case.difficulty, played.seed, played.ending, int(played.won)),
            *(played.score, played.decisions, loss_cause(played)),
            *(
                "; ".join(names[key] for group in met.get(kind, ()) for key in group)
                for kind, names in self._study.names.items()
            ),
        )

    def _write(self, *cells: object) -> None:
        self._writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in cells)


def _as_text(cell: str) -> str:
    """A spreadsheet would run what looks like a formula.

    >>> _as_text("=1+1"), _as_text("Frog")
    ("'=1+1", 'Frog')
    """
    return f"'{cell}" if cell.startswith(("\t", "\r")) or cell.lstrip().startswith(tuple("=+-@")) else cell
