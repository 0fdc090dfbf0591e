"""Which of the things in sight a sentence is about. This is all rules, and apart from the approach."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tabletale.engine.ideas import Thing
from tabletale.understanding.sentence import ARTICLES, Word, is_misspelling
from tabletale.understanding.vocabulary import SMALL_WORDS, vocabulary
from tabletale.understanding.words import PAUSE, split, stem

_STAND_INS = {"foe": "monster", "friend": "ben", "self": "myself", "character": "man"}
"""What the phrases call a creature of each kind."""

_KINDS = {
    stem(word): kind
    for kind, words in {
        "foe": "monster baddie baddy enemy foe beast creature villain meanie",
        "friend": "friend teammate buddy partner brother sister",
        "self": "myself",
    }.items()
    for word in words.split()
}

_RANKS: dict[str, Callable[[Thing], float]] = {
    word: rank
    for words, rank in (
        (
            "big bigger biggest large largest huge giant tall tallest fat boss strongest",
            lambda thing: -thing.size,
        ),
        ("little littlest small smaller smallest tiny tiniest baby weakest", lambda thing: thing.size),
        ("near nearer nearest close closer closest front next", lambda thing: thing.distance),
        ("far farther farthest further furthest back", lambda thing: -thing.distance),
        ("other", lambda thing: thing.distance),
    )
    for word in words.split()
}
"""Words that pick one thing from several. The lowest is picked, and for "other" the second lowest."""

_PART = 0.65
"""How like "signpost" the word "sign" is."""

_ONES = frozenset({"one", "ones", "wun", "won", "guy", "thing", "fellow"})
_NUMBERS = dict(
    zip(("two", "three", "four", "five", "first", "second", "third", "fourth"), "23451234", strict=True)
)
_PRONOUNS = frozenset({"it", "him", "her", "them"})
_PERSONAL = frozenset({"he", "hes", "him", "his", "she", "shes", "her"})
_TITLES = {
    "she shes her": "queen princess lady mrs miss madame auntie aunt granny mama baroness witch bride",
    "he hes him his": "king prince lord mr sir uncle baron duke captain governor professor mayor foreman",
}
_IMPERSONAL = frozenset({"it", "its", "them", "their", "they"})
_TELLING = re.compile(
    r"\b(?:tell|ask|warn|beg|promise|persuade|convince|teach|(?:say|whisper|explain|shout|talk) (?:to|at))"
    r" (?:(?:the|mr|mrs) )?"
)
_GIVING = re.compile(r"\b(?:give|feed|show|offer|pass|hand) .*? to (?:the )?")
_SORTED = frozenset({"food", "clothes", "perform", "gift"})
_BEFORE_A_VERB = frozenset({"i", "we", "ill", "lets", "dont"})


class Mention(NamedTuple):
    strength: float
    places: frozenset[int]
    """The words of the sentence that name the thing."""
    sure: bool
    """Its own noun was said, and not only "green" or "giant"."""


class Found(NamedTuple):
    things: dict[str, float]
    """Those that are meant, the best first."""
    plain: list[Word]
    """With plain words for creatures' names, or a hug for the Scary Ghost would sound like a scare."""
    someone: set[int]
    """The places of the words that stand for another creature."""
    is_unnamed: bool
    """The first of those is a pronoun, or nobody in sight."""
    missing: str
    """A creature that is named, where only others are in sight."""
    myself: set[int]
    names: set[str]
    """The words of the creatures' names, with their capitals."""


