"""Each card's rule in words, written out from the same data that the engine plays."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tabletale.games.pocket_odyssey.cards.vocabulary import (
    MOVES,
    ZONES,
    Aim,
    Card,
    Effect,
    Knack,
    Proviso,
    Stat,
    Status,
    Trigger,
    Whom,
    added_stat,
)
from tabletale.games.pocket_odyssey.content import Deed, Goal, Pack, Temper
from tabletale.kit.words import capital, count, listed, signed


class Gloss(NamedTuple):
    art: str
    meaning: str
    worth: float = 0
    """Of one turn of a status to its bearer, counted in slain baddies."""


STATUSES: dict[Status, Gloss] = {
    "blind": Gloss("🙈", "disadvantage on all actions, and no shooting", worth=-0.15),
    "deaf": Gloss("🙉", "disadvantage on all actions", worth=-0.15),
    "exhausted": Gloss("🥵", "enemies have advantage", worth=-0.12),
    "hypnotized": Gloss("🌀", "the other side picks their one basic action", worth=-0.5),
    "immobile": Gloss("🕸️", "no moving", worth=-0.08),
    "poisoned": Gloss("🤢", "1 DP is lost at the end of each turn", worth=-0.15),
    "sleepy": Gloss("😴", "disadvantage on all actions, and no skills", worth=-0.15),
    "stunned": Gloss("💫", "no action", worth=-0.35),
    "scared": Gloss("😱", "runs away", worth=-0.35),
    "invisible": Gloss("🫥", "nobody can aim at them until they attack", worth=0.15),
    "keen": Gloss("🎯", "advantage on attacks", worth=0.15),
    "nimble": Gloss("🤸", "attackers have disadvantage", worth=0.12),
    "swift": Gloss("💨", "every move is longer", worth=0.04),
    "flying": Gloss("🪽", "moves pass over everything", worth=0.04),
    "warded": Gloss("✨", "the next attack does nothing", worth=0.15),
    "tough": Gloss("💪", "the next wound does not count", worth=0.2),
    "taunting": Gloss("📣", "baddies go for them first", worth=0.01),
    "fortified": Gloss("🛡️", "temporary DP", worth=0),
}
KNACKS: dict[Knack, str] = {
    "muscle": "💪",
    "agility": "🤸",
    "sneaking": "🤫",
    "charm": "😊",
    "wits": "💡",
    "craft": "🔧",
    "nature": "🌿",
    "nerve": "🦁",
}
STATS: dict[Stat, Gloss] = {
    "attack": Gloss("⚔️", "Add it to every melee attack and every shot."),
    "defense": Gloss("🛡️", "Each point is one more Dodge Point (DP), and adds to the Barge stunt."),
    "special": Gloss("✨", "Add it to every roll for a power."),
}
TEMPERS: dict[Temper, str] = {
    "brute": "Goes for whoever is nearest.",
    "bully": "Picks on whoever has the fewest DP.",
    "proud": "Wants the hero who has slain the most.",
    "pack": "Joins in where its friends are fighting.",
    "sniper": "Keeps its distance and shoots.",
    "guard": "Holds its post at first.",
    "coward": "Loses its nerve when its buffer is gone.",
}
PROVISOS: dict[Proviso, str] = {
    "always": "",
    "alone": "with no friend within a short move",
    "crowded": "with an enemy touching",
    "winded": "at 1 DP or less",
    "fresh": "at full DP",
}
_TRIGGERS: dict[Trigger, tuple[str, str]] = {
    "used": ("", ""),
    "fight-starts": ("As a fight starts", "As a fight starts"),
    "turn-starts": ("As your turn starts", "As its turn starts"),
    "fortifies": ("When you fortify", "When it fortifies"),
    "attacks": ("When a baddy survives your attack", "After it attacks"),
    "slays": ("When you slay", "When it slays"),
    "survives": ("When you dodge", "When it survives an attack"),
    "wounded": ("When you are wounded", ""),
    "slain": ("", "When it is slain"),
    "friend-falls": ("When a friend is wounded", "When another baddy is slain"),
    "rolls-one": ("When you roll a 1 in a fight", ""),
}
"""For a hero's card, and for a baddy's."""
_MOVES: dict[Aim, str] = {
    "step": "Make a short move.",
    "climb": "Make a short move over any terrain.",
    "leap": "Leap a normal move, over anything.",
    "blink": "Appear anywhere in sight.",
}
_ZONES: dict[Aim, str] = {
    "radiate": "Radiate: a circle around you.",
    "spray": "Spray: a circle beside you.",
    "ranged": "Ranged: a circle anywhere in sight.",
}
_STORY = Card("story")
_DEEDS_OF_THE_USER = ("attack", "outwit", "dare", "summon", "reveal", "flow")
_REPEATED_VERB, _ONCE = re.compile(r"\b(is|are) ([^,]+?) and \1 "), r"\1 \2 and "
_DEEDS: dict[Deed, str] = {
    "slay": "Slay a baddy",
    "slay-by-melee": "Slay a baddy in melee",
    "slay-by-shot": "Slay a baddy with your ranged weapon",
    "slay-by-card": "Slay a baddy with a card",
    "slay-giant": "Slay a baddy of level 4 or more",
    "slay-two": "Slay two baddies with one roll",
    "last-blow": "Slay the last baddy of a fight",
    "dodge": "Dodge an attack",
    "close-shave": "Dodge with nothing to spare",
    "help": "Use a card on another hero",
    "afflict": "Give a baddy a condition",
    "fortify": "Fortify",
    "stunt": "Pull off a stunt",
    "six": "Roll a 6 in a fight",
    "one": "Roll a 1 in a fight",
    "pass": "Succeed at a challenge",
    "fail": "Fail a challenge",
    "unhurt": "Win a fight unwounded",
    "limp-home": "Win a fight while wounded",
    "mvp": "Be the MVP",
    "loot": "Find loot",
}


def lasting(turns: int) -> str:
    return f" for {count(turns, 'turn')}" if turns else ""


def goal_rule(goal: Goal) -> str:
    times = {1: "", 2: ", twice"}.get(goal.times, f", {goal.times} times")
    return f"{_DEEDS[goal.deed]}{times}."


@lru_cache(maxsize=4096)
def rule(pack: Pack, key: str) -> str:
    """The whole rule of one of `Pack.cards`. Every view shows dozens."""
    card, baddy = pack.cards[key], pack.deck_of[key] == "ability"
    voice = _Voice(pack, card, "it" if baddy else "you", key)
    marks = ["Free."] * card.free + ["Potion."] * card.potion
    marks += [f"{card.aim.capitalize()} zone."] * (card.aim in ZONES) + [_MOVES.get(card.aim, "")]
    proviso = PROVISOS[card.proviso].replace("DP", "buffer" if baddy else "DP")
    lead = ", ".join(filter(None, [_TRIGGERS[card.when][baddy], proviso]))
    steps = voice.sentences(card.effects)
    body = f"{capital(lead)}: {steps[0].lower()}{steps[1:]}" if lead and steps else steps
    limit = {0: "", 1: "Once a fight.", 2: "Twice a fight."}.get(card.uses, f"{card.uses} times a fight.")
    flaw = f"Disadvantage at {card.knack}." if pack.deck_of[key] == "flaw" and card.knack else ""
    return " ".join(filter(None, [flaw, *marks, body, limit]))


def art_of(card: Card) -> str:
    return card.art or KNACKS[card.knack or "wits"]


def skills(pack: Pack, background: str) -> list[str]:
    return [
        f"{skill.name}: good at {skill.knack}. {rule(pack, f'skill:{background}:{place}')}".strip()
        for place, skill in enumerate(pack.background(background).skills)
    ]


def glossary(card: Card) -> str:
    """What the statuses on a card mean."""
    return _meanings(dict.fromkeys(effect.status for effect in card.effects if effect.status))


def status_meanings(statuses: Iterable[Status]) -> str:
    """What the badges on a piece mean."""
    return _meanings(list(statuses)[-2:])


def _meanings(statuses: Iterable[Status]) -> str:
    return " ".join(f"{status.capitalize()}: {STATUSES[status].meaning}." for status in statuses)


def primer(card: Card) -> str:
    """The same, and the rulebook's own words too, for someone who has not yet seen a fight."""
    drains = card.hits != "friends" and any(effect.do == "drain" or effect.pierces for effect in card.effects)
    words = ["Free: it takes no action."] * card.free + [_ZONES.get(card.aim, "")]
    words += ["Buffer makes a baddy harder to slay."] * drains + [glossary(card)]
    return " ".join(filter(None, words))


