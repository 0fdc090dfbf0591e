"""A small game drawn in text: digits are adventurers, and a to f are monsters."""

from random import Random

import msgspec
from msgspec.structs import replace

from tabletale.engine.ideas import APPROACHES, Idea
from tabletale.engine.seats import GM
from tabletale.games.squishy_eggs import SquishyEggs, content
from tabletale.games.squishy_eggs.staging import THINGY
from tabletale.games.squishy_eggs.state import Settings
from tabletale.games.squishy_eggs.terrain import map_rows
from tabletale.games.squishy_eggs.turns import EndTurn
from tabletale.kit.squares import square_name
from tabletale.packs import find_adventure, load
from tests.games.rig import BaseRig

SHIPPED = load(SquishyEggs, find_adventure(SquishyEggs, "chapter-1").files)

ITEMS = {
    "potion": {"name": "Potion", "art": "🧪", "heal": 5, "price": 20},
    "skin": {"name": "Frog Skin", "art": "🟢"},
    "boots": {"name": "Boots", "art": "👢", "movement": 2, "price": 30},
    "helmet": {"name": "Helmet", "art": "⛑️", "armor": 2},
    "bomb": {"name": "Bomb", "art": "💣", "damage": 4, "range": 3, "once": True, "push": 2},
    "fizz": {"name": "Fizz", "art": "🥤", "actions": 2},
    "picnic": {"name": "Picnic", "art": "🧺", "heal": 3, "area": 1},
}
SPRITES = {
    "goo": {"name": "Goo", "art": "🟢", "blocks": False, "slows": True},
    "chest": {"name": "Chest", "art": "📦"},
    "coin": {"name": "Coin", "art": "🪙", "blocks": False, "found": {"text": "Shiny!", "then": {"gold": 7}}},
}


def monster(**changes):
    """A punchbag that stands still and nips for 1, unless told otherwise."""
    attacks = [{"name": "Nip", "damage": changes.pop("damage", 1)}]
    sheet = {"name": "Frog", "art": "🐸", "text": "Round.", "defense": 8, "health": 20, "movement": 0}
    return {**sheet, "attacks": attacks, **changes}


def stuck_door(**changes):
    """A test block, and an idea that calls it."""
    test = {
        "block": "test",
        "id": "door",
        "name": "open the door",
        "skill": "strength",
        "critical_success": {"text": "It flies open.", "then": {"gold": 100}},
        "success": {"text": "It opens."},
        "failure": {"text": "It stays shut."},
        "critical_failure": {"text": "It bites {hero}.", "then": {"health": -2}},
    }
    return [{**test, **changes}, ask(idea("shove", test="door"), idea("shove-now", test="door", when=FIGHT))]


FIGHT = {"fight": True}


def idea(name, **fields):
    return {"id": name, "label": name.capitalize(), "art": "💡", **fields}


def made_up(name="Frog", **changes):
    """The card that a Dungeon Master sends to invent a monster."""
    return msgspec.to_builtins(THINGY) | {"name": name, "art": "🐸", **changes}


def ask(*ideas):
    return {"block": "ask", "ideas": list(ideas)}


class Rig(BaseRig):
    def __init__(
        self,
        picture,
        classes=("warrior",),
        *,
        human=False,
        record=None,
        identities=None,
        gold=0,
        kinds=None,
        **section,
    ):
        spots = {
            letter: square_name(x, y)
            for y, row in enumerate(map_rows(picture))
            for x, letter in enumerate(row)
        }
        kinds = {letter: monster() for letter in "abcdef"} | (kinds or {})
        first = {
            "name": "The Yard",
            "map": "".join("." if letter in "1234abcdef" else letter for letter in picture),
            "start": [spots[digit] for digit in "1234" if digit in spots],
            "monsters": [{"monster": letter, "at": spots[letter]} for letter in "abcdef" if letter in spots],
            "guide": [],
            **section,
        }
        lane = {"name": "The Lane", "map": "....\n....", "start": ["A1"], "guide": [], "rest": False}
        store = {
            "name": "Shop",
            "keeper": "chest",
            "greeting": "Hello.",
            "wares": {"potion": 20, "boots": 30},
        }
        ending = {"title": "The End", "text": "Hooray.", "art": "🎉"}
        chapter = {"title": "Trial", "start": "yard", "store": store, "endings": [ending], "next": "sequel"}
        self.pack = replace(
            SHIPPED,
            chapter=msgspec.convert(chapter, content.Chapter),
            sections=msgspec.convert({"yard": first, "lane": lane}, dict[str, content.Section]),
            monsters=msgspec.convert(kinds, dict[str, content.MonsterKind]),
            sprites=msgspec.convert(SPRITES, dict[str, content.SpriteKind]),
            items=SHIPPED.items | msgspec.convert(ITEMS, dict[str, content.Item]),
        )
        chosen = {"settings": Settings(list(classes)), "record": record, "identities": identities}
        super().__init__(SquishyEggs(self.pack), len(classes), human=human, **chosen)
        self.state.gold += gold

    def do(self, seat, action, *faces, waive=False):
        """Each face is one roll's, or a list where a roll has two dice."""
        rolls = [face if isinstance(face, list) else [face] for face in faces]
        if not waive:
            return super().do(seat, action, *rolls)
        assert self.game.check(self.state, seat, action).waivable
        return self.force(seat, action, *rolls).reload()

    def refusal(self, seat, action):
        """What is refused is never listed."""
        reason = super().refusal(seat, action)
        assert not reason or action not in self.game.actions(self.state, seat)
        return reason

    def monsters_go(self):
        """End the adventurers' turns, and let the monsters follow their instincts for one round."""
        while self.turn in self.state.heroes:
            self.do(self.turn, EndTurn())
        this_round = self.state.round
        while self.state.round == this_round and self.turn not in self.state.heroes:
            self.do(GM, self.game.advise(self.state, GM, Random(0)))

    @property
    def turn(self):
        return self.state.turn and self.state.turn.figure

    def hero(self, number=1):
        return self.state.heroes[f"p{number}"]

    def foe(self, kind="a"):
        return next((one for one in self.state.place.monsters if one.kind == kind), None)

    def healths(self):
        return [hero.health for hero in self.state.heroes.values()]

    def seen(self, seat):
        """All that a seat is shown, as one text."""
        shown = self.game.view(self.state, seat), self.game.menu(self.state, seat)
        return msgspec.json.encode(shown).decode()

    def suggest(self, approach, target="", words="", seat="p1"):
        """For a tapped picture, with any tapped thing, as if the listener were sure of the words."""
        weights = {one: float(one == approach) for one in (approach, *APPROACHES)}
        things = dict.fromkeys(target.split(), 1.0)
        return self.game.suggest(self.state, seat, Idea(words, weights, things, lambda _: {}))

    def attempt(self, approach, target, *faces, words="", seat="p1"):
        """Play the first move that My idea suggests."""
        action = self.suggest(approach, target, words, seat).moves[0].action
        assert not self.refusal(seat, action)
        return self.force(
            seat, action, *(face if isinstance(face, list) else [face] for face in faces)
        ).reload()

    def piece(self, piece):
        return next(one for one in self.view().stage[0].pieces if one.id == piece)

    def labels(self, seat):
        return [offer.label for offer in self.offers(seat)]

    def offer(self, seat, label):
        return next(offer for offer in self.offers(seat) if offer.label == label)