def find_things(sentence: list[Word], things: Sequence[Thing]) -> Found:
    nouns = [(at, word) for at, word in enumerate(sentence) if _may_name(sentence, at)]
    heard = lru_cache(None)(lambda name: _best_likeness(nouns, name))
    mentions = [(thing, found) for thing in things if (found := _mention(thing, sentence, heard))]
    # In "frog 2", Frog 1 is only half named.
    said = {mention.places for _, mention in mentions}
    strengths = {
        thing.id: mention.strength * (0.6 if any(mention.places < more for more in said) else 1)
        for thing, mention in mentions
    }
    for thing in things:
        if thing.id not in strengths and any(_KINDS.get(word.stem) == thing.kind for _, word in nouns):
            strengths[thing.id] = 0.9 if thing.kind == "self" else 0.3 if mentions else 0.6
    someone = _creature_words(sentence, things, mentions)
    first = sentence[min(someone)].meant if someone else ""
    if first in _PERSONAL:
        # In "I ask him for the eggs", the eggs are not who is asked.
        strengths |= {thing.id: 0.3 for thing in things if thing.id in strengths and thing.kind in _STAND_INS}
        strengths |= _by_gender(first, things)
    for key in _only_spoken_of(sentence, mentions, someone):
        strengths[key] = min(strengths[key], 0.3)
    for at in range(len(sentence)):
        if picked := _pointed_at(sentence, at, things, mentions):
            strengths.update(picked)
            someone |= (
                {at, at + 1}
                if any(picked.get(one.id) and one.kind in _STAND_INS for one in things)
                else set()
            )
    is_quoted = any(word.stem == "say" for word in sentence[: min(someone, default=0)])
    is_missing = (
        vocabulary().is_creature(first)
        and not is_quoted
        and not any(thing.kind in _STAND_INS for thing in things if thing.id in strengths)
    )
    meant = sorted((thing for thing in things if thing.id in strengths), key=lambda thing: thing.distance)
    meant.sort(key=lambda thing: -strengths[thing.id])
    return Found(
        {thing.id: strengths[thing.id] for thing in meant},
        _with_stand_ins(sentence, mentions),
        someone,
        is_missing or first in _PERSONAL | _IMPERSONAL,
        first if is_missing else "",
        {at for thing, mention in mentions if thing.kind == "self" for at in mention.places},
        {word for thing, _ in mentions if thing.kind in _STAND_INS for word in thing.name.split()},
    )


def _only_spoken_of(
    sentence: list[Word], mentions: list[tuple[Thing, Mention]], someone: set[int]
) -> list[str]:
    """In "I tell the king that the eggs are cold", the eggs are not who is told.

    Nor is the grub who is fed in "I feed the grub to the frog".
    """
    text = "".join(f"{word.meant} " for word in sentence)
    if (giving := _GIVING.search(text)) and (to := text[: giving.end()].count(" ")) in someone:
        return [
            thing.id for thing, mention in mentions if thing.kind in _STAND_INS and max(mention.places) < to
        ]
    telling = _TELLING.search(text)
    if telling is None:
        return []
    start = end = text[: telling.end()].count(" ")
    while end in someone:
        end += 1
    return [thing.id for thing, mention in mentions if start < end <= min(mention.places)]


def _by_gender(pronoun: str, things: Sequence[Thing]) -> dict[str, float]:
    """ "Her" is Auntie Winter, and not the boiler."""
    titles = {
        title for pronouns, some in _TITLES.items() if pronoun in pronouns.split() for title in some.split()
    }
    creatures = [thing for thing in things if thing.kind == "foe"] or [
        thing for thing in things if thing.kind == "character"
    ]
    return {thing.id: 0.7 for thing in creatures if titles.intersection(split(thing.name))}


def _creature_words(
    sentence: list[Word], things: Sequence[Thing], mentions: list[tuple[Thing, Mention]]
) -> set[int]:
    """ "It" is a foe unless a thing was named before it, and any beast that is named is taken for one."""
    others = [mention for thing, mention in mentions if thing.kind in ("foe", "friend", "character")]
    places = {at for mention in others if mention.sure for at in mention.places}
    kinds = {thing.kind for thing in things}
    for at, word in enumerate(sentence):
        before = [earlier.meant for earlier in sentence[:at]]
        is_first = ARTICLES.isdisjoint(before) or before[-1] in ("at", "on", "for")
        if (
            (word.meant in _PERSONAL and kinds & {"foe", "character"})
            or (word.meant in _IMPERSONAL and "foe" in kinds and (is_first or word.meant != "it"))
            or (_KINDS.get(word.stem) in kinds - {"self"} and _may_name(sentence, at))
            or (
                "foe" in kinds
                and at
                and sentence[at - 1].meant == "the"
                and vocabulary().is_creature(word.meant)
                and _may_name(sentence, at)
            )
        ):
            places.add(at)
    return places


