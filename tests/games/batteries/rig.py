"""A small scene in a row of areas, a - b - c - d, with plain modules to test on."""

from random import Random

import msgspec
from msgspec.structs import replace

from tabletale.engine.seats import GM
from tabletale.games.batteries import BatteriesNotIncluded, content, modules, turns
from tabletale.games.batteries.fight.rounds import Pass
from tabletale.games.batteries.fight.using import Use
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.state import Settings
from tabletale.packs import find_adventure, load
from tests.games.rig import BaseRig

FACE_UP, FACE_DOWN = [1], [2]


def mission(name="night-shift"):
    return BatteriesNotIncluded(load(BatteriesNotIncluded, find_adventure(BatteriesNotIncluded, name).files))


SHIPPED = mission().content


def design(name, types, does, tags=""):
    return content.Design(name.title(), "⚙️", tuple(types.split()), does, tuple(tags.split()), rare=True)


PLAIN = {
    name: design(name, *rest)
    for name, *rest in [
        ("claw", "manipulation", "T: work 2", "grips"),
        ("wheel", "locomotion", "T: move 1", "wheels"),
        ("spring", "locomotion", "T: move 1", "jumps"),
        ("racer", "locomotion", "T: move 1", "fast"),
        ("pin", "weaponry", "T: 1D, range 1"),
        ("gun", "weaponry", "A: 2D, range 1"),
        ("maul", "weaponry", "T: 3D"),
        ("torch", "weaponry", "F: 1D", "flame"),
        ("dryer", "weaponry", "T: 1H, range 1"),
        ("rocket", "weaponry", "T: 2D, range 1, blast"),
        ("drill", "manipulation", "P H: work 1"),
        ("cell", "utility", "+3P"),
        ("sink", "utility", "[2H]"),
        ("brick", "utility", "[1H]"),
    ]
}


class Rig(BaseRig):
    """`crew` and `foes` give each bot's modules, as words. A word with a colon is a module of its own."""

    def __init__(self, *crew, foes=(), at="b", sly=False, human=False, scene=None, pack=None, **settings):
        words = {word for hand in (*crew, *foes) for word in _hand(hand)}
        custom = {word: design("gadget", "utility", word) for word in words if ":" in word}
        sheets = {
            f"foe{n}": content.Foe(f"Foe{n}", "🤖", _hand(hand), overclocks=sly)
            for n, hand in enumerate(foes)
        }
        areas = {
            name: {"name": name.upper(), "column": n + 1, "ways": ["abcd"[n - 1]] if n else []}
            for n, name in enumerate("abcd")
        }
        scene = dict(scene or {})
        for name, more in scene.pop("areas", {}).items():
            areas[name] |= more
        written = {
            "name": "Yard",
            "text": "A yard.",
            "aim": "Win.",
            "clock": 12,
            "areas": areas,
            "foes": [{"foe": key, "at": at} for key in sheets],
            "tasks": {
                "door": {
                    "name": "Door",
                    "art": "🚪",
                    "at": "a",
                    "done": "Open.",
                    "work": 50,
                    "helps": ["grips"],
                }
            },
        }
        first = msgspec.convert(written | scene, content.Scene)
        after = content.Scene("After", "Later.", {"a": content.Area("A", 1)})
        changes = {
            "modules": SHIPPED.modules | PLAIN | custom,
            "foes": SHIPPED.foes | sheets,
            "scenes": {"yard": first, "after": after},
        }
        game = BatteriesNotIncluded(replace(SHIPPED, **(changes | (pack or {}))))
        super().__init__(game, len(crew), human=human, settings=Settings(**settings))
        for bot, hand in zip(self.world.crew, crew, strict=True):
            bot.modules, bot.known, bot.ammo, bot.fuel = [], [], 0, 0
            for kind in _hand(hand):
                modules.attach(bot, modules.make(self.world, kind))
            modules.supply(self.world, bot, bot.modules)
        for bot in self.world.crew:
            self.do(bot.seat, Pass())

    @property
    def world(self):
        return self.scene

    @property
    def stage(self):
        return self.state.stage

    @property
    def me(self):
        return self.state.bots["p1"]

    @property
    def foe(self):
        return next(bot for bot in self.state.bots.values() if bot.sheet)

    @property
    def asked(self):
        """The first seat that is asked, and about what."""
        seats = [*(bot.seat for bot in self.world.crew), GM]
        return next((seat, now.topic) for seat in seats if (now := turns.ask(self.world, seat)))

    def part(self, kind, bot=None, nth=0):
        return [module for module in (bot or self.me).modules if module.kind == kind][nth]

    def kinds(self, bot=None):
        return [module.kind for module in (bot or self.me).modules]

    def do(self, seat, action, *tosses, waive=False):
        if not waive:
            return super().do(seat, action, *tosses)
        assert self.game.check(self.state, seat, action).waivable
        return self.force(seat, action, *tosses).reload()

    def use(self, kind, target="", module=None, how="0", bot=None, nth=0):
        return Use(f"{self.part(kind, bot, nth).id}.{how}", target, module.id if module else "")

    def shoot(self, weapon, kind, *tosses):
        """The first player attacks the first foe."""
        self.do("p1", self.use(weapon, self.foe.id, self.part(kind, self.foe)), *tosses)

    def be_shot(self, weapon, kind, *tosses):
        self.until(GM)
        self.do(GM, self.use(weapon, "p1", self.part(kind), bot=self.foe), *tosses)

    def idle(self):
        seat, topic = self.asked
        self.do(seat, Pass() if topic in ("turn", "react", "explore") else self.advice(seat))

    def until(self, seat=None, step=None, round=None):
        """Everyone passes until that seat has its turn, in that step and round."""
        for _ in range(200):
            now = (self.asked[0], self.stage.step, self.stage.round)
            if all(wanted in (None, found) for wanted, found in zip((seat, step, round), now, strict=True)):
                return self
            self.idle()
        raise AssertionError("That moment never came.")

    def other_step(self):
        return self.until("p1", Step.OTHER)

    def next_round(self):
        return self.until(round=self.stage.round + 1)

    def advice(self, seat="p1"):
        return self.game.advise(self.state, seat, Random(0))


def _hand(hand):
    return tuple(hand.split()) if isinstance(hand, str) else tuple(hand)
