"""The basic actions of a turn, for heroes and baddies alike (PO-19 to PO-22).

A move no longer than a short one may be the start of a melee or a shot, so the turn stays open after it.
"""

from collections.abc import Iterator
from functools import partial
from itertools import chain, tee
from typing import ClassVar, Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, Preview, Verb
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.engine.stubs import point_field
from tabletale.engine.widgets import Mark, Point
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.fight import combat, lineup, movement, odds, places, statuses
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import EVENTS, Baddy, Figure, Hero
from tabletale.games.pocket_odyssey.story import goals
from tabletale.kit.points import Path, length

FORTIFY_DP = 2
RUN = Verb("run", "Run", "👟", help="Drag the piece, or tap where it should go.")
LOAD, FORTIFY = Verb("load", "Load", "🏹"), Verb("fortify", "Fortify", "🛡️")


def check_unmoved(scene: Scene) -> Refusal | None:
    """For whatever takes the whole of a turn."""
    if scene.turn.walked:
        return Refusal(f"{scene.actor.name} has moved, and can only attack now.", waivable=True)
    return None


def spend_action(scene: Scene) -> None:
    if turn := scene.fight.turn:
        turn.actions -= 1
        turn.walked = 0


def prey(scene: Scene, figure: Figure) -> list[Figure]:
    """Whom it may attack. Hypnotized, that is its own side."""
    if figure.controller and (figure.controller in scene.state.heroes) == isinstance(figure, Baddy):
        return [one for one in scene.side(figure) if one is not figure and not scene.unseen(one)]
    return scene.foes(figure)


def fair_game(scene: Scene, figure: Figure) -> list[Figure]:
    foes = prey(scene, figure)
    return [one for one in foes if not combat.spared(figure, one)] if isinstance(figure, Baddy) else foes


def attacks(scene: Scene, targets: list[Figure] | None = None) -> Iterator["Attack"]:
    """All that the piece whose turn it is can make, target by target."""
    figure = scene.actor
    for target in fair_game(scene, figure) if targets is None else targets:
        for kind in (Fire, Melee):
            if kind.reaches(scene, figure, target):
                yield kind(target.id)


class TurnAction(SceneAction[Scene], frozen=True):
    """It is taken by whoever controls the piece whose turn it is."""

    taken_by = "anyone"
    during = During(("turn",), otherwise="That has to wait for your turn in a fight.")


class Run(TurnAction, frozen=True):
    all_listed = False

    at: Point

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        far = movement.normal_move(scene.actor)
        return movement.check_walk(scene, scene.actor, self.at, far) or check_unmoved(scene)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        figure, turn = scene.actor, scene.turn
        path = movement.way_to(scene, figure, self.at)
        turn.walked += max(length(path), 0.01)
        _speak(scene, figure, ctx)
        movement.travel(scene, figure, path, f"{figure.name} runs.", ctx)
        if turn.walked > movement.short_move(figure) or not any(attacks(scene)):
            spend_action(scene)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        """Of the plane's endless points: at the nearest enemy, and away from it."""
        far = movement.normal_move(figure := scene.actor)
        foes = [] if scene.turn.walked else movement.nearest(figure, prey(scene, figure))[:1]
        ways = movement.towards, movement.away_from
        return [cls(spot) for foe in foes for way in ways if (spot := way(scene, figure, foe.at, far))]

    @classmethod
    def at_most(cls, scene: Scene, seat: Seat) -> int:
        return 2

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        """A tap on an enemy who is out of reach runs at them, so that nobody has to find the way by thumb."""
        figure, far = scene.actor, movement.normal_move(scene.actor)
        if scene.turn.walked or not far:
            return
        runs = cls.legal(scene, seat)
        spots = chain(places.destinations(scene, figure, far), (("Away", run.at) for run in runs[-1:]))
        named, firsts = tee(places.options(spots, lambda at: cls(at).check(scene, seat) is None))
        if run := next(chain(runs, (cls(place.value) for place in firsts)), None):
            region = partial(places.walking_range, scene, figure, far)
            field = point_field(RUN.id, places.where_to(figure), region, named)
            yield Offer("Run", run, art="👟", verb=RUN.id, fields=[field])
        for foe in fair_game(scene, figure):
            if not any(attacks(scene, [foe])) and (spot := movement.towards(scene, figure, foe.at, far)):
                yield Offer(
                    f"Run at {lineup.known_as(foe)}", cls(spot), art="👟", on=[foe.id], short="Run at"
                )

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        figure, path = scene.actor, movement.way_to(scene, scene.actor, self.at)
        short = length(path) <= movement.short_move(figure)
        text = "A short move: you can still attack anyone in reach." if short else "It takes the whole turn."
        if scene.stings(figure, self.at) and "flying" not in figure.statuses:
            text += " Careful: ending a turn there costs 1 DP."
        return Preview(title=f"{figure.name} runs", text=text, confirm="Run here", marks=odds.route(path))


