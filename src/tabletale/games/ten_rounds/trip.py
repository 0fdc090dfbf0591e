"""A state together with its pack: the questions that every rule asks."""

from itertools import filterfalse
from operator import attrgetter

from tabletale.engine.chance import Context
from tabletale.engine.events import Sound
from tabletale.engine.scenes import BaseScene
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art, Sum
from tabletale.games.ten_rounds.content import Creature, Encounter, Hazard, Location, Pack, Region, Thread
from tabletale.games.ten_rounds.land import grid_of
from tabletale.games.ten_rounds.state import Fight, Foe, Hero, State, Step, Told
from tabletale.kit.hexes import Hex, HexGrid

CLOSE_CALL = 2
"""With no more rounds than this to spare, the screen suggests turning back."""

_is_dead = attrgetter("dead")


class Trip(BaseScene[Pack, State]):
    """It keeps nothing of its own, so it stays true while the state changes."""

    __slots__ = ("rules",)

    def __init__(self, pack: Pack, state: State) -> None:
        self.pack, self.state, self.rules = pack, state, pack.rules

    @property
    def over(self) -> bool:
        return self.state.ending is not None

    @property
    def players(self) -> list[Seat]:
        return self.state.players

    def ask(self, step: Step) -> None:
        state = self.state
        state.step, state.picked = step, False
        state.beat += 1

    def tell(self, ctx: Context, told: Told, roll: Sum | None = None, sound: Sound = "") -> None:
        """Say something that also stays on the page until the round is over."""
        self.state.page.append(told)
        ctx.tell(told.in_full, art=told.art, roll=roll, sound=sound)

    def first_sight(self, key: str) -> bool:
        """Whether the roster is meeting this for the first time, as it is then no longer."""
        seen = self.state.record.seen
        if new := key not in seen:
            seen.append(key)
        return new

    # The party

    @property
    def living(self) -> list[Hero]:
        return [*filterfalse(_is_dead, self.state.party)]

    @property
    def wiped_out(self) -> bool:
        party = self.state.party
        return party[0].dead and all(map(_is_dead, party))

    @property
    def spotlight(self) -> Hero:
        return self.hero(self.state.spotlight)

    def hero(self, hero_id: str) -> Hero:
        for hero in self.state.party:
            if hero.id == hero_id:
                return hero
        raise KeyError(hero_id)

    def run_by(self, seat: Seat) -> list[Hero]:
        return [hero for hero in self.state.party if hero.seat == seat and not hero.dead]

    def limit(self, hero: Hero) -> int:
        """Of harm and of stress alike (TR-3)."""
        return max(1, self.rules.limit + hero.attributes["VIT"])

    def life(self, hero: Hero) -> int:
        """The harm that would kill them."""
        return self.limit(hero) - hero.harm

    @property
    def worth(self) -> int:
        return sum(self.pack.loot[piece].value for piece in self.state.haul)

    @property
    def cheapest(self) -> str:
        return min(self.state.haul, key=lambda piece: self.pack.loot[piece].value)

    # The map

    @property
    def grid(self) -> HexGrid:
        return grid_of(tuple(self.state.regions))

    @property
    def region(self) -> Region:
        return self.pack.regions[self.state.regions[self.state.at]]

    def region_of(self, tile: Hex) -> Region:
        return self.pack.regions[self.state.regions[tile]]

    def location(self, tile: Hex) -> Location | None:
        row = self.state.explored.get(tile)
        return None if row is None else self.region_of(tile).locations[row]

    def place_name(self, tile: Hex) -> str:
        return self.state.camps.get(tile) or (self.location(tile) or self.region_of(tile)).name

    def place_art(self, tile: Hex) -> Art:
        return "⛺" if tile in self.state.camps else (self.location(tile) or self.region_of(tile)).art

    def depth(self, tile: Hex) -> int:
        """How far it is from the nearest camp, which sets how fine its loot is (TR-9)."""
        return max(1, self.grid.distances(*self.state.camps)[tile])

    def distance_home(self, tile: Hex) -> int:
        return self.grid.distances(self.state.home)[tile]

    @property
    def way_home(self) -> list[Hex]:
        """Through new country where that is no longer, since only new country has loot."""
        return self.grid.path(self.state.at, self.state.home, shun=self.state.explored)

    @property
    def has_loot(self) -> bool:
        """Whether this tile has any to give (TR-9)."""
        return self.state.first_visit

    # The clock

    @property
    def moves_left(self) -> int:
        """If nothing more goes wrong. The last round has a move too (TR-10)."""
        state = self.state
        return self.rules.rounds - state.round + (0 if state.delayed else 1 + state.stride)

    @property
    def spare(self) -> int:
        """The rounds that are not needed for getting home. Below 0, home is out of reach."""
        return self.moves_left - self.distance_home(self.state.at)

    @property
    def stranded(self) -> bool:
        return not self.state.jump and self.spare < 0

    def spare_after(self, tile: Hex) -> int:
        return self.moves_left - 1 - self.distance_home(tile)

    # The encounter

    @property
    def thread(self) -> Thread:
        assert self.state.lead is not None
        return self.pack.threads[self.state.lead.thread]

    @property
    def encounter_source(self) -> Region | Thread:
        """Whose table this round's encounter comes from."""
        state, lead = self.state, self.state.lead
        if lead is None or lead.at != state.at:
            return self.region
        now = lead.met_in == state.round if lead.met_in else state.round <= lead.last_round
        return self.thread if now else self.region

    @property
    def encounter(self) -> Encounter:
        assert self.state.encounter is not None
        return self.encounter_source.encounters[self.state.encounter]

    @property
    def hazard(self) -> Hazard:
        hazard = self.encounter.choices[self.state.choice].hazard
        assert hazard is not None
        return hazard

    @property
    def fight(self) -> Fight:
        assert self.state.fight is not None
        return self.state.fight

    def creature(self, foe: Foe) -> Creature:
        return self.pack.creatures[foe.kind]
