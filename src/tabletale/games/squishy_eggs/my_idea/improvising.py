"""The actions that carry an idea, and a human dungeon master's ruling on one (SE-31, SE-37)."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal, Self, TypeAlias

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Sound
from tabletale.engine.forms import choice, form
from tabletale.engine.ideas import PICTURES, Approach, Gist, Quote
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import During, SceneAction, SceneTool
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Chance, Die, Passage, Sum, Tag
from tabletale.games.squishy_eggs import combat, ideas, items, movement, pieces, store, story, trials, turns
from tabletale.games.squishy_eggs.content import Skill
from tabletale.games.squishy_eggs.dm_tool import HAT
from tabletale.games.squishy_eggs.my_idea import prepared, rulings, soft_spots, targets, telling
from tabletale.games.squishy_eggs.my_idea.deeds import Venture
from tabletale.games.squishy_eggs.my_idea.rulings import Ruling
from tabletale.games.squishy_eggs.personality import BandName
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Monster, Proposal, Sprite
from tabletale.kit.squares import Square

Edge: TypeAlias = Literal["usual", "advantage", "disadvantage", "works"]

_LISTED: Final = [approach for approach in PICTURES if approach != "attack"]
_BANDS: Final[dict[BandName, str]] = {
    "critical_failure": "Uh-oh",
    "failure": "Not quite",
    "success": "It works",
    "critical_success": "Amazing",
}
_EDGES: Final = {
    "usual": ("One die", "🎲"),
    "advantage": ("Advantage", "🍀", "Two dice, and the better counts"),
    "disadvantage": ("Disadvantage", "🌧️", "Two dice, and the worse counts"),
    "works": ("It just works", "⭐", "No roll"),
}
_MOODS: Final[dict[Approach, str]] = {
    "scare": "😱",
    "trick": "😵‍💫",
    "attack": "💫",
    "force": "💫",
    "perform": "🎶",
}


class Improvise(SceneAction[Scene], frozen=True):
    """An idea that the guide has not prepared. `target` is a `Thing`'s id, and `item` one in the bag."""

    during = turns.ACTING
    all_listed = False

    approach: Approach
    target: str
    item: str = ""
    words: Quote = ""
    gist: Gist = Gist()

    def worked_out(self, scene: Scene, seat: Seat) -> tuple[Venture, Ruling] | None:
        hero = scene.state.heroes[seat]
        target = targets.find(scene, hero, self.target)
        if target is None or self.approach not in PICTURES or (self.item and self.item not in hero.items):
            return None
        it = Venture(
            scene,
            hero,
            self.approach,
            target,
            item=self.item,
            words=self.words if self.words.strip() else "",
            gist=self.gist,
        )
        return it, rulings.rule(it)

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if (found := self.worked_out(scene, seat)) is None:
            return Refusal("There is nothing like that here any more. Think of another idea!")
        it, ruling = found
        if self.approach == "attack" and it.target.kind == "monster":
            return Refusal("An attack on a monster is made with a weapon.")
        if not (ruling.free or turns.can_pay(scene)):
            return Refusal("There are no actions left this turn.")
        return None if ruling.stand else Refusal(f"Get closer to {it.target.name} first.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        found = self.worked_out(scene, seat)
        assert found is not None
        it, ruling = found
        if not scene.state.human_dm:
            carry_out(it, ruling, "usual", ctx)
            return
        scene.state.proposal = Proposal(seat, self.approach, self.target, self.item, it.words, gist=self.gist)
        scene.state.beat += 1
        telling.quote(it.hero, it.words, ctx)
        ctx.tell(
            f"{it.hero.name} has an idea, and the dungeon master is thinking it over.",
            art="💡",
            style="minor",
        )

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        """A sample: one about the adventurer, and one about each monster beside them. The approach changes
        as play goes on, so the random bot still tries them all, without their crowding out other moves."""
        if not turns.can_pay(scene):
            return []
        state = scene.state
        approach = _LISTED[(state.beat + state.round + sum(state.lines_told[-1:])) % len(_LISTED)]
        found = [cls(approach, seat)]
        if monsters := state.place.monsters:
            grid = scene.section.grid_with()
            beside = grid.within(state.heroes[seat].at, 1)
            found += [cls(approach, monster.id) for monster in monsters if beside & grid.bit[monster.at]]
        return found

    @classmethod
    def at_most(cls, scene: Scene, seat: Seat) -> int:
        return 1 + len(scene.state.place.monsters)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> tuple[()]:
        """My idea is the way to all of them."""
        return ()

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        found = self.worked_out(scene, seat)
        assert found is not None
        it, ruling = found
        hero, chance = it.hero, ruling.chance(it.hero)
        shown = Preview(
            title=f"{telling.label(it, ruling.deed)}?",
            text=effect(it, ruling),
            confirm="Roll!",
            pictures=[PICTURES[self.approach][1], it.target.art],
        )
        shown.chance, shown.needs = chance, f"{ruling.target} or more succeeds"
        if scene.state.human_dm:
            shown.confirm = "Ask"
        else:
            shown.die = trials.die_for(hero, ruling.skill)
        if ruling.stand and ruling.stand != hero.at:
            shown.path = movement.route(scene, hero, ruling.stand)[0]
        if it.target.piece:
            shown.hits, shown.callouts = [it.target.id], {it.target.id: f"{chance:.0%} it works"}
        return shown


def effect(it: Venture, ruling: Ruling) -> str:
    """What comes of it if it works, and what it costs beyond the usual action."""
    notes = [ruling.deed.promise(it)]
    if it.scene.fighting and ruling.free:
        notes.append("Talking is free.")
    elif ruling.target > rulings.USUAL_TARGET:
        notes.append("It has seen this one before.")
    return " ".join(notes)


def carry_out(it: Venture, ruling: Ruling, edge: Edge, ctx: Context) -> None:
    scene, hero, target = it.scene, it.hero, it.target
    if ruling.stand and ruling.stand != hero.at:
        movement.Move(ruling.stand).apply(scene, hero.id, ctx)
    band: BandName
    band, arithmetic = ("success", None) if edge == "works" else _roll(it, ruling, edge, ctx)
    works, it.amazing = band in ("success", "critical_success"), band == "critical_success"
    it.soft_spot = soft_spots.touched(scene, target, it.approach, it.clues, guessing=True) if works else None
    if not ruling.free:
        turns.pay(scene)
        if hero.pose == "hidden" and target.kind == "monster" and it.approach != "search":
            hero.pose = ""

    text = " ".join(
        filter(
            None,
            [
                it.words and telling.quoted(hero, it.words),
                telling.line(it, band, ctx),
            ],
        )
    )
    scene.place.page_done = True
    story.write(scene, Passage(text, art=target.art), ctx)
    sound: Sound = "hit" if works else "miss"
    ctx.tell(
        text,
        art=target.art,
        style="story",
        roll=arithmetic,
        sound=sound,
        quote=it.words,
        approach=it.approach,
    )
    wobbly = 2 * (hero.health - 1) < hero.max_health
    if works:
        _succeed(it, ruling, ctx)
    elif band == "critical_failure" and scene.fighting and not (ruling.free or wobbly):
        pieces.hurt(hero, 1, ctx)
    if ruling.free and scene.state.turn:
        scene.state.turn.talked = True
    elif not scene.state.turn:
        turns.pass_the_choice(scene, hero.id)


def _roll(it: Venture, ruling: Ruling, edge: Edge, ctx: Context) -> tuple[BandName, Sum]:
    hero, needed = it.hero, ruling.target
    sides, why = trials.die_for(hero, ruling.skill), "to try an idea"
    if edge == "usual" and not ruling.free:
        face, dice = trials.throw(hero, sides, why, ctx)
    else:
        faces = ctx.roll(hero.id, [sides] * (1 if edge == "usual" else 2), why)
        face, dice = min(faces) if edge == "disadvantage" else max(faces), [Die(sides, one) for one in faces]
    ranges = dict(
        zip(
            _BANDS,
            (range(1, 2), range(2, needed), range(needed, min(sides, 5) + 1), range(6, sides + 1)),
            strict=True,
        )
    )
    band = next(name for name, faces in ranges.items() if face in faces)
    bands = [
        Chance(f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]), len(run) / sides, _BANDS[name])
        for name, run in ranges.items()
        if run
    ]
    result = Tag(_BANDS[band], tone="good" if face >= needed else "bad")
    return band, Sum(f"{hero.name}’s {ruling.skill}", dice, trials.terms(face, needed), result, bands=bands)


