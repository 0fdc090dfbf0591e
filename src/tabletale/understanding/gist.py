"""The plain facts of a sentence, by rule: whether it is a deed, its verb, and what that is done to."""

import re
from functools import cache
from itertools import takewhile
from typing import NamedTuple, cast

from tabletale.engine.ideas import LONGEST_DEED, ON_SOMEONE, Approach, Verb
from tabletale.understanding import saying
from tabletale.understanding.sentence import ARTICLES, Word
from tabletale.understanding.targets import Found
from tabletale.understanding.vocabulary import SMALL_WORDS, paragraphs, vocabulary
from tabletale.understanding.words import PAUSE, stem

_LEAD_IN = re.compile(
    r"(?:(?:ok|okay|so|then|now|well|um|right|first|next|maybe|actually|please|yes|and|but|instead|just|,"
    r"|what if|how about|i think|i know) )*"
    r"(?:(?P<me>(?:can|could|may|shall|should) (?:i|we)|me and \w+|i|im|ill|id|we|were|lets|let me) "
    r"|(?:s?he|s?hes(?= \w+ing)|my (?:hero|character|robot|bot|guy)) )?"
    r"(?:(?:(?:am|are)(?= \w+ing)|will|would|should|could|must|all|both|just|really|also|then"
    r"|gonna|wanna|please|\w{4,}ly"
    r"|(?:wants?|like|going|try|tries|trying|decide|love|need|have|start) to|(?:try|go) and(?! see)) )*"
)
_NO_DEED = {
    stem(word)
    for words in ("am are is was were can cant dont have win won", "like love hate want need wish hope bet")
    for word in f"{words} think know feel mean forgot see guess wonder".split()
} | SMALL_WORDS - {"get", "go", "use", "let", "do", "try"}
_ADDRESSED = re.compile(r"\w+ (?:us|me)\b|go away\b|stop \w+ing$|.*\b(?:you|your|youre)\b")
"""A command that is not the player's to their hero, but the hero's to somebody."""
_PLEA = re.compile(
    r"(?:please )?(?:dont (?:(?P<comfort>worry|cry|be (?:sad|scared|afraid|frightened))|\w+ (?P<us>me|us))"
    r"|(?:no|no more|stop) \w+ing)\b"
)
"""A denial that is said to somebody."""
_REASON = re.compile(r"(?!.*\byou)(?:the|he|hes|she|shes|its|they|theres) .*? so (?:i|we) ")
"""What leads up to the deed in "It is going to burst, so I hide"."""
_OURSELVES = frozenset({"i", "im", "we", "were", "my", "our"})
_JOINS = frozenset({"and", "then", "but", PAUSE})
_AIMS = frozenset({"so", "to", "until", "till", "because", "while"})
_TELLING = ("tell", "ask", "say", "offer", "write")
_UNSOCIABLE = ("eat", "drink", "sit", "sleep", "wait", "shield", "summon", "shout", "fish", "music")
"""These are done to nobody even where someone is mentioned: "I sit behind the troll"."""


class Pattern(NamedTuple):
    verb: Verb
    approaches: tuple[Approach, ...]
    """Those that the verb may be, the usual one first."""
    needs: list[set[str]]
    is_alone: bool
    is_weak: bool
    """It says nothing of the approach."""


class Parse(NamedTuple):
    at_someone: bool = False
    pattern: Pattern | None = None
    head: str = ""
    """The stem of the word that the hero does. Speech, questions and chatter have none."""
    thing: str = ""
    deed: str = ""
    is_on_a_thing: bool = False
    """The thing is the verb's own object, as the tree is in "I shake the tree at the troll"."""


@cache
def patterns() -> dict[str, list[Pattern]]:
    """By the stem that they start with, the longest first."""
    found: dict[str, list[Pattern]] = {}
    for paragraph in paragraphs("everyday.txt"):
        names, written = paragraph.split(":")
        name, *others = names.split()
        verb, approaches = cast(Verb, name.rstrip("?")), cast("tuple[Approach, ...]", tuple(others))
        for told, some in zip((verb, "other"), written.split(";"), strict=False):
            for heads, *needs in (map(_choices, one.split()) for one in some.split(",")):
                pattern = Pattern(told, approaches, needs, verb not in ON_SOMEONE, "?" in name)
                for head in heads:
                    found.setdefault(head, []).append(pattern)
    return {head: sorted(some, key=lambda one: -len(one.needs)) for head, some in found.items()}


def _choices(written: str) -> set[str]:
    return {stem(word) if word.isalpha() else word for word in written.split("|")}


