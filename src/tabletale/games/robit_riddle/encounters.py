"""An encounter: who acts and how, the roll, and turning to the row that it reached."""

from collections.abc import Iterator
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import During
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Chance, Odds, Tag
from tabletale.games.robit_riddle import odds, pages, support
from tabletale.games.robit_riddle.content import ABILITIES, Ability
from tabletale.games.robit_riddle.notebook import ToldAction, check_words, write
from tabletale.games.robit_riddle.scene import Scene, own_art
from tabletale.games.robit_riddle.state import Effort, News
from tabletale.games.robit_riddle.successes import result, rolled, sides, successes, tally, won_outright
from tabletale.kit.words import count


class Plan(ToldAction, frozen=True):
    """It can be changed until the roll, but is then not listed, or a bot might dither for ever."""

    actor: str
    ability: Ability
    during = During(
        ("planning", "rolling"), otherwise="An action is chosen in an encounter, before the roll."
    )
    all_listed = False

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if refusal := pages.check_leader(scene, seat):
            return refusal
        if scene.state.effort and scene.effort.story_face is not None:
            return Refusal("The story die has been rolled for this action, so it cannot be changed.")
        if self.actor not in scene.actors:
            return Refusal("The leader picks one of their own characters, or an ally in the group.")
        if not any(scene.encounter.targets(self.ability)):
            return Refusal(f"{self.ability.title()} is no use here: it has no target on this page.")
        return check_words(scene, self.telling)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        write(scene, self.actor, self.telling, ctx)
        scene.state.effort = Effort(self.actor, self.ability)
        ctx.tell(
            f"{scene.name(self.actor)} tries {self.ability.title()}.",
            art=own_art(self.ability),
            style="minor",
        )

    @classmethod
    def every(cls, scene: Scene) -> list[Self]:
        listed = [ability for ability in ABILITIES if any(scene.encounter.targets(ability))]
        return [cls(actor, ability) for actor in scene.actors for ability in listed]

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        return cls.every(scene) if seat == scene.state.leader and not scene.state.effort else []

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        for plan in cls.every(scene):
            if plan != chosen_plan(scene) and plan.check(scene, seat) is None:
                label = f"{plan.deed(scene)} ({plan.ability.title()})"
                yield Offer(label, plan, art=own_art(plan.ability), on=[plan.id])

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        state, dice = scene.state, self.dice(scene)
        helpers = support.help_to_hand(scene, self.actor, scene.in_play)
        most_help = tuple(min(helpers, state.pool + min(tokens, state.supply)) for tokens in range(dice + 1))
        return Preview(
            title=self.deed(scene),
            text=f"{self.ability.title()} {dice} rolls {count(dice, 'die', 'dice')}.",
            confirm="Try it",
            pictures=[scene.side(self.actor).art, own_art(self.ability)],
            odds=[
                self._odds(scene, "On the dice alone"),
                self._odds(scene, "With every cue you can pay for", most_help),
            ],
        )

    @property
    def id(self) -> str:
        return f"plan:{self.actor}:{self.ability}"

    def dice(self, scene: Scene) -> int:
        return scene.side(self.actor).dice(self.ability)

    def deed(self, scene: Scene) -> str:
        idea = scene.encounter.ideas.get(self.ability, f"use {self.ability.title()}")
        return f"{scene.name(self.actor)}: {idea}"

    def chances(self, scene: Scene, help_after: tuple[int, ...] = ()) -> list[float]:
        targets = scene.encounter.targets(self.ability)
        return odds.chances(scene.pack.dice.encounter, self.dice(scene), targets, help_after)

    def _odds(self, scene: Scene, label: str, help_after: tuple[int, ...] = ()) -> Odds:
        targets, chances = scene.encounter.targets(self.ability), self.chances(scene, help_after)
        return Odds(
            label,
            [Chance(words, chances[way], scene.grade(way)) for way, words in odds.spans(targets).items()],
        )


def chosen_plan(scene: Scene) -> Plan | None:
    effort = scene.state.effort
    return Plan(effort.actor, effort.ability) if effort else None


class LeadersStep(ToldAction, frozen=True):
    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return pages.check_leader(scene, seat) or check_words(scene, self.telling)


class Roll(LeadersStep, frozen=True):
    during = During(
        ("rolling",), otherwise="The dice are rolled once an encounter, when the action is chosen."
    )

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state, effort, die = scene.state, scene.effort, scene.pack.dice.encounter
        actor = scene.side(effort.actor)
        write(scene, effort.actor, self.telling, ctx)
        why = f"for {actor.name}’s {effort.ability.title()}"
        effort.faces = ctx.roll(seat, [len(die)] * actor.dice(effort.ability), why, sides(die))
        effort.tellers = _tellers(scene)
        state.latest_actor = effort.actor
        tokens = min(rolled(scene, "token"), state.supply)
        state.pool += tokens
        earned = f", and {count(tokens, 'token')} for the pool" if tokens else ""
        text = f"{actor.name} rolls {count(rolled(scene, 'success'), 'success', 'successes')}{earned}."
        shown = tally(scene)
        # The log keeps this roll in sight after cues have changed the row, so it must not name one.
        shown.result = Tag("Before cues", tone=shown.result.tone)
        ctx.tell(text, art=actor.art, roll=shown, sound="coin" if tokens else "")

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        dice = scene.side(scene.effort.actor).dice(scene.effort.ability)
        return Offer(f"Roll {count(dice, 'die', 'dice')}", self, art=own_art("die-success"), main=True)


class Close(LeadersStep, frozen=True):
    during = During(
        ("closing",), otherwise="An encounter is closed after the roll, when everyone has told their part."
    )

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        if self.telling:
            write(scene, scene.voice(seat), self.telling, ctx)
        state, row = scene.state, result(scene)
        total = count(successes(scene), "success", "successes")
        how, where = "An outright win" if won_outright(scene) else total, scene.destination(row)
        ctx.tell(f"{how}: on to {where}.", art=own_art(scene.effort.ability), style="minor")
        state.bookmark = None
        state.encounters += 1
        pages.turn_to(scene, scene.encounter.pages[row], ctx)
        if state.printed:
            state.news.append(News(f"Follow {where} in your book", "👉", how))

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        reached = scene.destination(result(scene))
        return Offer(f"Turn to {reached}", self, art="📖", short=reached.capitalize(), main=True)


def _tellers(scene: Scene) -> list[str]:
    """Round the table from the leader's left, and then any other card that a negative cue holds back."""
    seats = scene.state.seats
    left = seats.index(scene.state.leader) + 1
    in_turn = [card for seat in seats[left:] + seats[:left] for card in scene.characters(seat)]
    in_turn += [card for card in scene.in_play if card not in in_turn and scene.troubles(card)]
    return [card for card in in_turn if card != scene.effort.actor]
