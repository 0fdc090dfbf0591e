"""Trying an idea: the Oracle's say, what comes of it, and a human referee's ruling."""

from collections.abc import Iterable, Sequence
from typing import Self

from msgspec import to_builtins
from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Pop
from tabletale.engine.ideas import PICTURES, Approach, Gist, Quote
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Chance, Die, Mark, Side, Sum, Tag
from tabletale.games.batteries import describe, modules
from tabletale.games.batteries.content import Answer, Type
from tabletale.games.batteries.fight import damage, deeds, effects, moves, wording
from tabletale.games.batteries.fight.chores import Drop, PickUp, PullOff, Take
from tabletale.games.batteries.fight.using import Use
from tabletale.games.batteries.ideas import telling, terms
from tabletale.games.batteries.ideas.telling import Band
from tabletale.games.batteries.ideas.terms import Kind, Terms
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.notation import Input, Step, line_of, parse_input, parse_output
from tabletale.games.batteries.optional.scavenging import Scavenge
from tabletale.games.batteries.state import READY, TAPPED, Bot, Deed, Module, Pitch
from tabletale.games.batteries.turns import ACTING, BotAction
from tabletale.games.batteries.world import World
from tabletale.kit.words import capital

ORACLE: tuple[Type, ...] = ("weaponry", "utility", "locomotion", "manipulation")
"""Only the type of the drawn card matters to an idea, so a die of four sides can stand in for the deck."""
_SIDES = [Side(modules.TYPE_ART[kind], kind.title()) for kind in ORACLE]
_LABELS: dict[Approach, tuple[str, str]] = {
    "befriend": ("Be kind to {}", "Be friendly"),
    "give": ("Make {} an offer", "Leave a present"),
    "scare": ("Scare {}", "Be alarming"),
    "trick": ("Trick {}", "Make mischief"),
    "sneak": ("Creep round {}", "Keep out of sight"),
    "search": ("Study {}", "Look around"),
    "force": ("Shove {}", "Throw your weight about"),
    "athletics": ("Run rings round {}", "Leap about"),
    "talk": ("Talk to {}", "Speak up"),
    "help": ("Help {}", "Make yourself useful"),
    "build": ("Rig something for {}", "Build something"),
    "flee": ("Dodge {}", "Take cover"),
    "perform": ("Perform for {}", "Put on a show"),
    "attack": ("Have a go at {}", "Hit something harmless"),
}
"""On another bot, and on nothing in particular."""


