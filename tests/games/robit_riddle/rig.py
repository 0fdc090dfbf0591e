"""A small book written in the test, played with the shipped characters and a few plain cards."""

import msgspec

from tabletale.games.robit_riddle import RobitRiddle
from tabletale.games.robit_riddle.content import Pack
from tabletale.games.robit_riddle.encounters import Close, Plan, Roll
from tabletale.games.robit_riddle.pages import Turn
from tabletale.games.robit_riddle.party import Introduce
from tabletale.games.robit_riddle.scoring import CountScore
from tabletale.games.robit_riddle.state import Settings
from tabletale.games.robit_riddle.support import Support, Tell
from tabletale.lab.forms import as_json
from tabletale.packs import adventures, load
from tabletale.understanding import open_listener
from tests.games.rig import BaseRig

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
    "cue_words": BOX.cue_words,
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


class Rig(BaseRig):
    """p1 is Dinket (Battery 4), p2 Wumble and p3 Mimsy. `log` has every event so far."""

    def __init__(
        self, pages, players=3, record=None, greet=True, seed=1, pack=None, identities=None, **settings
    ):
        if not isinstance(pages, Pack):
            endings = {name: page() for name in ("won", "lost", "end") if name not in pages}
            pages = msgspec.convert({**CARDS, "pages": pages | endings, **(pack or {})}, Pack)
        self.log = []
        super().__init__(
            RobitRiddle(pages),
            players,
            settings=Settings(**settings),
            record=record,
            identities=identities,
            seed=seed,
        )
        for member in list(self.state.party) if greet else ():
            self.do(member.seat, Introduce())

    def do(self, seat, action, *faces):
        self.preview(seat, action)
        super().do(seat, action, *[faces] * bool(faces))
        self.log += self.events
        return self

    def suggest(self, seat, words):
        listener = open_listener(None)
        idea = listener.understand(words, self.game.things(self.state, seat))
        return self.game.suggest(self.state, seat, idea)

    def say(self, seat, words):
        """Types a telling, and takes the first move that it suggests."""
        action = self.suggest(seat, words).moves[0].action
        assert self.game.check(self.state, seat, action) is None
        return self.force(seat, action).reload()

    def refusal(self, seat, action):
        assert action not in self.game.actions(self.state, seat)
        return super().refusal(seat, action)

    def lead(self, action, *faces):
        return self.do(self.state.leader, action, *faces)

    def turn(self, way=0):
        return self.lead(Turn(way))

    def roll(self, *faces, actor=None, ability="battery"):
        self.lead(Plan(actor or self.scene.actors[0], ability))
        self.lead(Roll(), *faces)
        assert not faces or self.state.effort.faces == list(faces)
        return self

    def cue(self, text):
        return next(
            cue.id for card in self.scene.in_play for cue in self.scene.cues(card) if cue.text == text
        )

    def use(self, seat, text):
        return self.do(seat, Support(self.cue(text)))

    def why_not(self, seat, text):
        return self.refusal(seat, Support(self.cue(text)))

    def close(self):
        while self.state.effort.tellers:
            self.do(self.scene.owner(self.state.effort.tellers[0]) or self.state.leader, Tell())
        return self.lead(Close())

    def finish(self):
        return self.lead(CountScore()).outcome

    @property
    def tokens(self):
        return self.state.pool, self.state.supply, len(self.state.covered)

    def cards(self):
        """The cues on the screen, by the name of their card."""
        return {card.title: {cue.text: cue.look for cue in card.cues} for card in self.view().hand[0].cards}

    def tracker(self):
        return {guide.id: guide for guide in self.view("screen").leaflets[1].widgets}

    def sent(self, seat="p1"):
        """All the text that has reached a seat."""
        seen = [self.view(seat), self.game.menu(self.state, seat), self.log]
        return msgspec.json.encode(seen).decode()
