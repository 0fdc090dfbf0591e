"""The words for an idea: its card's label, and a line for its outcome that has not been told yet (SE-36)."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final
from zlib import crc32

from tabletale.engine.chance import Context
from tabletale.engine.ideas import Approach
from tabletale.games.squishy_eggs.my_idea import soft_spots
from tabletale.games.squishy_eggs.my_idea.deeds import Deed, Venture
from tabletale.games.squishy_eggs.my_idea.getting_about import Cross, Perch
from tabletale.games.squishy_eggs.my_idea.targets import definite
from tabletale.games.squishy_eggs.personality import BandName, Kind, Lines, Outcomes, says
from tabletale.games.squishy_eggs.state import Hero, Monster
from tabletale.kit.words import capital

_LABELS: Final[dict[Approach, tuple[str, str]]] = {
    "attack": ("Bonk {target}", "Practise your best moves"),
    "befriend": ("Be nice to {target}", "Be nice to everyone"),
    "give": ("Give {target} a treat", "Share something out"),
    "scare": ("Scare {target}", "Be very scary"),
    "trick": ("Trick {target}", "Play a trick"),
    "sneak": ("Sneak round {target}", "Hide"),
    "search": ("Have a good look at {target}", "Have a good look round"),
    "force": ("Push {target}", "Use your muscles"),
    "athletics": ("Leap over {target}", "Leap about"),
    "talk": ("Talk to {target}", "Say it out loud"),
    "help": ("Help {target}", "Look after yourself"),
    "build": ("Make something for {target}", "Build something"),
    "flee": ("Run from {target}", "Run for it"),
    "perform": ("Put on a show for {target}", "Put on a show"),
}
"""With a target, and without."""
_PARTICULAR_LABELS: Final[dict[tuple[Approach, str], str]] = {
    ("attack", "friend"): "Play-fight with {target}",
    ("attack", "person"): "Play-fight with {target}",
    ("attack", "item"): "Swish {target} about",
    ("give", "scenery"): "Leave a present by {target}",
    ("give", "item"): "Share {target}",
    ("scare", "item"): "Look fierce with {target}",
    ("scare", "scenery"): "Make a racket by {target}",
    ("trick", "item"): "Do a trick with {target}",
    ("trick", "scenery"): "Play a trick with {target}",
    ("sneak", "monster"): "Hide from {target}",
    ("sneak", "friend"): "Hide {target}",
    ("sneak", "scenery"): "Hide behind {target}",
    ("sneak", "item"): "Hide behind {target}",
    ("sneak", "water"): "Hide by {target}",
    ("search", "scenery"): "Search {target}",
    ("force", "item"): "Give {target} a squeeze",
    ("force", "water"): "Make a splash",
    ("athletics", "scenery"): "Climb {target}",
    ("athletics", "water"): "Swim",
    ("athletics", "pit"): "Teeter on the edge",
    ("athletics", "bridge"): "Balance on {target}",
    ("athletics", "flowers"): "Skip through {target}",
    ("help", "scenery"): "Tidy up {target}",
    ("help", "item"): "Take care of {target}",
    ("build", "monster"): "Build a trap for {target}",
    ("build", "scenery"): "Build something by {target}",
    ("build", "water"): "Build a way over {target}",
    ("build", "item"): "Make something with {target}",
    ("flee", "friend"): "Race {target}",
    ("flee", "item"): "Run off with {target}",
    ("perform", "item"): "Put on a show with {target}",
}
_PLAIN: Final = Outcomes(
    success=("{hero} does it!", "It works, just as {hero} hoped."),
    failure=("{hero} does not quite manage it.", "So near! But not this time, {hero}."),
)
"""For a pack that has no outcomes at all, such as one that a game saved before there were any has pinned."""
_TYPICAL: Final = ("hug", "feed", "sing", "dance", "roar", "boo", "ask", "present")
"""An approach's own lines suit these. After any other verb's lines come those that suit anything."""
_MILDER: Final[dict[BandName, BandName]] = {"critical_success": "success", "critical_failure": "failure"}


def _sorts(it: Venture) -> tuple[str, ...]:
    kind: Kind = it.target.kind
    if it.target.tile and it.target.tile.name == "water" and says(it.words, ("jump over", "leap over")):
        return "pit", kind
    return (it.target.tile.name, kind) if it.target.tile else (kind,)


def _grouped(outcomes: Iterable[Outcomes], sorts: tuple[str, ...], approach: str) -> list[list[Outcomes]]:
    """Those that fit, in groups from the most particular to the most general."""

    def rank(one: Outcomes) -> tuple[int, ...]:
        return not one.approaches, sorts[0] not in one.targets, len(one.approaches)

    fits = [
        one
        for one in outcomes
        if (not one.approaches or approach in one.approaches)
        and (not one.targets or any(sort in one.targets for sort in sorts))
    ]
    return [list(group) for _, group in groupby(sorted(fits, key=rank), rank)]


def _own(it: Venture) -> Sequence[Outcomes]:
    """A monster's own lines were written for the fight, unless they name their targets."""
    own = it.target.personality.outcomes
    befriended = it.target.kind == "person" and isinstance(it.target.piece, Monster)
    if it.words and it.target.kind == "scenery":
        # What a signpost does whatever is tried is no answer to words.
        return [one for one in own if one.approaches or one.words]
    return [one for one in own if one.targets] if befriended else own


