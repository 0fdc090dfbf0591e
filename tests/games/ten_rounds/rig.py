"""A small expedition with loaded dice: a lane of tiles from a camp at A1, and tables that a test writes."""

import msgspec
from msgspec.structs import replace

from tabletale.games.ten_rounds import TenRounds, content
from tabletale.games.ten_rounds.rolling import Roll
from tabletale.games.ten_rounds.state import Settings
from tabletale.games.ten_rounds.travel import Camp, Move
from tabletale.packs import find_adventure, load
from tests.games.rig import BaseRig


def shipped(adventure="sallow-fen"):
    return load(TenRounds, find_adventure(TenRounds, adventure).files)


SHIPPED = shipped()
WREN, OSRIC, HEDDA = "hero1", "hero2", "hero3"
"""Wren has ATK +1 and VIT -1, Osric DEF +1 and ATK -1, and Hedda VIT +1 and DEF -1."""


def place(roll="2-12", name="Field", **then):
    return {"roll": roll, "name": name, "art": "🌾", "text": "Flat.", "then": then}


def choice(label="Go on", **changes):
    return {"label": label, "art": "🚶", **changes}


def encounter(*choices, roll="2-12", kind="find", name="Something"):
    return {
        "roll": roll,
        "kind": kind,
        "name": name,
        "art": "❓",
        "text": "Hm.",
        "choices": choices or [choice()],
    }


def creature(name="Rat", **changes):
    return {"name": name, "art": "🐀", "text": "Big.", "health": 20, "harm": 3, **changes}


def _region(locations=None, encounters=None, **changes):
    tables = {"locations": locations or [place()], "encounters": encounters or [encounter()]}
    return {"name": "Heath", "art": "🌼", "terrain": "grass", **tables, **changes}


class Rig(BaseRig):
    """`locations` and `encounters` are those of the wild tiles, which are all but the first two."""

    def __init__(
        self,
        locations=None,
        encounters=None,
        creatures=None,
        threads=None,
        players=1,
        record=None,
        made=None,
        **settings,
    ):
        regions = {"tame": _region(tame=True), "wild": _region(locations, encounters)}
        tiles = {"tiles": "t t w w w w w t", "key": {"t": "tame", "w": "wild"}}
        plan = {"name": "The Lane", "text": "Long.", "camps": {"A1": "West End"}, **tiles}
        self.pack = replace(
            SHIPPED,
            rules=replace(SHIPPED.rules, party_sizes={}),
            map=msgspec.convert(plan, content.Map),
            regions=msgspec.convert(regions, dict[str, content.Region]),
            threads=msgspec.convert(threads or {}, dict[str, content.Thread]),
            creatures=msgspec.convert(creatures or {}, dict[str, content.Creature]),
        )
        super().__init__(
            TenRounds(self.pack), players, settings=Settings(**settings), record=record, identities=made
        )

    @classmethod
    def fighting(cls, *creatures, advances=(), **changes):
        """At the first attack of a fight at C1."""
        kinds = {f"kind{number}": one for number, one in enumerate(creatures or [creature()])}
        rig = cls(encounters=[encounter(choice(fight=list(kinds)), kind="fight")], creatures=kinds, **changes)
        return rig.teach(WREN, *advances).walk_to("C1").roll_tables()

    def __getitem__(self, hero):
        return self.scene.hero(hero)

    def each(self, track):
        return [getattr(hero, track) for hero in self.state.party]

    def preview(self, action):
        return super().preview("p1", action)

    def refusal(self, action, seat="p1"):
        return super().refusal(seat, action)

    def do(self, action, dice=7, seat="p1"):
        """`dice` is their total."""
        return super().do(seat, action, [dice // 2, dice - dice // 2])

    def roll(self, dice=7, hero=None, push=False):
        hero = hero or self.state.spotlight
        return self.do(Roll(hero, push), dice, self[hero].seat)

    def roll_tables(self):
        while self.state.step in ("location", "encounter"):
            self.roll()
        return self

    def walk_to(self, goal):
        """Plays the rounds on the way, and stops on arrival."""
        if self.state.step == "camp":
            self.do(Camp("A1"))
        for tile in self.scene.grid.path(self.state.at, goal)[1:]:
            self.roll_tables().do(Move(tile))
        return self

    def trade_blows(self, hero=None, attack=2, defense=12):
        """One round of a fight: unless told otherwise, nobody is hurt."""
        self.roll(attack, hero)
        while self.state.step == "defense":
            self.roll(defense)
        return self

    def teach(self, hero, *advances):
        self[hero].advances |= {key: SHIPPED.advances[key] for key in advances}
        return self

    def carrying(self, *loot):
        self.state.haul += loot
        return self
