"""`python -m fuzz TARGET [libFuzzer's flags]`, such as `python -m fuzz twee -max_total_time=600`.

An input that crashes or hangs is written to fuzz/found/TARGET/, from where the tests replay it.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["tabletale"]):
    from fuzz.targets import FOUND, TARGETS


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"Name a target: {', '.join(TARGETS)}.")
    name, *flags = sys.argv[1:]
    target, found = TARGETS[name], FOUND / name
    found.mkdir(parents=True, exist_ok=True)
    # libFuzzer never returns, so this is left for the system to tidy.
    corpus = Path(tempfile.mkdtemp(prefix=f"fuzz-{name}-"))
    for number, seed in enumerate(target.seeds()):
        (corpus / str(number)).write_bytes(seed)
    usual = ["-max_total_time=60", "-timeout=30", "-rss_limit_mb=1024", f"-artifact_prefix={found}/"]
    atheris.Setup([sys.argv[0], *usual, *flags, str(corpus)], target.run)
    atheris.Fuzz()


main()
