"""What the name of a layer, an object or a shape says of it: that it is a wall, or where the party starts."""

import re
from typing import Final

_WALL: Final = re.compile(r"wall|obstacle|blocker|barrier|mur|muro|pared|parede|wand|mauer|muur|стена|墙|壁")
"""These count as the last noun of a name: a "Stone wall" is a wall, and a "Wall clock" is not."""
_WALLS: Final = re.compile(
    r"walls|obstacles|blockers|barriers|colli(sions?|ders?|des?|dable)|impassable|unwalkable"
    r"|murs|muros|paredes|wände|mauern|muren|стены|colisi(ón|ones)|kollision(en)?"
)
"""These count wherever they stand."""
_SOLID: Final = re.compile(r"solids?|block(ed|ing|s)")
"""These count only when the name says nothing more: not in "Solid gold cup"."""
_DETAIL: Final = re.compile(
    r".|[ns][ew]|(north|south)?(east|west)?|top|bottom|left|right|upper|lower|front|back|side|mid|middle|centre|center"
    r"|inner|outer|corner|edge|end|horizontal|vertical|long|short|thin|thick|tall|low|dark|light|copy|layer|tiles?"
    r"|objects?|area|zone|box|block|shapes?|line|piece|segment|section|terrain|ground|brick|stone|rock|wood|dirt"
)
_PREPOSITION: Final = re.compile(
    "of|on|in|at|by|to|behind|between|near|under|above|for|from|with|over|through"
)
_NOT_QUITE: Final = re.compile(r"no|non|not|without|decor\w*|deco|shadows?|fake|illusory|illusion")

_PARTY: Final = re.compile("players?|party|hero|heroes|adventurers?|pcs?|spieler|joueur|jugador")
_START: Final = re.compile("start|starting|spawn|spawns|spawnpoint|startpoint|départ|inicio")
_PLACE: Final = re.compile(".|point|pos|position|location|marker|area|zone|square|here|default|main|one")
_FOES: Final = re.compile("enemy|enemies|monsters?|mobs?|npcs?|foes?|boss|bosses|items?")


def words(name: str) -> list[str]:
    """
    >>> words("innerWalls_2")
    ['inner', 'walls']
    """
    return re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:200]).lower())


def is_wall_property(name: str) -> bool:
    return any(kind.fullmatch(name) for kind in (_WALL, _WALLS, _SOLID))


def names_a_wall(name: str) -> bool:
    """
    >>> [names_a_wall(one) for one in ("Stone wall 2", "wall_top_left", "Wall of fire", "Solid")]
    [True, True, True, True]
    >>> [names_a_wall(one) for one in ("Solid gold cup", "Wall torch", "Hole in the wall", "Toy blocks")]
    [False, False, False, False]
    """
    said = words(name)
    if any(map(_NOT_QUITE.fullmatch, said)):
        return False
    head = said[: next((at for at, word in enumerate(said) if _PREPOSITION.fullmatch(word)), len(said))]
    nouns = [word for word in head if _WALL.fullmatch(word) or not _DETAIL.fullmatch(word)]
    if any(map(_WALLS.fullmatch, nouns)):
        return True
    return bool(nouns) and (bool(_WALL.fullmatch(nouns[-1])) or all(map(_SOLID.fullmatch, nouns)))


def start_rank(name: str, kind: str = "", layer: str = "") -> int:
    """How surely a thing of this name and class is where the party starts. 0 is not at all.

    >>> start_rank("PlayerSpawn 2"), start_rank("Start"), start_rank("", "spawn")
    (3, 2, 1)
    >>> start_rank("Grub", "spawn"), start_rank("spawn", "enemy"), start_rank("Spawn", "", "Monsters")
    (0, 0, 0)
    """
    name_says, kind_says = (
        [word for word in words(one) if not _PLACE.fullmatch(word)] for one in (name, kind)
    )
    for said in (name_says, kind_says):
        if any(map(_PARTY.fullmatch, said)) and all(
            _PARTY.fullmatch(one) or _START.fullmatch(one) for one in said
        ):
            return 3
    if any(map(_FOES.fullmatch, [*words(layer), *kind_says])) and "start" not in name_says:
        return 0
    plain_kind = all(map(_START.fullmatch, kind_says))
    if name_says and all(map(_START.fullmatch, name_says)) and (plain_kind or "start" in name_says):
        return 2
    # Monsters spawn too, so a spawn with a name of its own is somebody else's.
    return int(bool(kind_says) and plain_kind and (not name_says or "start" in kind_says))
