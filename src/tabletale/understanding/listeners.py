"""The built-in listener, the better one that adds a downloaded model to it, and the choice between them."""

import logging
import threading
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from msgspec import Struct

from tabletale.engine.ideas import APPROACHES, Approach, Thing
from tabletale.models.catalogue import LISTENER
from tabletale.understanding.encoder import Encoder, Vector
from tabletale.understanding.features import features
from tabletale.understanding.matching import match
from tabletale.understanding.sentence import Word, read
from tabletale.understanding.targets import find_things
from tabletale.understanding.vocabulary import FOLDER

logger = logging.getLogger(__name__)

WORD_WEIGHTS = FOLDER / "word_weights.npz"
ENCODER_WEIGHTS = FOLDER / "encoder_weights.npz"

CAUTION = 0.7
"""Taken off the score for an attack. To hit what a child meant to hug is worse than the other way round."""

_opening = threading.Lock()


class Understanding(Struct, frozen=True):
    approaches: dict[Approach, float]
    """Every approach, the likeliest first. They add up to 1."""
    things: dict[str, float]
    """The ids of the things that the words name or point at, the best first, from 1 down to 0."""


class Listener:
    """The built-in listener. Any thread may use it. It reads a text as far as `LONGEST_IDEA`."""

    def __init__(self) -> None:
        with np.load(WORD_WEIGHTS) as saved:
            self._rows = {name: row for row, name in enumerate(saved["names"].tobytes().decode().split("\n"))}
            self._weights: Vector = saved["weights"] * saved["scale"]

    def understand(self, text: str, things: Sequence[Thing] = ()) -> Understanding:
        """`things` are those that the speaker can see."""
        meant, sentence = find_things(read(text), things)
        return Understanding(self._approaches(sentence), meant)

    def match(self, text: str, candidates: Mapping[str, Sequence[str]]) -> dict[str, float]:
        """How well the words fit the best of each candidate's phrases, the best first. `FITS` is a fit."""
        sentence = read(text)
        return match(sentence, next(iter(self._approaches(sentence))), candidates)

    def _approaches(self, sentence: list[Word]) -> dict[Approach, float]:
        scores = self._scores(sentence)
        scores[APPROACHES.index("attack")] -= CAUTION
        if not sentence:
            scores[APPROACHES.index("none")] += 100
        odds = np.exp(scores - scores.max(), dtype=float)
        return {APPROACHES[at]: float(odds[at] / odds.sum()) for at in np.argsort(-odds)}

    def _scores(self, sentence: list[Word]) -> Vector:
        known = {self._rows[name]: value for name, value in features(sentence).items() if name in self._rows}
        return np.array(list(known.values()), np.float32) @ self._weights[list(known)]


class DownloadedListener(Listener):
    """Adds what a sentence encoder makes of the whole, so that words which we never taught count too."""

    def __init__(self, model_folder: Path) -> None:
        super().__init__()
        self._encoder = Encoder(model_folder)
        with np.load(ENCODER_WEIGHTS) as saved:
            self._head: Vector = saved["weights"] * saved["scale"]

    def _scores(self, sentence: list[Word]) -> Vector:
        # The two have learnt much the same, so their whole sum would be too sure of itself.
        return np.float32(0.65) * (super()._scores(sentence) + self._encoder.encode(sentence) @ self._head)


def open_listener(data_folder: Path | None) -> Listener:
    """The best that this data folder has just now. It is cheap to ask again for every sentence."""
    with _opening:
        if data_folder and (stamp := _downloaded_at(data_folder)) and LISTENER.extra.is_installed():
            return _downloaded(data_folder, stamp)
        return _built_in()


def _downloaded_at(data_folder: Path) -> int:
    try:
        return LISTENER.folder(data_folder).stat().st_mtime_ns
    except OSError:
        return 0


@cache
def _built_in() -> Listener:
    return Listener()


@lru_cache(maxsize=1)
def _downloaded(data_folder: Path, _stamp: int) -> Listener:
    """The stamp is for the cache: a model that was damaged is tried again once it is fetched again."""
    if not LISTENER.is_intact(data_folder):
        logger.warning("The downloaded listener is damaged. Run `tabletale download listener` to mend it.")
        return _built_in()
    try:
        return DownloadedListener(LISTENER.folder(data_folder))
    except Exception as error:  # onnxruntime's errors share no other base.
        logger.warning("The downloaded listener cannot run here, so the built-in one is used: %s", error)
        return _built_in()
