"""Keeps the fuzzing targets working without atheris, and replays all that it has found."""

from random import Random

import pytest

from fuzz.targets import FOUND, TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_takes_its_seeds_damaged_copies_of_them_and_all_that_was_found(name):
    target, rng = TARGETS[name], Random(1)
    seeds = list(target.seeds())
    for seed in rng.sample(seeds, min(len(seeds), 4)):
        target.run(seed)
        at = rng.randrange(len(seed))
        target.run(seed[:at] + rng.randbytes(6) + seed[at + 1 :])
    target.run(b"")
    for found in sorted((FOUND / name).glob("*")):
        target.run(found.read_bytes())
