"""The plain facts of a sentence, by rule: what its verb is, what that is done to, and how to say it back."""

import re
from functools import cache
from typing import NamedTuple, cast

from tabletale.engine.ideas import LONGEST_IDEA, LONGEST_THING, ON_SOMEONE, Approach, Verb
from tabletale.understanding.sentence import ARTICLES, Word
from tabletale.understanding.targets import Found
from tabletale.understanding.vocabulary import SMALL_WORDS, paragraphs, vocabulary
from tabletale.understanding.words import PAUSE, stem

LONGEST_LABEL = 52

_LEAD_IN = re.compile(
    r"(?:(?:ok|okay|so|then|now|well|um|right|first|next|maybe|actually|please|yes|and|but|instead|just|,"
    r"|what if|how about|i think|i know) )*"
    r"(?:(?P<me>(?:can|could|may|shall|should) (?:i|we)|me and \w+"
    r"|i|im|ill|id|we|were|lets|let me) |(?:s?he|s?hes(?= \w+ing)|my (?:hero|character|robot|bot|guy)) )?"
    r"(?:(?:(?:am|are)(?= \w+ing)|will|would|all|both|just|really|also|then|gonna|wanna|please|\w{4,}ly"
    r"|(?:wants?|like|going|try|tries|trying|decide|love|need|have|start) to|(?:try|go) and) )*"
)
_NO_DEED = {
    stem(word)
    for words in ("am are is was were can cant dont have win won", "like love hate want need wish hope bet")
    for word in f"{words} think know feel mean forgot see guess wonder".split()
}
_ADDRESSED = re.compile(r"\w+ (?:us|me)\b|go away\b|stop \w+ing$|.*\b(?:you|your|youre)\b")
"""A command that is not the player's to their hero, but the hero's to somebody."""
_JOINS = frozenset({"and", "then", "but", PAUSE})
_AIMS = frozenset({"so", "to", "until", "till", "because", "while"})
_LINKS = frozenset(
    """over under through round around behind across away back about past inside like as again first together
    near really very loud hard fast still more now instead all for off along mr mrs""".split()  # noqa: SIM905
)
"""With the small words, these end the name of a thing."""
_OWNERS = frozenset({"his", "its", "their", "your"})
_TO_YOU = {
    "i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your", "mine": "yours",
    "myself": "yourself", "ourselves": "yourselves", "am": "are", "im": "you’re", "ive": "you’ve",
}  # fmt: skip
_ROUGH = ("ring", "break", "throw", "switch", "open", "shut", "heave", "look")
"""Done to something of a creature's, these are done to the creature."""


class Parse(NamedTuple):
    verb: Verb | None = None
    approaches: tuple[Approach, ...] = ()
    """Those that the verb may be, the usual one first."""
    thing: str = ""
    label: str = ""
    head: str = ""
    """The stem of the word that the hero does. Speech, questions and chatter have none."""
    at_someone: bool = False
    evidence: int = 0
    """How many words the verb's pattern took. It is 0 for a verb that says nothing of the approach."""


class _Pattern(NamedTuple):
    verb: Verb
    approaches: tuple[Approach, ...]
    needs: list[set[str]]
    is_weak: bool

    @property
    def evidence(self) -> int:
        return 0 if self.is_weak else 1 + len(self.needs)


@cache
def patterns() -> dict[str, list[_Pattern]]:
    """By the stem that they start with, the longest first."""
    found: dict[str, list[_Pattern]] = {}
    for paragraph in paragraphs("everyday.txt"):
        names, written = paragraph.split(":")
        verb, *approaches = names.split()
        for heads, *needs in (map(_choices, one.split()) for one in written.split(",")):
            for head in heads:
                pattern = _Pattern(
                    cast(Verb, verb.rstrip("?")),
                    cast("tuple[Approach, ...]", tuple(approaches)),
                    needs,
                    "?" in verb,
                )
                found.setdefault(head, []).append(pattern)
    return {head: sorted(some, key=lambda one: -len(one.needs)) for head, some in found.items()}


def _choices(written: str) -> set[str]:
    return {stem(word) if word.isalpha() else word for word in written.split("|")}


