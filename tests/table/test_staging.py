"""A quick tap is worked out without waiting for anything, and any other is left to a thread."""

import time

import pytest

from tabletale.store.errors import ConflictError
from tabletale.table import pacing
from tabletale.table.keys import new_id
from tabletale.table.moment import Caller
from tabletale.table.wire import Submission


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """So that a busy machine does not make a table slow."""
    monkeypatch.setattr(pacing, "QUICK_CPU_SECONDS", 60)
    monkeypatch.setattr(pacing, "QUICK_SECONDS", 60)


def stage(sitting, seat, action):
    table = sitting.table
    return table.stage(Caller(seat, (seat,)), Submission(new_id(), action, table.moment.revision))


def test_nobody_is_told_of_a_staged_tap_until_it_is_saved_and_published(home):
    sitting = home.lay()
    assert stage(sitting, "p1", {"type": "buy"}) is None, "Nothing is known of this table's pace yet."
    sitting.do("p1", "buy")
    table, staged = sitting.table, stage(sitting, "p1", {"type": "buy"})
    staged.save().result()
    assert table.moment.revision == 1
    assert table.publish(staged)
    seen = sitting.see("p1")
    home.restart()
    assert (seen.revision, sitting.see("p1")) == (2, seen)


def test_of_two_taps_staged_on_one_revision_only_one_is_saved(home):
    sitting = home.lay()
    sitting.do("p1", "buy")
    both = [stage(sitting, seat, {"type": "ready"}) for seat in ("p1", "p2")]
    assert {type(staged.save().exception()) for staged in both} == {type(None), ConflictError}


def test_a_tap_does_not_undo_the_archiving_that_came_just_after_it(home):
    sitting = home.lay()
    sitting.do("p1", "buy")
    table, staged = sitting.table, stage(sitting, "p1", {"type": "buy"})
    staged.save().result()
    home.lobby.store.tables.label(home.lobby.store.tables.listing(table.id), name=None, archived=True)
    assert not table.publish(staged)
    assert (table.moment.revision, table.moment.archived) == (2, True)


@pytest.mark.parametrize("action", [{"type": "table.undo"}, {"type": "nonsense"}])
def test_a_tap_that_reads_the_database_or_is_refused_is_left_to_a_thread(home, action):
    sitting = home.lay()
    sitting.do("p1", "buy")
    assert stage(sitting, "p1", action) is None
    assert sitting.do("p1", "table.undo") == 2


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("slow", [False, True])
def test_bots_think_on_the_event_loop_only_once_they_have_been_quick(home, monkeypatch, slow):
    sitting, staged_with_bots = home.lay("squishy-eggs", players=1), []
    game = sitting.table.moment.game
    advise, now, late = game.advise, time.monotonic, [0]
    monkeypatch.setattr(time, "monotonic", lambda: now() + late[0])

    def think(state, seat, rng):
        late[0] += 100 * (slow and seat == "gm")
        return advise(state, seat, rng)

    monkeypatch.setattr(game, "advise", think)
    while len(staged_with_bots) < 4:
        action, steps = sitting.hint("p1"), sitting.table.moment.snapshot.position.steps
        if staged := stage(sitting, "p1", action):
            staged.save().result()
            sitting.table.publish(staged)
        else:
            sitting.send("p1", action)
        if sitting.table.moment.snapshot.position.steps > steps + 1:
            staged_with_bots.append(bool(staged))
    assert (staged_with_bots[0], set(staged_with_bots[1:])) == (False, {not slow})