class Attack(TurnAction, frozen=True):
    """It begins with whatever is left of a short move."""

    shot: ClassVar[bool] = False

    target: str

    @classmethod
    def walk(cls, scene: Scene, figure: Figure, target: Figure) -> Path | None:
        steps = max(0, movement.short_move(figure) - scene.turn.walked)
        return (movement.vantage if cls.shot else movement.approach)(scene, figure, target, steps)

    @classmethod
    def reaches(cls, scene: Scene, figure: Figure, target: Figure) -> bool:
        armed = not cls.shot or (figure.loaded and "blind" not in figure.statuses)
        return armed and cls.walk(scene, figure, target) is not None

    def blow(self, figure: Figure) -> combat.Blow:
        blow = combat.SHOT if self.shot else combat.MELEE
        if isinstance(figure, Hero) and blow.gear:
            return blow._replace(name=f"the {figure.gear[blow.gear]}")
        return blow

    def why_not(self, figure: Figure, target: Figure) -> str:
        """For a target that it does not reach."""
        return f"{target.name} is more than a short move away. Run closer, or load and fire."

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        figure, target = scene.actor, scene.figure(self.target)
        if target is None or target not in prey(scene, figure):
            return Refusal("Pick an enemy on the map to attack.")
        if combat.spared(figure, target):
            reason = f"{target.name} is wounded and has not provoked it, so it lets them be."
            return Refusal(reason, waivable=True)
        reached = self.reaches(scene, figure, target)
        return None if reached else Refusal(self.why_not(figure, target), waivable=True)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        figure, target = scene.actor, scene.piece(self.target)
        _speak(scene, figure, ctx)
        path = self.walk(scene, figure, target) or ()
        movement.travel(scene, figure, path, f"{figure.name} closes in.", ctx)
        spend_action(scene)
        figure.loaded &= not self.shot
        combat.attack(scene, figure, [target], self.blow(figure), ctx)

    @classmethod
    def candidates(cls, scene: Scene, seat: Seat) -> list[Self]:
        figure = scene.actor
        return [cls(one.id) for one in prey(scene, figure)] if figure.loaded or not cls.shot else []

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        label = f"{self.label}: {lineup.known_as(scene.piece(self.target))}"
        return Offer(label, self, art=self.icon, on=[self.target], short=self.label, mark="aim")

    @classmethod
    def attempts(cls, scene: Scene, seat: Seat) -> list[Attempt]:
        figure = None if scene.held_up else scene.mover(seat)
        tried = [cls(one.id) for one in prey(scene, figure)] if figure and figure.loaded == cls.shot else []
        return [Attempt(action.target, action) for action in tried if action.check(scene, seat)]

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        figure, target = scene.actor, scene.piece(self.target)
        blow, path = self.blow(figure), self.walk(scene, figure, target)
        chance = odds.hit_chance(scene, figure, target, blow, [target])
        arrow = [Mark("arrow", [path[-1] if path else figure.at, target.at])] * self.shot
        seen = Preview(
            title=f"{figure.name} fires at {target.name}"
            if self.shot
            else f"{figure.name} attacks {target.name}",
            confirm="Fire" if self.shot else "Attack",
            pictures=[self.icon, target.art],
            die=6 * isinstance(figure, Hero),
            chance=0 if odds.shrugs_off(target) else chance,
            hits=[target.id],
            marks=[*odds.route(path), *arrow],
            callouts={target.id: odds.callout(scene, figure, target, blow, chance)},
        )
        if isinstance(figure, Hero) and isinstance(target, Baddy):
            edge = combat.attack_edge(scene, figure, [target], blow.gear)
            seen.needs = f"d6 + {figure.stat('attack')} must beat {combat.health(scene, target, blow)}"
            seen.text = f"With {edge}. " * bool(edge) + "A miss still costs it 1 buffer."
            seen.text += odds.warning(figure, [target])
        seen.text = f"{seen.text} {wording.status_meanings(target.statuses)}".strip()
        return seen