def parse(text: str, sentence: list[Word], found: Found) -> Parse:
    start, is_own = _past_lead_in(sentence, found.myself)
    if start == len(sentence):
        return Parse()
    words, someone = sentence[start:], {at - start for at in found.someone if at >= start}
    first = words[0]
    is_own = (
        is_own
        and first.stem not in _NO_DEED
        and first.meant not in SMALL_WORDS - {"get", "go", "use", "let", "do", "try"}
    )
    is_addressed = not is_own and bool(_ADDRESSED.match(" ".join(word.meant for word in words)))
    if is_addressed or not (is_own or _is_command(words, someone)):
        return _speech([word for word in words if not word.denied], is_addressed or bool(found.someone))

    joins = [at for at in range(1, len(words) - 1) if _starts_clause(words, at)]
    ends = [at for at in joins if words[at].meant in _AIMS] + [
        at for at, word in enumerate(words) if word.denied
    ]
    end = min(ends, default=len(words))
    main = max(at + 1 for at in (-1, *joins) if at + 1 < end)
    if words[main].stem in ("tell", "ask", "say", "offer"):
        # What someone is told to do is part of the telling.
        end = len(words)
    rest, inside = words[main + 1 : end], {at - main - 1 for at in someone if main < at < end}
    pattern = _fit(words[main].stem, _marks(rest, inside))
    if pattern is None and first.stem in _NO_DEED:
        return Parse(at_someone=bool(someone))
    spelt = _spelt(text, words, someone, found.names)
    thing = _thing(words, spelt, someone, range(main + 1, end)) or _thing(
        words, spelt, someone, range(1, main)
    )
    label = "" if first.meant == "am" else _label(words, spelt, joins)
    # "I do a cartwheel" is "I cartwheel".
    head = (
        next((word for word in rest if _is_verb(word)), words[main])
        if words[main].stem == "do"
        else words[main]
    )
    parsed = Parse(thing=thing, label=label, head=head.stem, at_someone=bool(someone))
    if pattern is None:
        return parsed
    # What a deed is for says more of its approach than its verb does.
    evidence = 0 if end < len(words) and words[end].meant in _AIMS else pattern.evidence
    return parsed._replace(verb=pattern.verb, approaches=pattern.approaches, evidence=evidence)


def _past_lead_in(sentence: list[Word], myself: set[int]) -> tuple[int, bool]:
    """Where the deed begins, after "can I just" and "I don't hit it, I", and whether "I" do it."""
    start, is_own = 0, False
    while start < len(sentence):
        lead_in = _LEAD_IN.match("".join(f"{word.meant} " for word in sentence[start:]))
        assert lead_in is not None
        start, is_own = start + len(lead_in[0].split()), bool(lead_in["me"])
        if start == len(sentence) or not (sentence[start].denied or start in myself):
            break
        start += 1
        while start < len(sentence) and sentence[start].denied:
            start += 1
    return start, is_own


def _speech(words: list[Word], is_addressed: bool) -> Parse:
    """ "You smell" is "I say that you smell", but a question is no insult."""
    is_question = bool(words) and "asking" in vocabulary().classes(words[0].stem)
    pattern = _fit("say", {"+", *_marks(words, set())}) if is_addressed and not is_question else None
    if pattern is None or pattern.is_weak:
        return Parse(at_someone=is_addressed)
    return Parse(pattern.verb, pattern.approaches, at_someone=True, evidence=pattern.evidence)


def _is_command(words: list[Word], someone: set[int]) -> bool:
    """The lexicon has more than verbs, so "happy birthday" must not be one."""
    is_plain = words[0].stem in patterns() or 1 in someone or (len(words) > 1 and not _is_noun(words[1]))
    return _is_verb(words[0]) and 0 not in someone and is_plain


def _is_verb(word: Word) -> bool:
    is_a_remark = word.meant in ("hello", "hi", "please", "sorry") or "praise" in vocabulary().classes(
        word.stem
    )
    return not is_a_remark and bool(
        word.stem in patterns() or vocabulary().deeds(word.stem) or word.meant in ("use", "get", "make")
    )


