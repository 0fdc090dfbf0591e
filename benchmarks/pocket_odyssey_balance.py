"""Is each of Pocket Odyssey's stats worth taking? Three heroes put every point into one of them.

python benchmarks/pocket_odyssey_balance.py [GAMES]

This needs bots with habits of their own. `tabletale sim` gives the rest of docs/balance.md.
"""

import sys
from statistics import mean

from tabletale import lab, packs
from tabletale.engine.bots import smart_bot
from tabletale.engine.seats import GM
from tabletale.games.pocket_odyssey import PocketOdyssey
from tabletale.games.pocket_odyssey.cards.vocabulary import STATS
from tabletale.games.pocket_odyssey.making import Deal, Hone, KeepBackground, Raise
from tabletale.lab.estimates import share
from tabletale.lab.wording import in_full, percent

SECONDS = {"decision": 20, "baddy": 6, "story": 20}
"""Guesses at a table's pace: a player's decision, a baddy's action, and a passage read aloud."""


def devoted_to(stat):
    """The smart bot, but for its stat points. With Special it keeps a power that attacks, if it drew one."""

    def bot(game, state, seat, rng):
        advice, hero = smart_bot(game, state, seat, rng), state.heroes[seat]
        if isinstance(advice, Deal) and hero.choices:
            return KeepBackground(hero.choices[0])
        if isinstance(advice, Deal) and hero.spare_uses:
            cards = game.content.cards

            def keenness(held):
                attacks = any(effect.do == "attack" for effect in cards[held.card].effects)
                return stat == "special" and attacks, -held.uses

            return Hone(max(hero.holding("power"), key=keenness).card)
        return Raise(stat) if isinstance(advice, Deal | Raise) else advice

    return bot


def play(game, seed, bot):
    """The final state, and the minutes that a table might have taken."""
    match, seconds = lab.Match(game, players=3, seed=seed), 0
    while match.outcome is None:
        seat, action = match.decide(bot)
        match.apply(seat, action)
        seconds += SECONDS["baddy" if seat == GM else "decision"]
    seconds += SECONDS["story"] * sum(event.style == "story" for event in match.ctx.events)
    return match.state, seconds / 60


def main(games):
    game = PocketOdyssey(packs.load(PocketOdyssey, packs.find_adventure(PocketOdyssey, None).files))
    print("| points go to | won | minutes |\n| --- | --- | --- |")
    bots = {"the smart bot's choice": smart_bot} | {stat.capitalize(): devoted_to(stat) for stat in STATS}
    for label, bot in bots.items():
        states, minutes = zip(*(play(game, seed, bot) for seed in range(games)), strict=True)
        won = in_full(share(sum(state.won for state in states), games), percent)
        print(f"| {label} | {won} | {mean(minutes):.0f} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
