"""A book in the Maker: its pictures, and its conditions and changes in a child's words."""

from tabletale.engine.maker_graph import Book, Choices, GraphWords, Keys, Scenery
from tabletale.games.robit_riddle import drawing
from tabletale.games.robit_riddle.scene import own_art

_FIGURES = """pogo button footnote thimble tiny nipper klaxon parcel bilge tuppence treble wick mayor keeper
winnie teaspoon cuckoo lurker sweeper gull grabber eel whale door key lens magnet oil-can string bundle
basket bell tower cogs lighthouse ferry scrap"""

_SAYS = {
    "holds": "only if you have {name}",
    "lacks": "only if you do not have {name}",
    "is": "only if {name} is {value}",
    "is_not": "only if {name} is not {value}",
    "at_least": "only if you have {value} {name} or more",
    "at_most": "only if you have {value} {name} or fewer",
    "above": "only if you have more than {value} {name}",
    "below": "only if you have fewer than {value} {name}",
    "includes": "only if {name} includes {value}",
    "find": "you get {name}",
    "lose": "you lose {name}",
    "to": "{name} becomes {value}",
    "add": "you get {value} {name}",
    "take": "you lose {value} {name}",
    "between": "you roll for {name}",
    "one_of": "{name} is picked by chance",
    "write": "you type {name}",
}


class RobitBook(Book, frozen=True):
    def draw(self, key: str) -> str | None:
        return drawing.draw_scene(key)

    def spots(self, key: str) -> list[tuple[int, int, int]]:
        return drawing.cast_spots(key)


GRAPH = RobitBook(
    kind="pages",
    words=GraphWords(new="New page", to_new="A new page"),
    choices=Choices(at=("choices",), label="text", leads=("page",)),
    start=("book", "start"),
    keys=Keys(
        fields=("if", "any", "that", "has", "change", "write"),
        conditions=("if", "branch"),
        claims={"gain": "meet"},
    ),
    scenery=Scenery(
        key="{backdrop}.{light}.{party}..{cast}",
        party=["dinket", "wumble"],
        figures={name: own_art(name) for name in _FIGURES.split()},
        most=drawing.LARGEST_CAST,
        backdrop="hills",
    ),
    says=_SAYS,
    keepsakes={
        "the key": {"starts": False, "art": "🔑"},
        "the torch": {"starts": False, "art": "🔦"},
        "the map": {"starts": False, "art": "🗺️"},
        "coins": {"starts": 0, "art": "🪙"},
    },
    roll={"battery": 3, "processor": 3, "scanner": 3},
    ending={"title": "The End", "points": 10},
)
