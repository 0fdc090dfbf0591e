"""Every card in the box is played, and what befalls each piece is held against its data and its text."""

import re
from copy import deepcopy
from math import dist
from typing import get_args
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from tabletale.engine.seats import GM
from tabletale.games.pocket_odyssey import drawing
from tabletale.games.pocket_odyssey.authoring import flaws
from tabletale.games.pocket_odyssey.cards import playing, vocabulary, wording
from tabletale.games.pocket_odyssey.cards.vocabulary import Card, Effect
from tabletale.games.pocket_odyssey.content import BaddyKind, Feature, MapCard
from tabletale.games.pocket_odyssey.fight import terrain
from tabletale.games.pocket_odyssey.state import Baddy, Held, Hero, Sprung
from tests.games.pocket_odyssey.rig import PACK, SHIPPED, Rig, act, duel, holding

CARDS = {key: card for key, card in SHIPPED.cards.items() if card.effects}
APPROACHES = [one for quest in SHIPPED.quests.values() for one in quest.approaches]
APPROACHES += [villain.weakness for villain in SHIPPED.villains.values()]
RESULTS = {
    f"{one.name}: {n}": result for one in APPROACHES for n, result in enumerate((one.success, one.failure))
}
SACK = BaddyKind("Sack", "🎃", level=1, attack=5, minimum=9, buffer=9, kin="sacks")
"""It survives any attack that does not pierce, so that what follows the attack can be seen."""


