"""A deed said back to the player, and the name of the thing that it is done to."""

import re
from itertools import product

from tabletale.engine.ideas import LONGEST_DEED, LONGEST_IDEA
from tabletale.understanding.sentence import ARTICLES, Word
from tabletale.understanding.vocabulary import SMALL_WORDS, vocabulary
from tabletale.understanding.words import PAUSE

_LINKS = frozenset(
    """over under through round around behind across away back about past inside like as again first together
    near really very loud hard fast still more now instead all along open shut mr mrs their because while what
    which where who why when how far high everywhere""".split()  # noqa: SIM905
)
_TO_YOU = {
    "i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your", "mine": "yours",
    "myself": "yourself", "ourselves": "yourselves", "am": "are", "im": "you’re", "ive": "you’ve",
}  # fmt: skip
_SHORTENED = {
    word.replace("’", ""): word
    for words in ("can’t don’t won’t isn’t doesn’t didn’t", "he’s she’s there’s that’s they’re you’re")
    for word in words.split()
}
_FIRST_PERSON = {"i": "I", "im": "I’m", "ill": "I’ll", "ive": "I’ve"}
_MATERIALS = frozenset({"food", "gift", "thing"})
"""The classes of nouns that need no article: "I throw mud"."""


def is_link(word: Word) -> bool:
    """Whether it cannot be part of a thing's name."""
    return word.meant in SMALL_WORDS | _LINKS or bool(re.fullmatch(r"\w{4,}ly", word.meant))


def spelt(text: str, words: list[Word], someone: set[int], names: set[str]) -> list[str]:
    """Each word with its apostrophe or a name's capital. Few are mended: "spout" may just be new to us."""
    typed = _SHORTENED | {
        re.sub(r"\W", "", word): word for word in re.findall(r"\w+['’]\w+", text[:LONGEST_IDEA].lower())
    }
    capitals = {name.lower() for name in names if name.istitle()}
    said: list[str] = []
    for at, word in enumerate(words):
        is_a_name = at in someone and not capitals.isdisjoint({word.typed, word.typed.removesuffix("s")})
        is_proper = said[-1].istitle() if at - 1 in someone else words[at - 1].meant not in ARTICLES
        shown = typed.get(word.typed) or (
            word.meant if vocabulary().is_usual_slip(word.typed) else word.typed
        )
        said.append(shown.capitalize() if is_a_name and is_proper else shown)
    return said


def thing(words: list[Word], said: list[str], someone: set[int], among: range) -> str:
    """The first that is named, if it is neither alive nor a part of the hero."""
    name: list[str] = []
    for at in among:
        word, before = words[at], words[at - 1].meant
        is_noun = at not in someone and word.meant not in _TO_YOU and not is_link(word)
        is_named = before in ARTICLES or not _MATERIALS.isdisjoint(vocabulary().classes(word.stem))
        if (is_noun and (name or is_named)) or (
            name and (word.meant == "of" or (before, word.meant) == ("of", "the"))
        ):
            name.append(said[at])
        elif name and name[-1] != "of":
            break
        if name and {"my", "our"} & {one.meant for one in words[among.start : at]} and _is_body(word):
            return ""
    whole = " ".join(["the", *name]).removesuffix(" the").removesuffix(" of")
    return whole if name and len(whole) <= LONGEST_DEED else ""


def _is_body(word: Word) -> bool:
    return "body" in vocabulary().classes(word.stem) or word.meant in ("breath", "hair", "tongue", "voice")


def quotation(words: list[Word], said: list[str]) -> str:
    """ "Say “we won’t hurt you”", where to turn "we" into "you" would make nonsense."""
    is_direct = words[0].stem in ("say", "shout", "yell", "whisper") and not any(
        word.meant in ("to", "at", "that", "for") for word in words[1:2]
    )
    is_direct = is_direct or (
        words[0].stem == "sing" and any(word.meant in _FIRST_PERSON for word in words[1:2])
    )
    is_long = len(words) > 5 and not any(word.meant in ("to", "at") for word in words)
    if not (is_direct and (is_long or any(word.meant in _TO_YOU for word in words))):
        return ""
    spoken = " ".join(_FIRST_PERSON.get(word, word) for word in said[1:]).replace(f" {PAUSE}", PAUSE)
    whole = f"{vocabulary().base(words[0].meant)} “{spoken.strip(f'{PAUSE} ')}”"
    return whole if len(whole) <= LONGEST_DEED else ""


def deed(words: list[Word], said: list[str], verbs: set[int], joins: list[int], main: int) -> str:
    """As a command, with as many of its clauses as a card has room for, and always the main one."""
    parts = [_TO_YOU.get(word.meant, shown) for word, shown in zip(words, said, strict=True)]
    for at in verbs:
        parts[at] = vocabulary().base(words[at].meant)
    spans = product((0, main), (len(words), *(at for at in reversed(joins) if at > main)))
    wholes = (" ".join(parts[start:end]).replace(f" {PAUSE}", PAUSE) for start, end in spans)
    return next((whole.strip(PAUSE) for whole in wholes if len(whole) <= LONGEST_DEED), "")
