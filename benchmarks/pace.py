"""The taps and waits of one whole game of each game, for people who take every hint. Needs Node.

python benchmarks/pace.py [--game GAME] [--players N ...] [--games 30] [--actions]

Taps are everyone's together, by the shortest way that the menu has. A button is one. A thing or a tile is
one and its yes another, with one more for each of: a verb to pick first, another offer on the same thing,
"More", a blank to fill in, a warning, and a page of the story that is held up. An offer that is taken at once
needs no yes. Waits are what the client's
own timing.js gives at the usual speed, for the automatic game master's moves too. Thinking, reading a page
and a piece's walk are left out.
"""

import argparse
import json
import subprocess
from collections import Counter
from pathlib import Path

import msgspec

from tabletale.api.lab import Match, open_game, smart_bot
from tabletale.engine.registry import games
from tabletale.engine.seats import GM
from tabletale.lab.forms import can_become

TIMING = Path(__file__).parents[1] / "src/tabletale/web/static/table/timing.js"
TOTAL_WAIT = f"""
import {{ readFileSync }} from "node:fs";
import {{ timings }} from "{TIMING.as_uri()}";
const all = JSON.parse(readFileSync(0, "utf8")).flatMap(timings);
console.log(all.reduce((sum, one) => sum + one.tumble + one.hold, 0));
"""
TILES_IN_SIGHT = 4


def taps_for(menu, action):
    """An action that is on no offer is a tap on the map and its yes."""
    return min((taps_through(menu, offer) for offer in menu.offers if can_become(offer, action)), default=2)


def taps_through(menu, offer):
    verb = next((verb for verb in menu.verbs if verb.id == offer.verb), None)
    extra = len(offer.fields) + bool(offer.warning)
    if not offer.on and not offer.drawer and (offer.main or verb is None):
        return 1 + extra
    if offer.handy:
        return 2 + extra
    if not offer.on:
        rivals = [other for other in menu.offers if other.verb == offer.verb and not other.on]
        return 2 + extra + choosing(rivals, offer)
    in_hand = verb is None or (verb is menu.verbs[0] and verb.cards is None)
    rivals = [other for other in menu.offers if offer.on[0] in other.on]
    if offer.at_once:
        return 1 + extra + choosing(rivals, offer)
    by_verb = (not in_hand) + choosing([other for other in rivals if other.verb == offer.verb], offer)
    # Only a verb in hand reaches a bare square or its own cards.
    needs_verb = verb is not None and (verb.cards is not None or offer.mark)
    return 2 + extra + (by_verb if needs_verb else min(by_verb, choosing(rivals, offer)))


def choosing(rivals, offer):
    place = rivals.index(offer)
    behind_more = len(rivals) > TILES_IN_SIGHT and place >= TILES_IN_SIGHT - 1
    return 2 if offer.more or behind_more else min(place, 1)


def pages_held_up(events, view):
    shown = msgspec.json.encode([view.stage, view.side]).decode()
    pages = (event for event in events if event.style == "story")
    return sum(json.dumps(event.text, ensure_ascii=False) not in shown for event in pages)


def play(game, players, seed):
    """The decisions and the taps for each kind of action, and the events of each update."""
    match, decisions, taps, updates = Match(game, players=players, seed=seed), Counter(), Counter(), []
    while not match.outcome and (move := match.decide(smart_bot)):
        seat, action = move
        if seat != GM:
            decisions[type(action).__name__] += 1
            taps[type(action).__name__] += taps_for(game.menu(match.state, seat), action)
        told = len(match.ctx.events)
        match.apply(seat, action)
        updates.append([event for event in match.ctx.events[told:] if event.reaches("p1")])
        if any(event.style == "story" for event in updates[-1]):
            taps["a page"] += pages_held_up(updates[-1], game.view(match.state, "p1"))
    return decisions, taps, updates


def seconds(updates):
    command = ["node", "--input-type=module", "--eval", TOTAL_WAIT]
    return float(subprocess.check_output(command, input=msgspec.json.encode(updates))) / 1000


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", action="append", choices=games(), help="the default is every game")
    parser.add_argument("--players", type=int, nargs="+", default=[1, 3])
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--actions", action="store_true", help="list each kind of action too")
    asked = parser.parse_args()
    print("| game | players | decisions | taps | seconds of waiting |\n| --- | --- | --- | --- | --- |")
    for game in map(open_game, asked.game or games()):
        for players in asked.players:
            decided, tapped, told = zip(*(play(game, players, n) for n in range(asked.games)), strict=True)
            decisions, taps = sum(decided, Counter()), sum(tapped, Counter())
            totals = decisions.total(), taps.total(), seconds([update for one in told for update in one])
            means = " | ".join(f"{total / asked.games:.1f}" for total in totals)
            print(f"| {game.box.name} | {players} | {means} |", flush=True)
            for kind, count in taps.most_common() if asked.actions else ():
                print(f"| {kind} | | {decisions[kind] / asked.games:.1f} | {count / asked.games:.1f} | |")


if __name__ == "__main__":
    main()
