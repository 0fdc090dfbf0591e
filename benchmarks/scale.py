"""Whether ten times the size takes at most about ten times the CPU time and memory.

    python benchmarks/scale.py [WORD ...]     only the cases whose names have one of these words

Each run has a process of its own. It first does a tiny job of the same kind, so that the time counted is the
work alone, without start-up. Memory is the peak of the whole process. Exits 1 if a ratio is over 13.
"""

import contextlib
import io
import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

MOST = 13
PROSE = "The path bends, the kettle sings, and somebody has left a boot in the hedge. " * 4

Commands = list[list[object]]


def through_check(file: Path) -> Commands:
    out = file.with_name("pack")
    return [["import", file, "--out", out], ["check", out]]


def story(folder: Path, pages: int) -> Commands:
    passages = [":: StoryTitle\nThe Long Way\n", ":: Start\n[[0]]\n"]
    for page in range(pages - 1):
        links = "".join(f"[[Take way {way}->{way}]]\n" for way in (page + 1, page + 7) if way < pages - 1)
        passages.append(f":: {page}\n(set: $seen to {page})''Page {page}.'' {PROSE}\n{links}")
    (folder / "story.twee").write_text("\n".join(passages))
    return through_check(folder / "story.twee")


def plain_cards(folder: Path, cards: int) -> Commands:
    from tabletale.importers.sheets.exporting import as_workbook

    rows = [[f"Card {card}", "1", f"Suit {card % 4}", f"{card}: {PROSE[:90]}"] for card in range(cards)]
    (folder / "cards.xlsx").write_bytes(as_workbook({"Cards": [["Name", "Qty", "Suit", "Text"], *rows]}))
    return through_check(folder / "cards.xlsx")


def modules(folder: Path, cards: int) -> Commands:
    rows = "".join(f'Gadget {card},🔧,utility,"T: {card % 3 + 1}D, range 1",fine\n' for card in range(cards))
    (folder / "modules.csv").write_text(f"Name,Art,Types,Does,Tags\n{rows}", encoding="utf-8")
    return through_check(folder / "modules.csv")


def tiled_map(folder: Path, squares: int, game: str) -> Commands:
    """Grass of four kinds, and rooms with gaps in their walls."""
    from PIL import Image

    side, rng = round(squares**0.5), Random(1)
    Image.frombytes("RGB", (80, 16), rng.randbytes(80 * 16 * 3)).quantize(16).save(folder / "tiles.png")
    spots = [(x, y) for y in range(side) for x in range(side)]
    layers = [
        {"name": "Ground", "data": [rng.randint(1, 4) for _ in spots]},
        {"name": "Walls", "data": [5 * (0 in (x % 12, y % 9) and rng.random() < 0.8) for x, y in spots]},
    ]
    tile = {"tilewidth": 16, "tileheight": 16}
    tiled = {"width": side, "height": side, **tile, "tilesets": [{"image": "tiles.png", **tile}]}
    (folder / "map.tmj").write_text(json.dumps({**tiled, "layers": layers}))
    importing, checking = through_check(folder / "map.tmj")
    return [[*importing, "--game", game], checking]


def printed(source: Callable[[Path, int], Commands], part: str) -> Callable[[Path, int], Commands]:
    """The pack is imported before the clock starts."""

    def prepare(folder: Path, size: int) -> Commands:
        importing = [sys.executable, "-m", "tabletale", *map(str, source(folder, size)[0])]
        subprocess.run(importing, capture_output=True, check=True)
        return [["print", folder / "pack", "--only", part, "--out", folder / "pack.pdf"]]

    return prepare


class Case(NamedTuple):
    prepare: Callable[[Path, int], Commands]
    """Writes the input into a folder, and gives the commands to measure."""
    usual: int
    tenfold: int


CASES = {
    "story, pages": Case(story, 100, 1000),
    "plain deck from XLSX, cards": Case(plain_cards, 500, 5000),
    "modules from CSV, cards": Case(modules, 500, 5000),
    "map for The Squishy Eggs, squares": Case(partial(tiled_map, game="squishy-eggs"), 63**2, 200**2),
    "map for Pocket Odyssey, squares": Case(partial(tiled_map, game="pocket-odyssey"), 63**2, 200**2),
    "print a book, pages": Case(printed(story, "books"), 100, 1000),
    "print a plain deck, cards": Case(printed(plain_cards, "cards"), 500, 5000),
    "print a map, squares": Case(printed(partial(tiled_map, game="squishy-eggs"), "maps"), 63**2, 200**2),
}


def cpu_seconds(name: str, size: int) -> float:
    from tabletale.cli import app

    with tempfile.TemporaryDirectory() as folder:
        commands = CASES[name].prepare(Path(folder), size)
        began, said = time.process_time(), io.StringIO()
        for command in commands:
            with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
                failed = app(list(map(str, command)), standalone_mode=False)
            if failed:
                sys.exit(said.getvalue())
        return time.process_time() - began


def measure(name: str, size: int) -> tuple[float, float]:
    child = [sys.executable, __file__, "--child", name, str(size)]
    return tuple(json.loads(subprocess.run(child, stdout=subprocess.PIPE, check=True).stdout))


def main(words: list[str]) -> None:
    if words[:1] == ["--child"]:
        cpu_seconds(words[1], 16)
        seconds = cpu_seconds(words[1], int(words[2]))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(json.dumps([seconds, peak / 2 ** (20 if sys.platform == "darwin" else 10)]))
        return
    print("| case | sizes | CPU seconds | ratio | peak MB | ratio |\n| --- | --- | --- | --- | --- | --- |")
    worst = 0.0
    for name, case in CASES.items():
        if not words or any(word in name for word in words):
            (short, little), (long, much) = measure(name, case.usual), measure(name, case.tenfold)
            worst = max(worst, long / short, much / little)
            print(
                f"| {name} | {case.usual:,} and {case.tenfold:,} | {short:.2f} and {long:.2f} "
                f"| {long / short:.1f} | {little:.0f} and {much:.0f} | {much / little:.1f} |",
                flush=True,
            )
    sys.exit(worst > MOST)


if __name__ == "__main__":
    main(sys.argv[1:])
