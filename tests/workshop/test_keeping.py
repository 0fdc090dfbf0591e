"""Keep this, from a game master's table into a pack that plays."""

import io
import uuid

import pytest
from PIL import Image

from tabletale.games.batteries import BatteriesNotIncluded
from tabletale.games.squishy_eggs import SquishyEggs
from tabletale.packs import load
from tabletale.packs.installed import InstalledPacks


class Master:
    def __init__(self, server, **setup):
        self.server = server
        self.laid = server.api("POST", "/api/tables", {"players": 1, "gm": "human", **setup})
        self.path = f"/api/tables/{self.laid['id']}"

    def use(self, label, card=None, **answers):
        offers = self.server.api("GET", f"{self.path}?seat=gm")["offers"]
        action = next(offer["action"] for offer in offers if offer["label"] == label) | answers
        action |= {"card": action["card"] | card} if card else {}
        self.server.api("POST", f"{self.path}/actions?seat=gm", {"id": uuid.uuid4().hex, "action": action})

    def things(self):
        return {one["name"]: one["id"] for one in self.server.api("GET", f"{self.path}/inventions")["things"]}

    def keep(self, name, pack=None):
        body = {"thing": self.things()[name], "pack": pack}
        return self.server.api("POST", f"{self.path}/inventions", body)["folder"]

    def photograph(self):
        file = io.BytesIO()
        Image.effect_noise((64, 64), 60).convert("RGB").save(file, "PNG")
        headers = {"Authorization": f"Bearer {self.server.key}"}
        path = f"{self.path}/pictures?seat=gm&cutout=0"
        return self.server.http.post(path, content=file.getvalue(), headers=headers).json()["art"]


def kept(server, game_type, folder):
    pack = InstalledPacks(server.data / "packs").get(folder)
    assert not pack.report.errors
    assert not pack.report.warnings
    return load(game_type, pack.adventure.files), pack.adventure.files


def test_a_map_its_monsters_an_item_and_a_test_are_kept_with_their_pictures_and_all_they_name(server):
    master = Master(server, game="squishy-eggs", adventure="chapter-2")
    photograph = master.photograph()
    master.use("Play on a blank map", name="Under the Table", photograph=photograph)
    master.use("Call a test", card={"skill": "strength", "name": "lift the cat"})
    master.use("Call the test off")
    master.use("Invent an item", card={"name": "Wet Flannel", "damage": 3})
    offers = server.api("GET", f"{master.path}?seat=gm")["offers"]
    links = next(one for one in offers if one["label"] == "Invent a monster")["fields"][0]["links"]
    helper = links["monsters"][-1]["value"]
    attacks = [{"name": "Whistle", "summon": helper}, {"name": "Lick", "damage": 1}]
    master.use("Invent a monster", card={"name": "Biscuit", "art": photograph, "attacks": attacks}, at="F3")
    master.use("Remove: Biscuit at F3")

    folder = master.keep("Under the Table")
    notes = server.data / "packs" / folder / "chapter.yaml"
    notes.write_text("# Ours.\n" + notes.read_text(encoding="utf-8"), encoding="utf-8")
    for name in [*master.things()] * 2:
        assert master.keep(name, folder) == folder

    pack, files = kept(server, SquishyEggs, folder)
    start, (_, side_trip) = pack.sections[pack.chapter.start], pack.sections.values()
    [placed] = side_trip.monsters
    biscuit = pack.monsters[placed.monster]
    assert (side_trip.name, placed.at, biscuit.name) == ("Under the Table", "F3", "Biscuit")
    assert [one.name for one in pack.monsters.values()].count("Biscuit") == 1
    assert biscuit.attacks[0].summon in pack.monsters
    assert biscuit.art == side_trip.picture
    assert biscuit.art.removeprefix("pack:") in files
    assert [idea.label for idea in start.ideas.values()][1:] == ["Go to Under the Table", "Lift the cat"]
    assert [test.skill for test in start.tests.values()] == ["strength"]
    assert pack.items["wet-flannel"].damage == 3
    assert "wet-flannel" in pack.chapter.store.wares
    assert notes.read_text(encoding="utf-8").startswith("# Ours.\n")


def test_a_scene_is_kept_with_its_foe_and_the_module_that_the_foe_is_made_of(server):
    master = Master(server, game="batteries")
    master.use("Build a scene", card={"name": "The Roof"})
    master.use("Make a module", card={"name": "Horn", "does": "T: 1D, range 2"})
    horn = master.things()["Horn"].partition("/")[2]
    master.use("Make a foe", card={"name": "Toot", "modules": [horn]})
    master.use("Set a task", name="Unblock the chimney")

    pack, _ = kept(server, BatteriesNotIncluded, master.keep("The Roof"))
    roof = next(iter(pack.scenes.values()))
    [toot] = [pack.foes[one.foe] for one in roof.foes]
    assert (roof.name, roof.aim, toot.name) == ("The Roof", "Unblock the chimney.", "Toot")
    assert [pack.modules[key].does for key in toot.modules] == ["T: 1D, range 2"]


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_only_the_host_keeps_and_only_into_a_pack_of_that_game(server, method):
    master = Master(server, game="squishy-eggs")
    master.use("Invent an item")
    book = server.api("POST", "/api/workshop/packs", {"game": "robit-riddle"})["folder"]
    body = {"thing": master.things()["Surprise"], "pack": book}

    def ask(token):
        headers = {"Authorization": f"Bearer {token}"}
        return server.http.request(method, f"{master.path}/inventions", json=body, headers=headers)

    assert ask(master.laid["seats"][-1]["token"]).status_code == 403
    answer = ask(server.key).json()
    assert answer["packs"] == [] if method == "GET" else "not a pack for The Squishy Eggs" in answer["error"]