def parse(text: str, sentence: list[Word], found: Found) -> Parse:
    start, is_own = _past_lead_in(sentence, found.myself)
    if not is_own and (reason := _REASON.match(" ".join(word.meant for word in sentence))):
        start, is_own = len(reason[0].split()), True
    words, someone = sentence[start:], {at - start for at in found.someone if at >= start}
    if plea := _PLEA.match(" ".join(word.meant for word in sentence)):
        if plea["comfort"]:
            return Parse(at_someone=True, pattern=_fit("comfort", set()))
        if plea["us"] or not words:
            return Parse(at_someone=True)
    if not words:
        return Parse(at_someone=bool(found.someone) and sentence[0].meant == "dont")
    if (
        len(words) > 2
        and 0 in someone
        and not found.is_unnamed
        and words[1].typed.endswith("s")
        and _is_verb(words[1])
    ):
        return _by_another(words, saying.spelt(text, words, someone, found.names))
    is_own = is_own and words[0].stem not in _NO_DEED
    is_addressed = not is_own and _is_addressed(words, someone)
    if is_addressed or not (is_own or _is_command(words, someone)):
        is_greeted = len(words) > 1 and words[0].meant in ("bye", "goodbye") and "bye" not in words[-1].meant
        is_addressed = is_addressed or is_greeted or bool(found.someone)
        return _speech([word for word in words if not word.denied], is_addressed)

    joins = [at for at in range(1, len(words) - 1) if _starts_clause(words, at)]
    aims = [at for at in joins if words[at].meant in _AIMS]
    end = min([*aims, *(at for at, word in enumerate(words) if word.denied), len(words)])
    # The last clause counts, or the last that has someone in it: "I climb on his back and hold on".
    last = max((at for at in someone if at < end), default=end)
    main = max(at + 1 for at in (-1, *joins) if at + 1 < end and at < last)
    end = min([*(at for at in joins if at > max(main, last)), end])
    # What someone is told to do is part of the telling.
    if tellings := [at + 1 for at in (-1, *joins) if at < main and words[at + 1].stem in _TELLING]:
        main, end = tellings[0], len(words)
    head, rest = words[main], words[main + 1 : end]
    pattern = _fit(head.stem, _marks(rest, {at - main - 1 for at in someone if main < at < end}))
    # "I do a cartwheel" is "I cartwheel", and "I go for a swim" is "I swim".
    is_light = (head.stem == "do" and not pattern) or (
        head.stem == "go" and rest[:1] and rest[0].meant == "for"
    )
    if does := is_light and next(filter(_is_verb, rest), None):
        head, pattern, end = does, _fit(does.stem, {"$"}), main
    if pattern is None and words[0].stem in _NO_DEED:
        return Parse(at_someone=bool(someone))
    if pattern and main and not (pattern.is_alone or someone) and any(one.meant == "it" for one in rest):
        # "I pick up a stick and wave it" greets nobody.
        pattern = None
    if pattern and pattern.needs and end in aims and not (pattern.is_alone or someone):
        # A tongue that is stuck out to catch the rain teases nobody.
        pattern = None
    if pattern and end in aims and (pattern.is_alone or len(pattern.needs) < 2):
        # What a deed is for says more of its approach than its verb does.
        is_for_someone = pattern.is_alone and max(someone, default=0) > end
        pattern = None if is_for_someone else pattern._replace(is_weak=True)

    said = saying.spelt(text, words, someone, found.names)
    verbs = {
        at + 1 for at in (-1, *joins) if (at < 0 or words[at].meant in _JOINS) and _is_verb(words[at + 1])
    }
    thing = saying.thing(words, said, someone, range(main + 1, end))
    cuts = [at for at in joins if at < main] if tellings or head.stem in _TELLING else joins
    deed = saying.quotation(words, said) or saying.deed(words, said, verbs, cuts, main)
    deed = "" if words[0].meant == "am" else deed
    if found.missing:
        deed = re.sub(rf"\bthe {found.missing}(['’]?s\b)?", lambda owns: "its" if owns[1] else "it", deed)
    is_on_a_thing = bool(thing) and main + 2 not in someone and words[main + 1].meant in ARTICLES
    if head.stem in ("tell", "ask", "say") and not is_on_a_thing and rest[:1] and rest[0].meant != "to":
        # It is only spoken of, and must not be the one who answers.
        thing = ""
    return Parse(
        at_someone=bool(someone),
        pattern=pattern,
        head=head.stem,
        thing=thing,
        deed=deed,
        is_on_a_thing=is_on_a_thing,
    )


def _by_another(words: list[Word], said: list[str]) -> Parse:
    """ "Pip distracts him" is "I get Pip to distract him", and is not said to Pip."""
    end = next((at for at, word in enumerate(words) if at > 1 and word.meant in _JOINS), len(words))
    rest = saying.deed(words[1:end], said[1:end], {0}, [], 0)
    deed = f"get {said[0].capitalize()} to {rest}"
    return Parse(at_someone=True, head="get", deed=deed if rest and len(deed) <= LONGEST_DEED else "")


def _past_lead_in(sentence: list[Word], myself: set[int]) -> tuple[int, bool]:
    """Where the deed begins, after "can I just" or "I don't hit it, I", and whether "I" do it."""
    start, is_own = 0, False
    while start < len(sentence):
        lead_in = _LEAD_IN.match("".join(f"{word.meant} " for word in sentence[start:]))
        assert lead_in is not None
        start += len(lead_in[0].split())
        is_doing = "ing" in " ".join([lead_in[0], *(word.meant[-3:] for word in sentence[start : start + 1])])
        is_own = bool(lead_in["me"]) and (
            is_doing or "gonna" in lead_in[0] or lead_in["me"] not in ("im", "were")
        )
        if start == len(sentence) or not (sentence[start].denied or start in myself):
            break
        start += 1
        while start < len(sentence) and sentence[start].denied:
            start += 1
    return start, is_own


