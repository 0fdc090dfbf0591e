"""The table's own powers, used at random in the middle of each real game."""

from random import Random

import pytest

from tabletale.engine.registry import games
from tabletale.table import seating
from tabletale.table.transfer import export_tables, import_tables
from tabletale.table.validation import validate_latecomer
from tests.table.household import Sitting

TABLES = [
    (game, gm) for game in games() for gm in ("auto", "human") if gm == "auto" or games()[game].box.gm_title
]


@pytest.fixture
def database_url(tmp_path):
    """These are about the games, so one kind of database will do."""
    return f"sqlite:///{tmp_path / 'games.db'}"


def meddle(sitting, rng):
    """Take a hint, a table's offer or a rewind. Whichever it is, it must be accepted."""
    moment = sitting.table.moment
    seat = rng.choice(moment.people)
    seen = sitting.see(seat, host=True)
    offers = [offer["action"] for offer in seen.offers if offer["action"]["type"].startswith("table.")]
    decisions = [line.decision for line in seen.log if line.decision]
    luck = rng.random()
    if luck < 0.02 and not validate_latecomer(moment):
        seating.add_latecomer(sitting.table)
    elif luck < 0.06 and decisions:
        sitting.do(seat, "table.rewind", to=rng.choice(decisions[-3:]), host=True)
    elif luck < 0.35 and offers:
        sitting.send(seat, rng.choice(offers), host=True)
    elif not moment.outcome:
        seat = next(seat for seat in moment.people if sitting.hint(seat))
        sitting.send(seat, sitting.hint(seat))


@pytest.mark.parametrize(("game", "gm"), TABLES)
def test_meddling_never_leaves_a_table_stuck_or_unlike_its_save(home, game, gm):
    sitting, rng, seats = home.lay(game, gm=gm), Random(1), Random(2)
    for _ in range(150):
        meddle(sitting, rng)
        # What the table built for everyone at once is what the game builds for this seat alone.
        moment, seat = sitting.table.moment, seats.choice(sitting.table.moment.people)
        view, menu = moment.shown(seat)
        assert view == moment.game.view(moment.state, seat)
        assert moment.snapshot.pending or menu == moment.game.menu(moment.state, seat)
    (copy,) = import_tables(home.lobby, export_tables(home.lobby, sitting.id, whole_campaign=False))
    before = sitting.see("p1", host=True)
    home.restart()
    assert sitting.see("p1", host=True) == before
    copied = Sitting(home, copy).see("p1", host=True)
    assert (copied.view, copied.offers, copied.log) == (before.view, before.offers, before.log)
