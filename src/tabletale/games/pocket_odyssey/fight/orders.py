"""A hero who keeps going for one baddy, turn after turn, until something changes (PO-49)."""

from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Mark
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.cards.vocabulary import CONDITIONS
from tabletale.games.pocket_odyssey.fight import basics, combat, lineup, odds
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Baddy, Hero, Order

_UNTIL = "You keep going until something changes."


def _worries(scene: Scene, hero: Hero, target: str, *, shoots: bool) -> list[str]:
    """Whatever would make a player think again."""
    near = [foe.id for foe in scene.touching(hero) if shoots or foe.id != target]
    down = [one.id for one in scene.heroes if one.wounded]
    ailing = [status for status in hero.statuses if status in CONDITIONS]
    lost = [f"gear:{part}" for pile in scene.fight.dropped if pile.hero == hero.id for part in pile.gear]
    return [*near, *down, *ailing, *lost, *["winded"] * (hero.dp <= 1), f"pieces:{scene.fight.pieces}"]


class KeepGoing(basics.TurnAction, frozen=True):
    """Load and fire by turns, or strike again and again."""

    target: str
    shoots: bool

    def step(self, scene: Scene) -> basics.Attack | basics.Load:
        if not self.shoots:
            return basics.Melee(self.target)
        return basics.Fire(self.target) if scene.actor.loaded else basics.Load()

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        hero, target = scene.actor, scene.figure(self.target)
        if hero.id != seat or not isinstance(hero, Hero) or hero.wounded:
            return Refusal("Only a hero who is not wounded can keep going.")
        if not isinstance(target, Baddy) or scene.unseen(target):
            return Refusal("Pick a baddy on the map to go for.")
        if self.shoots and ("blind" in hero.statuses or not basics.Fire.walk(scene, hero, target)):
            return Refusal(f"{hero.name} cannot get a clear sight of {target.name}.")
        return self.step(scene).check(scene, seat)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = scene.state.heroes[seat]
        self.step(scene).apply(scene, seat, ctx)
        hero.order = Order(self.target, self.shoots, _worries(scene, hero, self.target, shoots=self.shoots))

    @classmethod
    def candidates(cls, scene: Scene, seat: Seat) -> list[Self]:
        foes = scene.foes(scene.actor) if scene.actor.id == seat else []
        return [cls(foe.id, shoots) for foe in foes for shoots in (False, True)]

    def is_obvious(self, scene: Scene) -> bool:
        """Whether it is what a tap on its baddy means, since no attack can be made on that one yet."""
        return not any(basics.attacks(scene, [scene.piece(self.target)]))

    def words(self, scene: Scene) -> str:
        if not self.shoots:
            return "Keep attacking"
        return "Keep firing" if scene.actor.loaded else "Load and fire"

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        words, name = self.words(scene), lineup.known_as(scene.piece(self.target))
        more = "Keep going" * (self.shoots != scene.actor.loaded and not self.is_obvious(scene))
        art = "🏹" if self.is_obvious(scene) else "🔁"
        return Offer(f"{words}: {name}", self, art=art, on=[self.target], short=words, more=more)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        hero, target, step = scene.actor, scene.piece(self.target), self.step(scene)
        if isinstance(step, basics.Attack):
            seen = step.preview(scene, seat)
            seen.text, seen.confirm = _UNTIL, self.words(scene)
            return seen
        chance = odds.hit_chance(scene, hero, target, combat.SHOT, [target])
        text = f"Load now, and fire next turn. {_UNTIL} {wording.status_meanings(target.statuses)}"
        seen = Preview(
            title=f"Shoot at {target.name}",
            text=text.strip(),
            confirm="Load and fire",
            pictures=["🏹", target.art],
        )
        seen.hits, seen.marks = [target.id], [Mark("arrow", [hero.at, target.at])]
        seen.callouts = {target.id: odds.callout(scene, hero, target, combat.SHOT, chance)}
        return seen


class Halt(SceneAction[Scene], frozen=True):
    during = During(("watch",), otherwise="You will be asked what to do on your next turn.")
    label, icon = "Ask me next turn", "✋"

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return None if scene.state.heroes[seat].order else Refusal("You will be asked on your next turn.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = scene.state.heroes[seat]
        hero.order = None
        ctx.tell(f"{hero.name} stops to think.", art=hero.art, style="minor")


def carry_out(scene: Scene, ctx: Context) -> bool:
    """Play the turn of a hero who is keeping going. False means that the player must be asked."""
    turn = scene.fight.turn
    hero = scene.state.heroes.get(turn.figure) if turn else None
    if hero is None or not hero.on_map or (order := hero.order) is None:
        return False
    action, hero.order = KeepGoing(order.target, order.shoots), None
    if scene.held_up or hero.controller or action.check(scene, hero.id):
        return False
    target, blow = scene.piece(order.target), combat.SHOT if order.shoots else combat.MELEE
    hopeless = not target.dp and not odds.hit_chance(scene, hero, target, blow, [target])
    if hopeless or not set(_worries(scene, hero, order.target, shoots=order.shoots)) <= set(order.worries):
        return False
    scene.state.beat += 1
    action.apply(scene, hero.id, ctx)
    return True