def flow_rule(pack: Pack, card: Card) -> str:
    return story_rule(pack, card.effects, "the roller")


def story_rule(pack: Pack, effects: Sequence[Effect], hero: str) -> str:
    return _story_rule(pack, tuple(effects), hero)


@lru_cache(maxsize=1024)
def _story_rule(pack: Pack, effects: tuple[Effect, ...], hero: str) -> str:
    return _Voice(pack, _STORY, hero, "").sentences(effects)


def idea_rule(pack: Pack, effects: Sequence[Effect], hero: str, target: str, *, on_baddy: bool) -> str:
    """With the meaning of its first status, since there is no card to look it up on."""
    told = _Voice(pack, _STORY, hero, "", target, on_baddy=on_baddy).sentences(effects)
    first = tuple(effect for effect in effects if effect.status)[:1]
    return f"{told} {glossary(Card('idea', effects=first))}".strip()


def baddy_ways(pack: Pack, key: str) -> str:
    kind = pack.baddies[key]
    told = [f"{one.name}: {rule(pack, f'ability:{key}:{n}')}" for n, one in enumerate(kind.abilities)]
    return "\n".join(told) or TEMPERS[kind.temper]


def baddy_text(pack: Pack, key: str) -> str:
    kind = pack.baddies[key]
    return f"Attack {kind.attack} · minimum {kind.minimum} · buffer {kind.buffer}\n{baddy_ways(pack, key)}"


