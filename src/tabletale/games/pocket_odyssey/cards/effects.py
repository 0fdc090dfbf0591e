"""What each verb of the vocabulary does. No card has any rule but these."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import dist

from tabletale.engine.chance import Context
from tabletale.engine.seats import GM
from tabletale.engine.widgets import Point, Tag
from tabletale.games.pocket_odyssey import dice, heroes
from tabletale.games.pocket_odyssey.cards.vocabulary import CONDITIONS, Card, Effect, Whom, added_stat
from tabletale.games.pocket_odyssey.fight import combat, lineup, movement, statuses
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import SHORT_MOVE, Baddy, Figure, Hero
from tabletale.games.pocket_odyssey.story import challenges, goals
from tabletale.kit.points import bearing, offset
from tabletale.kit.words import signed

STORY = "story"
"""In place of a card’s key, for what an approach has stored up."""
_ONCE_FOR_ALL = ("give", "guard", "attack", "outwit", "dare", "reveal", "summon", "flow")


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
        stat = added_stat(self.scene.deck(self.key), effect)
        return combat.Blow(
            self.card.name,
            "slay-by-card",
            stat=stat,
            gear=None,
            bonus=effect.by,
            costs=effect.costs,
            pierces=effect.pierces,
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
                return movement.nearest(user, scene.foes(user))[:1]
            case "weakest-foe":
                return sorted(scene.foes(user), key=lambda foe: (scene.level_of(foe), foe.dp))[:1]
            case "strongest-foe":
                return sorted(scene.foes(user), key=lambda foe: (-scene.level_of(foe), -foe.dp))[:1]
            case "neediest-friend":
                return sorted(scene.side(user), key=lambda friend: friend.dp - scene.full_dp(friend))[:1]


def outwit_need(play: Play, effect: Effect, target: Figure) -> int:
    """The face that reaches a target's level."""
    assert isinstance(play.user, Hero)
    return play.scene.level_of(target) - play.user.stat("special") - effect.by


def gate_chance(play: Play, effect: Effect, target: Figure) -> float:
    if not isinstance(play.user, Hero):
        return 1
    if effect.do == "dare":
        return challenges.weigh(play.scene, play.user, "hard", play.card.knack).chance
    edge = combat.attack_edge(play.scene, play.user, play.reached(effect.to))
    return dice.chance(outwit_need(play, effect, target), edge)


def resolve(play: Play, effects: Iterable[Effect], ctx: Context) -> None:
    verbs = _Verbs(play, ctx)
    for effect in effects:
        reached = play.reached(effect.to)
        for whom in [reached] if effect.do in _ONCE_FOR_ALL else reached:
            getattr(verbs, effect.do)(effect, whom)


