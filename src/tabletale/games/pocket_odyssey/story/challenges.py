"""Challenges, and the skills, items and flaws that bear on them (PO-3 to PO-6)."""

from typing import NamedTuple

from tabletale.engine.chance import Context
from tabletale.engine.widgets import Chance, Sum, Tag
from tabletale.games.pocket_odyssey import dice
from tabletale.games.pocket_odyssey.cards.vocabulary import Card, Difficulty, Edge, Knack
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Challenge, Hero
from tabletale.games.pocket_odyssey.story import goals
from tabletale.kit.words import capital

CERTAIN, EVEN, HOPELESS = 1, 4, 7
NEEDS: dict[Difficulty, tuple[int, int]] = {
    "normal": (CERTAIN, CERTAIN),
    "hard": (EVEN, CERTAIN),
    "impossible": (HOPELESS, EVEN),
}
"""The face that succeeds, without a skill and with one (PO-4)."""


class Odds(NamedTuple):
    need: int
    edge: Edge
    reasons: list[str]

    @property
    def chance(self) -> float:
        return dice.chance(self.need, self.edge)

    @property
    def die(self) -> int:
        return 6 * (self.need == EVEN)

    @property
    def needs(self) -> str:
        even = f"4 or more, with {self.edge}" if self.edge else "4 or more"
        return {CERTAIN: "No roll needed", EVEN: even, HOPELESS: "It needs a skill"}[self.need]

    @property
    def explained(self) -> str:
        return " ".join(f"{capital(reason)}." for reason in self.reasons)


def named(difficulty: Difficulty) -> str:
    return f"{'an' if difficulty == 'impossible' else 'a'} {difficulty} challenge"


def skills(scene: Scene, hero: Hero) -> dict[str, Card]:
    """A sleepy hero has none (PO-37)."""
    held = [] if "sleepy" in hero.statuses else scene.holding(hero, "skill")
    return {one.card: scene.pack.cards[one.card] for one in held}


def weigh(scene: Scene, hero: Hero, difficulty: Difficulty, knack: Knack | None, power: str = "") -> Odds:
    """How the automatic Storyteller rules: a fitting skill or power counts as a skill, a fitting item gives
    advantage, and a flaw in that line disadvantage."""
    cards = scene.pack.cards
    fitting = [skill for skill in skills(scene, hero).values() if knack and skill.knack == knack]
    fitting += [cards[power]] if power else []
    flaws = [
        cards[held.card] for held in scene.holding(hero, "flaw") if knack and cards[held.card].knack == knack
    ]
    equipped = hero.item.knack == knack
    reasons = [f"{card.name} counts as a skill" for card in fitting[:1]]
    reasons += [f"{scene.pack.items[hero.item.item].name} gives advantage"] * equipped
    reasons += [f"{flaw.name} gives disadvantage" for flaw in flaws]
    edge = dice.net_edge(hero, equipped, bool(flaws) or dice.muddled(hero))
    return Odds(NEEDS[difficulty][bool(fitting)], edge, reasons)


def as_ruled(hero: Hero, challenge: Challenge) -> Odds:
    hindered = challenge.edge == "disadvantage" or dice.muddled(hero)
    edge = dice.net_edge(hero, challenge.edge == "advantage" or challenge.aided, hindered)
    reasons = challenge.reasons or ["a skill counts"] * challenge.skilled
    return Odds(NEEDS[challenge.difficulty][challenge.skilled], edge, reasons)


def roll(scene: Scene, hero: Hero, what: str, odds: Odds, ctx: Context) -> tuple[bool, Sum | None]:
    """Only a challenge that could go either way is rolled. One that was set aloud has no `what`."""
    if odds.need != EVEN:
        return odds.need == CERTAIN, None
    rolled = dice.roll(scene, hero, odds.edge, f"for “{what}”" if what else "for the challenge", ctx)
    result = Tag("Success", tone="good") if rolled.kept >= EVEN else Tag("Failure", tone="bad")
    shown = rolled.against(what or f"{hero.name}’s challenge", result, EVEN, "needed")
    shown.bands = [Chance("1 to 3", 1 - odds.chance, "Failure"), Chance("4 to 6", odds.chance, "Success")]
    return rolled.kept >= EVEN, shown


def face(scene: Scene, hero: Hero, what: str, odds: Odds, ctx: Context) -> bool:
    passed, shown = roll(scene, hero, what, odds, ctx)
    deed = (f"“{what}”" if what else "the challenge") + f" ({'; '.join(odds.reasons)})" * bool(odds.reasons)
    text = f"{hero.name} tries {deed}, and succeeds." if passed else f"{hero.name} tries {deed}, and fails."
    ctx.tell(text, art=hero.art, roll=shown, sound="cheer" if passed else "miss")
    goals.note(hero, "pass" if passed else "fail")
    return passed