def _may_name(sentence: list[Word], at: int) -> bool:
    """No guard is meant in "I guard Pip", or in "I march like a guard"."""
    word, before = sentence[at], sentence[at - 1].meant if at else ""
    after = sentence[at + 1].meant if at + 1 < len(sentence) else ""
    is_verb = before in _BEFORE_A_VERB or (not before and after in ARTICLES)
    lead = " ".join(earlier.meant for earlier in sentence[max(at - 3, 0) : at])
    is_any = re.search(
        r"\b(?:(?:like|into|as|for) an?(?: \w+)?|(?:am|im|be|were) (?:an?|the)(?: new)?|are the new)$", lead
    )
    # "A worm pie" is about no worm that is here.
    is_a_sort = before in ("a", "an") and bool(_SORTED.intersection(vocabulary().classes(stem(after))))
    if word.stem == "friend" and before in ("make", "be", "become", "best"):
        return False
    return word.typed not in SMALL_WORDS and not (
        is_any or is_a_sort or (is_verb and (before or vocabulary().deeds(word.stem)))
    )


def _mention(thing: Thing, sentence: list[Word], heard: Callable[[str], tuple[float, int]]) -> Mention | None:
    name, nouns = _parts(thing.name)
    hits = {part: heard(part) for part in name if heard(part)[0]}
    if thing.kind in ("friend", "self") and len(name) == 1:
        # "The kettle" is not a friend who is called Kettle.
        hits = {part: hit for part, hit in hits.items() if not _has_article(sentence, hit[1])}
    # Any word of an emoji's name will do: nobody says "mantelpiece clock".
    called = [
        one
        for words in thing.words
        for one in ([words] if words.isascii() else split(words))
        if one != "face"
    ]
    aliases = [[heard(part) for part in _parts(words)[0]] for words in called]
    alias, *its_words = max(([min(parts), *parts] for parts in aliases if parts), default=[(0, 0)])
    noun = max((hits[part][0] for part in nouns if part in hits), default=0)
    # The "big" of "a big bubble" does not describe Big Mama.
    alone = [like for part, (like, at) in hits.items() if part.isalpha() and _stands_for_a_noun(sentence, at)]
    described = max((like for like in alone if like > 0.8), default=0)
    best = max(0.85 * noun, 0.75 * alias[0], 0.5 * described)
    if not best:
        return None
    places = frozenset(at for like, at in (*hits.values(), *(its_words if alias[0] else ())) if like)
    strength = best + 0.15 * sum(like for like, _ in hits.values()) / max(len(name), 1)
    is_referred_to = any(word.meant in _PRONOUNS and not word.denied for word in sentence[max(places) :])
    if all(sentence[at].denied for at in places) and not is_referred_to:
        strength *= 0.7
    if {"with", "using"} & {word.meant for word in sentence[max(min(places) - 2, 0) : min(places)]}:
        strength *= 0.9
    return Mention(round(strength, 3), places, max(noun, alias[0]) > _PART)


def _has_article(sentence: list[Word], at: int) -> bool:
    before = [word.meant for word in sentence[max(at - 2, 0) : at]]
    if before and before[-1] not in SMALL_WORDS and before[-1] not in ("friend", "brother", "sister"):
        before.pop()
    return bool(before) and before[-1] in ("a", "an", "the", "my", "some")


def _stands_for_a_noun(sentence: list[Word], at: int) -> bool:
    after = sentence[at + 1].meant if at + 1 < len(sentence) else PAUSE
    if after in _ONES or vocabulary().is_creature(after):
        return True
    return sentence[at].meant not in _RANKS and (
        after in SMALL_WORDS or bool(vocabulary().classes(sentence[at].stem))
    )


@lru_cache(maxsize=5000)
def _parts(name: str) -> tuple[list[str], set[str]]:
    """The words of a name, and those that can stand for it alone.

    >>> _parts("Bag of Nuts 2") == (["bag", "nuts", "2"], {"bag", "nuts"})
    True
    """
    words = split(name)
    parts = [word for word in words if word not in SMALL_WORDS] or [word for word in words if word != PAUSE]
    lettered = [word for word in parts if word.isalpha() and len(word) > 1]
    before_links = {word for word, after in pairwise(words) if after in ("of", "the", PAUSE)}
    own_names = {word for word in lettered if not vocabulary().knows(word)}
    species = {
        word
        for word in lettered
        if {"creature", "people"} & {*vocabulary().classes(stem(word))} and word not in _RANKS
    }
    return parts, {*lettered[-1:], *before_links, *own_names, *species}