class Trial:
    """A user with one friend beside it and one enemy before it, all in a state that any effect changes."""

    def __init__(self, card, *, by_baddy=False):
        pack = replace(PACK, baddies=PACK.baddies | {"sack": SACK}, flow={"test": card})
        sacks = [("sack", (71.0, 63.0)), ("sack", (71.0, 80.0))][: 1 + by_baddy]
        self.rig = rig = Rig(1 if by_baddy else 2, pack=pack).fight(*sacks, at=[(60.0, 63.0), (60.0, 80.0)])
        rig.state.human, self.card = False, card
        self.user, self.friend, self.foe = (
            (*rig.baddies, rig.p1) if by_baddy else (rig.p1, rig.p2, *rig.baddies)
        )
        verbs = {effect.do for effect in card.effects}
        for figure in (self.user, self.friend, self.foe):
            self._prepare(figure, verbs)
        self.friend.dp = 3
        self.user.dp = {"winded": 1, "fresh": 9}.get(card.proviso, self.user.dp)
        if card.proviso == "alone":
            self.friend.at = (200.0, 100.0)
        if "pull" in verbs:
            self.foe.at = (self.user.at[0] + (-40 if by_baddy else 40), 63.0)
        if "reveal" in verbs:
            rig.force(GM, act.AddBaddy("sack"))
            rig.scene.baddies[-1].statuses["invisible"] = 2
        rig.turn_of(self.user)

    def _prepare(self, figure, verbs):
        figure.dp, figure.loaded = 6, "unload" in verbs
        figure.statuses = {"poisoned": 0} if "cure" in verbs else {}
        if isinstance(figure, Hero):
            figure.stats["defense"], figure.wounded = 7, "mend" in verbs
            figure.cards[1].spent = 1
            self.rig.give(figure, "loot:toad-oil" if "rob" in verbs else "flaw:jumpy")

    def aim(self, key):
        """Zones take in the enemy, and with friendly fire the friend too."""
        x, y = self.foe.at
        at = {"ranged": (x + 30, y + 20), "spray": (x, y + 10), "leap": (x, y - 11), "step": (30.0, 63.0)}
        at["blink"] = (30.0, 20.0)
        if self.card.aim == "ranged" and isinstance(self.user, Baddy):
            at["ranged"] = (x - 42, y)
        target = {"friend": self.friend.id, "foe": self.foe.id, "touch": self.foe.id}
        return act.Use(key, target.get(self.card.aim, ""), at.get(self.card.aim))

    def reached(self, effect):
        user, friend, foe, card = self.user, self.friend, self.foe, self.card
        if effect.to != "target":
            sides = {"self": [user], "friends": [user, friend], "neediest-friend": [friend]}
            return (sides | {"everyone": [user, friend, foe]}).get(effect.to, [foe])
        if card.aim in vocabulary.ZONES:
            also = [friend] * (not (card.aim == "ranged" and isinstance(user, Baddy)))
            return {"foes": [foe], "friends": [user, friend], "everyone": [foe, *also]}[card.hits]
        if card.aim == "self":
            return [foe] if self.has_other else [user]
        return [friend] if card.aim == "friend" else [foe]

    @property
    def has_other(self):
        return self.card.when in ("attacks", "survives", "wounded", "slain", "friend-falls")

    def run(self, play):
        rig = self.rig
        self.before = deepcopy({figure.id: figure for figure in rig.scene.figures})
        rig.ctx.faces = [5] * 9
        play()
        for effect in self.card.effects:
            for figure in self.reached(effect):
                assert self.befell(effect, self.before[figure.id], figure), (effect, figure)

    def befell(self, effect, was, now):
        fight, scene, user = self.rig.state.fight, self.rig.scene, self.user
        if effect.do == "slay" or (now in fight.fallen and effect.do != "attack"):
            return now in fight.fallen
        attacks = sum(
            one.costs for one in self.card.effects if one.do == "attack" and now in self.reached(one)
        )
        source = self.aim("").at if self.card.aim == "ranged" else user.at
        return {
            "attack": lambda: now.dp == was.dp - attacks,
            "outwit": lambda: True,
            "dare": lambda: user.deeds["stunt"] == 1,
            "drain": lambda: now.dp == was.dp - effect.by,
            "heal": lambda: now.dp == was.dp + effect.by,
            "mend": lambda: not now.wounded and now.dp == was.dp + effect.by,
            "guard": lambda: now.guard == effect.by,
            "give": lambda: now.statuses[effect.status] == (effect.turns and effect.turns + (now is user)),
            "cure": lambda: "poisoned" not in now.statuses,
            "boost": lambda: now.boosts[effect.stat] == effect.by,
            "push": lambda: dist(now.at, source) > dist(was.at, source) + 30,
            "pull": lambda: dist(now.at, source) < dist(was.at, source) - 15,
            "swap": lambda: (user.at, now.at) == (was.at, self.before[user.id].at),
            "load": lambda: now.loaded,
            "unload": lambda: not now.loaded,
            "disarm": lambda: [(pile.hero, pile.gear) for pile in fight.dropped] == [(now.id, [effect.gear])],
            "hasten": lambda: fight.turn.actions == 2 if now is user else fight.queue[0] == now.id,
            "refresh": lambda: now.cards[1].ready,
            "reveal": lambda: not any(map(scene.unseen, scene.baddies)),
            "summon": lambda: (
                scene.baddies[-1].id not in self.before and scene.baddies[-1].kind == (effect.baddy or "sack")
            ),
            "loot": lambda: len(holding(now, "loot")) == (effect.by or 1),
            "rob": lambda: not holding(now, "loot"),
            "scatter": lambda: scene.stings(now, now.at),
            "flow": lambda: fight.sixes == [user.id],
        }[effect.do]()


@pytest.mark.parametrize("key", [key for key in CARDS if not key.startswith("flow")])
def test_every_card_does_what_it_says(key):
    trial = Trial(CARDS[key], by_baddy=key.startswith("ability"))
    rig, user = trial.rig, trial.user
    if not key.startswith("stunt"):
        user.cards = [*(held for held in user.cards if held.card != key), Held(key, 1)]
    if trial.card.when == "used":
        seat, use = rig.scene.controller(user), trial.aim(key)
        assert rig.refusal(seat, use) == ""
        trial.run(lambda: rig.game.apply(rig.state, seat, use, rig.ctx))
        assert use.at is None or trial.card.aim in vocabulary.ZONES or user.at == use.at
    else:
        trial.run(
            lambda: playing.spring(rig.scene, Sprung(user.id, key, trial.foe.id * trial.has_other), rig.ctx)
        )


@pytest.mark.parametrize(
    "card",
    [*SHIPPED.flow.values(), *(Card(name, effects=one.effects) for name, one in RESULTS.items())],
    ids=lambda card: card.name,
)
def test_every_flow_card_and_every_result_of_an_approach_does_what_it_says(card):
    trial = Trial(card)
    trial.run(lambda: playing.turn_flow(trial.rig.scene, "p1", trial.rig.ctx))


