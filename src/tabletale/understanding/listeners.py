"""The built-in listener, the better one that adds a downloaded model to it, and the choice between them."""

import logging
import threading
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Literal

import numpy as np

from tabletale.engine.ideas import APPROACHES, BY_TOUCH, PICTURES, SURE, Approach, Gist, Idea, Thing, Verb
from tabletale.models.catalogue import LISTENER
from tabletale.understanding.encoder import Encoder, Vector
from tabletale.understanding.features import features
from tabletale.understanding.gist import Parse, parse
from tabletale.understanding.matching import match
from tabletale.understanding.sentence import Word, read
from tabletale.understanding.targets import find_things
from tabletale.understanding.vocabulary import FOLDER, vocabulary

logger = logging.getLogger(__name__)

WORD_WEIGHTS = FOLDER / "word_weights.npz"
ENCODER_WEIGHTS = FOLDER / "encoder_weights.npz"

CAUTION = 0.7
"""Taken off the score for an attack. To hit what a child meant to hug is worse than the other way round."""

HINT = 2
"""Added to the score for each approach that an everyday verb may be, for each word of its pattern."""
DOUBT = 1.5
"""Taken off the score for an attack, a wish or chatter, where no word of a deed suggests one."""
VERY_SURE = 0.9
"""Above this weight, an approach overrules a verb's pattern."""

_SOCIAL = ("befriend", "give", "scare", "trick", "talk", "perform")
_HANDS_ON = ("force", "athletics", "help", "attack")
_KIND: tuple[Approach, ...] = ("befriend", "give", "help")
_SPEECH: dict[Approach, Verb | None] = {
    "trick": "fib", "scare": "threaten", "talk": None, "give": "favour", "perform": None,
}  # fmt: skip
"""What words that are said aloud amount to. The lines for a trick may tell of a tripwire."""
_NEVER_ALONE = ("pelt", "lure", "scold", "sulk", "fib", "threaten")
_WIELDING = ("use", "swing", "fire", "cast", "aim", "run", "go")
_FAMILY = ("mum", "mom", "mummy", "mommy", "dad", "daddy")
_SUGGESTED_BY: dict[Approach, set[str]] = {
    "attack": {"attack", "weapon", "throw"},
    "impossible": {"impossible"},
    "none": {"none"},
}

_opening = threading.Lock()


class Listener:
    """The built-in listener. Any thread may use it. It reads a text as far as `LONGEST_IDEA`."""

    def __init__(self) -> None:
        with np.load(WORD_WEIGHTS) as saved:
            self._rows = {name: row for row, name in enumerate(saved["names"].tobytes().decode().split("\n"))}
            self._weights: Vector = saved["weights"] * saved["scale"]

    def understand(self, text: str, things: Sequence[Thing] = ()) -> Idea:
        """`things` are those that the speaker can see."""
        sentence = read(text)
        found = find_things(sentence, things)
        parsed = parse(text, sentence, found)
        approaches = self._approaches(found.plain, parsed)
        likeliest = next(iter(approaches))
        deed = next(one for one in approaches if one in PICTURES)
        verb = _verb(
            parsed,
            deed,
            approaches[deed],
            is_stray=bool(parsed.thing) and not (found.someone or found.things),
        )
        pattern = parsed.pattern
        if pattern and verb == pattern.verb and (verb not in ("tell", "other") or len(pattern.needs) > 1):
            approaches = _led_by(approaches, pattern.approaches)
            deed = next(one for one in approaches if one in PICTURES)
        is_kind = deed in _KIND and (
            parsed.pattern.approaches[0] in _KIND if parsed.pattern else approaches[deed] >= VERY_SURE
        )
        if verb == "other" and parsed.at_someone and is_kind:
            verb = "favour"
        gist, fits = (
            Gist(verb=verb, thing=parsed.thing, deed=parsed.deed),
            partial(match, sentence, likeliest),
        )
        return Idea(
            text,
            approaches,
            found.things,
            fits,
            gist=gist,
            at=_aim(parsed, verb, deed),
            is_unnamed=found.is_unnamed,
            missing=found.missing,
        )

    def _approaches(self, sentence: list[Word], parsed: Parse) -> dict[Approach, float]:
        scores = self._scores(sentence)
        for approach, more in _leanings(sentence, parsed):
            scores[APPROACHES.index(approach)] += more
        odds = np.exp(scores - scores.max(), dtype=float)
        return {APPROACHES[at]: float(odds[at] / odds.sum()) for at in np.argsort(-odds)}

    def _scores(self, sentence: list[Word]) -> Vector:
        known = {self._rows[name]: value for name, value in features(sentence).items() if name in self._rows}
        return np.array(list(known.values()), np.float32) @ self._weights[list(known)]


