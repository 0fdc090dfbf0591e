"""The notation as the Maker's chips. Their worths are set so that our common modules come out fair."""

from functools import partial
from typing import Any

from tabletale.engine.maker_notation import DummyRun, Notation, Term
from tabletale.games.batteries.authoring import dummy
from tabletale.games.batteries.notation import INPUT_WORDS, LARGEST, LASTING_WORDS, OUTPUT_WORDS


def _term(
    wording: dict[str, str], name: str, label: str, art: str, hint: str, written: str, **rest: Any
) -> Term:
    rest.setdefault("holds", "number" if "{}" in written else "nothing")
    return Term(label, f"box:batteries/{art}" if art.isascii() else art, hint, written, wording[name], **rest)


_cost, _effect, _lasting = (partial(_term, words) for words in (INPUT_WORDS, OUTPUT_WORDS, LASTING_WORDS))
_attack = partial(_effect, target="foe")


class ModuleNotation(Notation, frozen=True):
    def try_on_dummy(self, sketch: dict[str, Any]) -> DummyRun:
        return dummy.try_out(sketch)


NOTATION = ModuleNotation(
    costs=[
        _cost("power", "Power", "⚡", "Your energy", "{}P", worth=1.5),
        _cost("ammo", "Ammo", "firework-rack", "It runs out", "{}A", worth=3.5),
        _cost("fuel", "Fuel", "⛽", "It runs out", "{}F", worth=3.5),
        _cost("heat", "Heat", "🔥", "It gets hot", "{}H", worth=1.5),
        _cost("damage", "Wear", "💔", "It hurts itself", "{}D", worth=2.5),
        _cost("tap", "Tap it", "tap-it", "The card turns sideways", "T", worth=2.5),
    ],
    effects=[
        _attack("move", "Move", "rocket-skates", "Go this many areas", "move {}", worth=1.75),
        _attack("damage", "Damage", "💥", "Hurts one of a foe’s modules", "{}D", worth=1.75),
        _attack("heat", "Scorch", "🌡️", "Heats one of a foe’s modules", "{}H", worth=1),
        _attack("ongoing", "Eat away", "🧪", "Hurts it again every round", "ongoing {}", worth=1.75),
        _attack("pull", "Pull", "🧲", "Drags a foe to you", "pull", worth=1),
        _attack("push", "Push", "boxing-glove", "Shoves a foe this many areas", "push {}", worth=1),
        _attack("hold", "Hold", "tape-gun", "The foe is stuck, and cannot move", "hold", worth=1.5),
        _attack("jam", "Jam", "📡", "Taps a foe’s core", "jam", worth=1.5),
        _effect("repair", "Repair", "🔧", "Mends a module", "repair {}", worth=3, target="module"),
        _effect("work", "Work", "🔨", "Gets a task done", "work {}", worth=1.25, target="task"),
        _effect("block", "Block", "🚧", "Shuts the way to an area", "block", worth=2, target="way"),
        _effect(
            "tag", "Terrain", "🌫️", "Changes an area", "tag {}", worth=1.5, holds="link", among="terrains"
        ),
        _effect("cool", "Cool", "🧊", "Takes Heat away", "cool {}", worth=1.25),
        _effect("shield", "Shield", "🛡️", "Stops this much damage", "shield {}", worth=1.25),
        _effect("power", "Charge", "🔋", "Gives Power", "{}P", worth=1.5),
        _effect("ammo", "Reload", "firework-rack", "Gives Ammo", "{}A", worth=3),
        _effect("fuel", "Refuel", "⛽", "Gives Fuel", "{}F", worth=3),
        _effect("words", "My words", "✏️", "Your bot tries to…", '"{}"', worth=1, holds="words"),
        _effect(
            "blast", "Blast", "💣", "With Explosions, it hits the whole area", "blast", worth=1, alone=False
        ),
        _effect("range", "Range", "🎯", "Reaches this many areas away", "range {}", worth=1, alone=False),
    ],
    lasting=[
        _lasting("regeneration", "Power a round", "🔋", "More energy, every round", "+{}P"),
        _lasting("capacity", "Stores Heat", "old-radiator", "Soaks up Heat safely", "[{}H]"),
    ],
    first=["Damage", "Range", "Hold", "Move", "Push", "Work", "Shield", "Repair", "My words"],
    largest=LARGEST,
    lent_in=("mission", "spares"),
    fair=(-2.5, 1),
)
