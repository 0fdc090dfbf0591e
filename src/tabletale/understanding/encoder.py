"""The downloaded model, MiniLM, which turns a sentence into a vector of its meaning."""

import os
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tabletale.understanding.sentence import Word
from tabletale.understanding.vocabulary import vocabulary

Vector: TypeAlias = NDArray[np.float32]

MOST_PIECES = 64
"""Its time grows with their number."""


class Encoder:
    def __init__(self, folder: Path) -> None:
        # Left to itself, onnxruntime keeps telemetry. It reads this as it is imported.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            folder / "model_quantized.onnx", options, providers=["CPUExecutionProvider"]
        )
        pieces = (folder / "vocab.txt").read_text(encoding="utf-8").split("\n")
        self._ids = {piece: number for number, piece in enumerate(pieces)}

    def encode(self, sentence: list[Word]) -> Vector:
        pieces = [piece for word in _plain(sentence) for piece in self._pieces(word)][:MOST_PIECES]
        ids = np.array([[self._ids[piece] for piece in ("[CLS]", *pieces, "[SEP]")]], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean))

    def _pieces(self, word: str, mark: str = "") -> list[str]:
        """WordPiece: the longest known start, and so on. Every ASCII letter and digit is a piece."""
        if not word or not word.isascii():
            return []
        end = next(end for end in range(len(word), 0, -1) if mark + word[:end] in self._ids)
        return [mark + word[:end], *self._pieces(word[end:], "##")]


def _plain(sentence: list[Word]) -> list[str]:
    """The model cannot tell "hit" from "don't hit", and heeds a frog more than what is done to it.

    >>> from tabletale.understanding.sentence import read
    >>> _plain(read("No hitting, I hug the frog"))
    [',', 'i', 'hug', 'it']
    """
    words: list[str] = []
    for word in [word for word in sentence if not word.denied] or sentence:
        if words[-1:] in (["the"], ["a"], ["an"]) and vocabulary().is_creature(word.meant):
            words[-1] = "it"
        else:
            words.append(word.meant)
    return words