class Melee(Attack, frozen=True):
    label, icon = "Melee", "⚔️"


class Fire(Attack, frozen=True):
    label, icon, shot = "Fire", "🏹", True

    def why_not(self, figure: Figure, target: Figure) -> str:
        if not figure.loaded:
            return f"{figure.name} must load first, which takes a turn."
        if "blind" in figure.statuses:
            return f"{figure.name} is blind, and cannot fire."
        return f"{figure.name} cannot get a clear sight of {target.name}."


class Load(TurnAction, frozen=True):
    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        figure = scene.actor
        if figure.loaded:
            return Refusal(f"{figure.name} is loaded already.")
        if isinstance(figure, Baddy) and not scene.kind(figure).shoots:
            return Refusal(f"{figure.name} has nothing to shoot.", waivable=True)
        return check_unmoved(scene)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.actor.loaded = True
        spend_action(scene)
        _speak(scene, scene.actor, ctx)
        ctx.tell(f"{scene.actor.name} loads and takes aim.", art="🏹")

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return Offer(LOAD.label, self, art=LOAD.art, verb=LOAD.id)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        return Preview(
            title="Load", text="It takes this turn. From the next, fire at anything in sight.", confirm="Load"
        )


class Fortify(TurnAction, frozen=True):
    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return check_unmoved(scene)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        spend_action(scene)
        statuses.fortify(scene, [scene.actor], FORTIFY_DP, ctx)
        goals.note(scene.actor, "fortify")
        scene.spring(scene.actor, "fortifies")

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return Offer(FORTIFY.label, self, art=FORTIFY.art, verb=FORTIFY.id)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        return Preview(
            title="Fortify", text="Gain 2 temporary DP until the end of your next turn.", confirm="Fortify"
        )


class EndTurn(TurnAction, frozen=True):
    label, icon, short = "End the turn", "👋", "End turn"

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        if not scene.turn.walked:
            ctx.tell(f"{scene.actor.name} waits.", art=scene.actor.art, style="minor")
        spend_action(scene)


class Concede(SceneAction[Scene], frozen=True):
    during = During(("turn", "watch"), otherwise="You are not in a fight.")
    label, icon, short = "Concede the fight", "🏳️", "Concede"

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if not scene.fighting or scene.held_up or not scene.state.heroes[seat].on_map:
            return Refusal("There is no fight for you to concede just now.")
        beaten = all(hero.wounded for hero in scene.heroes)
        return None if beaten else Refusal("The party can concede only when all are wounded.", waivable=True)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.fight.verdict = False
        ctx.tell(f"{scene.state.heroes[seat].name} strikes the colours. The party concedes.", art="🏳️")

    def warning(self, scene: Scene) -> str:
        if scene.state.event.number == EVENTS or not all(fight.won for fight in scene.state.fought):
            return "This ends the fight for the whole party, and the quest fails."
        return "This ends the fight for the whole party, and it is lost."


def _speak(scene: Scene, figure: Figure, ctx: Context) -> None:
    """The first baddy of each kind to act has something to say."""
    if not isinstance(figure, Baddy) or figure.spoken or figure.controller:
        return
    for baddy in scene.baddies:
        baddy.spoken |= baddy.kind == figure.kind
    if says := scene.kind(figure).says:
        ctx.tell(f"{figure.name}: “{says}”", art=figure.art)