def _leanings(sentence: list[Word], parsed: Parse) -> Iterator[tuple[Approach, float]]:
    """What the shape of a sentence adds to the scores that its words have."""
    yield "attack", -CAUTION
    if not sentence:
        yield "none", 100
        return
    said = {name for word in sentence if not word.denied for name in vocabulary().classes(word.stem)}
    if parsed.head:
        yield from ((one, -DOUBT) for one, classes in _SUGGESTED_BY.items() if classes.isdisjoint(said))
        if "impossible" not in said and parsed.at_someone:
            yield "impossible", -DOUBT
        if "weapon" in said and said.isdisjoint({"attack", "throw"}) and parsed.head not in _WIELDING:
            # A sword may be flashed, dropped or polished.
            yield "attack", -DOUBT
        if parsed.at_someone and not parsed.pattern:
            # To chip a statue's nose off is no kindness, though it has the shape of one.
            yield from ((one, -DOUBT) for one in _KIND if said.isdisjoint({one, "food", "gift"}))
    elif parsed.at_someone:
        # "The troll explodes" is not said to the troll.
        yield "talk", DOUBT * (sentence[0].meant != "the")
        yield "impossible", DOUBT if sentence[0].meant == "the" else -DOUBT
    if parsed.head in ("tell", "say", "ask"):
        yield "attack", -2 * DOUBT
    if sentence[0].meant in _FAMILY:
        yield "none", DOUBT
    elif parsed.at_someone and "none" not in said:
        yield "none", -DOUBT * (1 if parsed.head else 2)
    pattern = parsed.pattern
    is_a_request = "none" in said and pattern and pattern.verb in ("eat", "drink", "go")
    if pattern and not (pattern.is_weak or is_a_request):
        yield pattern.approaches[0], HINT
        yield from ((one, HINT * (1 + len(pattern.needs))) for one in pattern.approaches)


def _led_by(approaches: dict[Approach, float], fitting: Sequence[Approach]) -> dict[Approach, float]:
    """The likeliest that fits becomes the first deed, or a present might be told and a leap rolled."""
    order = list(approaches)
    first = next(at for at, one in enumerate(order) if one in PICTURES)
    order.insert(first, order.pop(min(map(order.index, fitting))))
    return dict(zip(order, approaches.values(), strict=True))


def _verb(parsed: Parse, approach: Approach, weight: float, *, is_stray: bool) -> Verb | None:
    """None where the approach says it all, as `sneak` does of "I hide". A stray thing is not in sight."""
    pattern = parsed.pattern
    if (pattern and pattern.verb == "tell") or (parsed.at_someone and not (parsed.head or pattern)):
        # Words that are said are never a search or a leap, whatever they speak of.
        is_sure = weight >= (SURE if parsed.head else SURE / 2)
        if approach == "scare" and parsed.head in ("shout", "yell") and not parsed.at_someone:
            return "shout"
        if approach == "talk" and parsed.head in ("say", "tell"):
            return "tell"
        return _SPEECH.get(approach, "tell") if is_sure else "tell"
    if pattern and (approach in pattern.approaches or weight < (SURE if pattern.is_weak else VERY_SURE)):
        return pattern.verb
    if pattern and pattern.is_weak and parsed.at_someone and approach in ("athletics", "flee"):
        # To splash the troll so that it goes soggy is not to go for a paddle.
        return pattern.verb
    is_its_word = not parsed.head or approach in vocabulary().deeds(parsed.head)
    is_particular = (
        (is_stray and approach in _HANDS_ON)
        or (approach in ("build", "perform") and parsed.thing and not parsed.at_someone)
        or (parsed.is_on_a_thing and parsed.at_someone and approach not in ("attack", "give"))
    )
    if is_its_word and weight >= (SURE if parsed.head else SURE / 2) and not is_particular:
        return None
    # With no creature named, these are for whoever is watching, and their lines do not say what was done.
    is_a_display = approach in ("scare", "perform") and not (parsed.at_someone or parsed.thing)
    return (
        None if weight >= SURE and (is_a_display or (approach == "attack" and parsed.at_someone)) else "other"
    )


def _aim(parsed: Parse, verb: Verb | None, approach: Approach) -> Literal["", "someone", "nobody"]:
    """ "I hug the lamp" is for nobody, but "I sing a song" is for whoever is listening."""
    if verb and parsed.pattern and parsed.pattern.is_alone:
        return "nobody"
    if parsed.at_someone or parsed.head == "say" or verb in _NEVER_ALONE:
        return "someone"
    is_for_a_thing = parsed.thing and (approach not in _SOCIAL or verb in BY_TOUCH)
    return "nobody" if parsed.head and (is_for_a_thing or (verb == "other" and not parsed.pattern)) else ""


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
