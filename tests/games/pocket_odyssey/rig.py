"""A table whose dice, cards and pieces a test can set."""

from types import SimpleNamespace

from msgspec import json
from msgspec.structs import replace

from tabletale import packs
from tabletale.engine.chance import Context, Stream
from tabletale.engine.seats import GM
from tabletale.games.pocket_odyssey import PocketOdyssey
from tabletale.games.pocket_odyssey.cards.vocabulary import Card
from tabletale.games.pocket_odyssey.content import BaddyKind, Feature, MapCard
from tabletale.games.pocket_odyssey.fight import lineup
from tabletale.games.pocket_odyssey.state import Held, Turn
from tests.games.rig import BaseRig

act = SimpleNamespace(**{kind.__name__: kind for kind in PocketOdyssey.kinds})
SHIPPED = packs.load(PocketOdyssey, packs.find_adventure(PocketOdyssey, None).files)


def holding(hero, deck):
    return [held for held in hero.cards if held.card.startswith(f"{deck}:")]


YARD = (
    Feature("wall", (44, 30), (8, 60)),
    Feature("water", (44, 110), (20, 20)),
    Feature("thorns", (76, 110), (16, 16)),
)
"""On the second of three cards: a wall from x 128 to 136 down to y 60, a pond, and thorns at (164, 110)."""
PACK = replace(
    SHIPPED,
    maps=SHIPPED.maps | {"field": MapCard("Field", "grass", ()), "yard": MapCard("Yard", "grass", YARD)},
    baddies=SHIPPED.baddies | {"dummy": BaddyKind("Dummy", "🎃", level=2, attack=5, minimum=3, buffer=3)},
)


class Dice(Context):
    """Each die shows the next of `faces`, and then always 3."""

    def __init__(self, seed):
        super().__init__(Stream(seed))
        self.faces = []

    def roll(self, seat, dice, why, sides=()):
        self._script = [None] * len(self.rolls) + [[self.faces.pop(0) if self.faces else 3 for _ in dice]]
        return super().roll(seat, dice, why, sides)


class Rig(BaseRig):
    """`do` and `force` take the faces of the dice one by one, and `ctx` keeps the whole log."""

    def __init__(self, players=2, human=True, seed=0, pack=PACK, **campaign):
        self.ctx = Dice(seed)
        super().__init__(PocketOdyssey(pack), players, human=human, **campaign)

    def context(self, rolls=()):
        self.ctx.faces = list(rolls)
        self.ctx.rolls.clear()
        return self.ctx

    def reload(self):
        """Tests hold on to pieces, so the state is only compared with its save."""
        assert json.decode(json.encode(self.state), type=self.game.state_type) == self.state
        return self

    @property
    def p1(self):
        return self.state.heroes["p1"]

    @property
    def p2(self):
        return self.state.heroes["p2"]

    @property
    def active(self):
        return self.scene.active

    def advice(self, seat):
        return self.game.advise(self.state, seat, None)

    def dice(self):
        """The faces of each roll of the latest action."""
        return [roll.faces for roll in self.ctx.rolls]

    def shown(self, seat):
        """Everything that reaches a seat, as one text."""
        events = [event for event in self.ctx.events if event.reaches(seat)]
        return repr((self.game.view(self.state, seat), self.game.menu(self.state, seat), events))

    def story(self):
        """Heroes with no cards and no points, at the first event."""
        for seat, hero in self.state.heroes.items():
            self.force(seat, act.Deal())
            hero.cards = [Held("flaw:honest"), Held("power:hot-soup", 1)]
            hero.stats = dict.fromkeys(hero.stats, 0)
            hero.dp, hero.item.knack, hero.goal = 3, "nature", "parents"
        self.force(GM, act.SetAside(self.state.quests[-1]))
        return self

    def fight(self, *baddies, at=((20.0, 63.0), (20.0, 100.0))):
        """It is p1's turn. Each baddy is (kind, place), or (kind, place, colour) if it is not red."""
        if self.state.phase == "making":
            self.story()
        self.force(GM, act.Stage())
        self.state.fight.maps, self.state.fight.baddies = ["field", "yard", "field"], []
        for hero, place in zip(self.state.heroes.values(), at, strict=False):
            hero.at = place
        self.baddies = [
            lineup.add(self.scene, kind, *(colour or [1]), place) for kind, place, *colour in baddies
        ]
        self.force(GM, act.Begin(), 5, *[1] * (len(self.state.heroes) - 1))
        return self

    def turn_of(self, figure):
        self.state.fight.turn = Turn(figure.id)

    def wait_for(self, figure):
        """Everyone else waits."""
        while self.active is not figure:
            self.force(self.scene.controller(self.active), act.EndTurn())

    def give(self, figure, key, uses=1):
        figure.cards.append(Held(key, uses))

    def invent(self, figure, **card):
        """Give a figure a power that is not in the box, and return its key."""
        self.game = PocketOdyssey(
            replace(self.game.content, powers=PACK.powers | {"new": Card("New", **card)})
        )
        self.give(figure, "power:new", 9)
        return "power:new"


NEAR = ("dummy", (31.0, 63.0))
"""Touching p1."""
FAR = ("dummy", (240.0, 100.0))


def duel(*baddies, **options):
    """A fight that does not end when the near baddy falls."""
    rig = Rig(**options).fight(*(baddies or [NEAR]), FAR)
    return rig, rig.baddies[0]


def fight_and_tidy_up(rig, won, *, begun=False):
    (rig if begun else rig.fight(NEAR)).do(GM, act.EndFight(won), 5, 5)
    while rig.state.phase == "spoils":
        seat = next(seat for seat in ("p1", "p2") if rig.advice(seat))
        rig.do(seat, rig.advice(seat))
    rig.do(GM, act.Onward())
