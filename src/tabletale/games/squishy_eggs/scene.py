"""A state together with its chapter: the questions that every rule asks."""

from collections.abc import Collection, Sequence
from copy import copy
from operator import attrgetter

from tabletale.engine.actions import Refusal
from tabletale.engine.scenes import BaseScene
from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs.content import ALWAYS, Pack, Section, When
from tabletale.games.squishy_eggs.state import Figure, Hero, Monster, Place, Sprite, State, Thing, Trial, Turn
from tabletale.games.squishy_eggs.terrain import name_of, tiles
from tabletale.kit.squares import Grid, Square, Squares

OFF_THE_MAP = Refusal("That is off the edge of the map.")
_health = attrgetter("health")


class Scene(BaseScene[Pack, State]):
    """`place` and `section` are where the party is, which changes only through `turn_to`."""

    __slots__ = ("_grid", "_sprites", "place", "section", "slow")

    def __init__(self, pack: Pack, state: State) -> None:
        self.pack, self.state = pack, state
        self.turn_to(state.place)

    def turn_to(self, place: Place) -> None:
        self.place = self.state.place = place
        self.section: Section = place.improvised or self.pack.sections[place.section]
        self._sprites: list[Sprite] | None = None

    @property
    def over(self) -> bool:
        return self.state.ending is not None

    @property
    def players(self) -> Collection[Seat]:
        return self.state.heroes

    @property
    def turn(self) -> Turn:
        """For the rules that hold only in a fight."""
        assert self.state.turn is not None
        return self.state.turn

    @property
    def trial(self) -> Trial:
        assert self.state.trial is not None
        return self.state.trial

    @property
    def held_up(self) -> bool:
        """Whether everyone is waiting for a roll or a ruling."""
        return self.state.trial is not None or self.state.proposal is not None

    @property
    def monsters_turn(self) -> bool:
        state = self.state
        return state.turn is not None and state.turn.figure not in state.heroes and not self.held_up

    @property
    def acting_monster(self) -> Monster:
        turn = self.state.turn
        monster = self.monster(turn.figure) if turn else None
        assert monster is not None
        return monster

    @property
    def grid(self) -> Grid:
        """It is kept until the sprites change, and with it `slow`, the squares that take two steps."""
        if (sprites := self.place.sprites) != self._sprites:
            self._sprites = [*map(copy, sprites)]
            self._grid = self.section.grid_with(*[one.at for one in sprites if one.sheet.blocks])
            self.slow = self._grid.squares([one.at for one in sprites if one.sheet.slows])
        return self._grid

    def distance(self, one: Square, other: Square) -> int:
        return self.section.bare_grid.distance(one, other)

    @property
    def fighting(self) -> bool:
        return bool(self.place.monsters)

    @property
    def standing(self) -> list[Hero]:
        return [*filter(_health, self.state.heroes.values())]

    @property
    def wiped_out(self) -> bool:
        for hero in self.state.heroes.values():  # noqa: SIM110 (asked too often for a generator)
            if hero.health:
                return False
        return True

    @property
    def figures(self) -> list[Figure]:
        place = self.state.place
        return [*self.state.heroes.values(), *place.monsters, *place.friends]

    @property
    def things(self) -> list[Thing]:
        """Every piece that the players can see."""
        return [*self.figures, *self.place.sprites]

    @property
    def sights(self) -> dict[str, Monster | Sprite]:
        """What can be walked up to, though not onto: people, furniture and befriended monsters."""
        solid = {sprite.id: sprite for sprite in self.place.sprites if sprite.sheet.blocks}
        return {**{friend.id: friend for friend in self.place.friends}, **solid}

    def next_line(self, topic: str, lines: Sequence[str], *, once: bool = False) -> str:
        """Lines take turns. Those that are told only `once` run out, and then there is nothing to say."""
        if not lines:
            return ""
        told = self.place.tellings.get(topic, 0)
        self.place.tellings[topic] = told + 1
        return "" if once and told >= len(lines) else lines[told % len(lines)]

    def monster(self, piece: str) -> Monster | None:
        for monster in self.state.place.monsters:
            if monster.id == piece:
                return monster
        return None

    def figure_at(self, square: Square) -> Figure | None:
        return next((figure for figure in self.figures if figure.at == square), None)

    def mover(self, seat: Seat) -> Figure | None:
        """Whom this seat moves: its adventurer, or for the dungeon master the monster whose turn it is."""
        if seat != GM:
            return self.state.heroes.get(seat)
        return self.monster(self.state.turn.figure) if self.state.turn else None

    def figure(self, seat: Seat) -> Figure:
        """The same, for a seat that is known to have one."""
        return self.state.heroes.get(seat) or self.acting_monster

    def vacant(self, grid: Grid) -> Squares:
        """Where a figure could stand."""
        return grid.open & ~self.occupied(grid)

    def occupied(self, grid: Grid) -> Squares:
        place, bit, found = self.place, grid.bit, 0
        for hero in self.state.heroes.values():
            if hero.at:
                found |= bit[hero.at]
        for monster in place.monsters + place.friends:
            found |= bit[monster.at]
        return found

    def check_room(self, square: Square) -> Refusal | None:
        """Whether a figure could stand there."""
        if (tile := tiles(self.section.rows).get(square)) is None:
            return OFF_THE_MAP
        sprites = (sprite for sprite in self.place.sprites if sprite.at == square and sprite.sheet.blocks)
        if thing := self.figure_at(square) or next(sprites, None):
            return Refusal(f"{thing.name} is already there. Pick an empty square.")
        return (
            None
            if tile.walkable
            else Refusal(f"Nobody can stand on the {name_of(tile, self.section.ground)}.")
        )

    def holds(self, when: When) -> bool:
        if when is ALWAYS:
            return True
        state = self.state
        monsters = state.place.monsters
        for flag in when.flags:
            if flag not in state.flags:
                return False
        if when.fight is not None and when.fight != bool(monsters):
            return False
        if state.round < (when.round or 0) or not when.fewest <= len(state.heroes) <= when.most:
            return False
        for flag in when.unless:
            if flag in state.flags:
                return False
        if when.has and not {c.id for hero in state.heroes.values() for c in hero.bag}.issuperset(when.has):
            return False
        if when.present or when.gone:
            kinds = {monster.kind for monster in monsters}
            return kinds.issuperset(when.present) and kinds.isdisjoint(when.gone)
        return True