@pytest.mark.parametrize("key", CARDS)
def test_a_cards_text_names_all_of_its_numbers_and_statuses(key):
    card, text = CARDS[key], wording.rule(SHIPPED, key)
    for effect in card.effects:
        assert not effect.by or str(abs(effect.by)) in text
        assert not effect.status or f"{effect.status}{wording.lasting(effect.turns)}" in text
    assert ("Free." in text, "friends too" in text) == (card.free, card.hits == "everyone")


def test_the_wording_of_some_cards():
    assert [
        wording.rule(SHIPPED, key)
        for key in ("power:dance-fever", "ability:powder-monkey:0", "loot:hedgehog-vest")
    ] == [
        "Ranged zone. Roll d6 + Special −1 to reach the level of each baddy in it. "
        "If you do, each is stunned for 1 turn and exhausted for 2 turns.",
        "Ranged zone. It attacks everyone in it, friends too. Once a fight.",
        "When you dodge: the attacker loses 1 buffer.",
    ]


def test_a_step_that_is_repeated_is_worded_once():
    assert wording.rule(SHIPPED, "power:one-two").endswith("away with d6 + Special. Then do it again.")
    assert wording.story_rule(SHIPPED, [Effect("flow")] * 3, "Nix").endswith("card. Then do it 2 more times.")


CAUSES = {
    "fortifies": ("p1", act.Fortify(), 3),
    "turn-starts": ("p2", act.Load(), 3),
    "attacks": ("p1", act.Melee("near"), 3),
    "rolls-one": ("p1", act.Melee("near"), 1),
    "slays": ("p1", act.Melee("near"), 5),
    "survives": (GM, act.Melee("p1"), 5),
    "wounded": (GM, act.Melee("p1"), 1),
    "friend-falls": (GM, act.Melee("p2"), 1),
}


@pytest.mark.parametrize("trigger", CAUSES)
def test_each_trigger_springs_on_its_own_cause_and_not_on_waiting(trigger):
    rig, baddy = duel()
    baddy.id, rig.p1.stats["attack"], rig.state.fight.queue = "near", 2, ["p2"]
    rig.invent(rig.p1, when=trigger, effects=(Effect("boost", "self", 1, stat="special"),))
    rig.do("p1", act.EndTurn())
    assert rig.p1.boosts == {}
    seat, action, face = CAUSES[trigger]
    rig.state.fight.queue = [] if trigger == "turn-starts" else ["p2"]
    rig.turn_of(rig.state.heroes.get(seat, baddy))
    rig.do(seat, action, face)
    assert rig.p1.boosts == {"special": 1}


def test_baddies_spring_as_the_fight_starts_and_as_they_fall():
    rig = Rig().fight(
        ("puffball", (31.0, 63.0)), ("clockwork-crab", (20.0, 52.0)), ("goose", (200.0, 63.0), 2)
    )
    puffball, crab, goose = rig.baddies
    rig.p1.stats["attack"] = 9
    rig.do("p1", act.Melee(puffball.id))
    assert ("blind" in rig.p1.statuses, rig.active) == (True, goose)
    for alive in (True, False):
        rig.turn_of(rig.p1)
        rig.do("p1", act.Melee(crab.id))
        assert rig.scene.present(crab) == alive


def test_a_piercing_attack_ignores_buffer_and_a_proviso_must_hold():
    rig, baddy = duel()
    use = act.Use(
        rig.invent(rig.p1, aim="foe", proviso="winded", effects=(Effect("attack", pierces=True),)), baddy.id
    )
    assert "only at 1 DP or less" in rig.refusal("p1", use)
    rig.p1.dp = 1
    rig.do("p1", use, 4)
    assert not rig.scene.present(baddy)


def test_barging_adds_defense():
    rig, baddy = duel()
    rig.p1.stats["defense"] = 3
    rig.do("p1", act.Use("stunt:barge", baddy.id), 5)
    assert (rig.scene.present(baddy), rig.p1.dp) == (False, 2)


