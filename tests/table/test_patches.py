"""The browser's own code applies the server's patches, and must come to the very update."""

import json
import shutil
import subprocess
from random import Random

import msgspec
import pytest

from tabletale.engine.registry import games
from tabletale.table.patches import Patcher
from tabletale.web.static_files import STATIC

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


@pytest.mark.skipif(not shutil.which("node"), reason="This test needs Node.")
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("game", games())
def test_patches_give_the_whole_update_through_rewinds_switches_skips_and_reconnections(home, game):
    sitting, rng = home.lay(game, players=2), Random(1)
    patcher, seat, sent = Patcher(), "p1", []
    while len(sent) < 70 and not sitting.table.moment.outcome:
        moment = sitting.table.moment
        match rng.randrange(20):
            case 0 if moment.snapshot.decisions:
                sitting.do("p1", "table.rewind", to=rng.choice(moment.snapshot.decisions[-4:]), host=True)
            case 1:
                seat = rng.choice(["p1", "p2", "screen"])
            case 2:
                patcher = Patcher()
            case _:
                mover = next(one for one in moment.people if sitting.hint(one))
                sitting.send(mover, sitting.hint(mover))
        if rng.randrange(5):
            update = sitting.see(seat, host=True)
            sent.append((patcher.message(update), update))
    messages, updates = (len(msgspec.json.encode(part)) for part in zip(*sent, strict=True))
    assert messages < 0.7 * updates
    done = subprocess.run(
        ["node", "--input-type=module", "-e", APPLY], input=msgspec.json.encode(sent), capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()[:2000]