class _Verbs:
    """One method for each verb, by its name. Most are done to one piece at a time."""

    def __init__(self, play: Play, ctx: Context) -> None:
        self.play, self.scene, self.user, self.ctx = play, play.scene, play.user, ctx

    def attack(self, effect: Effect, targets: list[Figure]) -> None:
        fair_game = [target for target in targets if not combat.spared(self.user, target)]
        combat.attack(self.scene, self.user, fair_game, self.play.blow(effect), self.ctx)

    def outwit(self, effect: Effect, targets: list[Figure]) -> None:
        """A roll against each baddy's level. A certain success is not rolled (PO-30)."""
        play, scene, hero = self.play, self.scene, self.user
        play.targets = targets
        if not isinstance(hero, Hero) or all(outwit_need(play, effect, target) <= 1 for target in targets):
            return
        edge = combat.attack_edge(scene, hero, targets)
        rolled = dice.roll(scene, hero, edge, f"for {play.card.name}", self.ctx)
        play.targets = [target for target in targets if rolled.kept >= outwit_need(play, effect, target)]
        bonus, highest = hero.stat("special") + effect.by, max(map(scene.level_of, targets))
        news = Tag(
            f"It works on {len(play.targets)} of {len(targets)}", tone="good" if play.targets else "bad"
        )
        shown = rolled.against(play.card.name, news, highest, "level", (bonus, "Special"))
        self.ctx.tell(f"{hero.name} rolls {rolled.kept + bonus}. {news.text}.", art=play.card.art, roll=shown)

    def dare(self, effect: Effect, targets: list[Figure]) -> None:
        if isinstance(hero := self.user, Hero):
            odds = challenges.weigh(self.scene, hero, "hard", self.play.card.knack)
            if challenges.face(self.scene, hero, self.play.card.name, odds, self.ctx):
                goals.note(hero, "stunt")
            else:
                self.play.targets = []

    def reveal(self, effect: Effect, targets: list[Figure]) -> None:
        for figure in self.scene.baddies if isinstance(self.user, Hero) else self.scene.heroes:
            statuses.end(self.scene, figure, "invisible", self.ctx)

    def summon(self, effect: Effect, targets: list[Figure]) -> None:
        scene, user = self.scene, self.user
        weakest = min([*scene.baddies, *scene.fight.fallen], key=scene.level_of, default=None)
        kind = effect.baddy or (weakest.kind if weakest and scene.kind(weakest).kin else None)
        if kind and len(scene.baddies) < lineup.MOST_BADDIES:
            beside = user.at if isinstance(user, Baddy) and not scene.unseen(user) else None
            baddy = lineup.add(scene, kind, near=beside)
            self.ctx.tell(f"{baddy.name} joins the fight.", art=baddy.art)

    def flow(self, effect: Effect, targets: list[Figure]) -> None:
        turners = [self.user] if isinstance(self.user, Hero) else self.scene.heroes[:1]
        self.scene.fight.sixes += [hero.id for hero in turners]

    def scatter(self, effect: Effect, target: Figure) -> None:
        fight, for_all = self.scene.fight, effect.to == "everyone" or self.play.card.hits == "everyone"
        if not self.scene.unseen(target):
            (fight.thorns if for_all else fight.thorns_for.setdefault(target.side, [])).append(target.at)

    def slay(self, effect: Effect, target: Figure) -> None:
        if not isinstance(target, Baddy) or self.scene.level_of(target) > effect.by:
            return
        if self.play.key == STORY:
            self.scene.fight.baddies.remove(target)
            self.ctx.tell(f"{target.name} will not be fighting today.", art=target.art)
        else:
            combat.slay(self.scene, self.user, target, "slay-by-card", self.ctx)

    def drain(self, effect: Effect, target: Figure) -> None:
        statuses.drain(self.scene, target, effect.by, self.play.card.art, self.ctx)

    def heal(self, effect: Effect, target: Figure) -> None:
        statuses.heal(self.scene, target, effect.by, self.ctx, wound=effect.do == "mend")

    def guard(self, effect: Effect, targets: list[Figure]) -> None:
        statuses.fortify(self.scene, targets, effect.by, self.ctx)

    def give(self, effect: Effect, targets: list[Figure]) -> None:
        assert effect.status is not None
        by = self.user.id if isinstance(self.user, Hero) else GM
        statuses.give(self.scene, targets, effect.status, effect.turns, by, self.ctx)
        own_doing = self.play.key != STORY and self.scene.deck(self.play.key) != "flow"
        for target in targets:
            if effect.status in CONDITIONS and isinstance(target, Baddy) and own_doing:
                goals.note(self.user, "afflict")

    def cure(self, effect: Effect, target: Figure) -> None:
        for condition in [condition for condition in CONDITIONS if condition in target.statuses]:
            statuses.end(self.scene, target, condition, self.ctx)
            self.ctx.tell(f"{target.name} is no longer {condition}.", art="✨", style="minor")

    def boost(self, effect: Effect, target: Figure) -> None:
        target.boosts[effect.stat] = target.boosts.get(effect.stat, 0) + effect.by
        if effect.stat == "defense":
            target.dp = max(0, target.dp + effect.by)
        text = f"{target.name} has {signed(effect.by)} {effect.stat.capitalize()} for this fight."
        self.ctx.tell(text, art="📈" if effect.by > 0 else "📉", style="minor")

    def push(self, effect: Effect, target: Figure) -> None:
        """Away from, or towards, the middle of a Ranged zone or else the user."""
        source = self.play.at if self.play.at and self.play.card.aim == "ranged" else self.user.at
        if effect.do == "push":
            told, angle, far = f"{target.name} is sent flying.", bearing(source, target.at), float(SHORT_MOVE)
        else:
            told, angle = f"{target.name} is dragged along.", bearing(target.at, source)
            far = min(SHORT_MOVE, dist(source, target.at))
        end = movement.shoved(self.scene, target, angle, far)
        if end != target.at and target is not self.user and "immobile" not in target.statuses:
            movement.travel(self.scene, target, (target.at, end), told, self.ctx)

    def swap(self, effect: Effect, target: Figure) -> None:
        scene, user, ctx = self.scene, self.user, self.ctx
        if scene.present(user) and target is not user:
            for figure in (user, target):
                statuses.end(scene, figure, "invisible", ctx)
            here, there = user.at, target.at
            movement.travel(
                scene, user, (here, there), f"{user.name} changes places with {target.name}.", ctx
            )
            movement.travel(scene, target, (there, here), f"{target.name} is suddenly somewhere else.", ctx)

    def load(self, effect: Effect, target: Figure) -> None:
        if target.loaded != (effect.do == "load"):
            target.loaded = not target.loaded
            state = "loaded" if target.loaded else "unloaded"
            self.ctx.tell(f"{target.name}’s weapon is {state}.", art="🏹", style="minor")

    def disarm(self, effect: Effect, target: Figure) -> None:
        scene, gear = self.scene, effect.gear
        if isinstance(target, Hero) and not movement.parted(scene, target, gear):
            middle = (scene.plane.width / 2, scene.plane.height / 2)
            movement.drop(scene, target, [gear], offset(target.at, bearing(target.at, middle) + 1, 30))
            self.ctx.tell(f"{target.name}’s {target.gear[gear]} lies on the ground, out of reach.", art="🎒")

    def hasten(self, effect: Effect, target: Figure) -> None:
        if self.scene.active is target:
            self.scene.turn.actions += 1
        else:
            self.scene.fight.queue.insert(0, target.id)
        self.ctx.tell(f"{target.name} gets an extra action.", art="⚡")

    def refresh(self, effect: Effect, target: Figure) -> None:
        for held in self.scene.holding(target, "power"):
            if held.spent and held.card != self.play.key:
                held.spent -= 1
                name = self.scene.pack.cards[held.card].name
                self.ctx.tell(f"{target.name} can use {name} again.", art="🔋")

    def loot(self, effect: Effect, target: Figure) -> None:
        if isinstance(target, Hero):
            for _ in range(effect.by or 1):
                heroes.draw_loot(self.scene, target, self.ctx)
            goals.note(target, "loot")

    def rob(self, effect: Effect, target: Figure) -> None:
        for held in self.scene.holding(target, "loot")[-1:]:
            target.cards.remove(held)
            self.ctx.tell(f"{target.name} loses {self.scene.pack.cards[held.card].name}.", art="🫳")

    mend, pull, unload = heal, push, load