class TryIdea(BotAction, frozen=True):
    """Where a card or a chore already does it, that is `does`. Otherwise it is a stunt (BN-33).

    Outside a fight, the bot first walks to `walk_to`."""

    during = ACTING
    all_listed = False

    approach: Approach
    target: str = ""
    using: str = ""
    does: Use | PickUp | PullOff | Drop | Scavenge | None = None
    walk_to: str = ""
    words: Quote = ""
    gist: Gist = Gist()

    def there(self, bot: Bot) -> Bot:
        return replace(bot, area=self.walk_to) if self.walk_to else bot

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        if bot.sheet or self.approach not in PICTURES:
            return Refusal("An idea is something that a player’s bot does.")
        if self.walk_to and not walk(world, bot, self.walk_to):
            return Refusal(f"{bot.name} cannot just stroll there.")
        if isinstance(self.does, Use) or (self.does and self.walk_to):
            return self.does.check_for(world, self.there(bot))
        return self.does.check(world, bot.seat) if self.does else self._check_stunt(world, self.there(bot))

    def _check_stunt(self, world: World, bot: Bot) -> Refusal | None:
        stage, other = world.state.stage, world.state.bots.get(self.target)
        job, kind = stage.jobs.get(self.target), terms.kind_of(world, bot, self.target)
        if self.target and not (job.left if job else other.area if other else self.target in stage.areas):
            return Refusal("That is not in this scene.")
        if kind == "foe" and other and other.out:
            return Refusal(f"{other.name} is out, and past caring.")
        if self.using and bot.module(self.using) not in terms.usable(world, bot):
            return Refusal("An idea takes one of your own modules that is not tapped.")
        if bot.had_idea and not self.draft(world, bot).idle:
            return Refusal(f"{bot.name} has had this round’s idea.", waivable=True)
        if kind == "way" and self.target not in areas.ways_out(stage, bot.area):
            return Refusal(f"The {world.area_name(self.target)} is too far away for that.", waivable=True)
        return None if self.draft(world, bot).idle else deeds.check_timing(world, bot, stage.step)

    def draft(self, world: World, bot: Bot) -> Terms:
        bot = self.there(bot)
        if self.does is None:
            return terms.draft(world, bot, self.approach, self.target, self.using)
        if not isinstance(self.does, Use):
            return Terms("place", self.does.preview_for(world, bot).text)
        move, target = self.does.found(world, bot)
        arrival = f"You get to the {world.area_name(target[0])}." if move.line.aim == "way" else ""
        effect = wording.join(arrival, wording.does(world, bot, move, target))
        tags = terms.suiting(world, move.modules[0], self.approach)
        return Terms(terms.kind_of(world, bot, target[0]), effect, module=move.modules[0], tags=tags)

    def title(self, world: World, bot: Bot) -> str:
        bot, kind = self.there(bot), terms.kind_of(world, self.there(bot), self.target)
        if isinstance(self.does, Use):
            return capital(
                describe.deed(
                    world, *self.does.found(world, bot)[:1], self.does.target, self.does.module, bidding=True
                )
            )
        if self.does:
            return self.does.offer_for(world, bot).label
        name = describe.target(world, self.target)
        if kind == "task":
            task = world.state.stage.jobs[self.target].task
            return (
                f"Study {name}"
                if self.approach == "search"
                else f"Spoil {name}"
                if task.theirs
                else f"{task.name}, your way"
            )
        if kind == "way":
            return f"Scramble into {name}"
        if self.target == bot.id:
            return "See to yourself"
        return _LABELS[self.approach][kind == "place"].format(name)

    def price(self, world: World, bot: Bot) -> str:
        """The module, its tags that could do it or else all of them, and what it costs."""
        drafted, fighting = self.draft(world, bot), world.state.stage.fighting
        if isinstance(self.does, Use):
            move = self.does.found(world, bot)[0]
            price = replace(move.line.input, heat=deeds.heat_made(world, move.line))
        else:
            late = bool(self.does) and deeds.overclocks(world, Step.OTHER)
            price = Input(heat=deeds.OVERCLOCK_HEAT) if late else terms.cost(world, drafted)
        cost = f"Cost: {describe.cost(price)}." if fighting else ""
        if drafted.module is None:
            return cost
        design = world.design(drafted.module)
        tags = ", ".join(drafted.tags or design.tags)
        return wording.join(f"With the {design.name} ({tags})." if tags else f"With the {design.name}.", cost)

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        if not world.state.human_referee:
            self.play(world, bot, ctx)
            return
        drafted = self.draft(world, bot)
        ruling = wording.join(drafted.effect, self.price(world, bot), drafted.why)
        world.state.stack.append(Pitch(bot.id, to_builtins(self), self.title(world, bot), ruling))
        world.state.beat += 1
        ctx.tell(telling.quoted(bot, self.words), art=moves.PLAN_ART, quote=self.words)

    def play(self, world: World, bot: Bot, ctx: Context, *, sure: bool | None = None) -> None:
        """A referee may say whether it is `sure` to work."""
        if self.walk_to:
            effects.carry(world, bot, walk(world, bot, self.walk_to) or [bot.area, self.walk_to], ctx)
        drafted = self.draft(world, bot)
        answer, roll = (None, None) if (drafted.sure if sure is None else sure) else _consult(world, bot, ctx)
        band = _band(answer)
        self._tell(world, bot, drafted, band, roll, ctx)
        if self.does and band in ("works", "shaky"):
            self.does.apply(world, bot.seat, ctx)
        elif not self.does:
            self._stunt(world, bot, drafted, band, ctx)
        if answer:
            _aftermath(world, bot, drafted.module, answer, ctx)
        if band == "fails" or (not self.does and self.approach in ("search", "talk") and band != "backfires"):
            self._give_away(world, drafted, band, ctx)

    def _give_away(self, world: World, drafted: Terms, band: Band, ctx: Context) -> None:
        gone = drafted.kind == "foe" and self.target not in world.state.bots
        if not gone and (
            self.approach in ("search", "talk")
            or drafted.kind == "foe"
            or (band == "fails" and drafted.kind == "task")
        ):
            ctx.tell(telling.hint(world, self.target), art="🔍")

    def _tell(
        self, world: World, bot: Bot, drafted: Terms, band: Band, roll: Sum | None, ctx: Context
    ) -> None:
        target = self.does.target if isinstance(self.does, Use) else "" if self.does else self.target
        approach: Approach = "search" if isinstance(self.does, Take | Scavenge) else self.approach
        kind: Kind = "place" if target == bot.id else drafted.kind
        line = telling.outcome(world, approach, kind, band, target, self.gist)
        name = describe.target(world, bot.area if kind == "place" else target)
        tool = drafted.module or bot.module(self.using)
        line = telling.fill(
            line, bot.name, name, world.name(tool) if tool else "bare core", *self.gist.blanks.values()
        )
        story, art = wording.join(telling.quoted(bot, self.words), capital(line)), PICTURES[self.approach][1]
        ctx.tell(story, art=art, style="story", roll=roll, quote=self.words, approach=self.approach)

    def _stunt(self, world: World, bot: Bot, drafted: Terms, band: Band, ctx: Context) -> None:
        stage, other = world.state.stage, world.state.bots.get(self.target)
        works, price = band in ("works", "shaky"), terms.cost(world, drafted)
        studies = self.approach == "search" and drafted.kind == "foe"
        if works and (not drafted.idle or (studies and not bot.had_idea)):
            bot.had_idea = True
            if (memo := terms.memo(bot, self.approach, self.target, drafted.kind)) not in stage.tried:
                stage.tried.append(memo)
        if drafted.idle:
            return
        bot.had_idea = True
        deeds.note_reaction(world, bot)
        if drafted.module and band != "fails":
            drafted.module.damage, bot.used = max(TAPPED, drafted.module.damage), True
        if works and drafted.does:
            self._happen(world, bot, drafted, ctx)
        if works and drafted.setback:
            job = stage.jobs[self.target]
            job.progress = max(0, job.progress - drafted.setback)
            ctx.tell(f"{job.task.name}: back to {job.progress} of {job.size}.", art=job.task.art)
        if works and other and drafted.sways:
            _sway(world, other, drafted.sways, ctx)
        deeds.pay(world, bot, drafted.module, price, ctx)

    def _happen(self, world: World, bot: Bot, drafted: Terms, ctx: Context) -> None:
        output, other = parse_output(drafted.does), world.state.bots.get(self.target)
        parts = (terms.broken(other) if output.repair else other.working) if other else []
        part = max(parts, key=lambda one: one.damage).id if parts and (output.repair or output.damage) else ""
        target = self.target if drafted.kind != "foe" or line_of(Input(), output).hostile else bot.id
        tags = world.design(drafted.module).tags if drafted.module else ()
        effects.happen(
            world, bot, Deed(bot.id, "idea", moves.PLAN_ART, Input(), output, tags, target, part), ctx
        )
        if not drafted.sways and (output.shield or output.power):
            ctx.tell(drafted.effect, art="🛡️" if output.shield else "⚡", style="minor")

    @classmethod
    def legal_for(cls, world: World, bot: Bot) -> Sequence[Self]:
        """Only the ways to talk a foe round are listed. There is no end to the rest."""
        if bot.had_idea or bot.sheet or not world.state.stage.fighting or world.state.stack:
            return ()
        foes = [foe.id for foe in world.enemies(bot) if not foe.out]
        return [cls(approach, target=foe) for foe in foes for approach in terms.SWAYS]

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterable[Offer]:
        """It is reached through My idea."""
        return ()

    def preview_for(self, world: World, bot: Bot) -> Preview:
        drafted = self.draft(world, bot)
        shown = self.does.preview_for(world, self.there(bot)) if self.does else Preview(text=drafted.effect)
        shown.title, shown.confirm, shown.wiser = self.title(world, bot), "Do it", ""
        if world.state.human_referee:
            shown.confirm = "Ask the referee"
        elif not drafted.sure and world.state.settings.oracle:
            shown.die, shown.chance = len(ORACLE), chance(world)
        if drafted.kind == "foe":
            shown.hits = shown.hits or [self.target]
        if self.walk_to:
            shown.marks = [Mark("route", [bot.id, *walk(world, bot, self.walk_to)[1:]])]
        return shown


