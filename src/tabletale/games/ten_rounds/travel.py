"""Setting out, moving from tile to tile, and getting home (TR-7, TR-10 to TR-12)."""

from collections.abc import Iterable, Iterator
from typing import Self

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Slide
from tabletale.engine.offers import Attempt, Offer, Preview, Verb
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.ten_rounds import combat, describe, effects, gifts, rolling, threads
from tabletale.games.ten_rounds.state import Step
from tabletale.games.ten_rounds.trip import CLOSE_CALL, Trip
from tabletale.kit.hexes import Hex
from tabletale.kit.words import count, listed, mid_sentence

JUMP = Verb("jump", "Jump home", "✨")
END = Verb("end", "End trip", "⛺")
_LOSES_THE_LOOT = "This ends the expedition for the whole party, and the loot is lost."


def _ends_it_for_all(trip: Trip) -> str:
    return "This ends the expedition for every player." if len(trip.players) > 1 else ""


def arriving(trip: Trip, tile: Hex) -> Trip | None:
    """The trip as it will be at the first roll of the next round, on this tile, if there is one."""
    state, new = trip.state, tile not in trip.state.explored
    if state.stride or state.round == trip.rules.rounds:
        return None
    step: Step = "location" if new else "encounter"
    there = replace(
        state,
        at=tile,
        home=state.home or tile,
        round=state.round + 1,
        step=step,
        first_visit=new,
        delayed=False,
    )
    return Trip(trip.pack, there)


def _ways(trip: Trip, seat: Seat, tile: Hex, offer: Offer) -> list[Offer]:
    there = arriving(trip, tile)
    return rolling.with_rolls(there, seat, offer) if there else [offer]


def _with_push(trip: Trip, tile: Hex, ahead: rolling.Ahead, shown: Preview) -> Preview:
    there = arriving(trip, tile)
    return rolling.preview_ahead(there, ahead, shown) if there else shown


def _buttons(trip: Trip, seat: Seat, tile: Hex, gold: Offer) -> Iterator[Offer]:
    """The gold button, and tiles over it for the first two other ways of taking it."""
    plain, *others = _ways(trip, seat, tile, gold)
    yield replace(gold, action=plain.action, main=True)
    yield from (replace(way, handy=way.short) for way in others[:2])


def onward(trip: Trip) -> Hex | None:
    """The next tile along the thread, or else the deepest new one, if that leaves a round in hand."""
    state = trip.state
    if trail := [
        tile for tile in trip.grid.neighbours[state.at] if (threads.spare_at_goal(trip, tile) or 0) > 0
    ]:
        return max(trail, key=lambda tile: (tile not in state.explored, trip.depth(tile)))
    new = [
        tile
        for tile in trip.grid.neighbours[state.at]
        if tile not in state.explored and (trip.moves_left > 1 if state.jump else trip.spare_after(tile) > 0)
    ]
    return max(new, key=lambda tile: (trip.depth(tile), -trip.distance_home(tile)), default=None)


def _next_round(trip: Trip, seat: Seat, ahead: rolling.Ahead, ctx: Context) -> None:
    state = trip.state
    if state.round == trip.rules.rounds:
        state.ending = "home" if state.at == state.home else "late"
        return
    state.round += 1
    state.first_visit = state.at not in state.explored
    state.delayed = state.stride = False
    state.encounter, state.page = None, []
    ctx.tell(f"Round {state.round}: {trip.region.name}", art=trip.region.art, style="heading")
    threads.run_out(trip, ctx)
    trip.ask("location" if state.first_visit else "encounter")
    rolling.roll_on(trip, seat, ("location", "encounter", "hazard"), ahead, ctx)


class Camp(SceneAction[Trip], frozen=True):
    during = During(("camp",), otherwise="This is not the time to choose a camp.")
    all_listed = False

    at: Hex
    ahead: rolling.Ahead = ""

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        camps = trip.state.camps
        if self.at in camps:
            return None
        return Refusal(f"An expedition starts from a camp: {listed(list(camps.values()), 'or')}.")

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        state = trip.state
        state.home = state.at = self.at
        state.omen = trip.rules.send_off
        ctx.tell(f"The party sets out from {state.camps[self.at]}.", art="⛺")
        _next_round(trip, seat, self.ahead, ctx)

    @classmethod
    def candidates(cls, trip: Trip, seat: Seat) -> Iterable[Self]:
        return map(cls, trip.state.camps)

    @classmethod
    def offers(cls, trip: Trip, seat: Seat) -> Iterator[Offer]:
        """The first two have buttons too, to save a reach across the map."""
        for at, name in trip.state.camps.items():
            yield from _ways(
                trip, seat, at, Offer(f"Camp at {name} ({at})", cls(at), art="⛺", on=[at], mark="step")
            )
        for number, (at, name) in enumerate(list(trip.state.camps.items())[:2]):
            way = _ways(trip, seat, at, Offer(f"Start at {name}", cls(at)))[0]
            yield replace(way, short=f"{name}\nstart here", art="⛺", main=not number)

    @classmethod
    def attempts(cls, trip: Trip, seat: Seat) -> list[Attempt]:
        return [Attempt(tile, cls(tile)) for tile in trip.state.regions if trip.state.step == "camp"]

    def preview(self, trip: Trip, seat: Seat) -> Preview:
        regions = dict.fromkeys(
            mid_sentence(trip.region_of(tile).name) for tile in trip.grid.distances(self.at)
        )
        text = f"The nearest country is {listed(list(regions)[:3])}."
        shown = Preview(
            title=f"Set out from {trip.state.camps[self.at]}?", text=text, confirm="Set out", pictures=["⛺"]
        )
        return _with_push(trip, self.at, self.ahead, shown)


