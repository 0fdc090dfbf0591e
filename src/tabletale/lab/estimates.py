"""Figures with their 95% intervals, from running totals that stay the same size."""

from math import inf, sqrt
from statistics import NormalDist

from msgspec import Struct

Z = NormalDist().inv_cdf(0.975)


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    @property
    def clear(self) -> bool:
        """Of a difference: whether its interval leaves out nought."""
        return self.low > 0 or self.high < 0


def share(hits: int, trials: int) -> Estimate:
    """Wilson's interval, which stays accurate near 0% and 100%.

    >>> round(share(20, 20).low, 3)
    0.839
    """
    middle = (hits + Z**2 / 2) / (trials + Z**2)
    margin = Z * sqrt(hits * (trials - hits) / trials + Z**2 / 4) / (trials + Z**2)
    return Estimate(hits / trials, max(0.0, middle - margin), min(1.0, middle + margin))


def paired_shares(gained: int, lost: int, pairs: int) -> Estimate:
    """The change in a share, from the pairs that changed each way, with Agresti and Min's interval.

    >>> paired_shares(12, 2, 100).clear, paired_shares(30, 20, 100).clear
    (True, False)
    """
    padded = pairs + 2
    middle = (gained - lost) / padded
    margin = Z * sqrt(gained + lost + 1 - (gained - lost) ** 2 / padded) / padded
    return Estimate((gained - lost) / pairs, max(-1.0, middle - margin), min(1.0, middle + margin))


class Mean:
    """Welford's running mean."""

    def __init__(self, *, counts: bool = False) -> None:
        """The interval of `counts` stops at nought, unless one of them is below it."""
        self._count = 0
        self._mean = 0.0
        self._squares = 0.0
        self._floor = 0.0 if counts else -inf

    def add(self, value: float) -> None:
        self._count += 1
        if value < 0:
            self._floor = -inf
        step = value - self._mean
        self._mean += step / self._count
        self._squares += step * (value - self._mean)

    def estimate(self) -> Estimate | None:
        """Student's interval. One value has none."""
        if self._count < 2:
            return None
        margin = _student_t(self._count - 1) * sqrt(self._squares / (self._count - 1) / self._count)
        return Estimate(self._mean, max(self._floor, self._mean - margin), self._mean + margin)


def _student_t(freedom: int) -> float:
    """The 97.5% point of Student's t. Past the first few, Fisher's series is good to 0.1%.

    >>> round(_student_t(9), 2)
    2.26
    """
    if freedom <= 5:
        return (12.706, 4.303, 3.182, 2.776, 2.571)[freedom - 1]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
