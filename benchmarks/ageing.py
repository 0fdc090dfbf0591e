"""A tap's cost, an update's size and the time to reopen, at move 5,000 against move 100. The mark is 1.5.

python benchmarks/ageing.py

No adventure lasts that long, so a party in The Squishy Eggs follows the hints to a quiet room and then
walks about in it. Each step is a decision, a line of the log and a receipt, and only the history differs
between the two tables. They are measured in turn, in CPU time.
"""

import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from msgspec import json, to_builtins
from recording import hinted, lay, tap

from tabletale.games.squishy_eggs.movement import Move
from tabletale.store import Store
from tabletale.store.backup import database_in
from tabletale.table.keys import new_token
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Caller

YOUNG, OLD = 100, 5000
SAMPLES = 60
ARRIVAL = 30
"""The hints are followed for at least this many moves."""


def stroll(table, luck):
    moment = table.moment
    seat = luck.choice(moment.people)
    moves = [action for action in moment.game.actions(moment.state, seat) if isinstance(action, Move)]
    return seat, to_builtins(luck.choice(moves))


def aged(store, moves):
    table, luck = lay(Lobby(store, new_token()), "squishy-eggs", seed=1), Random(1)
    while table.moment.revision < ARRIVAL or table.moment.state.place.monsters or table.moment.state.trial:
        tap(table, *hinted(table))
    assert table.moment.revision <= YOUNG, "The party found no quiet room in time."
    while table.moment.revision < moves:
        tap(table, *stroll(table, luck))
    return table


def updates(table):
    return [json.encode(table.update(Caller(seat, (seat,)))) for seat in table.moment.people]


def sample(store, table, luck):
    step = stroll(table, luck)
    began = time.process_time()
    tap(table, *step)
    size = len(updates(table)[0])
    tapped = time.process_time()
    updates(Lobby(store, new_token()).table(table.id))
    return (tapped - began) * 1000, size / 1000, (time.process_time() - tapped) * 1000


def main():
    with (
        TemporaryDirectory() as one,
        TemporaryDirectory() as other,
        closing(Store(database_in(Path(one)))) as new_store,
        closing(Store(database_in(Path(other)))) as old_store,
    ):
        sittings = (
            (new_store, aged(new_store, YOUNG), Random(2)),
            (old_store, aged(old_store, OLD), Random(2)),
        )
        rounds = [[sample(*sitting) for sitting in sittings] for _ in range(SAMPLES)]
    print(f"{'':20}{f'move {YOUNG}':>12}{f'move {OLD}':>12}{'ratio':>8}")
    for column, name in enumerate(["a tap, ms", "an update, kB", "reopening, ms"]):
        young, old = (median(pair[age][column] for pair in rounds) for age in (0, 1))
        print(f"{name:20}{young:>12.2f}{old:>12.2f}{old / young:>8.2f}")


if __name__ == "__main__":
    main()
