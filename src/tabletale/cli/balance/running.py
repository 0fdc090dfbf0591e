"""Plays the cases, and hands over what it has, whether it gets to the end or is stopped."""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Final, Literal, NamedTuple, TextIO

import typer
from msgspec import to_builtins

from tabletale.cli.balance.planning import Layout, Request, plan_cases, replay
from tabletale.cli.balance.summary import summary
from tabletale.cli.output import FAILED, USAGE_ERROR, json_result, note, result, stop
from tabletale.cli.progress import progress
from tabletale.lab.findings import Fault, Findings
from tabletale.lab.match import SetupError
from tabletale.lab.report import report
from tabletale.lab.rows import Rows
from tabletale.lab.simulation import GameResult, simulate
from tabletale.lab.study import Study
from tabletale.lab.workers import WorkerLostError, cores

INTERRUPTED: Final = 130
_MOST_WORKERS = 60
"""Windows cannot wait on more pipes than this at once."""


class Outputs(NamedTuple):
    report: Path | None
    rows: Path | None
    as_json: bool


def run(request: Request, workers: int | None, outputs: Outputs) -> None:
    layout = plan_cases(request)
    study = Study(layout.cases)
    if outputs.report and outputs.rows and outputs.report.resolve() == outputs.rows.resolve():
        stop("--report and --csv need a file each.", USAGE_ERROR)
    if outputs.report:
        # A wrong path is found now rather than after the games, and an earlier report lasts until then.
        with _writing(outputs.report, "a"):
            pass
    with _stoppable() as stopped:
        trouble = _play(request, layout, study, workers or min(cores(), _MOST_WORKERS), outputs, stopped)
        findings = _findings(request, layout, study)
        if outputs.as_json:
            json_result(to_builtins(findings))
        else:
            result(summary(findings, layout.box))
        if outputs.report:
            with _writing(outputs.report, "w") as file:
                file.write(report(findings, layout.box))
    for fault in findings.faults:
        # One game alone is a replay, and whoever runs that wants the whole traceback.
        detail = fault.detail.strip() if request.games == 1 else fault.detail.strip().splitlines()[-1]
        note(f"A game {'got stuck' if fault.kind == 'stuck' else 'crashed'}. {detail}")
        if not request.log:
            note(f"  To replay it: {fault.replay}")
    if trouble:
        stop(trouble)
    if findings.faults or findings.games < findings.planned:
        raise typer.Exit(FAILED if findings.faults else INTERRUPTED)


def _play(
    request: Request,
    layout: Layout,
    study: Study,
    workers: int,
    outputs: Outputs,
    stopped: Callable[[], bool],
) -> WorkerLostError | None:
    plans = [case.plan for case in layout.cases]
    planned = request.games * len(plans)
    with ExitStack() as stack:
        # Excel reads UTF-8 only with a byte order mark.
        rows = outputs.rows and Rows(stack.enter_context(_writing(outputs.rows, "w", "utf-8-sig")), study)
        advance = stack.enter_context(progress("games"))
        games = stack.enter_context(closing(simulate(plans, request.games, request.seed, workers, stopped)))
        try:
            for played in games:
                study.add(played)
                if rows:
                    rows.add(played)
                if request.log:
                    (note if outputs.as_json else result)(_log(layout, played))
                else:
                    advance(study.tally.games, planned)
        except SetupError as error:
            stop(error, USAGE_ERROR)
        except WorkerLostError as error:
            return error
    return None


def _log(layout: Layout, played: GameResult) -> str:
    heading = f"{layout.cases[played.plan].version.name}, seed {played.seed}"
    return "\n".join([heading, *played.log, f"{played.ending.capitalize()}. {played.title}".strip(), ""])


def _findings(request: Request, layout: Layout, study: Study) -> Findings:
    tally, planned, notes = study.tally, request.games * len(layout.cases), list(layout.notes)
    if tally.games < planned:
        notes.append(f"Stopped after {tally.games:,} of {planned:,} games.")
    if tally.capped:
        notes.append(f"{tally.capped:,} were cut off at {request.limit:,} decisions, and count as not won.")
    faults = [
        Fault(
            game.ending, game.seed, game.detail, replay(request, layout, layout.cases[game.plan], game.seed)
        )
        for game in study.faults
    ]
    return Findings(
        **study.figures(),
        game=layout.box.id,
        adventure=layout.adventure.id,
        name=layout.adventure.name,
        varied=layout.varied,
        bot=request.bot,
        seed=request.seed,
        notes=notes,
        planned=planned,
        faults=faults,
    )


@contextmanager
def _writing(path: Path, mode: Literal["a", "w"], encoding: str = "utf-8") -> Iterator[TextIO]:
    try:
        with path.open(mode, encoding=encoding, errors="replace", newline="") as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        stop(f"{path} cannot be written: {error.strerror}.")


@contextmanager
def _stoppable() -> Iterator[Callable[[], bool]]:
    """Ctrl-C only asks to stop, so that it cannot strike while a game is half counted."""
    asked: list[int] = []
    before = {
        number: signal.signal(number, lambda got, _: asked.append(got))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield lambda: bool(asked)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
