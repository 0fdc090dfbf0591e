"""Truffle Pigs: roll, trot, then sniff or dig. rules.md has the rules, and packs/ the story."""

from functools import cached_property
from random import Random
from typing import Annotated, Self

from msgspec import Meta

from tabletale import api as tt
from tabletale.api import paper

SMELLS = [("🔥", "Hot! 1 square off at most."), ("☀️", "Warm: 2 or 3 squares."), ("❄️", "Cold: 4 or more.")]
DEEDS = {"roll": "🎲", "sniff": "🐽", "dig": "⛏️", "oink": "📣", "hush": "🤫"}
STEPS = {
    "roll": ("Roll to see how far you can trot.", ["roll"]),
    "trot": ("Tap a square to trot there, or search right here.", ["sniff", "dig"]),
    "search": ("Sniff to learn how near it is. Dig if you think it is here!", ["sniff", "dig"]),
    "tell": ("Oink to tell the others and get an acorn, or keep it to yourself?", ["oink", "hush"]),
}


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


class Trot(tt.Action, frozen=True):
    at: str


class Do(tt.Action, frozen=True):
    deed: str


class TrufflePigs(tt.Game[Wood, Night, Trot | Do]):
    box = tt.Box(
        id="truffle-pigs",
        name="Truffle Pigs",
        blurb="Sniff out supper before dawn. Tell your friends, or don’t.",
        designer="the makers of Tabletale",
        theme=tt.Theme(mat="#2c3a5c", accent="#9c3d62", tint="#f6dfe4", paper="#fff8ee", round="18px"),
        usual_players=2,
        most_players=4,
    )

    @cached_property
    def wood(self) -> tt.EmojiMap:
        return tt.EmojiMap(self.content.map, ground="#7fb069")

    def smell(self, nose: str, truffle: str) -> tuple[str, str]:
        return SMELLS[min(self.wood.grid.distance(nose, truffle) // 2, 2)]

    def clues(self, night: Night, seat: tt.Seat) -> dict[str, tuple[str, str]]:
        own = night.pigs[seat].sniffed if seat in night.pigs else []
        return {nose: self.smell(nose, night.truffle) for nose in night.told + own}

    def suspects(self, night: Night, seat: tt.Seat) -> list[str]:
        """Everywhere that the truffle could be, for all that this seat knows."""
        clues, undug = self.clues(night, seat).items(), (at for at in self.wood.open if at not in night.holes)
        return [at for at in undug if all(self.smell(nose, at) == smell for nose, smell in clues)]

    # The rules

    def setup(self, setup: tt.Setup, ctx: tt.Context) -> Night:
        night = Night(ctx.pick(self.wood.open))
        for seat in setup.players:
            self.join(night, seat, ctx)
        return night

    def join(self, night: Night, seat: tt.Seat, ctx: tt.Context) -> None:
        night.pigs[seat] = Pig(len(night.pigs), ctx.pick(self.wood.open))

    def question(self, night: Night, seat: tt.Seat) -> str | None:
        return f"{night.step}:{night.turn}" if seat == night.whose and not self.outcome(night) else None

    def actions(self, night: Night, seat: tt.Seat) -> list[Trot | Do]:
        if not self.question(night, seat):
            return []
        here, grid = night.pigs[seat].at, self.wood.grid
        reach = grid.names(grid.walk(here, night.rolled).reached) if night.step == "trot" else []
        return [*map(Do, STEPS[night.step][1]), *(Trot(at) for at in reach if at != here)]

    def apply(self, night: Night, seat: tt.Seat, action: Trot | Do, ctx: tt.Context) -> None:
        pig, name = night.pigs[seat], self.character(night, seat).name
        match action:
            case Do("roll"):
                (night.rolled,) = ctx.roll(seat, [6], "to trot")
                roll = tt.Sum(name, [tt.Die(6, night.rolled)], [], tt.Tag(f"Trot up to {night.rolled}"))
                ctx.say(tt.Event(f"{name} rolls {night.rolled}.", "🎲", "minor", roll=roll))
                night.step = "trot"
            case Trot(at):
                path = self.wood.grid.walk(pig.at, night.rolled).path(at)
                ctx.say(tt.Event(f"{name} trots to {at}.", "👣", "minor", slide=tt.Slide(seat, path)))
                pig.at, night.step = at, "search"
            case Do("sniff"):
                ctx.reveal()
                pig.sniffed.append(pig.at)
                art, words = self.smell(pig.at, night.truffle)
                ctx.say(tt.Event(f"You sniff at {pig.at}. {words}", art, "story", audience=[seat]))
                night.step = "tell" if len(night.pigs) > 1 else "done"
            case Do("dig"):
                ctx.say(self.dig(night, pig, name, ctx))
                night.step = "done"
            case Do("oink"):
                ctx.reveal()
                night.told.append(pig.sniffed.pop())
                art, words = self.smell(pig.at, night.truffle)
                ctx.say(tt.Event(f"{name} oinks it to the whole wood. {words}", art, "story", sound="coin"))
                pig.acorns, night.step = pig.acorns + 1, "done"
            case Do("hush"):
                ctx.say(tt.Event(f"{name} says nothing, and looks at the moon.", "🤫"))
                night.step = "done"

    def settle(self, night: Night, ctx: tt.Context) -> None:
        if night.step == "done":
            next_pig = (night.pigs[night.whose].number + 1) % len(night.pigs)
            night.whose, night.step = list(night.pigs)[next_pig], "roll"
            night.turn += 1

    def dig(self, night: Night, pig: Pig, name: str, ctx: tt.Context) -> tt.Event:
        if pig.at != night.truffle:
            night.holes.append(pig.at)
            junk = ctx.pick(self.content.junk)
            return tt.Event(f"{name} digs up {junk.name}. {junk.text}", junk.art, "story", sound="miss")
        prize = self.content.truffles[night.found]
        night.found += 1
        pig.acorns += 5
        night.truffle, night.told, night.holes = ctx.pick(self.wood.open), [], []
        for each in night.pigs.values():
            each.sniffed = []
        return tt.Event(f"{name} finds {prize.name}! {prize.text}", prize.art, "story", sound="cheer")

    def outcome(self, night: Night) -> tt.Outcome | None:
        won = night.found == len(self.content.truffles)
        if not won and night.turn < self.content.turns:
            return None
        best = self.character(night, max(night.pigs, key=lambda seat: night.pigs[seat].acorns)).name
        title, art = ("Supper is served!", "🍄") if won else ("Dawn, and turnips again", "🌅")
        return tt.Outcome(won, title, f"{best} has the biggest heap of acorns.", art, score=night.found)

    # What a seat sees

    def character(self, night: Night, seat: tt.Seat) -> tt.Character:
        who = self.content.pigs[number := night.pigs[seat].number]
        return tt.Character(who.name, tt.Face(who.art, number + 1), who.text)

    def view(self, night: Night, seat: tt.Seat) -> tt.View:
        clues, maybe = self.clues(night, seat), self.suspects(night, seat)
        rows: list[tt.Block] = [tt.Row(f"at {at}", f"At {at}", *smell) for at, smell in clues.items()]
        latest = [*clues.values()][-1][1] if clues else "Nothing smelt yet."
        marks = dict.fromkeys(maybe if len(maybe) <= 12 else [], ("❓", "The truffle may be here"))
        marks |= dict.fromkeys(night.holes, ("🕳️", "A hole")) | clues
        pieces = [tt.Piece(f"mark {at}", at, art, words, "none") for at, (art, words) in marks.items()]
        party: list[tt.AnyWidget] = []
        for key, pig in night.pigs.items():
            who, now = self.character(night, key), key == night.whose
            acorns = [tt.Stat(str(pig.acorns), "acorns", "🌰")]
            pieces.append(tt.Piece(key, pig.at, who.face.art, who.name, colour=who.face.colour, now=now))
            party.append(tt.Sheet(key, who.name, who.note, who.face, stats=acorns, now=now, mine=key == seat))
        who, left = self.character(night, night.whose), self.content.turns - night.turn
        todo = STEPS[night.step][0] if seat == night.whose else ""
        return tt.View(
            f"{night.found} of {len(self.content.truffles)} truffles, and {left} turns until dawn",
            tt.Prompt(f"{who.name}’s turn", todo, who.face, lesson=latest if clues else ""),
            party=[*party, tt.Counter("dawn", "Until dawn", "🌙", left, "turns")],
            stage=[self.wood.board("The wood", pieces)],
            side=[tt.Guide("nose", "Your nose", latest, rows), tt.Log()],
            private=seat in night.pigs and bool(night.pigs[seat].sniffed),
        )

    def offer(self, night: Night, seat: tt.Seat, action: Trot | Do) -> tt.Offer:
        if isinstance(action, Trot):
            return tt.Offer(f"Trot to {action.at}", action, "👣", on=[action.at], mark="step")
        return tt.Offer(action.deed.title(), action, DEEDS[action.deed], main=action.deed == "roll")

    def draw(self, night: Night, seat: tt.Seat, key: str) -> str | None:
        return self.wood.svg

    def paper(self) -> paper.Paper:
        junk = [tt.Card(one.name, one.name, one.art, one.text) for one in self.content.junk]
        prizes = [tt.Card(one.name, one.name, one.art, one.text) for one in self.content.truffles]
        decks = [paper.Deck("junk", "Junk", junk, "🕳️"), paper.Deck("truffles", "Truffles", prizes, "🍄")]
        pigs = [paper.Standee(one.name, one.name, one.art) for one in self.content.pigs]
        return paper.Paper(decks=decks, maps=[self.wood.on_paper("The wood")], standees=pigs)

    # Bots

    def advise(self, night: Night, seat: tt.Seat, rng: Random) -> Trot | Do | None:
        """Dig when there are few places left. Until then, sniff where the answer would leave the fewest."""
        if not (actions := self.actions(night, seat)):
            return None
        if night.step in ("roll", "tell"):
            return actions[0]
        here, maybe = night.pigs[seat].at, self.suspects(night, seat)
        reach = [here, *(action.at for action in actions if isinstance(action, Trot))]
        digs = [at for at in reach if at in maybe] if len(maybe) <= 2 else []
        goal = min(digs or reach, key=lambda nose: self.doubt(nose, maybe))
        return Do("dig" if digs else "sniff") if goal == here else Trot(goal)

    def doubt(self, nose: str, maybe: list[str]) -> tuple[int, int]:
        left = max(sum(self.smell(nose, at) == smell for at in maybe) for smell in SMELLS)
        return left, self.wood.grid.crow(nose, maybe[0])

    def vary_secrets(self, night: Night, seat: tt.Seat, rng: Random) -> Self:
        night.truffle = rng.choice(self.suspects(night, seat))
        return self
