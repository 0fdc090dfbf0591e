"""What the listeners notice in a sentence. Training and listening both come through here."""

from itertools import pairwise

from tabletale.understanding.sentence import ARTICLES, Word
from tabletale.understanding.vocabulary import SMALL_WORDS, vocabulary
from tabletale.understanding.words import PAUSE, sound, stem

_LINKS = {
    "and": "then",
    "then": "then",
    PAUSE: "then",
    "so": "aim",
    "to": "aim",
    "until": "aim",
    "till": "aim",
}
"""Words that lead to a later deed, or to what the deed is for."""
_FIRST_PERSON = frozenset({"i", "im", "ill", "id", "we", "lets"})


def features(sentence: list[Word]) -> dict[str, float]:
    """Each feature's name and how strongly it is there."""
    found = {"always": 1.0, f"length {min(len(sentence), 6)}": 0.5}
    for word in sentence:
        if word.denied:
            found[f"not {word.stem}"] = 0.5
            found.update({f"not <{name}>": 0.5 for name in vocabulary().classes(word.stem)})
    meant = [word for word in sentence if not word.denied]
    found.update(_of_words(meant))
    found.update(_of_deeds(meant))
    return found


def _of_words(words: list[Word]) -> dict[str, float]:
    found: dict[str, float] = {}
    for word in words:
        found[word.stem] = found[stem(word.typed)] = 0.5 if word.meant in SMALL_WORDS else 1.0
        if word.meant not in SMALL_WORDS:
            found[f"/{sound(word.typed)}"] = 0.4
            found[f"{word.typed[:4]}-"] = 0.4
    stems = [word.stem for word in words if word.meant not in ("a", "an", "the")]
    found.update({f"{one} {other}": 0.6 for one, other in pairwise(["^", *stems, "$"])})
    return found


def _of_deeds(words: list[Word]) -> dict[str, float]:
    """The classes of the words, and each deed's part: the first, the last, a later one or an aim."""
    found: dict[str, float] = {}
    known = vocabulary()
    verb, link, last = "", "first", []
    for at, word in enumerate(words):
        before = words[at - 1].meant if at else PAUSE
        after = [later.stem for later in words[at + 1 : at + 4]]
        # "Knock it down" is "knock down".
        key = next((pair for later in after if known.classes(pair := f"{word.stem}_{later}")), word.stem)
        # Nobody flees in "I drop bolts".
        is_noun = before in ARTICLES or (
            bool(verb) and words[at - 1].stem == verb and word.typed.endswith("s")
        )
        classes, deeds = known.classes(key), [] if is_noun else known.deeds(key)
        for name in classes:
            found[f"<{name}>"] = 1.0
            if verb:
                found[f"{verb} .. <{name}>"] = 0.6
                found.update({f"<{deed}> .. <{name}>": 0.6 for deed in known.classes(verb)})
        if verb and word.meant in SMALL_WORDS:
            found[f"{verb} .. {word.meant}"] = 0.3
        if deeds:
            found.update({f"{link} <{deed}>": 1.0 / len(deeds) for deed in deeds})
            found[f"{link} {word.stem}"] = 0.6
            verb, link, last = word.stem, "later", deeds
        elif before in _FIRST_PERSON or (not at and word.meant not in SMALL_WORDS):
            verb = word.stem
            found[f"verb {verb}"] = 0.6
        elif last:
            link = _LINKS.get(word.meant, link)
    found.update({f"last <{deed}>": 0.7 / len(last) for deed in last} or {"no deed": 1.0})
    return found
