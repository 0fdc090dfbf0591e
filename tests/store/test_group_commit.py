"""Commits that arrive during a flush share the next one, and each still gets its own answer."""

from contextlib import closing
from threading import Event

import pytest
from msgspec import structs

from tabletale.store import Store
from tabletale.store.errors import ConflictError, StoreError
from tabletale.store.group_commit import GroupCommit
from tabletale.store.tables import WholeTable
from tests.store.test_store import ROW, change


def while_one_is_flushing(write, first, *others):
    """What each commit raised, and the groups that were written after the first."""
    flushing, finish, written = Event(), Event(), []

    def slowly(group):
        flushing.set()
        assert finish.wait(30)
        written.append(len(group))
        write(group)

    groups = GroupCommit(slowly)
    with closing(groups):
        saves = [groups.submit(first)]
        assert flushing.wait(30)
        saves += [groups.submit(each) for each in others]
        assert not any(save.done() for save in saves)
        finish.set()
    return [type(save.exception()) if save.exception() else None for save in saves], written[1:]


def test_a_failed_flush_fails_everyone_in_it():
    def write(group):
        if "a" not in group:
            raise StoreError("The disk is full.")

    assert while_one_is_flushing(write, *"abcd") == ([None, StoreError, StoreError, StoreError], [3])


@pytest.mark.parametrize("revision", [1, 7])
def test_a_group_is_saved_but_for_a_member_that_conflicts(tmp_path, monkeypatch, revision):
    with closing(Store(f"sqlite:///{tmp_path}/games.db")) as store:
        tables, commits = store.tables, []
        for name in "abcd":
            tables.add_campaign([WholeTable(structs.replace(ROW, id=name, campaign=name), {})])
        monkeypatch.setattr(tables._group_commit, "submit", commits.append)
        for name in "abcd":
            body = name.encode()
            tables.begin_commit(
                name, 0, change(revision if name == "c" else 1, body, lines={1: body}, receipt="r")
            )
        raised, written = while_one_is_flushing(tables._write, *commits)
        saved = [
            (tables.get(name).snapshot, tables.lines(name), tables.receipt(name, "r")) for name in "abcd"
        ]
    wanted = [(name.encode(), [name.encode()], 1) for name in "abcd"]
    if revision == 1:
        assert (raised, written, saved) == ([None] * 4, [3], wanted)
    else:
        wanted[2] = (ROW.snapshot, [], None)
        assert (raised, written, saved) == ([None, None, ConflictError, None], [3, 1, 1, 1], wanted)