def _succeed(it: Venture, ruling: Ruling, ctx: Context) -> None:
    scene, target, piece = it.scene, it.target, it.target.piece
    if target.kind == "monster" and not ruling.free:
        it.monster.wise_to = it.approach
    elif target.kind == "person" and isinstance(piece, Monster | Sprite):
        piece.mood = _MOODS.get(it.approach, "🥰")
    ruling.deed.happen(it, ctx)
    if trait := it.soft_spot:
        if not ruling.free:
            scene.place.spent.append(f"{target.id}:{trait}")
        if trait not in soft_spots.known(scene, target):
            scene.state.known.append(f"{target.key}:{trait}")
            ctx.tell(f"What a good guess! {soft_spots.in_words(target, trait)}", art="🎯")


Ordinary: TypeAlias = (
    combat.Attack | combat.Revive | items.Use | items.Give | store.Buy | ideas.Try | movement.Move
)


class Announce(SceneAction[Scene], frozen=True):
    """An idea that is an ordinary move, with the player's words, and any walk `via` a square before it."""

    during = turns.ACTING
    all_listed = False

    move: Ordinary
    words: Quote = ""
    via: Square = ""

    def _once_there(self, scene: Scene, seat: Seat) -> Scene:
        """The scene as it would be after the walk, which shares all else with the real one."""
        state = scene.state
        if not self.via:
            return scene
        turn = state.turn and replace(state.turn)
        later = Scene(
            scene.pack, replace(state, heroes=state.heroes | {seat: replace(state.heroes[seat])}, turn=turn)
        )
        movement.pay_for(later, later.figure(seat), self.via)
        later.figure(seat).at = self.via
        return later

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        topic, during = "turn" if scene.state.turn else "explore", self.move.during
        if during and topic not in during.topics:
            return Refusal("That can be done only in a fight.")
        if self.via and self.via in [sprite.at for sprite in scene.place.sprites if sprite.sheet.found]:
            return Refusal("There is something to pick up there first.")
        refusal = movement.Move(self.via).check(scene, seat) if self.via else None
        refusal = refusal or self.move.check(self._once_there(scene, seat), seat)
        # Waiving the walk would leave the move itself unchecked.
        return Refusal(refusal.reason) if refusal else None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        telling.quote(scene.state.heroes[seat], self.words, ctx)
        if self.via:
            movement.Move(self.via).apply(scene, seat, ctx)
        self.move.apply(scene, seat, ctx)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        shown = self.move.preview(self._once_there(scene, seat), seat)
        if self.via:
            shown.path = movement.route(scene, scene.figure(seat), self.via)[0]
        return shown


