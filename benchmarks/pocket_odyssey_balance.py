"""How Pocket Odyssey's quests go for smart bots: by party size, and with every point put into one stat.

python benchmarks/pocket_odyssey_balance.py [GAMES]
"""

import sys
from statistics import mean

from tabletale import lab, packs
from tabletale.engine.bots import smart_bot
from tabletale.engine.seats import GM
from tabletale.games.pocket_odyssey import PocketOdyssey
from tabletale.games.pocket_odyssey.actions import Deal, Hone, KeepBackground, Raise
from tabletale.games.pocket_odyssey.vocabulary import STATS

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


def play(game, players, seed, bot):
    """The final state, and the minutes that a table might have taken."""
    match, seconds = lab.Match(game, players=players, seed=seed), 0
    while match.outcome is None:
        seat, action = match.decide(bot)
        match.apply(seat, action)
        seconds += SECONDS["baddy" if seat == GM else "decision"]
    seconds += SECONDS["story"] * sum(event.style == "story" for event in match.ctx.events)
    return match.state, seconds / 60


def row(game, label, players, games, bot):
    states, minutes = zip(*(play(game, players, seed, bot) for seed in range(games)), strict=True)
    fights = [[state.fought[n] for state in states if len(state.fought) > n] for n in range(3)]
    cells = [f"{mean(f.won for f in one):.0%} in {mean(f.rounds for f in one):.1f}" for one in fights]
    goals = mean(hero.goal_done for state in states for hero in state.heroes.values())
    won = mean(state.won for state in states)
    print(f"| {label} | {won:.0%} | {' | '.join(cells)} | {goals:.0%} | {mean(minutes):.0f} |", flush=True)


def main(games):
    game = PocketOdyssey(packs.load(PocketOdyssey, packs.find_adventure(PocketOdyssey, None).files))
    print("| heroes | quests won | fight 1 won, rounds | fight 2 | fight 3 | goals done | minutes |")
    print("| --- " * 7 + "|")
    for players in range(1, 6):
        row(game, players, players, games, smart_bot)
    for stat in STATS:
        row(game, f"2, all {stat.capitalize()}", 2, games, devoted_to(stat))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
