"""A small book written in the test, played with the shipped characters and a few plain cards."""

import msgspec

from tabletale.engine.chance import Context, Stream
from tabletale.engine.contract import Setup
from tabletale.engine.seats import player_seats
from tabletale.games.robit_riddle import RobitRiddle
from tabletale.games.robit_riddle import actions as act
from tabletale.games.robit_riddle.content import Pack
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.robit_riddle.state import Settings, State
from tabletale.lab.forms import as_json
from tabletale.packs import adventures, load

BOOKS = {book.id: load(RobitRiddle, book.files) for book in adventures(RobitRiddle)}
BOX = BOOKS["clock-tower"]

HIT, MISS, TOKEN = 1, 4, 6
BATTERY_FACE, PROCESSOR_FACE = 4, 5


def two_sided(kind, front, back, **more):
    back = {"name": back, "art": "🎁", "cues": [f"{back} one", f"{back} two"], "points": 2, **more}
    return {"kind": kind, "name": front, "art": "🚧", "cues": [f"{front} one", f"{front} two"], "back": back}


CARDS = {
    "characters": {name: as_json(one) | {"robit": None} for name, one in BOX.characters.items()},
    "initial_cues": BOX.initial_cues,
    "locations": {
        "park": {"name": "Park", "text": "It is green.", "cues": ["Swings", "Ducks"]},
        "mine": {"name": "Mine", "text": "It is dark.", "cues": ["Carts"]},
    },
    "encounters": {
        "pal": two_sided("ally", "Stranger", "Pal", scanner=5),
        "ogre": two_sided("adversary", "Ogre", "Puppy"),
        "pit": two_sided("trap", "Pit", "Rope"),
    },
    "cues": {
        "1": {"text": "Brave", "points": 3},
        "2": {"text": "Rusty", "negative": True, "points": 1},
        "3": {"text": "Lanterns", "to": "mine"},
        "4": {"text": "Flooded", "to": "park", "negative": True},
        "5": {"text": "Muddy", "to": "park", "negative": True},
        "6": {"text": "Ticklish", "to": "ogre"},
    },
}


def page(**fields):
    return {"text": "Words.", **fields}


def choice(*pages, **fields):
    return page(choices=[{"text": f"Go {name}", "page": name} for name in pages], **fields)


def encounter(won="won", lost="lost", target=3, **fields):
    row = {"battery": target, "processor": target, "scanner": target, "page": won}
    return page(encounter={"rows": [row], "failure": lost}, **fields)


class Rig:
    """Every action is checked and must be on offer, and the state goes through a save and a load after it.

    p1 is Dinket (Battery 4), p2 Wumble and p3 Mimsy.
    """

    def __init__(self, pages, players=3, record=None, greet=True, seed=1, pack=None, **settings):
        if not isinstance(pages, Pack):
            endings = {name: page() for name in ("won", "lost", "end") if name not in pages}
            pages = msgspec.convert({**CARDS, "pages": pages | endings, **(pack or {})}, Pack)
        self.game, self.stream, self.events = RobitRiddle(pages), Stream(seed), []
        setup = Setup(player_seats(players), False, Settings(**settings), record)
        self.state = self.game.setup(setup, Context(self.stream))
        for member in list(self.state.party) if greet else ():
            self.do(member.seat, act.Introduce())

    @property
    def scene(self):
        return Scene(self.game.content, self.state)

    def do(self, seat, action, *faces):
        assert self.game.check(self.state, seat, action) is None
        assert any(type(offer.action) is type(action) for offer in self.game.menu(self.state, seat).offers)
        self.game.preview(self.state, seat, action)
        self.ctx = Context(self.stream, [faces] if faces else [])
        self.game.apply(self.state, seat, action, self.ctx)
        self.game.settle(self.state, self.ctx)
        self.events += self.ctx.events
        self.state = msgspec.json.decode(msgspec.json.encode(self.state), type=State)
        return self

    def refusal(self, seat, action):
        assert action not in self.game.actions(self.state, seat)
        return self.game.check(self.state, seat, action).reason

    def lead(self, action, *faces):
        return self.do(self.state.leader, action, *faces)

    def turn(self, way=0):
        return self.lead(act.Turn(way))

    def roll(self, *faces, actor=None, ability="battery"):
        self.lead(act.Plan(actor or self.scene.actors[0], ability))
        self.lead(act.Roll(), *faces)
        assert not faces or self.state.effort.faces == list(faces)
        return self

    def cue(self, text):
        return next(
            cue.id for card in self.scene.in_play for cue in self.scene.cues(card) if cue.text == text
        )

    def use(self, seat, text):
        return self.do(seat, act.Support(self.cue(text)))

    def why_not(self, seat, text):
        return self.refusal(seat, act.Support(self.cue(text)))

    def close(self):
        while self.state.effort.tellers:
            self.do(self.scene.owner(self.state.effort.tellers[0]), act.Tell())
        return self.lead(act.Close())

    def finish(self):
        return self.lead(act.CountScore()).game.outcome(self.state)

    @property
    def tokens(self):
        return self.state.pool, self.state.supply, len(self.state.covered)

    def view(self, seat="p1"):
        return self.game.view(self.state, seat)

    def cards(self):
        """The cues on the screen, by the name of their card."""
        return {card.title: {cue.text: cue.look for cue in card.cues} for card in self.view().hand[0].cards}

    def sent(self, seat="p1"):
        """All the text that has reached a seat."""
        seen = [self.view(seat), self.game.menu(self.state, seat), self.events]
        return msgspec.json.encode(seen).decode()