def walk(world: World, bot: Bot, area: str) -> Sequence[str]:
    """Outside a fight, the route by which one of its modules can take a bot there for nothing."""
    if world.state.stage.fighting or area == bot.area:
        return ()
    for move, aims in deeds.aimed(world, bot, (Step.MOVEMENT,)):
        if (area, "") in aims and not (move.line.input.fuel or move.line.input.damage or move.risk == "lock"):
            return areas.journeys(world, bot, move.line.output.move, move.tags)[area]
    return ()


def chance(world: World) -> float:
    """That a doubtful idea works."""
    return sum(getattr(world.pack.oracle, kind).works for kind in ORACLE) / len(ORACLE)


def _consult(world: World, bot: Bot, ctx: Context) -> tuple[Answer, Sum | None]:
    """A table without the Oracle lets a doubtful idea through, but only just."""
    if not world.state.settings.oracle:
        return world.pack.oracle.locomotion, None
    [face] = ctx.roll(bot.seat, [len(ORACLE)], "or draw a module, to ask the Oracle", _SIDES)
    answers: list[Answer] = [getattr(world.pack.oracle, kind) for kind in ORACLE]
    bands = [Chance(str(face), 1 / len(ORACLE), one.title) for face, one in enumerate(answers, 1)]
    answer, die = answers[face - 1], Die(len(ORACLE), face, shows=_SIDES[face - 1])
    return answer, Sum(
        "The Oracle", [die], [], Tag(answer.title, tone="good" if answer.works else "bad"), bands=bands
    )


