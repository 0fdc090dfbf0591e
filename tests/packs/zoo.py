"""A pack type with one of everything that the reader supports, and a game that inspects it."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field, structs

from tabletale.engine.content import Entry, Flaw, Picture, Words, names
from tabletale.packs.check import check_path
from tests.lab.toy import SnailRace

FoodId = Annotated[str, names("foods")]
PenId = Annotated[str, names("pens")]


class Trick(Entry, frozen=True, tag_field="trick", tag=str.lower):
    pass


class Beg(Trick, frozen=True):
    treat: FoodId = field(name="for")


class Twice(Trick, frozen=True):
    tricks: "tuple[Beg | Twice, ...]"


class Food(Entry, frozen=True):
    name: Words
    price: float = 0.0


class Animal(Entry, frozen=True):
    name: Words
    legs: Annotated[int, Meta(ge=0, le=8)]
    art: Picture = ""
    mood: Literal["sleepy", "bouncy"] = "sleepy"
    size: Literal[1, 2] = 1
    tame: bool = False
    eats: tuple[FoodId, ...] = ()
    snack: FoodId | Food | None = None
    age: int | str = 0
    tricks: tuple[Beg | Twice, ...] = ()
    calls: dict[int, str] = {}
    rations: dict[FoodId, int] = {}


class Pen(Entry, frozen=True):
    plan: Words
    spot: tuple[int, int] = (0, 0)
    gates: tuple[PenId, ...] = ()


class Zoo(Entry, frozen=True):
    animals: Annotated[dict[str, Animal], Meta(min_length=1)]
    foods: dict[str, Food | str] = {}
    pens: dict[str, Pen] = {}
    signs: tuple[str, ...] = ()


class ZooGame(SnailRace):
    box = structs.replace(SnailRace.box, id="zoo", name="Zoo")
    content_type = Zoo

    @classmethod
    def inspect(cls, content):
        for name, animal in content.animals.items():
            if animal.legs % 2:
                yield Flaw(("animals", name, "legs"), "It would limp.", warning=True)
        reached = {"entrance", *(gate for pen in content.pens.values() for gate in pen.gates)}
        for name, pen in content.pens.items():
            if name not in reached:
                yield Flaw(("pens", name), "No gate leads here.")
            for number, row in enumerate(pen.plan.splitlines()):
                if row.strip(".#"):
                    yield Flaw(("pens", name, "plan", number), "A plan is drawn with . and #.")


def write_pack(folder, manifest="", **files):
    folder.mkdir(parents=True, exist_ok=True)
    files["pack"] = f"game: zoo\nid: {folder.name}\nname: A zoo\n{manifest}"
    for name, text in files.items():
        (folder / f"{name}.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def problems(path):
    report = check_path(path, {"zoo": ZooGame})
    return [f"{Path(p.file).name}:{p.line}: {p.message}" for p in sorted(report.errors | report.warnings)]
