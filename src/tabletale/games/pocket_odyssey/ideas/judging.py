"""How the automatic Storyteller rules on an idea: its difficulty, what helps, and what would come of it."""

from itertools import islice
from typing import NamedTuple

from tabletale.engine.ideas import Approach, Gist
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.cards.vocabulary import Effect, Knack
from tabletale.games.pocket_odyssey.content import BaddyKind, Ploy, Temper
from tabletale.games.pocket_odyssey.fight import combat
from tabletale.games.pocket_odyssey.ideas import targets
from tabletale.games.pocket_odyssey.ideas.targets import Target
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import NORMAL_MOVE, TOUCH, Baddy, Challenge, Figure, Hero, Plan
from tabletale.games.pocket_odyssey.story import approaches, challenges, quest
from tabletale.kit.words import capital

ITEM = "item"
"""The key by which a hero's item token is argued for."""
FACE_TO_FACE = NORMAL_MOVE + TOUCH
_PEACEFUL = ("talk", "befriend", "sneak", "trick")
_SOFT_SPOTS: dict[Temper, Approach] = {
    "brute": "trick",
    "bully": "befriend",
    "proud": "perform",
    "pack": "give",
    "sniper": "trick",
    "guard": "talk",
    "coward": "scare",
}


class Aid(NamedTuple):
    name: str
    art: str
    knack: Knack | None
    made_for: Approach | None
    """Whatever its knack, an item makes a present, and a power that attacks makes an attack."""


def aids(scene: Scene, hero: Hero) -> dict[str, Aid]:
    """All that a hero could argue for: the skills, the item, and the powers that are ready."""
    powers = {held.card: scene.pack.cards[held.card] for held in scene.holding(hero, "power") if held.ready}
    cards = challenges.skills(scene, hero) | powers
    item = scene.pack.items[hero.item.item]
    found = {
        key: Aid(card.name, wording.art_of(card), card.knack, "attack" if card.attacks else None)
        for key, card in cards.items()
    }
    return found | {ITEM: Aid(item.name, item.art, hero.item.knack, "give")}


def fits(hero: Hero, ploy: Ploy, key: str, aid: Aid) -> bool:
    """The same skill or item is let through once a fight."""
    fresh = not (hero.on_map and key in hero.argued)
    return fresh and (aid.knack in ploy.knacks or aid.made_for == ploy.approaches[0])


def soft_spot(kind: BaddyKind) -> Approach:
    return kind.falls_for or _SOFT_SPOTS[kind.temper]


def is_soft_spot(scene: Scene, ploy: Ploy, target: Target) -> bool:
    return isinstance(target.figure, Baddy) and soft_spot(scene.kind(target.figure)) == ploy.approaches[0]


def surest_ploys(scene: Scene, baddy: Figure) -> list[str]:
    """The usual idea for a baddy's soft spot, unless that needs a walk to be worked out."""
    assert isinstance(baddy, Baddy)
    approach = soft_spot(scene.kind(baddy))
    ploys = (
        key for key, one in scene.pack.ideas.items() if one.at == "baddy" and one.approaches[0] == approach
    )
    return [key for key in islice(ploys, 1) if scene.pack.ideas[key].goes != "beside"]