class Move(SceneAction[Trip], frozen=True):
    during = During(
        ("move",), otherwise="The party moves at the end of the round, once its encounter is over."
    )
    all_listed = False

    at: Hex
    ahead: rolling.Ahead = ""
    finish: bool = False
    """End the expedition on arriving home."""

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        state = trip.state
        if self.finish and self.at != state.home:
            return Refusal("An expedition ends only at the camp that it set out from.")
        if state.delayed:
            return Refusal("This round’s move is lost, so the party stays where it is.")
        if self.at == state.at:
            return Refusal("You are there already. The party has to move to a neighbouring tile.")
        if self.at not in state.regions:
            return Refusal("There is no such tile on this map.")
        if self.at not in trip.grid.neighbours[state.at]:
            away = count(trip.grid.distances(state.at)[self.at], "tile")
            return Refusal(f"That is {away} away. The party moves one tile a round.")
        return None

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        state = trip.state
        text = f"The party goes {trip.grid.direction(state.at, self.at)}."
        ctx.tell(
            text, art="👣", style="minor", slide=Slide(state.spotlight, [state.at, self.at]), sound="step"
        )
        state.at = self.at
        if self.finish:
            state.ending = "home"
        elif state.stride:
            state.stride, state.first_visit, state.encounter, state.page = False, False, None, []
            trip.ask("move")
        else:
            _next_round(trip, seat, self.ahead, ctx)

    @classmethod
    def legal(cls, trip: Trip, seat: Seat) -> list[Self]:
        return [] if trip.state.delayed else [*map(cls, trip.grid.neighbours[trip.state.at])]

    @classmethod
    def offers(cls, trip: Trip, seat: Seat) -> Iterator[Offer]:
        """The gold button goes on, or when time is short turns back."""
        state = trip.state
        for move in cls.legal(trip, seat):
            label = f"Go {trip.grid.direction(state.at, move.at)} to {move.at}"
            safe = state.jump or trip.spare_after(move.at) >= 0
            yield from _ways(
                trip,
                seat,
                move.at,
                Offer(label, move, art="👣", on=[move.at], mark="step" if safe else "far"),
            )
        if state.delayed:
            return
        if trip.distance_home(state.at) == 1 and state.haul and trip.spare <= CLOSE_CALL:
            label, warning = f"Go home and score {trip.worth}", _ends_it_for_all(trip)
            short = f"Go home\nand score {trip.worth}"
            yield Offer(
                label, cls(state.home, finish=True), art="⛺", short=short, main=True, warning=warning
            )
        elif state.at != state.home and not state.jump and 0 <= trip.spare <= CLOSE_CALL:
            yield from cls(trip.way_home[1])._buttons(trip, seat, "Head for home", "⛺")
        elif tile := onward(trip):
            on_the_trail = (threads.spare_at_goal(trip, tile) or 0) > 0
            words, art = ("Follow", trip.thread.art) if on_the_trail else ("Press on", "👣")
            yield from cls(tile)._buttons(trip, seat, words, art)

    def _buttons(self, trip: Trip, seat: Seat, words: str, art: str) -> Iterator[Offer]:
        direction = trip.grid.direction(trip.state.at, self.at)
        return _buttons(trip, seat, self.at, Offer(words, self, art=art, short=f"{words}\n{direction}"))

    @classmethod
    def attempts(cls, trip: Trip, seat: Seat) -> list[Attempt]:
        return [Attempt(tile, cls(tile)) for tile in trip.state.regions if trip.state.round]

    def preview(self, trip: Trip, seat: Seat) -> Preview:
        state, tile = trip.state, self.at
        path, pictures = [state.at, tile], [trip.place_art(tile)]
        away, spare = count(trip.distance_home(tile), "tile"), trip.spare_after(tile)
        if tile == state.home:
            text = (
                f"You would score {trip.worth}."
                if self.finish
                else f"There you can stop and score {trip.worth}."
            )
            return Preview(title="Go home?", text=text, confirm="Go", pictures=pictures, path=path)
        if trip.moves_left == 1 if state.jump else spare < 0:
            left = count(trip.moves_left - 1, "move")
            text = f"It is {away} from home, with {left} left. You would lose loot worth {trip.worth}."
            return Preview(
                title="You could not get home from there!",
                text=text,
                confirm="Go anyway",
                pictures=["⚠️"],
                path=path,
            )
        way = "" if state.jump else f" Then {away} from home, with {describe.margin(spare)}."
        if tile == threads.goal(trip):
            title, pictures = f"On to {mid_sentence(trip.thread.name)}?", [trip.thread.art]
        elif tile in state.explored:
            title = f"Back to {trip.place_name(tile)}?"
        else:
            title = f"On into {mid_sentence(trip.region_of(tile).name)}?"
        return _with_push(
            trip,
            tile,
            self.ahead,
            Preview(title=title, text=self._prospect(trip) + way, confirm="Go", pictures=pictures, path=path),
        )

    def _prospect(self, trip: Trip) -> str:
        values = [trip.pack.loot[key].value for key in effects.hoard(trip, trip.depth(self.at))]
        if self.at in trip.state.explored or not values:
            return "There is no loot to be had there."
        if trip.state.stride:
            return "You only pass through, so you will find no loot there."
        low, high = min(values), max(values)
        return f"Loot there is worth {f'{low} to {high}' if low < high else low} a piece."


