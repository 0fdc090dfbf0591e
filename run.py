#!/usr/bin/env python3
"""Sets Tabletale up in a .venv folder beside this file, and runs it. It needs nothing but Python.

python3 run.py             opens the lobby
python3 run.py ARGUMENTS   passes them to tabletale: try --help
python3 run.py test        runs the tests, passing any further arguments to pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECEIPT = VENV / "installed.txt"
CONSTRAINTS = "constraints.txt"


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is how an older Python finds out)
        sys.exit(
            f"Tabletale needs Python 3.11 or later, and this is {sys.version.split()[0]}. See python.org."
        )
    if arguments[:1] == ["test"]:
        install("[test]")
        os.chdir(ROOT)
        hand_over("pytest", arguments[1:])
    else:
        install("")
        hand_over("tabletale", arguments)


def install(extras):
    """Does nothing if these dependencies were installed before, by this Python, in this place."""
    files = [(ROOT / name).read_bytes() for name in ("pyproject.toml", CONSTRAINTS)]
    wanted = hashlib.sha256(repr((files, sys.version, ROOT)).encode()).hexdigest() + extras
    if PYTHON.exists() and RECEIPT.exists() and RECEIPT.read_text().startswith(wanted):
        return
    print("Setting Tabletale up. This takes a minute or two, and needs the internet once.", file=sys.stderr)
    if not has_pip():
        step(
            [sys.executable, "-m", "venv", "--clear", VENV],
            f"Python could not make {VENV}. Check that you may write there.\n"
            "On Debian or Ubuntu, first run: sudo apt install python3-venv",
        )
    step(
        [
            PYTHON,
            "-m",
            "pip",
            "install",
            "--quiet",
            "--disable-pip-version-check",
            "--constraint",
            CONSTRAINTS,
            "--editable",
            f".{extras}",
        ],
        "The install failed, for the reason above. Check your internet connection, and run this again.\n"
        f"If it still fails, delete {VENV} first.",
    )
    RECEIPT.write_text(wanted)


def has_pip():
    """False if the .venv is missing or half made, or if its Python has gone."""
    try:
        return subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode == 0
    except OSError:
        return False


def step(command, advice):
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr) != 0:
        sys.exit(f"\n{advice}")


def hand_over(module, arguments):
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no exec. Ctrl-C reaches both programs there, and is the child's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run the same command to carry on.")