def proposed(scene: Scene, approach: Approach | None = None) -> tuple[Venture, Ruling] | None:
    """The idea that is waiting for the dungeon master, if it can still be done."""
    waiting = scene.state.proposal
    if waiting is None or not scene.state.heroes[waiting.hero].health:
        return None
    turn = scene.state.turn
    gist = waiting.gist if approach in (None, waiting.approach) else Gist()
    action = Improvise(
        approach or waiting.approach, waiting.target, item=waiting.item, words=waiting.words, gist=gist
    )
    possible = (turn is None or turn.figure == waiting.hero) and action.check(scene, waiting.hero) is None
    return action.worked_out(scene, waiting.hero) if possible else None


def _fitting_try(scene: Scene) -> ideas.Try | None:
    """The guide's own idea, where the one that is waiting is much the same."""
    found = proposed(scene)
    if found is None:
        return None
    it, _ = found
    tries = (
        ideas.Try(idea.id, it.hero.id) for idea in prepared.sure_fits(scene, it.approach, it.target, it.words)
    )
    return next((one for one in tries if one.check(scene, GM) is None), None)


class OnProposal(SceneAction[Scene], frozen=True):
    taken_by = "gm"
    during = During(("ruling",), otherwise="No idea is waiting for you.")


class FollowGuide(OnProposal, frozen=True):
    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return None if _fitting_try(scene) else Refusal("The guide has nothing like this idea.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        action = _fitting_try(scene)
        assert action is not None
        scene.state.proposal = None
        action.apply(scene, seat, ctx)

    def offer(self, scene: Scene, seat: Seat) -> Offer | None:
        action = _fitting_try(scene)
        idea = scene.section.ideas[action.idea] if action else None
        return (
            Offer(f"From the guide: {idea.label}", self, art=idea.art, short=idea.label, main=True)
            if idea
            else None
        )


class Allow(OnProposal, frozen=True):
    """Rule on the idea that is waiting, and have its dice rolled."""

    all_listed = False

    approach: Annotated[Approach, choice("What does it count as?", PICTURES)]
    skill: Annotated[Skill, choice("A test of", trials.SKILLS)]
    edge: Annotated[Edge, choice("How is it rolled?", _EDGES)] = "usual"

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return (
            None
            if proposed(scene, self.approach)
            else Refusal("It cannot be done that way from where they stand.")
        )

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        found = proposed(scene, self.approach)
        assert found is not None
        scene.state.proposal = None
        carry_out(found[0], found[1]._replace(skill=self.skill), self.edge, ctx)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        found = proposed(scene)
        return [cls(found[0].approach, found[1].skill)] if found else []

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        for ours in cls.legal(scene, seat):
            yield Offer("Yes, roll for it", ours, art="🎲", main=_fitting_try(scene) is None)
            yield Offer("Change the ruling", ours, art="✏️", fields=form(cls), short="Change")


class Decline(OnProposal, frozen=True):
    label, icon = "Not this time", "✋"

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.state.proposal = None
        ctx.tell("The dungeon master saves that idea for another day. It costs nothing.", art=HAT)


class Withdraw(SceneTool[Scene], frozen=True):
    label, icon = "Take my idea back", "↩️"

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        waiting = scene.state.proposal
        return None if waiting and waiting.hero == seat else Refusal("No idea of yours is waiting.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.state.proposal = None
        ctx.tell(f"{scene.state.heroes[seat].name} thinks again.", art="💡", style="minor")
