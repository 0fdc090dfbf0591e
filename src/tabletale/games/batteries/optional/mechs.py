"""Bigger frames, with slots for each type of module (BN-32)."""

from collections.abc import Sequence
from itertools import combinations

from tabletale.games.batteries.content import TYPES, Design

POWER = 2
SLOTS_A_TYPE = 2
SLOTS = SLOTS_A_TYPE * len(TYPES)

_GROUPS = [set(group) for size in range(1, len(TYPES) + 1) for group in combinations(TYPES, size)]


def can_carry(designs: Sequence[Design]) -> bool:
    """A module of two types may take either slot. All fit if no group of types is asked for too many."""
    return len(designs) <= SLOTS_A_TYPE or all(
        sum(group.issuperset(design.types) for design in designs) <= SLOTS_A_TYPE * len(group)
        for group in _GROUPS
    )
