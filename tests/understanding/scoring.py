"""Scores a listener on a set of labelled sentences. The tests and the benchmark share this."""

from pathlib import Path
from typing import NamedTuple

import yaml

from tabletale.engine.ideas import Thing
from tabletale.understanding.sentence import read
from tabletale.understanding.vocabulary import SMALL_WORDS, phrases


class Said(NamedTuple):
    voice: str
    text: str
    approach: str
    target: str
    things: list


def sentences(name):
    found = []
    for scene in yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8")):
        things = [_thing(key, *about.split(", ")) for key, about in scene["things"].items()]
        for line in scene["said"].splitlines():
            approach, target, text = line.split(" ", 2)
            found.append(Said(scene["voice"], text, approach, target.strip("-"), things))
    return found


def unseen(name):
    """Without those that turned out to share three quarters of their words with a phrase that is learnt."""
    learnt = [_gist(text) for text, _ in phrases()]
    return [one for one in sentences(name) if not _is_among(_gist(one.text), learnt)]


def _gist(text):
    return {word.stem for word in read(text) if word.meant not in SMALL_WORDS}


def _is_among(gist, learnt):
    return any(
        len(gist & other) >= 0.75 * len(gist | other) for other in learnt if not gist.isdisjoint(other)
    )


def _thing(key, name, kind, size, distance):
    return Thing(key, name, kind=kind, size=float(size), distance=float(distance))


def score(listener, said):
    heard = [(one, listener.understand(one.text, one.things)) for one in said]
    approaches = [(one.approach, list(understood.approaches)) for one, understood in heard]
    targets = [(one.target, list(understood.things)) for one, understood in heard if one.target]
    return {
        "right first": _share(right == ranked[0] for right, ranked in approaches),
        "right among three": _share(right in ranked[:3] for right, ranked in approaches),
        "peaceful as attack": _share(
            ranked[0] == "attack" for right, ranked in approaches if right != "attack"
        ),
        "target first": _share(right in ranked[:1] for right, ranked in targets),
        "target among three": _share(right in ranked[:3] for right, ranked in targets),
    }


def _share(outcomes):
    outcomes = list(outcomes)
    return sum(outcomes) / len(outcomes)
