"""The `tabletale` command. Each command imports its heavy libraries itself, so that all start quickly."""

import io
import sys

import typer

from tabletale.cli.backup import backup, restore
from tabletale.cli.check import check
from tabletale.cli.download import download
from tabletale.cli.export import export
from tabletale.cli.import_ import import_
from tabletale.cli.new import new
from tabletale.cli.odds import odds
from tabletale.cli.play import play
from tabletale.cli.print_ import print_
from tabletale.cli.roll import roll
from tabletale.cli.serve import serve
from tabletale.cli.sharing import install, pack, schema
from tabletale.cli.sim import sim

app = typer.Typer(
    help="Small tabletop story games for a family. With no command, it serves them and opens the lobby.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_PLAYING = (serve, play, backup, restore, download, roll, odds)
_DESIGNING = (new, check, sim, import_, export, print_, pack, install, schema)
for command in (*_PLAYING, *_DESIGNING):
    # Left to itself, the list of commands cuts each summary off at the end of the line.
    summary = str(command.__doc__).partition("\n")[0]
    # In `roll d20 + -1`, the last word is no option.
    settings = {"ignore_unknown_options": command in (roll, odds)}
    app.command(command.__name__.rstrip("_"), short_help=summary, context_settings=settings)(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that cannot show an emoji gets a question mark.
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    app(arguments, prog_name="tabletale")