def _band(answer: Answer | None) -> Band:
    if answer is None or answer.works:
        return "shaky" if answer and answer.input else "works"
    return "backfires" if answer.mishap else "fails"


def _aftermath(world: World, bot: Bot, module: Module | None, answer: Answer, ctx: Context) -> None:
    module = module and bot.module(module.id)
    deeds.pay(world, bot, module, parse_input(answer.input), ctx)
    if answer.mishap and module:
        # The tap is the first point of the damage, or any mishap would knock the module off.
        module.damage = READY
        effects.mishap(world, bot, module, parse_output(answer.mishap), ctx)
    elif answer.mishap:
        damage.must_place(world, bot, parse_output(answer.mishap).damage)


def _sway(world: World, foe: Bot, amount: int, ctx: Context) -> None:
    stage, left = world.state.stage, terms.resolve(world, foe) - amount
    foe.swayed, stage.last_change = foe.swayed + amount, stage.last_change and stage.round
    if left > 0:
        pops = [Pop(foe.id, f"Resolve {left}", tone="good")]
        ctx.tell(f"{foe.name} wavers. Its Resolve is down to {left}.", art=foe.art, pops=pops)
        return
    parting = telling.fresh(world, [terms.nature(world, foe).leaves])
    ctx.tell(
        wording.join(parting, f"{foe.name} leaves the fight."),
        art=foe.art,
        style="story" if parting else "line",
        sound="cheer",
    )
    del world.state.bots[foe.id]
