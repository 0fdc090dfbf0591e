"""What every game's rig has: loaded dice, and moves that are made only as a person could make them."""

import msgspec

from tabletale.engine.chance import Context, Stream
from tabletale.engine.contract import Setup
from tabletale.engine.seats import player_seats
from tabletale.lab.forms import can_become


class BaseRig:
    def __init__(self, game, players=1, *, human=False, settings=None, record=None, identities=None, seed=1):
        self.game, self.stream = game, Stream(seed)
        settings = game.settings_type() if settings is None else settings
        setup = Setup(player_seats(players), human, settings, record, identities=identities or {})
        ctx = self.context()
        self.state = game.setup(setup, ctx)
        self._settle(ctx)

    def context(self, rolls=()):
        """`rolls` has the faces of each roll in turn."""
        return Context(self.stream, rolls)

    @property
    def scene(self):
        return self.game.scene(self.state)

    @property
    def outcome(self):
        return self.game.outcome(self.state)

    @property
    def record(self):
        return self.game.carry(None, self.state)

    @property
    def told(self):
        """What the latest move put in the log."""
        return " ".join(event.text for event in self.events)

    def view(self, seat="p1"):
        return self.game.view(self.state, seat)

    def offers(self, seat="p1"):
        return self.game.menu(self.state, seat).offers

    def preview(self, seat, action):
        return self.game.preview(self.state, seat, action)

    def refusal(self, seat, action):
        """The reason, or "" if it is legal."""
        before = msgspec.json.encode(self.state)
        refusal = self.game.check(self.state, seat, action)
        assert msgspec.json.encode(self.state) == before
        return refusal.reason if refusal else ""

    def do(self, seat, action, *rolls):
        """Only what is legal and has a control on that seat's screen, with a save and a load after it."""
        assert self.game.check(self.state, seat, action) is None
        assert any(can_become(offer, action) for offer in self.offers(seat)), f"{action} has no offer"
        return self.force(seat, action, *rolls).reload()

    def force(self, seat, action, *rolls):
        ctx = self.context(rolls)
        self.game.apply(self.state, seat, action, ctx)
        self._settle(ctx)
        return self

    def reload(self):
        self.state = msgspec.json.decode(msgspec.json.encode(self.state), type=self.game.state_type)
        return self

    def _settle(self, ctx):
        self.game.settle(self.state, ctx)
        self.events, self.rolls = ctx.events, ctx.rolls