class _Voice:
    """Tells a card's effects from its user's side."""

    def __init__(
        self, pack: Pack, card: Card, user: str, key: str, target: str = "", *, on_baddy: bool = False
    ) -> None:
        self.pack, self.card, self.user, self.key = pack, card, user, key
        self.friend, self.foe = ("baddy", "hero") if user == "it" else ("hero", "baddy")
        self.target, self.on_baddy, self.targets_named = target, on_baddy, False

    def sentences(self, effects: Sequence[Effect]) -> str:
        """Steps that befall the same pieces share a sentence."""
        told, gate = [], ""
        for (whom, rolled), group in groupby(effects, lambda one: (one.to, one.do in _DEEDS_OF_THE_USER)):
            steps = list(group)
            if rolled:
                for step, alike in groupby(steps):
                    again = len(list(alike)) - 1
                    told.append(self._deed(step))
                    told += [f"then do it {'again' if again == 1 else f'{again} more times'}"] * bool(again)
            else:
                who = self._who(whom)
                phrases = listed([self._befalls(step, who) for step in steps])
                told.append(f"{gate}{who} {_REPEATED_VERB.sub(_ONCE, phrases)}")
            gate = "if you do, " if steps[-1].do in ("outwit", "dare") else ""
        return " ".join(f"{capital(sentence.rstrip(','))}." for sentence in told)

    def _who(self, whom: Whom) -> str:
        if whom == "target":
            return self.target or self._targets()
        return {
            "self": self.user,
            "friends": f"every {self.friend}",
            "foes": f"every {self.foe}",
            "everyone": "everyone",
            "touching": f"each {self.foe} touching {self.user}",
            "nearest-foe": f"the nearest {self.foe}",
            "weakest-foe": f"the weakest {self.foe}",
            "strongest-foe": f"the strongest {self.foe}",
            "neediest-friend": f"the most worn {self.friend}",
        }[whom]

    def _targets(self) -> str:
        card, again = self.card, self.targets_named
        self.targets_named = True
        if card.aim in ZONES:
            caught = {"foes": f"each {self.foe}", "friends": f"each {self.friend}", "everyone": "everyone"}
            return (
                "each"
                if again
                else f"{caught[card.hits]} in it" + ", friends too," * (card.hits == "everyone")
            )
        if card.aim in MOVES:
            return "each" if again else f"each {self.foe} then touching {self.user}"
        if card.when in ("survives", "wounded", "slain", "friend-falls"):
            return "the attacker"
        if card.when == "attacks":
            return f"that {self.foe}"
        if card.aim == "self":
            return "each" if again and any(one.do == "outwit" for one in card.effects) else self.user
        piece = self.friend if card.aim == "friend" else self.foe
        where = "a short move away" if card.aim == "touch" else "in sight"
        return f"that {piece}" if again else f"a {piece} {where}"

    def _befalls(self, effect: Effect, who: str) -> str:
        s, be, have = ("", "are", "have") if who == "you" else ("s", "is", "has")
        a_foe = who in ("each", "the attacker") and self.card.hits == "foes"
        a_baddy = "baddy" in who or who == "it" or (self.on_baddy and who == self.target)
        points = "buffer" if a_baddy or (a_foe and self.foe == "baddy") else "DP"
        phrases = {
            "slay": f"{be} {'gone' if self.card is _STORY else 'slain'} if of level {effect.by} or less",
            "drain": f"lose{s} {effect.by} {points}",
            "heal": f"regain{s} {effect.by} {points}",
            "mend": f"shake{s} off a wound" + f" and regain{s} {effect.by} DP" * bool(effect.by),
            "guard": f"get{s} {effect.by} temporary {points}",
            "give": f"{be} {effect.status}{lasting(effect.turns)}",
            "cure": f"lose{s} all conditions",
            "boost": f"{have} {signed(effect.by)} {effect.stat.capitalize()} this fight",
            "push": f"{be} pushed a short move",
            "pull": f"{be} pulled a short move",
            "swap": f"swap{s} places with {self.user}",
            "load": f"load{s} at once",
            "unload": "must load again",
            "disarm": f"drop{s} {'the armor' if effect.gear == 'armor' else f'the {effect.gear} weapon'}",
            "hasten": f"get{s} an extra action",
            "refresh": f"regain{s} a use of each power",
            "loot": f"draw{s} {count(effect.by or 1, 'loot card')}",
            "rob": f"lose{s} a piece of loot",
            "scatter": f"{have} thorns underfoot",
        }
        return phrases[effect.do]

    def _deed(self, effect: Effect) -> str:
        bonus = f" {signed(effect.by)}" if effect.by else ""
        match effect.do:
            case "attack":
                stat = added_stat(self.pack.deck_of.get(self.key), effect).capitalize()
                how = f" at{bonus}" * bool(bonus) if self.user == "it" else f" with d6 + {stat}{bonus}"
                how += f", ignoring {'DP' if self.user == 'it' else 'buffer'}" * effect.pierces
                how += f". It costs them {effect.costs} DP" * (effect.costs != 1)
                return f"{'it attacks' if self.user == 'it' else 'attack'} {self._who(effect.to)}{how}"
            case "outwit":
                return f"roll d6 + Special{bonus} to reach the level of {self._who(effect.to)}"
            case "dare":
                return f"pass a hard challenge of {self.card.knack}"
            case "summon":
                return (
                    f"one more {self.pack.baddies[effect.baddy].name if effect.baddy else 'baddy'} joins in"
                )
            case "reveal":
                return f"every invisible {self.foe} shows itself"
        return "turn a Flow of Battle card"
