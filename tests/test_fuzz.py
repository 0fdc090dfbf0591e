"""Keeps the fuzzing targets working without atheris, and replays all that it has found."""

from random import Random

import pytest

from fuzz.targets import FOUND, TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_takes_its_seeds_and_damaged_copies_of_them(name):
    target, rng = TARGETS[name], Random(1)
    seeds = list(target.seeds())
    for seed in rng.sample(seeds, min(len(seeds), 4)):
        target.run(seed)
        at = rng.randrange(len(seed))
        target.run(seed[:at] + rng.randbytes(6) + seed[at + 1 :])
    target.run(b"")


@pytest.mark.parametrize(
    "file", sorted(FOUND.glob("*/*")), ids=lambda file: f"{file.parent.name}/{file.name}"
)
def test_what_was_found_stays_mended(file):
    TARGETS[file.parent.name].run(file.read_bytes())
