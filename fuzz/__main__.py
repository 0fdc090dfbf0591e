"""`python -m fuzz TARGET [libFuzzer's flags]`, such as `python -m fuzz twee -max_total_time=600`.

An input that crashes or hangs is written to fuzz/found/TARGET/, from where the tests replay it.
"""

import sys
import tempfile
from pathlib import Path

import atheris

import tabletale
from fuzz.edits import EDIT_BYTES, MOST_EDITS

# Only the code that a target is after is instrumented, since that is slow to do and slow to run.
WATCHED = {
    "dice": "engine.dice",
    "module": "games.batteries.notation",
    "twee": "importers",
    "pack": "packs",
    "archive": "packs",
    "play": "games",
    "save": "table",
    "export": "table",
}


def modules_outside(watched: str) -> list[str]:
    """Atheris includes only whole distributions, and excludes only single modules."""
    root = Path(tabletale.__file__).parent
    names = (".".join(file.relative_to(root).with_suffix("").parts) for file in root.rglob("*.py"))
    return [f"tabletale.{name}".removesuffix(".__init__") for name in names if not name.startswith(watched)]


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in WATCHED:
        sys.exit(f"Name a target: {', '.join(WATCHED)}.")
    name, *flags = sys.argv[1:]
    with atheris.instrument_imports(include=["tabletale"], exclude=modules_outside(WATCHED[name])):
        from fuzz.targets import FOUND, TARGETS
    target, found = TARGETS[name], FOUND / name
    found.mkdir(parents=True, exist_ok=True)
    # libFuzzer never returns, so this is left for the system to tidy.
    corpus = Path(tempfile.mkdtemp(prefix=f"fuzz-{name}-"))
    for number, seed in enumerate(target.seeds()):
        (corpus / str(number)).write_bytes(seed)
    usual = ["-max_total_time=60", "-timeout=30", "-rss_limit_mb=1024", f"-artifact_prefix={found}/"]
    if name in ("play", "save"):
        # Left alone, libFuzzer spends its first thousands of runs on inputs too short to hold one edit.
        usual += ["-len_control=0", f"-max_len={1 + MOST_EDITS * EDIT_BYTES}"]
    atheris.Setup([sys.argv[0], *usual, *flags, str(corpus)], target.run)
    atheris.Fuzz()


main()