def _starts_clause(words: list[Word], at: int) -> bool:
    word, after = words[at].meant, words[at + 1]
    if word in ("so", "until", "till", "because", "while"):
        return True
    return word in _JOINS | _AIMS and _is_verb(after) and after.meant not in ("sleep", "bed", "safety")


def _marks(rest: list[Word], someone: set[int]) -> set[str]:
    """All that a pattern may ask of the words after the verb."""
    marks = {word.stem for word in rest} | {stem(word.typed) for word in rest}
    marks |= {
        f"<{name}>"
        for at, word in enumerate(rest)
        if at not in someone
        for name in vocabulary().classes(word.stem)
    }
    if all(not _is_noun(word) for word in rest) and not someone:
        marks.add("$")
    if someone:
        marks.add("+")
        first = last = min(someone)
        while last + 1 in someone:
            last += 1
        if not any(word.meant in (SMALL_WORDS | _LINKS) - ARTICLES - {"up"} for word in rest[:first]):
            owner, owned = rest[last], rest[last + 1 : last + 2]
            may_own = owner.meant in {*_OWNERS, "her"} or owner.typed.endswith("s")
            marks.add("@s" if may_own and owned and _is_noun(owned[0]) else "@")
    return marks


def _fit(head: str, marks: set[str]) -> _Pattern | None:
    fitting = (one for one in patterns().get(head, ()) if all(need & marks for need in one.needs))
    # "I eat the frog's dinner" is a meal, but "I drop the frog" is no throw.
    return next(
        (
            one
            for one in fitting
            if one.verb in ON_SOMEONE or marks.isdisjoint(["@", *["@s"] * (one.verb in _ROUGH)])
        ),
        None,
    )


def _is_noun(word: Word) -> bool:
    return word.meant not in SMALL_WORDS | _LINKS | _AIMS | _OWNERS and not re.fullmatch(
        r"\w{4,}ly|wh(?:at|ich|ere|o|y|en)|how", word.meant
    )


def _thing(words: list[Word], spelt: list[str], someone: set[int], among: range) -> str:
    """The first thing that is named, if it is neither alive nor the hero's own."""
    name: list[str] = []
    for at in among:
        meant = words[at].meant
        if at not in someone and meant not in _TO_YOU and (_is_noun(words[at]) or (name and meant == "of")):
            name.append(spelt[at])
        elif (name and name[-1] != "of") or meant in ("my", "our"):
            break
    said = " ".join(name).removesuffix(" of")
    return f"the {said}" if said and len(f"the {said}") <= LONGEST_THING else ""


def _spelt(text: str, words: list[Word], someone: set[int], names: set[str]) -> list[str]:
    """As they are said back: mended where that is safe, with their apostrophes and names' capitals."""
    typed = {re.sub(r"\W", "", word): word for word in re.findall(r"\w+['’]\w+", text[:LONGEST_IDEA].lower())}
    spelt = [typed.get(word.typed) or (word.meant if word.surely else word.typed) for word in words]
    capitals = {name.lower() for name in names if name.istitle()}
    for at, word in enumerate(words):
        if (
            at in someone
            and {word.typed, word.typed.removesuffix("s")} & capitals
            and (at - 1 in someone or words[at - 1].meant not in ARTICLES)
        ):
            spelt[at] = (
                spelt[at].capitalize() if spelt[at - 1].istitle() or at - 1 not in someone else spelt[at]
            )
    return spelt


def _label(words: list[Word], spelt: list[str], joins: list[int]) -> str:
    """As a command, with as many of its clauses as a card has room for."""
    verbs = {0, *(at + 1 for at in joins if words[at].meant in _JOINS)}
    parts = [
        vocabulary().base(word.meant if word.surely or (at in verbs and _is_verb(word)) else word.typed)
        if at in verbs
        else _TO_YOU.get(word.meant, spelt[at])
        for at, word in enumerate(words)
    ]
    for end in (len(words), *reversed(joins)):
        label = " ".join(parts[:end]).replace(f" {PAUSE}", PAUSE).strip(PAUSE)
        if len(label) <= LONGEST_LABEL:
            return label[:1].upper() + label[1:]
    return ""