def test_swift_flying_and_tough():
    rig = Rig().fight(("dummy", (120.0, 21.0)), at=[(120.0, 10.0), (20.0, 100.0)])
    for status in ("swift", "flying", "tough"):
        assert rig.refusal("p1", act.Run((200.0, 10.0))) or status == "tough"
        rig.do(GM, act.SetStatus("p1", status))
    assert rig.refusal("p1", act.Run((200.0, 10.0))) == ""
    for wounded in (False, True):
        rig.turn_of(rig.baddies[0])
        rig.do(GM, act.Melee("p1"), 1)
        assert rig.p1.wounded == wounded


@pytest.mark.rule("PO-42")
def test_the_box_holds_what_the_rulebook_lists():
    decks = "maps backgrounds powers hidden_powers baddies loot items flaws goals quests flow"
    assert [len(getattr(SHIPPED, deck)) for deck in decks.split()] == [
        28,
        24,
        39,
        25,
        42,
        35,
        40,
        20,
        16,
        36,
        10,
    ]


def test_the_cards_use_the_whole_vocabulary():
    effects = [effect for card in CARDS.values() for effect in card.effects]
    assert {effect.status for effect in effects} - {None} == set(vocabulary.STATUSES) - {"fortified"}
    assert {effect.do for effect in effects} == set(get_args(vocabulary.Verb))
    assert {card.when for card in CARDS.values()} == set(get_args(vocabulary.Trigger))
    assert {card.aim for card in SHIPPED.cards.values()} == set(get_args(vocabulary.Aim))


@pytest.mark.parametrize("deck", ["powers", "hidden_powers", "loot", "flow"])
def test_no_two_cards_of_a_deck_differ_only_by_a_number(deck):
    whole = getattr(SHIPPED, deck).values()
    kinds = {(c.when, c.aim, c.hits, c.free, *(replace(e, by=0, turns=0) for e in c.effects)) for c in whole}
    assert len(kinds) == len(whole)


@pytest.mark.parametrize("key", SHIPPED.maps)
def test_every_map_card_is_used_is_drawn_and_has_terrain_in_the_way(key):
    layout = terrain.lay_out((SHIPPED.maps[key],))
    assert any(key in quest.maps for quest in SHIPPED.quests.values())
    assert any(not layout.plane.walkable((5, y), (83, y)) for y in range(5, 121, 4))
    drawn = drawing.draw(SHIPPED, key)
    assert ElementTree.fromstring(drawn).get("width") == "264"
    upright = drawing.draw(SHIPPED, f"upright+{key}")
    assert ElementTree.fromstring(upright).get("height") == "264"
    for x, y in (mark.at for mark in layout.landmarks):
        assert f"translate({3 * x} {3 * y})" in drawn
        assert f"translate({3 * y} {264 - 3 * x})" in upright
    assert all(f'id="{name}"' in drawn for name in re.findall(r'href="#([\w-]+)', drawn))


BARRED = MapCard("Barred", "grass", (Feature("wall", (44, 63), (8, 126)),))
INN = SHIPPED.quests["the-inn"]


@pytest.mark.parametrize(
    ("deck", "entry", "complaint"),
    [
        ("powers", Card("Dud"), "does nothing"),
        ("powers", Card("Vague", effects=(Effect("give"),)), "needs a status"),
        ("loot", Card("Empty", effects=(Effect("heal"),)), "needs an amount"),
        ("loot", Card("Endless", effects=(Effect("give", status="stunned"),)), "could stall"),
        ("loot", Card("Odd", when="slays", aim="spray", effects=(Effect("push"),)), "cannot be aimed"),
        ("maps", replace(BARRED, terrain=(Feature("rock", (90, 5)),)), "off the card"),
        ("quests", replace(INN, maps=("barred",)), "wall off"),
        ("quests", replace(INN, kin="squid"), "No baddy is of the family"),
        ("quests", replace(INN, scene="Hello, {vilain}."), "Nothing fills in {vilain}"),
    ],
)
def test_check_finds(deck, entry, complaint):
    pack = replace(SHIPPED, maps=SHIPPED.maps | {"barred": BARRED})
    (flaw,) = flaws.inspect(replace(pack, **{deck: getattr(pack, deck) | {"new": entry}}))
    assert (flaw.place[:2], complaint in flaw.message) == ((deck, "new"), True)