def _is_addressed(words: list[Word], someone: set[int]) -> bool:
    """ "Go to sleep, Warden" ends with who it is said to, but "hug the Warden" does not."""
    name = min(someone, default=0)
    before = words[name - 1]
    is_called = (
        name > 1
        and len(words) - 1 in someone
        and (before.meant in (PAUSE, "mr") or not saying.is_link(before))
    )
    has_article = any(word.meant in ARTICLES for word in words)
    return (is_called and not has_article) or bool(_ADDRESSED.match(" ".join(word.meant for word in words)))


def _speech(words: list[Word], is_addressed: bool) -> Parse:
    """ "You smell" is "I say that you smell", but a question is no insult."""
    is_question = bool(words) and "asking" in vocabulary().classes(words[0].stem)
    pattern = _fit("say", {"+", *_marks(words, set())}) if is_addressed and not is_question else None
    return Parse(at_someone=is_addressed, pattern=None if pattern is None or pattern.is_weak else pattern)


def _is_command(words: list[Word], someone: set[int]) -> bool:
    """The lexicon has more than verbs, so "happy birthday" must not be one."""
    is_plain = words[0].stem in patterns() or 1 in someone or (len(words) > 1 and saying.is_link(words[1]))
    return _is_verb(words[0]) and 0 not in someone and is_plain


def _is_verb(word: Word) -> bool:
    if word.meant in ("hello", "hi", "please", "sorry") or "praise" in vocabulary().classes(word.stem):
        return False
    return word.stem in patterns() or bool(vocabulary().deeds(word.stem))


def _starts_clause(words: list[Word], at: int) -> bool:
    word, after = words[at].meant, words[at + 1]
    if word in _AIMS - {"to"}:
        return True
    return word in {"to", *_JOINS} and _is_verb(after) and after.meant not in ("sleep", "bed", "safety")


def _marks(rest: list[Word], someone: set[int]) -> set[str]:
    """All that a pattern may ask of the words after the verb."""
    marks = {word.stem for word in rest} | {stem(word.typed) for word in rest}
    lifeless = (word for at, word in enumerate(rest) if at not in someone)
    marks |= {f"<{name}>" for word in lifeless for name in vocabulary().classes(word.stem)}
    marks |= {f"^{rest[0].meant}", f"{rest[-1].meant}$"} if rest else set()
    if _is_of_another(rest, someone):
        marks -= {"<insult>", "<praise>", "home", "bad", "alone"}
    if not any(_ends_a_meal(rest, at) for at in range(len(rest)) if at not in someone):
        marks.discard("<food>")
    if not someone:
        return marks | {"$"} if all(map(saying.is_link, rest)) else marks
    first = last = min(someone)
    while last + 1 in someone and rest[first].meant not in ("his", "its", "their"):
        last += 1
    if [word.meant for word in rest[:first] if word.meant not in ARTICLES][-1:] == ["for"]:
        return marks | {"for+"}
    if [word.meant for word in rest[last + 1 : last + 2]] == ["to"]:
        marks.add("@to")
    may_own = rest[last].meant in ("her", "their") or rest[last].typed.endswith("s")
    owned = [*takewhile(lambda word: not saying.is_link(word), rest[last + 1 :])] if may_own else []
    if any(
        saying.is_link(word) and word.meant not in {"up", "mr", "mrs", *ARTICLES} for word in rest[:first]
    ):
        # What is put on Meg's grave is not put on Meg.
        is_apart = owned and {"place", "thing", "barrier"} & {*vocabulary().classes(owned[-1].stem)}
        return marks | {"+s" if is_apart else "+"}
    return marks | {"+", "@s" if owned else "@"}


def _is_of_another(rest: list[Word], someone: set[int]) -> bool:
    """Whether the words speak of anyone but their hearer. "We taste horrible" is no insult."""
    for at, word in reversed([*enumerate(rest)]):
        if word.meant in ("you", "your", "youre"):
            return False
        if word.meant in _OURSELVES or (
            word.meant == "the" and at > min(someone, default=at) and at + 1 in someone
        ):
            return not any(one.meant in ("he", "hes", "she", "shes", "its") for one in rest[at:])
    return False


def _ends_a_meal(rest: list[Word], at: int) -> bool:
    """A tea towel is no food."""
    is_last = at + 1 == len(rest) or saying.is_link(rest[at + 1])
    return is_last and "food" in vocabulary().classes(rest[at].stem)


def _fit(head: str, marks: set[str]) -> Pattern | None:
    """ "I throw a box over the troll" is aimed at the troll, so it is no mere throw."""
    for one in patterns().get(head, ()):
        is_for_someone = marks & {"@", "@s", "for+", "+s"} or ("+" in marks and one.verb not in _UNSOCIABLE)
        if all(need & marks for need in one.needs) and not (one.is_alone and is_for_someone):
            return one
    return None