class Wait(SceneAction[Trip], frozen=True):
    """End a round whose move is lost."""

    during = During(("move",))
    all_listed = False

    ahead: rolling.Ahead = ""

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        if trip.state.delayed:
            return None
        return Refusal("The party stays put only when something has cost it the round’s move.")

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        ctx.tell("The party loses this round’s move.", art="⏳", style="minor")
        gifts.fire_for_party(trip, "delay", ctx)
        if trip.living:
            _next_round(trip, seat, self.ahead, ctx)

    @classmethod
    def offers(cls, trip: Trip, seat: Seat) -> Iterator[Offer]:
        state = trip.state
        if state.delayed and state.jump and state.round == trip.rules.rounds and state.at != state.home:
            yield Offer("Stay, and lose the loot", cls(), art="🌙", warning=_LOSES_THE_LOOT)
        elif state.delayed:
            yield from _buttons(trip, seat, state.at, Offer("Stay put", cls(), art="⏳"))


class Finish(SceneAction[Trip], frozen=True):
    """End the expedition at home, or by a jump if the table allows it: TR-11, in both readings."""

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        state = trip.state
        if not state.round:
            return Refusal("The expedition has not set out yet.")
        if not state.jump and state.at != state.home:
            tiles = count(trip.distance_home(state.at), "tile")
            return Refusal(f"Home is {tiles} away, and you have to walk there.")
        arriving = state.step == "encounter" and state.round > 1
        free = state.step != "share" if state.jump else arriving or state.step == "move"
        return None if free else Refusal("See this through first, and then you can stop.")

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        if trip.state.fight:
            trip.state.fight.jumping = True
            ctx.tell("The party turns and runs for home.", art="🏃")
            combat.break_off(trip)
        else:
            trip.state.ending = "home"

    def offer(self, trip: Trip, seat: Seat) -> Offer:
        state = trip.state
        back = state.at == state.home and state.step in ("encounter", "move") and len(state.explored) > 1
        last_chance = state.step == "move" and state.round == trip.rules.rounds
        if (back and state.haul) or last_chance:
            label, short = f"End and score {trip.worth}", f"Score {trip.worth}"
            return Offer(label, self, art="⛺", short=short, main=True, warning=_ends_it_for_all(trip))
        verb = JUMP if state.jump else END
        return Offer(verb.label, self, art=verb.art, verb=verb.id, warning=_ends_it_for_all(trip))

    def preview(self, trip: Trip, seat: Seat) -> Preview:
        first = " The fight ends first, with all that it costs." if trip.state.fight else ""
        return Preview(
            title="End the expedition?",
            text=f"You would score {trip.worth}.{first}",
            confirm="Go home",
            pictures=["⛺"],
        )


class GiveUp(SceneAction[Trip], frozen=True):
    """End an expedition that can no longer get home in time."""

    during = During(("move",), otherwise="A party gives up only in place of a move.")

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        return None if trip.stranded else Refusal("A party gives up only when home is out of reach.")

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        trip.state.ending = "late"

    def offer(self, trip: Trip, seat: Seat) -> Offer:
        label, hopeless = "Leave the loot and stop", not gifts.rescues(trip)
        return Offer(label, self, art="🌙", short="Stop here", main=hopeless, warning=_LOSES_THE_LOOT)
