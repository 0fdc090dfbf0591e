"""The browser's own code applies the server's patches. With its stubs filled, it has the whole update."""

import json
import shutil
import subprocess
from random import Random

import msgspec
import pytest

from tabletale.engine.stubs import DRAWERS, LEAFLETS, NOTHING
from tabletale.table.moment import Caller
from tabletale.table.patches import Patcher
from tabletale.web.static_files import STATIC
from tests.table.test_every_game import TABLES

APPLY = f"""
import {{ deepStrictEqual }} from "node:assert";
import {{ readFileSync }} from "node:fs";
import {{ patched }} from {json.dumps((STATIC / "table" / "patches.js").as_uri())};
let latest;
for (const [message, update] of JSON.parse(readFileSync(0, "utf8"))) {{
  latest = message.type === "patch" ? patched(latest, message.changes) : message;
  deepStrictEqual(latest, update);
}}
"""


def stubs_in(update):
    fields = [field for offer in update.offers for field in offer.get("fields", ())]
    trays = {verb.id for verb in update.verbs if verb.stub}
    return {DRAWERS, LEAFLETS, *trays, *(field["stub"] for field in fields if "stub" in field)}


@pytest.mark.skipif(not shutil.which("node"), reason="This test needs Node.")
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(("game", "gm"), TABLES)
def test_patches_give_the_whole_update_through_rewinds_switches_skips_and_reconnections(home, game, gm):
    sitting, rng = home.lay(game, players=2, gm=gm), Random(1)
    patcher, seat, sent = Patcher(), "p1", []
    while len(sent) < 90 and not sitting.table.moment.outcome:
        moment = sitting.table.moment
        match rng.randrange(20):
            case 0 if moment.snapshot.decisions:
                sitting.do(
                    moment.people[0], "table.rewind", to=rng.choice(moment.snapshot.decisions[-4:]), host=True
                )
            case 1:
                seat = rng.choice([*moment.people, "screen"])
            case 2:
                patcher = Patcher()
            case _:
                mover = next(one for one in moment.people if sitting.hint(one))
                sitting.send(mover, sitting.hint(mover))
        if rng.randrange(5):
            caller, looking = Caller(seat, (seat,), host=True), NOTHING
            update = sitting.table.update(caller, looking)
            sent.append((patcher.message(update), update))
            if rng.randrange(3) == 0:
                # What is in a tray may have stubs of its own.
                while not stubs_in(update) <= looking:
                    update = sitting.table.update(caller, looking := looking.union(stubs_in(update)))
                whole = msgspec.structs.replace(sitting.table.update(caller), looking=update.looking)
                sent.append((patcher.message(update), whole))
    messages, updates = (len(msgspec.json.encode(part)) for part in zip(*sent, strict=True))
    assert messages < 0.7 * updates
    done = subprocess.run(
        ["node", "--input-type=module", "-e", APPLY], input=msgspec.json.encode(sent), capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()[:2000]
