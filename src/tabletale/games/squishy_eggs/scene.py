"""A state together with its chapter: the questions that every rule asks."""

from operator import attrgetter

from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs.content import ALWAYS, Pack, Section, When
from tabletale.games.squishy_eggs.state import Figure, Hero, Monster, Place, Sprite, State, Thing
from tabletale.kit.squares import Grid, Square, Squares

_health = attrgetter("health")


class Scene:
    """`place` and `section` are where the party is, which changes only through `turn_to`."""

    __slots__ = ("pack", "place", "section", "state")

    def __init__(self, pack: Pack, state: State) -> None:
        self.pack, self.state = pack, state
        self.place = place = state.place
        self.section: Section = place.improvised or pack.sections[place.section]

    def turn_to(self, place: Place) -> None:
        self.place = self.state.place = place
        self.section = place.improvised or self.pack.sections[place.section]

    @property
    def grid(self) -> Grid:
        objects = []
        for sprite in self.place.sprites:
            if sprite.sheet.blocks:
                objects.append(sprite.at)
        return self.section.grid_with(*objects)

    @property
    def fighting(self) -> bool:
        return bool(self.place.monsters)

    @property
    def standing(self) -> list[Hero]:
        return [*filter(_health, self.state.heroes.values())]

    @property
    def wiped_out(self) -> bool:
        return not any(map(_health, self.state.heroes.values()))

    @property
    def figures(self) -> list[Figure]:
        place = self.state.place
        return [*self.state.heroes.values(), *place.monsters, *place.friends]

    @property
    def things(self) -> list[Thing]:
        """Every piece that the players can see."""
        return [*self.figures, *self.place.sprites]

    @property
    def sights(self) -> list[Monster | Sprite]:
        """What can be walked up to, though not onto: people, furniture and befriended monsters."""
        return [*self.place.friends, *(sprite for sprite in self.place.sprites if sprite.sheet.blocks)]

    def monster(self, piece: str) -> Monster | None:
        for monster in self.state.place.monsters:
            if monster.id == piece:
                return monster
        return None

    def piece(self, piece: str) -> Thing | None:
        """Any piece, hidden ones too."""
        return next((thing for thing in (*self.things, *self.place.hidden) if thing.id == piece), None)

    def figure_at(self, square: Square) -> Figure | None:
        return next((figure for figure in self.figures if figure.at == square), None)

    def mover(self, seat: Seat) -> Figure | None:
        """Whom this seat moves: its adventurer, or for the dungeon master the monster whose turn it is."""
        if seat != GM:
            return self.state.heroes.get(seat)
        return self.monster(self.state.turn.figure) if self.state.turn else None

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

    def holds(self, when: When) -> bool:
        if when is ALWAYS:
            return True
        state = self.state
        monsters = state.place.monsters
        if when.fight is not None and when.fight != bool(monsters):
            return False
        if state.round < (when.round or 0) or not when.fewest <= len(state.heroes) <= when.most:
            return False
        for flag in when.flags:
            if flag not in state.flags:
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
