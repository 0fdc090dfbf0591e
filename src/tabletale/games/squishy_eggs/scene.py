"""A state together with its chapter: the questions that every rule asks."""

from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs.content import ALWAYS, Pack, Section, When
from tabletale.games.squishy_eggs.state import Figure, Hero, Monster, Place, State, Thing
from tabletale.games.squishy_eggs.terrain import grid_of
from tabletale.kit.squares import Grid, Square, Squares


class Scene:
    """It keeps nothing of its own, so it stays true while the state changes."""

    __slots__ = ("pack", "state")

    def __init__(self, pack: Pack, state: State) -> None:
        self.pack = pack
        self.state = state

    @property
    def place(self) -> Place:
        return self.state.place

    @property
    def section(self) -> Section:
        place = self.state.place
        return place.improvised or self.pack.sections[place.section]

    @property
    def grid(self) -> Grid:
        objects = tuple([sprite.at for sprite in self.state.place.sprites if sprite.sheet.blocks])
        section = self.section
        return grid_of(section.rows, section.walls, objects)

    @property
    def fighting(self) -> bool:
        return bool(self.state.place.monsters)

    @property
    def standing(self) -> list[Hero]:
        return [hero for hero in self.state.heroes.values() if hero.health]

    @property
    def figures(self) -> list[Figure]:
        place = self.state.place
        return [*self.state.heroes.values(), *place.monsters, *place.friends]

    @property
    def things(self) -> list[Thing]:
        """Every piece that the players can see."""
        return [*self.figures, *self.place.sprites]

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
        return grid.open & ~grid.squares([figure.at for figure in self.figures if figure.at])

    def holds(self, when: When) -> bool:
        if when is ALWAYS:
            return True
        state = self.state
        monsters = state.place.monsters
        if when.fight is not None and when.fight != bool(monsters):
            return False
        if state.round < (when.round or 0) or not when.fewest <= len(state.heroes) <= when.most:
            return False
        if (when.flags or when.unless) and not _all_and_none(set(state.flags), when.flags, when.unless):
            return False
        if when.has and not {c.id for hero in state.heroes.values() for c in hero.bag}.issuperset(when.has):
            return False
        if when.present or when.gone:
            return _all_and_none({monster.kind for monster in monsters}, when.present, when.gone)
        return True


def _all_and_none(found: set[str], wanted: tuple[str, ...], unwanted: tuple[str, ...]) -> bool:
    return found.issuperset(wanted) and found.isdisjoint(unwanted)
