"""What each verb of the vocabulary does. No card has any rule but these."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import dist

from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import GM
from tabletale.engine.widgets import Point, Tag, Term
from tabletale.games.pocket_odyssey import dice, heroes
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.cards.vocabulary import CONDITIONS, Card, Effect, Verb, Whom, added_stat
from tabletale.games.pocket_odyssey.fight import combat, lineup, movement, statuses
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import SHORT_MOVE, Baddy, Figure, Hero
from tabletale.games.pocket_odyssey.story import challenges, goals
from tabletale.kit.points import bearing, offset

STORY = "story"
"""In place of a card’s key, for what an approach has stored up."""


@dataclass(slots=True)
class Play:
    """One card at work."""

    scene: Scene
    user: Figure
    key: str
    card: Card
    targets: list[Figure]
    at: Point | None = None

    def blow(self, effect: Effect) -> combat.Blow:
        stat = added_stat(self.key, effect)
        return combat.Blow(
            self.card.name, "slay-by-card", stat, None, effect.by, effect.costs, effect.pierces
        )

    def reached(self, whom: Whom) -> list[Figure]:
        """The weakest, strongest, nearest or neediest is the first such, in the order of the pieces."""
        scene, user = self.scene, self.user
        match whom:
            case "target" | "self":
                return [one for one in (self.targets if whom == "target" else [user]) if scene.present(one)]
            case "friends":
                return scene.side(user)
            case "foes":
                return scene.foes(user)
            case "everyone":
                return scene.shown
            case "touching":
                return scene.touching(user)
            case "nearest-foe":
                return sorted(scene.foes(user), key=lambda foe: dist(foe.at, user.at))[:1]
            case "weakest-foe":
                return sorted(scene.foes(user), key=lambda foe: (scene.level_of(foe), foe.dp))[:1]
            case "strongest-foe":
                return sorted(scene.foes(user), key=lambda foe: (-scene.level_of(foe), -foe.dp))[:1]
            case "neediest-friend":
                return sorted(scene.side(user), key=lambda friend: friend.dp - scene.full_dp(friend))[:1]


def resolve(play: Play, effects: Iterable[Effect], ctx: Context) -> None:
    for effect in effects:
        reached = play.reached(effect.to)
        if whole := FOR_ALL_AT_ONCE.get(effect.do):
            whole(play, effect, reached, ctx)
        else:
            for figure in reached:
                FOR_EACH[effect.do](play, effect, figure, ctx)


def _attack(play: Play, effect: Effect, targets: list[Figure], ctx: Context) -> None:
    fair_game = [target for target in targets if not combat.spared(play.user, target)]
    combat.attack(play.scene, play.user, fair_game, play.blow(effect), ctx)


def outwit_need(play: Play, effect: Effect, target: Figure) -> int:
    """The face that reaches a target's level."""
    assert isinstance(play.user, Hero)
    return play.scene.level_of(target) - play.user.stat("special") - effect.by


def _outwit(play: Play, effect: Effect, targets: list[Figure], ctx: Context) -> None:
    """A roll against each baddy's level. A certain success is not rolled (PO-30)."""
    scene, hero = play.scene, play.user
    if not isinstance(hero, Hero) or all(outwit_need(play, effect, target) <= 1 for target in targets):
        play.targets = targets
        return
    rolled = dice.roll(scene, hero, combat.attack_edge(scene, hero, targets), f"for {play.card.name}", ctx)
    play.targets = [target for target in targets if rolled.kept >= outwit_need(play, effect, target)]
    bonus, highest = hero.stat("special") + effect.by, max(map(scene.level_of, targets))
    total = rolled.kept + bonus
    terms = [Term("+"), Term(str(bonus), "Special"), Term("="), Term(str(total))]
    terms += [Term("≥" if total >= highest else "<"), Term(str(highest), "level")]
    news = f"It works on {len(play.targets)} of {len(targets)}"
    shown = rolled.shown(play.card.name, terms, Tag(news, "good" if play.targets else "bad"))
    ctx.say(Event(f"{hero.name} rolls {total}. {news}.", play.card.art, roll=shown))


def _dare(play: Play, effect: Effect, targets: list[Figure], ctx: Context) -> None:
    if isinstance(hero := play.user, Hero):
        odds = challenges.weigh(play.scene, hero, "hard", play.card.knack)
        if challenges.face(play.scene, hero, play.card.name, odds, ctx):
            goals.note(hero, "stunt")
        else:
            play.targets = []


def _reveal(play: Play, effect: Effect, targets: list[Figure], ctx: Context) -> None:
    for figure in play.scene.figures:
        if type(figure) is not type(play.user):
            statuses.end(play.scene, figure, "invisible", ctx)


def _summon(play: Play, effect: Effect, targets: list[Figure], ctx: Context) -> None:
    scene, user = play.scene, play.user
    weakest = min([*scene.baddies, *scene.fight.fallen], key=scene.level_of, default=None)
    kind = effect.baddy or (weakest.kind if weakest and scene.kind(weakest).kin else None)
    if kind and len(scene.baddies) < lineup.MOST_BADDIES:
        beside = user.at if isinstance(user, Baddy) and not scene.unseen(user) else None
        baddy = lineup.add(scene, kind, near=beside)
        ctx.say(Event(f"{baddy.name} joins the fight.", baddy.art))


def _scatter(play: Play, effect: Effect, targets: list[Figure], ctx: Context) -> None:
    play.scene.fight.thorns += [target.at for target in targets if not play.scene.unseen(target)]


