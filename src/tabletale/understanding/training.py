"""Makes the listeners' weights from the phrases. Run it after changing any list of words, or the features:

    python -m tabletale.understanding.training [DATA_FOLDER]

Given a data folder that holds the downloaded listener, it makes that one's weights too.
"""

import hashlib
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from tabletale.engine.ideas import APPROACHES, PICTURES
from tabletale.models.catalogue import LISTENER
from tabletale.understanding.encoder import Encoder, Vector
from tabletale.understanding.features import features
from tabletale.understanding.listeners import ENCODER_WEIGHTS, WORD_WEIGHTS
from tabletale.understanding.sentence import Word, read
from tabletale.understanding.vocabulary import FOLDER, lexicon, phrases

STEPS = 120


def train(data_folder: Path | None) -> None:
    verbs = [(f"I {word.replace('_', ' ')}", name) for name in PICTURES for word in lexicon()[name]]
    taught = phrases() + verbs
    sentences = [read(text) for text, _ in taught]
    wanted = np.eye(len(APPROACHES), dtype=np.float32)[[APPROACHES.index(name) for _, name in taught]]
    names, weights = _fit_words(sentences, wanted)
    _save(WORD_WEIGHTS, weights, names=np.frombuffer("\n".join(names).encode(), np.uint8), sources=sources())
    if data_folder:
        encoder = Encoder(LISTENER.folder(data_folder))
        vectors = np.array([encoder.encode(sentence) for sentence in sentences])
        _save(ENCODER_WEIGHTS, _fit(vectors.__matmul__, vectors.T.__matmul__, wanted, penalty=0.1))


def sources() -> str:
    """A hash of the lists of words. It is saved with the weights, to tell when they are stale."""
    texts = (file.read_text(encoding="utf-8") for file in sorted(FOLDER.rglob("*.txt")))
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def _fit_words(sentences: list[list[Word]], wanted: Vector) -> tuple[list[str], Vector]:
    found = [features(sentence) for sentence in sentences]
    counts = Counter(name for noticed in found for name in noticed)
    # A pair of words that was seen once is mostly noise.
    names = sorted(name for name, count in counts.items() if count > 1 or " " not in name)
    columns = {name: column for column, name in enumerate(names)}
    cells = np.array(
        [
            (row, columns[name], value)
            for row, noticed in enumerate(found)
            for name, value in noticed.items()
            if name in columns
        ]
    )
    return names, _fit(_sparse(cells), _sparse(cells[:, [1, 0, 2]]), wanted, penalty=0.3)


def _sparse(cells: Vector) -> Callable[[Vector], Vector]:
    """Multiplies by the matrix that has these (row, column, value), and no empty row."""
    rows, columns, values = cells[np.argsort(cells[:, 0], kind="stable")].T
    starts, picked = np.unique(rows, return_index=True)[1], columns.astype(int)
    factors = values[:, None].astype(np.float32)
    return lambda matrix: np.add.reduceat(matrix[picked] * factors, starts)


def _fit(
    times: Callable[[Vector], Vector], transposed: Callable[[Vector], Vector], wanted: Vector, penalty: float
) -> Vector:
    """Softmax regression, by Adam. The functions multiply by the features and by their transpose."""
    weights, speed, spread = np.zeros((3, *transposed(wanted).shape), np.float32)
    for step in range(1, STEPS + 1):
        scores = times(weights)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        slope = transposed(odds / odds.sum(axis=1, keepdims=True) - wanted) + penalty * weights
        speed = 0.9 * speed + 0.1 * slope
        spread = 0.99 * spread + 0.01 * slope**2
        rate = 0.15 * (1 - step / (STEPS + 10))
        weights -= rate * speed / (1 - 0.9**step) / (np.sqrt(spread / (1 - 0.99**step)) + 0.01)
    return np.asarray(weights)


def _save(file: Path, weights: Vector, **more: Any) -> None:
    scale = np.abs(weights).max() / 127
    np.savez_compressed(file, weights=np.round(weights / scale).astype(np.int8), scale=scale, **more)


if __name__ == "__main__":
    train(Path(sys.argv[1]) if sys.argv[1:] else None)
