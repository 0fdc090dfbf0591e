"""Holds a restructured game to what it did before: every view, menu, refusal, preview and log line.

    python -m tests.recording record GAME FILE     before the change
    python -m tests.recording compare GAME FILE    after it

The recorded moves are played again, so the order in which actions are listed may change. Offers keep their
order within each control, since the first there is the one that a tap picks.
"""

import difflib
import gzip
import json
import pickle
import sys
from collections import defaultdict
from pathlib import Path
from random import Random

import msgspec

from tabletale import packs
from tabletale.engine.actions import Tool
from tabletale.engine.bots import random_bot, smart_bot
from tabletale.engine.registry import games
from tabletale.engine.seats import SCREEN
from tabletale.lab.audit import people
from tabletale.lab.forms import as_json
from tabletale.lab.match import Match

MOST_MOVES = 250
LOOK_EVERY = 4
MOST_DIFFERENCES = 12


def text(value):
    return json.dumps(as_json(value), sort_keys=True, ensure_ascii=False)


def controls(menu):
    found = defaultdict(list)
    for offer in menu.offers:
        for control in offer.on or [f"verb {offer.verb}, drawer {offer.drawer}"]:
            found[control].append(offer)
    return {"offers": found, "verbs": menu.verbs, "attempts": sorted(map(text, menu.attempts))}


def seen(match):
    game, state = match.game, match.state
    shown = {SCREEN: game.view(state, SCREEN), "recap": game.recap(state), "outcome": match.outcome}
    for seat in people(match):
        menu = game.menu(state, seat)
        tried = sorted((one.action for one in (*menu.offers, *menu.attempts)), key=text)
        samples = {type(action): action for action in tried}.values()
        shown[seat] = {
            "view": game.view(state, seat),
            "menu": controls(menu),
            "legal": sorted(map(text, game.actions(state, seat))),
            "waits": game.waits_for(state, seat),
            "previews": {
                text(one): game.check(state, seat, one) or game.preview(state, seat, one) for one in samples
            },
        }
    return shown


def choose(match, rng):
    seat = rng.choice(people(match))
    if rng.randrange(15) == 0:
        offers = match.game.menu(match.state, seat).offers
        if tools := [offer.action for offer in offers if isinstance(offer.action, Tool)]:
            return seat, rng.choice(tools)
    return match.decide(random_bot if rng.randrange(4) == 0 else smart_bot)


def tables(game_type):
    box, adventures = game_type.box, packs.adventures(game_type)
    for seed, players in enumerate([box.fewest_players, box.usual_players, box.most_players] * 2):
        game = game_type(packs.load(game_type, adventures[seed % len(adventures)].files))
        yield Match(game, players=players, seed=seed, human_gm=bool(box.gm_title and seed % 2))


def after(match, number, seat, action):
    match.ctx.events.clear()
    match.apply(seat, msgspec.convert(action, match.game.action_type))
    return text({"log": match.ctx.events, "seen": seen(match) if number % LOOK_EVERY == 0 else None})


def record(game_type, file):
    played = []
    for match in tables(game_type):
        moves, rng = [], Random(len(played))
        while match.outcome is None and len(moves) < MOST_MOVES and (move := choose(match, rng)):
            seat, action = move[0], as_json(move[1])
            moves.append((seat, action, after(match, len(moves), seat, action)))
        played.append(moves)
    file.write_bytes(gzip.compress(pickle.dumps(played), 1))


def compare(game_type, file):
    """Prints each different change once."""
    differences = set()
    for match, moves in zip(tables(game_type), pickle.loads(gzip.decompress(file.read_bytes())), strict=True):
        for number, (seat, action, before) in enumerate(moves):
            if (now := after(match, number, seat, action)) == before:
                continue
            old, new = (json.dumps(json.loads(one), indent=1, ensure_ascii=False) for one in (before, now))
            lines = list(difflib.unified_diff(old.splitlines(), new.splitlines(), n=2, lineterm=""))[2:]
            if (changed := frozenset(line for line in lines if line[0] in "+-")) not in differences:
                differences.add(changed)
                print(f"After move {number}, {seat} {action}:", *lines[:40], sep="\n")
            if len(differences) == MOST_DIFFERENCES:
                sys.exit("There may be more.")
    sys.exit("It differs." if differences else 0)


if __name__ == "__main__":
    command, game_id, name = sys.argv[1:]
    {"record": record, "compare": compare}[command](games()[game_id], Path(name))