def _flow(play: Play, effect: Effect, targets: list[Figure], ctx: Context) -> None:
    turners = [play.user] if isinstance(play.user, Hero) else play.scene.heroes[:1]
    play.scene.fight.sixes += [hero.id for hero in turners]


def _slay(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    if not isinstance(target, Baddy) or play.scene.level_of(target) > effect.by:
        return
    if play.key == STORY:
        play.scene.fight.baddies.remove(target)
        ctx.say(Event(f"{target.name} will not be fighting today.", target.art))
    else:
        combat.slay(play.scene, play.user, target, "slay-by-card", ctx)


def _drain(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    statuses.drain(play.scene, target, effect.by, play.card.art, ctx)


def _heal(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    statuses.heal(play.scene, target, effect.by, ctx, wound=effect.do == "mend")


def _guard(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    statuses.fortify(play.scene, target, effect.by, ctx)


def _give(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    assert effect.status is not None
    by = play.user.id if isinstance(play.user, Hero) else GM
    statuses.give(play.scene, target, effect.status, effect.turns, by, ctx)
    if effect.status in CONDITIONS and isinstance(target, Baddy) and not play.key.startswith(("flow", STORY)):
        goals.note(play.user, "afflict")


def _cure(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    for condition in [condition for condition in CONDITIONS if condition in target.statuses]:
        statuses.end(play.scene, target, condition, ctx)
        ctx.say(Event(f"{target.name} is no longer {condition}.", "✨", "minor"))


def _boost(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    target.boosts[effect.stat] = target.boosts.get(effect.stat, 0) + effect.by
    if effect.stat == "defense":
        target.dp = max(0, target.dp + effect.by)
    text = f"{target.name} has {wording.signed(effect.by)} {effect.stat.capitalize()} for this fight."
    ctx.say(Event(text, "📈" if effect.by > 0 else "📉", "minor"))


def _shove(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    """Away from, or towards, the middle of a Ranged zone or else the user."""
    source = play.at if play.at and play.card.aim == "ranged" else play.user.at
    if target is play.user or "immobile" in target.statuses:
        return
    if effect.do == "push":
        end = movement.shoved(play.scene, target, bearing(source, target.at), SHORT_MOVE)
    else:
        far = min(SHORT_MOVE, dist(source, target.at))
        end = movement.shoved(play.scene, target, bearing(target.at, source), far)
    if end != target.at:
        verb = "is sent flying" if effect.do == "push" else "is dragged along"
        movement.travel(play.scene, target, (target.at, end), verb, ctx)


def _swap(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    scene, user = play.scene, play.user
    if scene.present(user) and target is not user:
        for figure in (user, target):
            statuses.end(scene, figure, "invisible", ctx)
        here, there = user.at, target.at
        movement.travel(scene, user, (here, there), f"changes places with {target.name}", ctx)
        movement.travel(scene, target, (there, here), "is suddenly somewhere else", ctx)


def _load(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    if target.loaded != (effect.do == "load"):
        target.loaded = not target.loaded
        ctx.say(
            Event(f"{target.name}’s weapon is {'loaded' if target.loaded else 'unloaded'}.", "🏹", "minor")
        )


def _disarm(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    scene = play.scene
    if isinstance(target, Hero) and not movement.parted(scene, target, effect.gear):
        middle = (scene.plane.width / 2, scene.plane.height / 2)
        movement.drop(scene, target, [effect.gear], offset(target.at, bearing(target.at, middle) + 1, 30))
        ctx.say(Event(f"{target.name}’s {target.gear[effect.gear]} lies on the ground, out of reach.", "🎒"))


def _hasten(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    fight = play.scene.fight
    if fight.turn and fight.turn.figure == target.id:
        fight.turn.actions += 1
    else:
        fight.queue.insert(0, target.id)
    ctx.say(Event(f"{target.name} gets an extra action.", "⚡"))


def _refresh(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    for held in target.holding("power"):
        if held.spent and held.card != play.key:
            held.spent -= 1
            ctx.say(Event(f"{target.name} can use {play.scene.pack.cards[held.card].name} again.", "🔋"))


def _loot(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    if isinstance(target, Hero):
        for _ in range(effect.by or 1):
            heroes.draw_loot(play.scene, target, ctx)
        goals.note(target, "loot")


def _rob(play: Play, effect: Effect, target: Figure, ctx: Context) -> None:
    for held in target.holding("loot")[-1:]:
        target.cards.remove(held)
        ctx.say(Event(f"{target.name} loses {play.scene.pack.cards[held.card].name}.", "🫳"))


FOR_ALL_AT_ONCE: dict[Verb, Callable[[Play, Effect, list[Figure], Context], None]] = {
    "attack": _attack,
    "outwit": _outwit,
    "dare": _dare,
    "reveal": _reveal,
    "summon": _summon,
    "scatter": _scatter,
    "flow": _flow,
}
FOR_EACH: dict[Verb, Callable[[Play, Effect, Figure, Context], None]] = {
    "slay": _slay,
    "drain": _drain,
    "heal": _heal,
    "mend": _heal,
    "guard": _guard,
    "give": _give,
    "cure": _cure,
    "boost": _boost,
    "push": _shove,
    "pull": _shove,
    "swap": _swap,
    "load": _load,
    "unload": _load,
    "disarm": _disarm,
    "hasten": _hasten,
    "refresh": _refresh,
    "loot": _loot,
    "rob": _rob,
}
