"""The faces of the cards and of a hero's sheet."""

from typing import Literal

from tabletale.engine import widgets as w
from tabletale.engine.sharing import shared
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.cards.vocabulary import CONDITIONS, GEAR, STATS, Stat
from tabletale.games.pocket_odyssey.fight import movement
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import HEALS_A_FIGHT, Baddy, Figure, Held, Hero
from tabletale.kit.words import capital, listed

_BANDS = {"loot": 4, "item": 5, "skill": 2, "flaw": 1}


def portrait(figure: Figure) -> w.Face:
    return w.Face(figure.art, colour=figure.colour)


def held_card(scene: Scene, held: Held, *, flavour: bool = False) -> w.Card:
    card, rule = scene.pack.cards[held.card], wording.rule(scene.pack, held.card)
    deck = scene.pack.deck_of[held.card]
    left = None if held.uses is None or deck in ("hidden", "flaw") else max(0, held.uses - held.spent)
    secret = deck == "hidden" and held.ready
    return w.Card(
        held.card,
        card.name,
        wording.art_of(card),
        text=rule,
        note=card.text if flavour else "",
        corner=None if left is None else w.Tag(f"×{left}", tone="dark"),
        kind="Hidden power" if deck == "hidden" else "",
        colour=_BANDS.get(deck, 0),
        looks=["face-down"] if secret else [] if held.ready or not held.uses else ["tapped"],
    )


def background_card(scene: Scene, key: str) -> w.Card:
    background, text = scene.pack.background(key), "\n".join(wording.skills(scene.pack, key))
    return w.Card(
        f"background:{key}", background.name, background.art, text=text, note=background.text, colour=2
    )


def stat_card(hero: Hero, stat: Stat) -> w.Card:
    art, text, _ = wording.STATS[stat]
    return w.Card(
        f"stat:{stat}", stat.capitalize(), art, text=text, corner=w.Tag(str(hero.stats[stat]), tone="dark")
    )


def item_card(scene: Scene, hero: Hero) -> w.Card:
    item = scene.pack.items[hero.item.item]
    text = f"Advantage at {hero.item.knack}. {hero.item.text}"
    return w.Card("item", item.name, item.art, text=text, colour=_BANDS["item"])


def goal_card(scene: Scene, hero: Hero) -> w.Card:
    goal = scene.pack.goals[hero.goal]
    progress = "Done" if hero.goal_done else f"{hero.deeds.get(goal.deed, 0)} of {goal.times}"
    return w.Card(
        "goal",
        goal.name,
        goal.art,
        text=wording.goal_rule(goal),
        note=goal.text,
        corner=w.Tag(progress, tone="good" if hero.goal_done else "dark"),
        kind="Goal" if hero.goal_done else "Secret goal",
        looks=[] if hero.goal_done else ["face-down"],
    )


@shared
def hand(scene: Scene, hero: Hero, sight: Literal["whole", "open"]) -> list[w.Card]:
    """What can be played comes first. An `open` one has only what the whole table knows."""
    cards, secrets = scene.pack.cards, sight == "whole"
    open_cards = [*scene.holding(hero, "power"), *scene.holding(hero, "loot")]
    open_cards += [held for held in scene.holding(hero, "skill") if cards[held.card].playable]
    hidden = [held for held in scene.holding(hero, "hidden") if secrets or not held.ready]
    goal = [goal_card(scene, hero)] if secrets or hero.goal_done else []
    return [
        *(held_card(scene, held) for held in (*open_cards, *hidden)),
        *goal,
        item_card(scene, hero),
        background_card(scene, hero.background),
        *(held_card(scene, held) for held in scene.holding(hero, "flaw")),
    ]


def baddy_card(scene: Scene, key: str) -> w.Card:
    kind, text = scene.pack.baddies[key], wording.baddy_text(scene.pack, key)
    return w.Card(
        f"baddy:{key}", kind.name, kind.art, text=text, corner=w.Tag(f"Level {kind.level}", tone="dark")
    )


def map_card(scene: Scene, key: str) -> w.Card:
    """One that is on the table shows its place, from the left."""
    card, laid = scene.pack.maps[key], scene.fight.maps
    text = capital(listed(list(dict.fromkeys(feature.kind for feature in card.terrain))))
    face = w.Card(f"map:{key}", card.name, f"scene:{key}", text=text or "Open ground")
    if key in laid:
        face.corner, face.looks = w.Tag(f"{laid.index(key) + 1} of {len(laid)}", tone="now"), ["now"]
    return face


def quest_card(scene: Scene, key: str) -> w.Card:
    card = scene.pack.quests[key]
    return w.Card(f"quest:{key}", card.name, card.art, text=card.prompt, note=f"Suits the {card.fits}.")


def state_words(scene: Scene, figure: Figure, *, timed: bool = True) -> list[str]:
    """Everything about a piece that the table would otherwise need counters for."""
    words = [
        f"{status} ({turns})" if timed and turns > 1 else status
        for status, turns in figure.statuses.items()
        if status != "fortified"
    ]
    words += [f"{figure.guard} temporary DP"] * bool(figure.guard) + ["loaded"] * figure.loaded
    if isinstance(figure, Hero):
        words[:0] = ["wounded, skips next turn" if figure.skips else "wounded"] * figure.wounded
        words += [f"healed {figure.heals} of {HEALS_A_FIGHT}"] * bool(figure.heals)
        words += [f"no {figure.gear[gear]}" for gear in GEAR if movement.parted(scene, figure, gear)]
        words += [f"{figure.edge} next roll"] * bool(figure.edge)
    elif isinstance(figure, Baddy) and scene.attack_of(figure) != scene.kind(figure).attack:
        words.append(f"at attack {scene.attack_of(figure)}")
    return words


@shared
def sheet(scene: Scene, hero: Hero, mine: bool, now: bool) -> w.Sheet:
    words, tag = [] if hero.dead else state_words(scene, hero), None
    troubled = hero.wounded or any(status in CONDITIONS for status in hero.statuses)
    if scene.active is hero:
        tag = w.Tag("Your turn" if mine else "Now", tone="now")
    elif hero.dead:
        tag = w.Tag("Fallen", tone="bad")
    elif hero.wounded:
        tag = w.Tag("Wounded", tone="bad")
    rows = (
        [w.Row(f"state:{hero.id}", capital(listed(words)), art="🤕" if troubled else "📌")] if words else []
    )
    return w.Sheet(
        hero.id,
        hero.name,
        scene.pack.background(hero.background).name,
        portrait(hero),
        tag=tag if hero.made else w.Tag("New"),
        tracks=[
            w.Pips(
                "DP",
                hero.dp + hero.guard,
                max(hero.full_dp, hero.dp) + hero.guard,
                shape="round",
                tone="cool",
            )
        ],
        rows=rows,
        stats=[w.Stat(str(hero.stat(stat)), stat.capitalize()) for stat in STATS],
        now=now,
        mine=mine,
    )
