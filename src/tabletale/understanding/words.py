"""English words: finding them in a text, their stems, and how alike two spellings sound."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

from tabletale.engine.ideas import LONGEST_IDEA

PAUSE = ","
"""Stands for any punctuation that ends a clause."""

LONGEST_WORD = 20

_IRREGULAR = {
    "ate": "eat", "bit": "bite", "blew": "blow", "bought": "buy", "broke": "break", "broken": "break",
    "brought": "bring", "built": "build", "caught": "catch", "children": "child", "drove": "drive",
    "dug": "dig", "elves": "elf", "fed": "feed", "feet": "foot", "fled": "flee", "flew": "fly",
    "fought": "fight", "found": "find", "gave": "give", "geese": "goose", "goes": "go", "going": "go",
    "got": "get", "has": "have", "heard": "hear", "held": "hold", "hid": "hide", "knives": "knife",
    "leapt": "leap", "lying": "lie", "made": "make", "men": "man", "mice": "mouse", "paid": "pay",
    "ran": "run", "said": "say", "sang": "sing", "shook": "shake", "shot": "shoot", "snuck": "sneak",
    "spoke": "speak", "stole": "steal", "struck": "strike", "swam": "swim", "swung": "swing",
    "thieves": "thief", "threw": "throw", "told": "tell", "took": "take", "tying": "tie", "using": "use",
    "went": "go", "wolves": "wolf", "doing": "do", "does": "do", "being": "be", "leaves": "leaf",
}  # fmt: skip

_SOUNDS = [
    (re.compile(letters), sound)
    for letters, sound in [
        ("^[kg]n", "n"), ("^wr", "r"), ("^wh", "w"), ("^chr", "tr"), ("^jr", "dr"), ("mb$", "m"),
        ("ph|th", "f"), ("igh", "i"), ("(?<=[aeiou])gh", ""), ("(?<=.)[ts]ion", "shun"), ("ture", "cher"),
        ("sure", "sher"), ("t?ch", "C"), ("sh", "S"), ("d?g(?=e$)|dg", "j"), ("s?c(?=[eiy])|z", "s"),
        ("qu", "kw"), ("[cq]", "k"), ("x", "ks"), (r"([^aeiou])\1", r"\1"), ("st(?=en|le)", "s"),
        ("(?<=[^aeiou])(?:le|[aeiou]l)$", "l"), ("(?<=..[^aeiou])[aeiou]n$", "n"),
        ("(?:air|are|ear|ere)(?![aeiouy])", "A"), ("al(?=k)|(?:oar|oor|ore|our|or|aw|au)(?![aeiouy])", "O"),
        ("[eiu]r(?![aeiouy])|(?<=.[^aeiou])[ar]$", "R"), ("(?<=..[^aeiou])e(?=s?$)", ""),
        ("(?<=..[^aeiou])(?:ee|ey|ie)$", "y"), ("a[iy]", "a"), ("e[ea]", "e"), ("o[auw]", "o"),
        ("oo|ew|ue", "u"), ("(?<=.)(?:ie|iy|y)", "i"),
    ]
]  # fmt: skip
"""Letters that sound alike, in the order in which they are replaced. A capital is a sound with no letter."""


def split(text: str) -> list[str]:
    """The words of a text, as far as an idea may run. An emoji is read by its name.

    >>> split("I DON'T hit it... Roooaaar! 🐸")
    ['i', 'dont', 'hit', 'it', ',', 'rooaar', ',', 'frog', 'face']
    """
    letters = unicodedata.normalize("NFKD", text[:LONGEST_IDEA].replace("´", "'"))
    plain = re.sub(r"[^\x00-\x7f]", _simplified, letters).lower()[:LONGEST_IDEA]
    plain = re.sub(r"(.)\1\1+", r"\1\1", re.sub(r"['`]", "", plain))
    found = re.findall(r"([^\W\d_]+|\d+)|[,.;:!?()\n]\W*| - ", plain)
    words = [word[:LONGEST_WORD] or PAUSE for word in found]
    return words[:-1] if words[-1:] == [PAUSE] else words


def _simplified(found: re.Match[str]) -> str:
    kind = unicodedata.category(found[0])
    if kind == "So":
        return f" {unicodedata.name(found[0], '')} "
    return {"Mn": "", "Pf": "", "Pi": "", "Pd": PAUSE}.get(kind, found[0])


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """What a word's forms share.

    >>> [stem(word) for word in ("hides", "hiding", "hid", "hugged", "hugs", "berries", "boxes", "sing")]
    ['hide', 'hide', 'hide', 'hug', 'hug', 'berri', 'box', 'sing']
    """
    word = _IRREGULAR.get(word, word)
    if len(word) > 3:
        word = re.sub(r"(?<=[^aeiou][^aeiou]i)es$|(?<=[^sui])s$", "", word)
    if ending := re.fullmatch(r"(.*[aeiouy].*?)(?:ing|(?<!e)ed)", word):
        word = ending[1]
        if re.search(r"([^aeioulsfz])\1$", word):
            word = word[:-1]
        elif re.search(r"[^aeiouy]$|^.i$|u$", word):
            word += "e"
    # A final e is all that tells "pane" from "pan", and tells nothing in "dance".
    if not re.fullmatch(r"[^aeiou]*[aeiouy][^aeiouwxy]?e", word):
        word = word.removesuffix("e")
    return re.sub(r"(?<=.[^aeiou])y$", "i", word)


@lru_cache(maxsize=20_000)
def sound(word: str) -> str:
    """A spelling that words share when a child would sound them out alike.

    >>> sound("fase") == sound("face"), sound("frow") == sound("throw"), sound("clime") == sound("climb")
    (True, True, True)
    """
    for letters, heard in _SOUNDS:
        word = letters.sub(heard, word)
    return word


def consonants(word: str) -> str:
    return re.sub("[aeiouAOR]", "", sound(word))


def one_letter_less(word: str) -> set[str]:
    """Two words are a slip of the finger apart when these sets, with the words themselves, meet."""
    return {word[:at] + word[at + 1 :] for at in range(len(word))}


def likeness(typed: str, meant: str) -> float:
    """How likely it is that one word is a misspelling of the other, from 0 to 1."""
    if typed[0] == meant[0] and sorted(typed) == sorted(meant):
        return 0.9
    letters = SequenceMatcher(None, typed, meant).ratio()
    sounds = SequenceMatcher(None, sound(typed), sound(meant)).ratio()
    same_consonants, same_start = consonants(typed) == consonants(meant), sound(typed)[0] == sound(meant)[0]
    return 0.25 * letters + 0.55 * sounds + 0.1 * same_consonants + 0.1 * same_start