def _kept(it: Venture) -> Iterator[list[Outcomes]]:
    """The outcomes that are kept for the words that the player said, or for their verb."""
    for written in (_own(it), it.scene.pack.outcomes) if it.words else ():
        said = (one for one in written if it.gist.verb in one.verbs or says(it.words, one.words))
        yield from _grouped(said, _sorts(it), it.approach)
    if it.gist.verb not in (None, "other", *_TYPICAL):
        yield from _grouped((one for one in it.scene.pack.outcomes if "other" in one.verbs), _sorts(it), "")


def _pools(groups: Iterable[list[Outcomes]], band: BandName) -> list[Lines]:
    bands = [band, *filter(None, [_MILDER.get(band)])]
    pools = ([text for one in group for text in getattr(one, name)] for group in groups for name in bands)
    return [{crc32(text.encode()): text for text in pool} for pool in pools if pool]


def _usual_pools(it: Venture, band: BandName) -> list[Lines]:
    """Sorting through a pack's hundreds of lines is most of an idea's work, so it is done once."""
    is_typical = it.gist.verb in (None, *_TYPICAL)
    pack, sorts = it.scene.pack, _sorts(it)
    own, approach = (tuple(_own(it)), it.approach) if is_typical else ((), "")
    if (key := (own, sorts, approach, band)) not in pack.sorted_lines:
        unworded = (
            [one for one in written if not (one.words or one.verbs)] for written in (own, pack.outcomes)
        )
        groups = (group for outcomes in unworded for group in _grouped(outcomes, sorts, approach))
        pack.sorted_lines[key] = _pools(groups, band)
    return pack.sorted_lines[key]


def _fill(text: str, it: Venture, target: str) -> str:
    names = {"hero": it.hero.name, "target": target, **it.gist.blanks}

    def name(blank: re.Match[str]) -> str:
        starts_a_sentence = blank[1] != "hero" and re.search(r"(^|[.!?]”? )$", text[: blank.start()])
        return capital(names[blank[1]]) if starts_a_sentence else names[blank[1]]

    return re.sub(r"\{(hero|target|thing|deed)\}", name, text).strip()


def label(it: Venture, deed: Deed) -> str:
    if it.item and it.approach == "give" and it.target.kind in ("monster", "person"):
        return f"Give {it.target.name} {definite(it.hero.items[it.item].name)}"
    if it.approach == "athletics" and isinstance(deed, Cross):
        return f"Get across {it.target.name}"
    worded = [one.label for group in _kept(it) for one in group]
    if (
        it.approach == "athletics"
        and not it.gist.verb
        and _sorts(it) == ("scenery",)
        and not isinstance(deed, Perch)
    ):
        worded.append("Hop over {target}")
    if it.gist.verb:
        worded.append("Give it a try" if it.target.kind == "here" else "Try it on {target}")
    particular = (_PARTICULAR_LABELS.get((it.approach, sort)) for sort in _sorts(it))
    usual = _LABELS[it.approach][it.target.kind == "here"]
    return _fill(next(filter(None, (*worded, *particular)), usual), it, it.target.name)


def line(it: Venture, band: BandName, ctx: Context) -> str:
    """The most particular that is still untold. If all have been told, it is the one told longest ago."""
    told, called = it.scene.state.lines_told, it.target.personality.called or it.target.name
    alone = it.target.kind not in ("monster", "person", "friend")
    pools = [
        {mark: one for mark, text in pool.items() for one in it.gist.tellable([text], alone=alone)}
        for pool in _pools(_kept(it), band)
    ]
    pools += _usual_pools(it, band)
    # A soft spot's line tells of its own approach, and one word may have guessed it in the course of another.
    is_its_way = it.soft_spot and soft_spots.approach_for(it.target, it.soft_spot) == it.approach
    if it.soft_spot and is_its_way and (text := soft_spots.spot(it.target, it.soft_spot).text):
        pools = [{crc32(text.encode()): text}, *pools]
    if not any(pools):
        return _fill(ctx.pick(getattr(_PLAIN, _MILDER.get(band, band))), it, called)
    every: Lines = {}
    heard = set(told)
    for pool in pools:
        every |= pool
        if fresh := [mark for mark in pool if mark not in heard]:
            mark = ctx.pick(fresh)
            break
    else:
        told.remove(mark := next(filter(every.__contains__, told)))
    told.append(mark)
    return _fill(every[mark], it, called)


def quoted(hero: Hero, words: str) -> str:
    """The player's words, exactly as they were typed."""
    return f"“{words}{',' * words[-1].isalnum()}” says {hero.name}."


def quote(hero: Hero, words: str, ctx: Context) -> None:
    if words.strip():
        ctx.tell(quoted(hero, words), art=hero.art, quote=words)