def _best_likeness(nouns: list[tuple[int, Word]], name: str) -> tuple[float, int]:
    """How surely one word of a name was said, and where."""
    like, _, at = max(((_likeness(word, name), not word.denied, at) for at, word in nouns), default=(0, 0, 0))
    return like, at


def _likeness(word: Word, name: str) -> float:
    typed, root = word.typed, stem(name)
    if stem(typed) == root or _NUMBERS.get(typed) == name:
        return 1
    if word.stem == root:
        return 0.9
    if vocabulary().are_synonyms(word.stem, root):
        return 0.7
    if len(typed) < 3 or len(name) < 3:
        return 0
    if _is_pet_name(typed, name):
        return 0.9
    short, long = sorted((stem(typed), root), key=len)
    if len(short) > 3 and len(long) > len(short) + 2 and (long.endswith(short) or long.startswith(short)):
        return _PART
    return 0.8 if is_misspelling(word, name) else 0


def _is_pet_name(typed: str, name: str) -> bool:
    """
    >>> [_is_pet_name(*pair) for pair in (("ratty", "rat"), ("spidey", "spider"), ("kitty", "kit"))]
    [True, True, False]
    """
    pet = typed[0] == name[0] and re.fullmatch(r"(.{3,}?)(?:ey|ie|y|o)s?", typed)
    if not pet or (vocabulary().knows(typed) and not vocabulary().is_creature(name)):
        return False
    return name.startswith(pet[1]) or name == pet[1][:-1]


def _pointed_at(
    sentence: list[Word], at: int, things: Sequence[Thing], mentions: list[tuple[Thing, Mention]]
) -> dict[str, float]:
    """What "the big one", "the little frog" or "the nearest" picks, if such a word stands at this place."""
    word = sentence[at]
    if word.meant not in _RANKS or word.denied:
        return {}
    before = [earlier.meant for earlier in sentence[max(at - 3, 0) : at]]
    after = sentence[at + 1] if at + 1 < len(sentence) else Word(PAUSE, PAUSE, PAUSE)
    named = [(thing, mention) for thing, mention in mentions if mention.sure and at + 1 in mention.places]
    if any(at in mention.places for _, mention in mentions if mention.sure):
        return {}
    if word.meant in ("back", "front", "next", "close") and "the" not in before:
        return {}
    if named:
        among = [thing for thing, _ in named]
    elif word.meant in ("back", "front", "next"):
        among = _creatures(things) if _ONES.intersection([*before, after.typed]) else []
    elif (
        after.typed in _ONES
        or after.stem in _KINDS
        or (_stands_alone(word, before) and after.meant in SMALL_WORDS)
    ):
        among = _creatures(things, _KINDS.get(after.stem, "foe"))
    else:
        among = []
    if not among:
        return {}
    ranked = sorted(among, key=lambda thing: (_RANKS[word.meant](thing), thing.distance))
    picked = ranked[min(word.meant == "other", len(ranked) - 1)]
    return {thing.id: mention.strength / 2 for thing, mention in named} | {picked.id: 1.0 if named else 0.9}


def _stands_alone(word: Word, before: list[str]) -> bool:
    return word.meant.endswith("est") or (word.meant == "other" and before[-1:] == ["the"])


def _creatures(things: Sequence[Thing], kind: str = "foe") -> list[Thing]:
    """Those of that kind, or else whatever is the nearest thing to it."""
    for kinds in ({kind}, {"character"}, {"", "item", "scenery", "friend"}):
        if found := [thing for thing in things if thing.kind in kinds]:
            return found
    return []


def _with_stand_ins(sentence: list[Word], mentions: list[tuple[Thing, Mention]]) -> list[Word]:
    plain: list[Word | None] = list(sentence)
    for thing, mention in sorted(mentions, key=lambda pair: pair[1].strength):
        if thing.kind in _STAND_INS and mention.sure and mention.strength > 0.55:
            stand_in = _STAND_INS[thing.kind]
            for at in mention.places:
                if at + 1 in mention.places:
                    plain[at] = None
                elif not vocabulary().is_creature(sentence[at].meant):
                    plain[at] = Word(stand_in, stand_in, stem(stand_in), denied=sentence[at].denied)
    return [word for word in plain if word]
