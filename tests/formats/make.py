"""Saves what this version writes, so that every later one must open it.

    python -m tests.formats.make [GAME...]

Run it when a format changes, and commit the new folder. One that has been released is never made again.
"""

import shutil
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tabletale import packs
from tabletale.engine.registry import find_game, games
from tabletale.packs.archive import to_zip
from tabletale.store import backup
from tabletale.store.campaigns import Pass
from tabletale.store.schema import LATEST_MIGRATION
from tabletale.table import next_moment, save
from tabletale.table.keys import hashed
from tabletale.table.pictures import prepare_picture
from tabletale.table.transfer import export_tables
from tabletale.workshop.workshop import Workshop
from tests.table.household import Household
from tests.web.client import drawing

HERE = Path(__file__).parent
TODAYS = HERE / f"format-{save.FORMAT}-schema-{LATEST_MIGRATION}-backup-{backup.FORMAT}"
GUEST = "a guest's token"
BACKED_UP = "robit-riddle"
"""A backup is alike for every game, so only the shortest has one."""


def questions(sitting):
    moment = sitting.table.moment
    asked = (moment.game.question(moment.state, seat) for seat in moment.people)
    return frozenset(question.partition(":")[0] for question in asked if question)


def follow_a_hint(sitting):
    seat = next(seat for seat in sitting.table.moment.people if sitting.hint(seat))
    sitting.send(seat, sitting.hint(seat))


def lay(home, game, *, real_dice):
    sitting = home.lay(game.box.id, gm="human" if game.box.gm_title and not real_dice else "auto")
    if real_dice:
        sitting.do("p1", "table.real_dice", seat="p1", on=True)
    return sitting


def in_mid_decision(home, game, *, real_dice):
    """A table stopped late in its game, at a roll of real dice or else at the rarest question there."""
    with closing(Household("sqlite://")) as rehearsal:
        sitting, stops = lay(rehearsal, game, real_dice=real_dice), []
        while not sitting.table.moment.outcome:
            stops.append((sitting.table.moment.snapshot.pending is None, questions(sitting)))
            follow_a_hint(sitting)
    often = Counter(stops)
    late = range(int(len(stops) * (0.5 if real_dice else 0.75)), len(stops) - 3)
    moves = min(late, key=lambda n: (stops[n][0], often[stops[n]], -n))
    sitting = lay(home, game, real_dice=real_dice)
    for _ in range(moves):
        follow_a_hint(sitting)
    print(f"{game.box.id}: after {moves} moves,", *sorted(stops[moves][1]) if stops[moves][0] else ["dice"])
    return sitting


def as_a_household_keeps(game, folder):
    with closing(Household(folder / backup.DATABASE)) as home:
        campaign = in_mid_decision(home, game, real_dice=True).table.campaign
        guest = Pass(hashed(GUEST), ("p1",), guest=True)
        home.lobby.store.campaigns.change_passes(campaign.id, lambda _: [guest])
        campaign.add_picture(prepare_picture(drawing(), cutout=True))
    # Zipped, it is a fifth of the size, and cannot be migrated where it lies by mistake.
    shutil.make_archive(TODAYS / f"{game.box.id}.data", "zip", folder)


def as_a_friend_sends(game, folder):
    with closing(Household(folder / backup.DATABASE)) as friend:
        store, sitting = friend.lobby.store, in_mid_decision(friend, game, real_dice=False)
        export = export_tables(friend.lobby, sitting.id, whole_campaign=True)
        (TODAYS / f"{game.box.id}.tabletale").write_bytes(export)
        name = Workshop(store, folder / backup.PACKS).copy(game, packs.find_adventure(game, None))
        (TODAYS / f"{game.box.id}.pack.zip").write_bytes(to_zip(folder / backup.PACKS / name))
        if game.box.id == BACKED_UP:
            (TODAYS / "backup.zip").unlink(missing_ok=True)
            backup.back_up(store.database, folder, TODAYS / "backup.zip")


if __name__ == "__main__":
    # Each way back holds a whole state, and three show their shape as well as two hundred.
    next_moment.DECISIONS_KEPT = 3
    TODAYS.mkdir(exist_ok=True)
    for game in map(find_game, sys.argv[1:] or games()):
        for save_it in (as_a_household_keeps, as_a_friend_sends):
            with TemporaryDirectory() as scratch:
                save_it(game, Path(scratch))
