"""Prints wins by size of party on each side of a fork, with 95% intervals, as rows of docs/balance.md.

python benchmarks/forks.py GAME [ADVENTURE...] [--games 400] [--bot smart] [--seed 0]
"""

import argparse
from collections import defaultdict
from itertools import chain

from tabletale import packs
from tabletale.api.lab import open_game
from tabletale.engine.bots import smart_bot
from tabletale.games.pocket_odyssey.story import approaches
from tabletale.lab.estimates import share
from tabletale.lab.match import Match

FORKS = {
    "chapter-1": ("wood", "river"),
    "chapter-2": ("pass", "chairlift"),
    "chapter-3": ("meadow", "laundry"),
    "chapter-4": ("deck", "kelp"),
    "chapter-5": ("ghost-train", "big-wheel"),
    "chapter-6": ("dunes", "tomb"),
    "chapter-7": ("reading-room", "ivy"),
    "night-shift": ("gate", "wharf"),
    "high-tide": ("arcade", "ghost-ride"),
    "daily-bread": ("mixing", "cold-store"),
    "overdue": ("shelves", "waiting"),
    "last-light": ("cottage", "standing"),
    "call-out": ("railway", "fields"),
    "dealt-quest": ("two fights", "three fights"),
}
"""For each adventure, the first place on either way."""

PLACES = {
    "squishy-eggs": lambda pack, state: state.place.section,
    "batteries": lambda pack, state: (
        state.stage.key and (pack.scenes[state.stage.key].pile or state.stage.key)
    ),
    "pocket-odyssey": lambda pack, state: "two fights" if state.quiet_event else "",
}


def spoiling_for_a_fight(game, state, seat, rng):
    """The smart bot, but it never takes the approach that would spare it a fight."""
    advice, scene = smart_bot(game, state, seat, rng), game.scene(state)
    if not isinstance(advice, approaches.Try):
        return advice
    tries = approaches.Try.legal(scene, seat)
    rowdy = [
        one
        for one in tries
        if not one.power and not approaches.finishes(scene, scene.approaches[one.approach])
    ]
    return max(
        rowdy, key=lambda one: one.odds(scene, state.heroes[seat]).chance, default=approaches.HangBack()
    )


def play(game, ways, bot, **options):
    """Whether it was won, and which way it went. A party can be swept past a fork, and go neither."""
    match, seen, where = Match(game, **options), set(), PLACES[game.box.id]

    def look(state):
        seen.add(where(game.content, state))
        match.ctx.events.clear()

    rowdy = "three fights" in ways and options["seed"] % 2
    assert match.run(spoiling_for_a_fight if rowdy else bot, look=look) == "finished"
    return match.outcome.won, "three fights" if rowdy else next((way for way in ways if way in seen), None)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PLACES)
    parser.add_argument("adventures", nargs="*")
    parser.add_argument("--games", type=int, default=400, help="for each size of party")
    parser.add_argument("--bot", default="smart")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    kind = type(open_game(asked.game))
    bot = {"smart": smart_bot, **kind.bots}[asked.bot]
    sizes = range(kind.box.fewest_players, kind.box.most_players + 1)
    for name in asked.adventures or [one.id for one in packs.adventures(kind)]:
        game, wins = kind(packs.load(kind, packs.find_adventure(kind, name).files)), defaultdict(list)
        for size in sizes:
            for seed in range(asked.seed + size * asked.games, asked.seed + (size + 1) * asked.games):
                won, way = play(game, FORKS[name], bot, players=size, seed=seed)
                wins[name, size].append(won)
                wins[way, size].append(won)
        for row in (name, *FORKS[name]):
            columns = [wins[row, size] for size in sizes]
            shares = [share(sum(one), len(one)) for one in (*columns, list(chain(*columns)))]
            cells = [f"{one.value:.0%} ({one.low * 100:.0f}–{one.high * 100:.0f})" for one in shares]
            print(f"| {row} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
