"""The words that a listener knows: their classes, their synonyms, and what a misspelt one may have meant."""

import re
from collections import Counter, defaultdict
from functools import cache, lru_cache
from pathlib import Path

from tabletale.engine.ideas import APPROACHES, PICTURES, Approach
from tabletale.understanding.words import consonants, likeness, one_letter_less, split, stem

FOLDER = Path(__file__).parent

LEAST_LIKENESS = 0.77
"""Below this, a strange word is left as it is."""

COMMON = 10
"""How often a common word occurs in our lists."""

SMALL_WORDS = frozenset(
    """, a an the this that these those my your his her its our their some any i im ill id ive me we us you
    he hes she shes him it they them is am are was be do have will would can could shall to of in on at by
    for with from into onto up down out off and or but so if then as not no just very really too there here
    one want try go get use let lets till until""".split()  # noqa: SIM905
)
"""They say little about what is meant."""


def lines(file: Path) -> list[str]:
    return [line for line in file.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]


def phrases() -> list[tuple[str, Approach]]:
    """What the listeners learn from."""
    return [(line, name) for name in APPROACHES for line in lines(FOLDER / "phrases" / f"{name}.txt") if line]


def paragraphs(name: str) -> list[str]:
    return "\n".join(lines(FOLDER / name)).strip().split("\n\n")


def lexicon() -> dict[str, list[str]]:
    """The members of each class of words."""
    return {name.rstrip(":"): members for name, *members in map(str.split, paragraphs("lexicon.txt"))}


class Vocabulary:
    def __init__(self) -> None:
        self._classes: dict[str, list[str]] = defaultdict(list)
        self._groups: dict[str, set[int]] = defaultdict(set)
        well_spelt = [
            file.read_text("utf-8").partition("# Misspelt")[0] for file in FOLDER.glob("phrases/*.txt")
        ]
        everyday = " ".join([*well_spelt, *lines(FOLDER / "ordinary.txt"), *lines(FOLDER / "everyday.txt")])
        self._counts = Counter(re.findall(r"[a-z]+", everyday.lower().replace("'", "")))
        self._misspelt = {
            wrong: right
            for right, *wrongs in map(str.split, lines(FOLDER / "misspellings.txt"))
            for wrong in wrongs
        }
        for name, members in lexicon().items():
            for member in members:
                self._classes["_".join(map(stem, member.split("_")))].append(name)
                self._counts.update(member.split("_") * 2)
        for number, group in enumerate(lines(FOLDER / "synonyms.txt")):
            for word in split(group):
                self._groups[stem(word)].add(number)
                self._counts[word] += 1
        self._stems: Counter[str] = Counter()
        self._near: dict[str, list[str]] = defaultdict(list)
        self._bases = {stem(word): word for word in sorted(self._counts, key=_is_plain)}
        for word, count in self._counts.items():
            self._stems[stem(word)] += count
            for key in _spelling_keys(word):
                self._near[key].append(word)
        self.correct = lru_cache(maxsize=10_000)(self._correct)

    def knows(self, word: str) -> bool:
        return stem(word) in self._stems

    def base(self, word: str) -> str:
        """ "Hide" for "hiding" or "hid"."""
        return self._bases.get(stem(word), word) if not _is_plain(word)[0] else word

    def is_usual_slip(self, word: str) -> bool:
        return word in self._misspelt

    def classes(self, stems: str) -> list[str]:
        """Those of one stem, or of two joined by `_`."""
        return self._classes.get(stems, [])

    def deeds(self, stems: str) -> list[str]:
        """The approaches that have this among their words."""
        return [name for name in self.classes(stems) if name in PICTURES]

    def is_creature(self, word: str) -> bool:
        return "creature" in self.classes(stem(word))

    def is_common(self, word: str) -> bool:
        return self._stems[stem(word)] >= COMMON

    def are_synonyms(self, one: str, other: str) -> bool:
        return one in self._groups and other in self._groups and bool(self._groups[one] & self._groups[other])

    def _correct(self, word: str) -> str:
        if word in self._misspelt:
            return self._misspelt[word]
        if self.knows(word) or len(word) < 3 or not word.isalpha():
            return word
        near = {known for key in _spelling_keys(word) for known in self._near.get(key, ())}
        scores = {known: likeness(word, known) + self._preference(known) for known in sorted(near)}
        best = max(scores, key=lambda known: scores[known], default=word)
        return best if scores.get(best, 0) >= LEAST_LIKENESS else word

    def _preference(self, word: str) -> float:
        """Among spellings that are about as close, a common word is likelier, and a deed more so."""
        return 0.01 * self._counts[word].bit_length() + 0.05 * bool(self.deeds(stem(word)))


def _is_plain(word: str) -> tuple[bool, int]:
    """Whether it has no ending, and then how short it is."""
    return stem(word) in (word, word.removesuffix("e"), word.removesuffix("y") + "i"), -len(word)


def _spelling_keys(word: str) -> set[str]:
    return {f"/{consonants(word)}", word, *(one_letter_less(word) if len(word) > 3 else ())}


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()
