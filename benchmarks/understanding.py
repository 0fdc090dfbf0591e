"""How often each listener is right on sentences that it never learnt, and the CPU time that it takes.

    .venv/bin/python -m benchmarks.understanding [--data DIR]

With a data folder that holds the downloaded listener, and the `listen` extra, it scores that one too.
"""

import argparse
import platform
import random
import sys
import time
from pathlib import Path
from statistics import median

from tabletale.engine.ideas import Thing
from tabletale.understanding import open_listener
from tests.understanding.scoring import score, sentences, unseen


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def timings(listener, said):
    luck = random.Random(type(listener).__name__)

    def nonsense(words):
        return " ".join("".join(luck.choices("bdlrstaeiou", k=5)) for _ in range(words))

    crowd = [Thing(str(number), nonsense(2), kind="foe") for number in range(50)]
    labels = {one.text: [one.text] for one in said[:50]}
    return {
        "a sentence": median(milliseconds(listener.understand, one.text, one.things) for one in said),
        "60 kB of nonsense, 50 things": median(
            milliseconds(listener.understand, nonsense(10_000), crowd) for _ in range(9)
        ),
        "matching 50 labels": median(
            milliseconds(listener.understand(one.text).match, labels) for one in said
        ),
    }


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--data", type=Path)
    parser.add_argument("--set", choices=("held_out", "dev"), default="held_out", help="tune only on dev")
    arguments = parser.parse_args()

    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}")
    for folder in dict.fromkeys([None, arguments.data]):
        loading = milliseconds(lambda folder: open_listener(folder).understand("hello"), folder)
        listener = open_listener(folder)
        if folder and listener is open_listener(None):
            sys.exit(f"{folder} has no listener that can run. See `tabletale download listener`.")
        print(f"\n{'downloaded' if folder else 'built in'}, loaded in {loading:.0f} ms")
        for name, taken in timings(listener, sentences(arguments.set)).items():
            print(f"  {name:30}{taken:6.1f} ms")
        said = unseen(arguments.set)
        print(f"  of {len(said)} sentences, {sum(bool(one.target) for one in said)} with a target:")
        for name, share in score(listener, said).items():
            print(f"  {name:30}{share:7.1%}")


if __name__ == "__main__":
    main()
