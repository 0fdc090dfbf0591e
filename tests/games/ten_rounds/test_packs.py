import shutil

import pytest

from tabletale.games.ten_rounds import TenRounds, describe
from tabletale.packs import adventures
from tabletale.packs.check import check_path
from tests.games.ten_rounds.rig import SHIPPED


def test_the_box_holds_what_it_promises():
    assert [one.id for one in adventures(TenRounds)] == [
        "sallow-fen",
        "kings-ruin",
        "cinder-isle",
        "uncharted",
    ]
    assert (len(SHIPPED.regions), len(SHIPPED.creatures), len(SHIPPED.loot)) == (6, 29, 62)
    assert [len(playbook.advances) for playbook in SHIPPED.playbooks.values()] == [6] * 5
    assert sum(bool(describe.ways(creature)) for creature in SHIPPED.creatures.values()) >= 8


def test_every_creature_can_be_met():
    encounters = [met for source in SHIPPED.sources for met in source.encounters]
    results = [result for met in encounters for choice in met.choices for result in choice.results]
    assert {kind for result in results for kind in result.fight} == set(SHIPPED.creatures)


WOOD, MAP, BOOKS = "basics/regions/wood.yaml", "sallow-fen/map.yaml", "basics/playbooks.yaml"


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (WOOD, "roll: 13", "roll: 14", "gap before this row: nothing covers 13."),
        (WOOD, "roll: 13", "roll: 11-13", "overlaps those above it at 11 to 12."),
        (
            "basics/creatures.yaml",
            "health: 3, harm: 3, loot: 1,",
            "health: 3, harm: 3, prize: crown,",
            "needs “loot”",
        ),
        (WOOD, "roll: 13", "roll: 13-2", "runs backwards"),
        ("basics/rules.yaml", "{roll: 10-12, harm", "{roll: 10, harm", "nothing covers 11 to 12."),
        (WOOD, "[bear, hornets]", "[baer, hornets]", "“creatures” is called “baer”"),
        (WOOD, "{loot: 2}", "{loot: 1, prize: crwn}", "“loot” is called “crwn”"),
        (WOOD, "{loot: 2}", "{prize: crown}", "need “loot”"),
        (BOOKS, "[lookout, old", "[lokout, old", "“advances” is called “lokout”"),
        (BOOKS, "old-footprints, climb", "climb", "needs “old-footprints”"),
        ("basics/loot.yaml", "art: 🥄", "art: 🥄, on: use", "“on” goes together with “then”"),
        ("basics/regions/commons.yaml", "art: 👋", "art: 👋, fight: [boar]", "cannot have fights"),
        (MAP, ". M M M M", ". M M M M . . M", "The tile at H1 cannot be reached from any camp."),
        (MAP, "W W W F F", "W W Q F F", "“Q” is not in the map’s key"),
        (MAP, "E6: Otter", "E9: Otter", "no tile at “E9”"),
        (MAP, "E6: Otter", "C3: Otter", "Camps lie in tame country"),
    ],
)
def test_check_finds_a_mistake_by_file_and_line(tmp_path, file, old, new, words):
    shutil.copytree(TenRounds.folder / "packs", tmp_path, dirs_exist_ok=True)
    text = (tmp_path / file).read_text(encoding="utf-8")
    (tmp_path / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    [error] = check_path(tmp_path / "sallow-fen", {"ten-rounds": TenRounds}).errors
    assert words in error.message
    assert (error.file, error.line) == (str(tmp_path / file), text[: text.index(old)].count("\n") + 1)


def test_check_warns_of_a_thread_that_never_gives_its_prize(tmp_path):
    shutil.copytree(TenRounds.folder / "packs", tmp_path, dirs_exist_ok=True)
    file = tmp_path / "basics/threads.yaml"
    file.write_text(file.read_text("utf-8").replace("prize: silver-bell", "prize: crown", 1), "utf-8")
    [warning] = check_path(tmp_path / "sallow-fen", {"ten-rounds": TenRounds}).warnings
    assert "gives its prize" in warning.message
