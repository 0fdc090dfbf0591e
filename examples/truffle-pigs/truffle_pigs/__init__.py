"""Truffle Pigs: roll, trot, then sniff or dig. rules.md has the rules, and packs/ the story."""

from functools import cache
from random import Random
from typing import Annotated, Self

from msgspec import Meta

from tabletale import api as tt
from tabletale.api import paper

SMELLS = [("🔥", "Hot! 1 square off at most."), ("☀️", "Warm: 2 or 3 squares."), ("❄️", "Cold: 4 or more.")]
STEPS = {
    "roll": "Roll to see how far you can trot.",
    "trot": "Tap a square to trot there, or search right here.",
    "search": "Sniff to learn how near it is. Dig if you think it is here!",
    "tell": "Oink to tell the others and get an acorn, or keep it to yourself?",
}
wood_of = cache(lambda rows: tt.EmojiMap(rows, ground="#7fb069"))


class Thing(tt.Entry, frozen=True):
    name: tt.Words
    art: tt.Picture
    text: str = ""


class Wood(tt.Entry, frozen=True):
    map: Annotated[tuple[tt.Words, ...], Meta(min_length=3, max_length=12)]
    turns: Annotated[int, Meta(ge=1, le=60)]
    pigs: Annotated[tuple[Thing, ...], Meta(min_length=4)]
    truffles: Annotated[tuple[Thing, ...], Meta(min_length=1)]
    junk: Annotated[tuple[Thing, ...], Meta(min_length=1)]


class Pig(tt.Saved):
    number: int
    at: str
    acorns: int = 0
    sniffed: list[str] = []


class Night(tt.Saved):
    truffle: str
    pigs: dict[tt.Seat, Pig] = {}
    told: list[str] = []
    holes: list[str] = []
    found: int = 0
    turn: int = 0
    whose: tt.Seat = "p1"
    step: str = "roll"
    rolled: int = 0