def rule(
    scene: Scene, hero: Hero, key: str, target: Target, words: str, argued: str, gist: Gist
) -> Challenge:
    """What has an idea's first knack counts unasked. What has another of its knacks must be argued for."""
    ploy, at_hand = scene.pack.ideas[key], aids(scene, hero)
    challenge = Challenge(hero.id, quest.fill(scene, ploy.name, hero, target.name), ploy.difficulty)
    challenge.plan = plan = Plan(key, target.id, words, gist=gist, leaves=gives_up(scene, ploy, target))
    if ploy.difficulty == "normal":
        if targets.reaches(scene, hero, ploy, target, moves=1):
            return challenge
        challenge.difficulty, challenge.reasons = "hard", ["it is a long way off"]
    unasked = [
        one for one, aid in at_hand.items() if aid.knack == ploy.knacks[0] and scene.deck(one) != "power"
    ]
    for one in dict.fromkeys([argued, *unasked] if argued else unasked):
        if one == ITEM and fits(hero, ploy, one, at_hand[one]):
            challenge.aided = plan.with_item = True
            challenge.reasons.append(f"{at_hand[one].name} gives advantage")
        elif not challenge.skilled and fits(hero, ploy, one, at_hand[one]):
            challenge.skilled, plan.card = True, one
            challenge.reasons.append(f"{at_hand[one].name} counts as a skill")
    for flaw in (scene.pack.cards[held.card] for held in scene.holding(hero, "flaw")):
        if flaw.knack == ploy.knacks[0]:
            challenge.edge = "disadvantage"
            challenge.reasons.append(f"{flaw.name} gives disadvantage")
    if isinstance(target.figure, Baddy):
        _allow_for_the_baddy(scene, ploy, target, scene.kind(target.figure), challenge)
    if challenge.skilled and challenge.difficulty == "hard":
        challenge.reasons, plan.with_item = [f"{at_hand[plan.card].name} counts as a skill"], False
    return challenge


def _allow_for_the_baddy(
    scene: Scene, ploy: Ploy, target: Target, kind: BaddyKind, challenge: Challenge
) -> None:
    if is_soft_spot(scene, ploy, target):
        challenge.aided = True
        challenge.reasons.append(f"{target.name} has a soft spot for this")
    elif ploy.approaches[0] == "force" and kind.level >= combat.GIANT:
        challenge.difficulty = "impossible"
        challenge.reasons.append(f"{target.name} is far too big")
    elif ploy.approaches[0] == kind.scorns:
        challenge.edge = "disadvantage"
        challenge.reasons.append(f"{target.name} has no time for this sort of thing")


def sway(scene: Scene, ploy: Ploy, target: Target) -> int:
    return ploy.sways and ploy.sways + is_soft_spot(scene, ploy, target)


def gives_up(scene: Scene, ploy: Ploy, target: Target) -> bool:
    """Whether success would take the last of a baddy's will to fight. It takes being near."""
    if not isinstance(baddy := target.figure, Baddy) or not ploy.sways:
        return False
    will = baddy.dp + baddy.guard
    spent = will == 0 or will + scene.kind(baddy).level <= sway(scene, ploy, target)
    return spent and target.distance <= FACE_TO_FACE


def finishes(scene: Scene, ploy: Ploy) -> bool:
    """Whether success ends the event with no fight: it takes talk, stealth or wit, and some risk (PO-48)."""
    peaceful = ploy.approaches[0] in _PEACEFUL and ploy.at in ("someone", "place")
    return peaceful and ploy.difficulty != "normal" and scene.fight_avoidable


def effects_of(scene: Scene, ploy: Ploy, target: Target, *, passed: bool) -> list[Effect]:
    """Like a miss, an idea that fails to sway a baddy still wears it down."""
    worn = (sway(scene, ploy, target) if passed else min(1, ploy.sways)) * (target.kind == "baddy")
    return [*[Effect("drain", by=worn)] * bool(worn), *(ploy.effects if passed else ploy.otherwise)]


def promise(scene: Scene, hero: Hero, ploy: Ploy, target: Target) -> str:
    """What comes of it if it works."""
    if gives_up(scene, ploy, target):
        return f"{capital(target.name)} gives up the fight!"
    if finishes(scene, ploy):
        return approaches.NO_FIGHT
    name = target.name if target.figure else hero.name
    effects = effects_of(scene, ploy, target, passed=True)
    told = wording.idea_rule(scene.pack, effects, hero.name, name, on_baddy=target.kind == "baddy")
    return told if scene.state.fight else f"In the next fight: {told}"


def provokes(hero: Hero, ploy: Ploy) -> bool:
    return hero.wounded and ploy.approaches[0] in ("attack", "force")
