"""Finds the legal moves that an idea comes to, and their cards."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from tabletale.engine.ideas import PICTURES, Approach, Suggestion
from tabletale.games.batteries import describe, plans
from tabletale.games.batteries.bots import goals
from tabletale.games.batteries.content import TYPES, Type
from tabletale.games.batteries.fight import moves, using, wording
from tabletale.games.batteries.fight.chores import Drop, PickUp, PullOff
from tabletale.games.batteries.fight.moves import Move
from tabletale.games.batteries.fight.using import Choice, Use
from tabletale.games.batteries.ideas import terms, trying
from tabletale.games.batteries.ideas.reading import GOING, TYPE_WORDS, Reading
from tabletale.games.batteries.ideas.trying import TryIdea
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.notation import parse
from tabletale.games.batteries.optional import scavenging
from tabletale.games.batteries.optional.scavenging import Scavenge
from tabletale.games.batteries.plans import Propose
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.world import World

_BY_HAND: tuple[Approach, ...] = ("force", "build", "attack", "help", "athletics", "search", "sneak", "flee")
_FROM_AFAR = ("look", "listen", "sniff", "other")


class Finder(Reading):
    """The moves for one idea of one bot."""

    def moves(self, approach: Approach) -> list[TryIdea]:
        """The legal ways to do it, the best first. If it is out of reach, the way there."""
        target = self.target or self._likely_target(approach)
        if (job := self.world.state.stage.jobs.get(target)) and not job.left:
            target = job.task.at
            if approach in _BY_HAND and self.idea.gist.verb != "other":
                return []
        if approach == "flee" and target and target not in self.world.state.bots:
            target = self._area_of(target)
        if approach == "flee" and target not in self.world.state.stage.areas:
            return self._legal(
                [*self._walks(approach, self._danger(target), away=True), self._stunt(approach, "")]
            )
        where = self._area_of(target)
        found, other = self._legal(self._ways(approach, target, where)), self.world.state.bots.get(target)
        if other and (approach in terms.CARRIES or other.out):
            return found
        if not self.world.state.stage.fighting:
            return found or self._legal(self._ways("athletics", where, where))
        if found and (where == self.bot.area or found[0].draft(self.world, self.bot).sure):
            return found
        return [*found[:1], *self._legal(self._walks(approach, where))]

    def _legal(self, tries: Iterable[TryIdea]) -> list[TryIdea]:
        legal = (one for one in tries if one.check_for(self.world, self.bot) is None)
        return [
            replace(one, gist=self.idea.gist) if one.approach == self.approaches[0] else one
            for one in islice(legal, 2)
        ]

    def _ways(self, approach: Approach, target: str, where: str) -> Iterator[TryIdea]:
        world, bot, words = self.world, self.bot, self.idea.words
        kind = terms.kind_of(world, bot, target)
        walk_to = where if trying.walk(world, bot, where) else ""
        if world.lying(target):
            yield TryIdea(approach, target=target, does=PickUp(target), walk_to=walk_to, words=words)
            yield from self._legal(self._walks(approach, where))
            yield self._stunt("athletics", where)
        elif kind == "foe" and world.state.bots[target].out:
            spoils = PullOff.legal_for(world, replace(bot, area=walk_to or bot.area), from_friends=False)
            wanted_parts = self._heard({one.module: one.design(world).name.split() for one in spoils})
            for pull in (
                sorted(spoils, key=lambda one: one.module not in wanted_parts) if approach in _BY_HAND else ()
            ):
                yield TryIdea(approach, target=target, does=pull, walk_to=walk_to, words=words)
        elif target == areas.heap_id(where):
            for wanted in self._types_wanted():
                yield TryIdea(approach, target=target, does=Scavenge(wanted), walk_to=walk_to, words=words)
        elif kind == "way":
            strolls = walk_to and words and self.idea.gist.verb != "go"
            goes_to_search = approach == "search" and not (walk_to or self.idea.gist.verb in _FROM_AFAR)
            if (strolls or not self._is_going(approach)) and not goes_to_search:
                yield self._stunt(approach, "", walk_to)
            yield from [
                one
                for one in self._walks(approach, where)
                if one.target == where and (one.approach in GOING or not walk_to)
            ]
            if not walk_to:
                near = [
                    way for way in areas.ways_out(world.state.stage, where) if trying.walk(world, bot, way)
                ]
                yield from (self._stunt("athletics", target, way) for way in ("", *near[:1]))
        else:
            if (
                approach == "give"
                and kind == "friend"
                and target != bot.id
                and self.named
                and self.idea.gist.verb != "feed"
            ):
                yield TryIdea(
                    approach, target=target, does=Drop(self.named[0].id), walk_to=walk_to, words=words
                )
            stunt, cards = self._stunt(approach, target, walk_to), self._cards(approach, target, walk_to)
            studying = approach == "search" and kind == "task"
            by_hand = (kind != "task" or approach in _BY_HAND) and not studying
            if words and kind != "task" and (approach != "attack" or self.idea.gist.verb) and not self.named:
                by_hand = False
            ignored = self.named and cards and not self._uses_named(cards[0]) and stunt.using
            yield from [*cards[:1], stunt, *cards[1:]] if by_hand and not ignored else [stunt, *cards]

    def _stunt(self, approach: Approach, target: str, walk_to: str = "") -> TryIdea:
        usable = terms.usable(self.world, replace(self.bot, area=walk_to or self.bot.area))
        using = next((module.id for module in self.named if module in usable), "")
        return TryIdea(approach, target=target, using=using, walk_to=walk_to, words=self.idea.words)

    def _uses_named(self, idea: TryIdea) -> bool:
        return isinstance(idea.does, Use) and any(
            one in self.named for one in idea.does.found(self.world, self.bot)[0].modules
        )

    def _ranked(self, bot: Bot) -> list[Choice]:
        """First a plan that the words sound like, then a module that they name, on a part that they name."""
        world, other = self.world, self.world.state.bots.get(self.target)
        parts = {one.id: world.name(one).split() for one in other.modules} if other else {}
        heard = self._heard({key: [plan.name, plan.words] for key, plan in world.state.plans.items()} | parts)

        def rank(use: Choice) -> tuple[float, ...]:
            named = use.move.modules[0] in self.named[:1]
            return (
                use.move.key not in heard,
                not named,
                use.move.clumsy,
                use.target[1] not in heard,
                -use.score,
            )

        return sorted(using.ranked(world, bot), key=rank)

    def _cards(self, approach: Approach, target: str, walk_to: str) -> list[TryIdea]:
        """What a card or a settled plan already does to that end, with each module once."""
        best: dict[str, TryIdea] = {}
        if not (target or self.world.state.stage.fighting):
            return []
        for use in self._ranked(replace(self.bot, area=walk_to) if walk_to else self.bot):
            if use.target[0] in ([target] if target else [self.bot.id, self.bot.area]) and _serves(
                self.world, use.move, approach
            ):
                best.setdefault(
                    use.move.modules[0].id,
                    TryIdea(approach, target=target, does=use.action, walk_to=walk_to, words=self.idea.words),
                )
        return [*best.values()]

    def _walks(self, approach: Approach, goal: str, *, away: bool = False) -> list[TryIdea]:
        def gain(area: str) -> int:
            here, there = (areas.distance(self.world.state.stage, one, goal) for one in (self.bot.area, area))
            return there - here if away else here - there

        uses = [
            use for use in self._ranked(self.bot) if use.move.line.aim == "way" and gain(use.target[0]) > 0
        ]
        best = sorted(uses, key=lambda use: -gain(use.target[0]))[:1]
        return [
            TryIdea(approach, target=use.target[0], does=use.action, words=self.idea.words) for use in best
        ]

    def _danger(self, target: str) -> str:
        return self._area_of(target or self._nearest_foe())

    def _types_wanted(self) -> list[Type]:
        heard = self._heard(TYPE_WORDS)
        return sorted(TYPES, key=lambda kind: (kind not in heard, goals.has_type(self.world, self.bot, kind)))

    def show(self, idea: TryIdea) -> Suggestion:
        world, bot = self.world, self.bot
        drafted, oracle = idea.draft(world, bot), world.state.settings.oracle
        effect, odds = (
            drafted.effect,
            1.0 if drafted.sure or not oracle else trying.chance(world),
        )
        is_first_dig = isinstance(idea.does, Scavenge) and idea.does.wanted == self._types_wanted()[0]
        if isinstance(idea.does, Scavenge):
            effect = f"{idea.title(world, bot)}. {effect}" if is_first_dig and self.idea.gist.deed else effect
            odds = sum(scavenging.chances(world, idea.does.wanted))
        is_short = drafted.kind == "way" and bool(self.target) and self._area_of(self.target) != idea.target
        if is_first_step := is_short and idea.approach != "flee":
            effect = "It is too far from here. This gets you closer."
        if not (drafted.sure or oracle):
            effect += " It makes 1 more Heat."
        tool = drafted.module or bot.module(idea.using)
        is_as_said = idea.approach == self.approaches[0] and (
            idea.approach in GOING and idea.target == self.target
            if drafted.kind == "way"
            else not idea.does or drafted.kind == "task" or is_first_dig
        )
        whom = describe.target(world, idea.target) if drafted.kind in ("foe", "friend") else ""
        return Suggestion(
            idea.approach,
            (is_as_said and self.idea.label(whom)) or idea.title(world, bot),
            world.design(tool).art if tool else "💡" if idea.gist.is_alone else PICTURES[idea.approach][1],
            idea,
            chance=odds,
            target=idea.target,
            effect=wording.join(effect, idea.price(world, bot), drafted.why),
            test="Oracle" if oracle and not drafted.sure else "Draw" if odds < 1 else "Sure",
            die=len(trying.ORACLE) * (not drafted.sure and oracle and not world.state.human_referee),
            is_first_step=is_first_step,
            is_own=idea.gist.is_alone,
        )

    def plan(self) -> list[Suggestion]:
        """Words that found modules can be kept as a plan (BN-23)."""
        world, bot, approach = self.world, self.bot, self.approaches[0]
        known = {key: (combo, chosen) for key, combo, chosen in plans.combos(world, bot)}
        working = [one for one in self.named if one in bot.working]
        chosen = [one for one in working if one.id in self.idea.things][: plans.MOST_IN_A_PLAN] or working[:1]
        name = plans.name_for(self.idea.words)
        if key := next(
            iter(self._heard({key: [combo.name] for key, (combo, _) in known.items()}, least=0.8)), ""
        ):
            name, chosen = known[key][0].name, known[key][1]
        elif not chosen and not bot.area:
            chosen = [one for one in bot.working if terms.suiting(world, one, approach)][:1]
        proposal = Propose(name, self.idea.words, tuple(module.id for module in chosen), approach=approach)
        if not self.idea.words or proposal.check(world, bot.seat):
            return []
        plan = proposal.draft(world, bot)
        needs = " + ".join(f"{world.name(one)} ({', '.join(world.design(one).tags)})" for one in chosen)
        effect = f"{describe.line(parse(plan.does))}. If it is agreed, it is yours for good."
        return [
            Suggestion(
                approach, f"Keep it as a plan: {name}", moves.PLAN_ART, proposal, effect=effect, test=needs
            )
        ]

    def caveat(self, first: TryIdea) -> str:
        world = self.world
        if spent := [one for one in self.named[:1] if one.id in self.idea.things and one.damage]:
            return f"The {world.name(spent[0])} is not ready. Another way?"
        if isinstance(first.does, Use) and not world.state.stack and world.state.stage.fighting:
            step = first.does.found(world, self.bot)[0].line.step
            return wording.wait_for(world, step) if step != world.state.stage.step else ""
        return ""

    def why_not(self) -> str:
        if (job := self.world.state.stage.jobs.get(self.target)) and not job.left:
            return f"“{job.task.name}” is done already. It is still a little warm. What next?"
        if (
            (other := self.world.state.bots.get(self.target))
            and other.out
            and other.hostile != self.bot.hostile
        ):
            return f"{other.name} is out, and past caring. Its parts might be worth pulling off."
        if self.bot.had_idea:
            return "One bright idea a round is all that a core can cool. Keep that one for the next."
        return f"{self.bot.name} cannot get there this round. Keep that one for the next."


def _serves(world: World, move: Move, approach: Approach) -> bool:
    """Whether a move that is aimed at the right thing also does the right kind of thing."""
    terrain = world.pack.terrains.get(move.line.output.tag)
    if move.line.aim == "task":
        return True
    if move.line.hostile:
        return approach == ("attack" if move.line.aim == "module" else "force")
    if approach == "sneak":
        return bool(terrain and terrain.hides)
    return approach in ("help", "build") and move.line.aim in ("damaged", "friend")