class Hunt(tt.BaseScene[Wood, Night]):
    """A night in its wood, and the questions that the rules ask of it."""

    @property
    def over(self) -> bool:
        return self.state.found == len(self.pack.truffles) or self.state.turn >= self.pack.turns

    @property
    def players(self) -> dict[tt.Seat, Pig]:
        return self.state.pigs

    @property
    def wood(self) -> tt.EmojiMap:
        return wood_of(self.pack.map)

    def name(self, seat: tt.Seat) -> str:
        return self.pack.pigs[self.players[seat].number].name

    def smell(self, nose: str, truffle: str) -> tuple[str, str]:
        return SMELLS[min(self.wood.grid.distance(nose, truffle) // 2, 2)]

    def clues(self, seat: tt.Seat) -> dict[str, tuple[str, str]]:
        own = self.players[seat].sniffed if seat in self.players else []
        return {nose: self.smell(nose, self.state.truffle) for nose in self.state.told + own}

    def suspects(self, seat: tt.Seat) -> list[str]:
        """Everywhere that the truffle could be, for all that this seat knows."""
        clues, undug = self.clues(seat).items(), (at for at in self.wood.open if at not in self.state.holes)
        return [at for at in undug if all(self.smell(nose, at) == smell for nose, smell in clues)]


class Roll(tt.SceneAction[Hunt], frozen=True):
    during = tt.During(("roll",))

    def apply(self, hunt: Hunt, seat: tt.Seat, ctx: tt.Context) -> None:
        name, (steps,) = hunt.name(seat), ctx.roll(seat, [6], "to trot")
        roll = tt.Sum(name, [tt.Die(6, steps)], [], tt.Tag(f"Trot up to {steps}"))
        ctx.say(tt.Event(f"{name} rolls {steps}.", art="🎲", style="minor", roll=roll))
        hunt.state.rolled, hunt.state.step = steps, "trot"

    def offer(self, hunt: Hunt, seat: tt.Seat) -> tt.Offer:
        return tt.Offer("Roll", self, art="🎲", main=True)


class Trot(tt.SceneAction[Hunt], frozen=True):
    during = tt.During(("trot",))
    at: str

    @classmethod
    def legal(cls, hunt: Hunt, seat: tt.Seat) -> list[Self]:
        here, grid = hunt.players[seat].at, hunt.wood.grid
        return [cls(at) for at in grid.names(grid.walk(here, hunt.state.rolled).reached) if at != here]

    def check(self, hunt: Hunt, seat: tt.Seat) -> tt.Refusal | None:
        return None if self in self.legal(hunt, seat) else tt.Refusal("Your trotters cannot get there.")

    def apply(self, hunt: Hunt, seat: tt.Seat, ctx: tt.Context) -> None:
        slide = tt.Slide(seat, hunt.wood.grid.walk(hunt.players[seat].at, hunt.state.rolled).path(self.at))
        ctx.say(tt.Event(f"{hunt.name(seat)} trots to {self.at}.", art="👣", style="minor", slide=slide))
        hunt.players[seat].at, hunt.state.step = self.at, "search"

    def offer(self, hunt: Hunt, seat: tt.Seat) -> tt.Offer:
        return tt.Offer(f"Trot to {self.at}", self, art="👣", on=[self.at], mark="step")


class Sniff(tt.SceneAction[Hunt], frozen=True):
    during, label, icon = tt.During(("trot", "search")), "Sniff", "🐽"

    def apply(self, hunt: Hunt, seat: tt.Seat, ctx: tt.Context) -> None:
        ctx.reveal()
        hunt.players[seat].sniffed.append(at := hunt.players[seat].at)
        art, words = hunt.smell(at, hunt.state.truffle)
        ctx.say(tt.Event(f"You sniff the ground. {words}", art=art, style="story", audience=[seat]))
        hunt.state.step = "tell" if len(hunt.players) > 1 else "done"


class Dig(tt.SceneAction[Hunt], frozen=True):
    during, label, icon = tt.During(("trot", "search")), "Dig", "⛏️"

    def apply(self, hunt: Hunt, seat: tt.Seat, ctx: tt.Context) -> None:
        night, pig, name = hunt.state, hunt.players[seat], hunt.name(seat)
        night.step = "done"
        if pig.at != night.truffle:
            night.holes.append(pig.at)
            junk = ctx.pick(hunt.pack.junk)
            ctx.say(
                tt.Event(
                    f"{name} digs up {junk.name}. {junk.text}", art=junk.art, style="story", sound="miss"
                )
            )
            return
        prize = hunt.pack.truffles[night.found]
        night.found, pig.acorns = night.found + 1, pig.acorns + 5
        night.truffle, night.told, night.holes = ctx.pick(hunt.wood.open), [], []
        for each in night.pigs.values():
            each.sniffed = []
        ctx.say(
            tt.Event(f"{name} finds {prize.name}! {prize.text}", art=prize.art, style="story", sound="cheer")
        )


class Oink(tt.SceneAction[Hunt], frozen=True):
    during, label, icon = tt.During(("tell",)), "Oink", "📣"

    def apply(self, hunt: Hunt, seat: tt.Seat, ctx: tt.Context) -> None:
        ctx.reveal()
        night, pig = hunt.state, hunt.players[seat]
        night.told.append(pig.sniffed.pop())
        art, words = hunt.smell(pig.at, night.truffle)
        ctx.say(
            tt.Event(f"{hunt.name(seat)} oinks it to the wood. {words}", art=art, style="story", sound="coin")
        )
        pig.acorns, night.step = pig.acorns + 1, "done"


class Hush(tt.SceneAction[Hunt], frozen=True):
    during, label, icon = tt.During(("tell",)), "Hush", "🤫"

    def apply(self, hunt: Hunt, seat: tt.Seat, ctx: tt.Context) -> None:
        ctx.say(tt.Event(f"{hunt.name(seat)} says nothing, and looks at the moon.", art="🤫"))
        hunt.state.step = "done"


class TrufflePigs(tt.SceneGame[Wood, Night, Hunt]):
    box = tt.Box(
        id="truffle-pigs",
        name="Truffle Pigs",
        blurb="Sniff out supper before dawn. Tell your friends, or don’t.",
        designer="the makers of Tabletale",
        theme=tt.Theme(mat="#2c3a5c", accent="#9c3d62", tint="#f6dfe4", paper="#fff8ee", round="18px"),
        usual_players=2,
        most_players=4,
    )

    # The rules

    def setup(self, setup: tt.Setup, ctx: tt.Context) -> Night:
        night = Night(ctx.pick(wood_of(self.content.map).open))
        for seat in setup.players:
            self.join(night, seat, ctx)
        return night

    def join(self, night: Night, seat: tt.Seat, ctx: tt.Context) -> None:
        night.pigs[seat] = Pig(len(night.pigs), ctx.pick(wood_of(self.content.map).open))

    @staticmethod
    def ask(hunt: Hunt, seat: tt.Seat) -> tt.Question[str] | None:
        night = hunt.state
        return tt.Question(night.step, detail=night.turn) if seat == night.whose and not hunt.over else None

    def settle(self, night: Night, ctx: tt.Context) -> None:
        if night.step == "done":
            next_pig = (night.pigs[night.whose].number + 1) % len(night.pigs)
            night.whose, night.step = list(night.pigs)[next_pig], "roll"
            night.turn += 1

    def outcome(self, night: Night) -> tt.Outcome | None:
        if not self.scene(night).over:
            return None
        won = night.found == len(self.content.truffles)
        best = self.character(night, max(night.pigs, key=lambda seat: night.pigs[seat].acorns)).name
        title, art = ("Supper is served!", "🍄") if won else ("Dawn, and turnips again", "🌅")
        return tt.Outcome(won, title, f"{best} has the biggest heap of acorns.", art=art, score=night.found)

    # What a seat sees

    def character(self, night: Night, seat: tt.Seat) -> tt.Character:
        who = self.content.pigs[number := night.pigs[seat].number]
        return tt.Character(who.name, tt.Face(who.art, colour=number + 1), note=who.text)

    def view(self, night: Night, seat: tt.Seat) -> tt.View:
        hunt = self.scene(night)
        clues, maybe = hunt.clues(seat), hunt.suspects(seat)
        rows: list[tt.Block] = [
            tt.Row(f"at {at}", f"At {at}", art=art, note=smell) for at, (art, smell) in clues.items()
        ]
        latest = [*clues.values()][-1][1] if clues else "Nothing smelt yet."
        marks = dict.fromkeys(maybe if len(maybe) <= 12 else [], ("❓", "The truffle may be here"))
        marks |= dict.fromkeys(night.holes, ("🕳️", "A hole")) | clues
        pieces = [tt.Piece(f"mark {at}", at, art, words, base="none") for at, (art, words) in marks.items()]
        party: list[tt.AnyWidget] = []
        for key, pig in night.pigs.items():
            who, now = self.character(night, key), key == night.whose
            acorns = [tt.Stat(str(pig.acorns), "acorns", art="🌰")]
            pieces.append(tt.Piece(key, pig.at, who.face.art, who.name, colour=who.face.colour, now=now))
            party.append(tt.Sheet(key, who.name, who.note, who.face, stats=acorns, now=now, mine=key == seat))
        who, left = self.character(night, night.whose), self.content.turns - night.turn
        todo = STEPS[night.step] if seat == night.whose else ""
        return tt.View(
            f"{night.found} of {len(self.content.truffles)} truffles, and {left} turns until dawn",
            tt.Prompt(f"{who.name}’s turn", text=todo, face=who.face, lesson=latest if clues else ""),
            party=[*party, tt.Counter("dawn", "Until dawn", "🌙", left, unit="turns")],
            stage=[hunt.wood.board("The wood", pieces)],
            side=[tt.Guide("nose", "Your nose", latest, rows), tt.Log()],
            private=seat in night.pigs and bool(night.pigs[seat].sniffed),
        )

    def draw(self, night: Night, seat: tt.Seat, key: str) -> str | None:
        return wood_of(self.content.map).svg

    def paper(self) -> paper.Paper:
        junk = [tt.Card(one.name, one.name, one.art, text=one.text) for one in self.content.junk]
        prizes = [tt.Card(one.name, one.name, one.art, text=one.text) for one in self.content.truffles]
        decks = [
            paper.Deck("junk", "Junk", junk, art="🕳️"),
            paper.Deck("truffles", "Truffles", prizes, art="🍄"),
        ]
        pigs = [paper.Standee(one.name, one.name, one.art) for one in self.content.pigs]
        return paper.Paper(decks=decks, maps=[wood_of(self.content.map).on_paper("The wood")], standees=pigs)

    # Bots

    def advise(self, night: Night, seat: tt.Seat, rng: Random) -> tt.SceneAction[Hunt] | None:
        """Dig when there are few places left. Until then, sniff where the answer would leave the fewest."""
        if not (actions := self.actions(night, seat)):
            return None
        if night.step in ("roll", "tell"):
            return actions[0]
        hunt = self.scene(night)
        here, maybe = night.pigs[seat].at, hunt.suspects(seat)
        reach = [here, *(action.at for action in actions if isinstance(action, Trot))]
        digs = [at for at in reach if at in maybe] if len(maybe) <= 2 else []
        goal = min(digs or reach, key=lambda nose: self.doubt(hunt, nose, maybe))
        return Trot(goal) if goal != here else Dig() if digs else Sniff()

    def doubt(self, hunt: Hunt, nose: str, maybe: list[str]) -> tuple[int, int]:
        left = max(sum(hunt.smell(nose, at) == smell for at in maybe) for smell in SMELLS)
        return left, hunt.wood.grid.crow(nose, maybe[0])

    def vary_secrets(self, night: Night, seat: tt.Seat, rng: Random) -> Self:
        night.truffle = rng.choice(self.scene(night).suspects(seat))
        return self
