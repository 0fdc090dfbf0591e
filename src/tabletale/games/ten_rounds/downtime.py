"""What is done between expeditions: learning, making a recruit one's own, and swapping (TR-2, TR-19)."""

from collections.abc import Iterator
from typing import Self, get_args

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.contract import Identity
from tabletale.engine.forms import form
from tabletale.engine.offers import Attempt, ChoiceField, Offer, Option, Preview, Verb
from tabletale.engine.scenes import During, SceneAction, SceneTool
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art
from tabletale.games.ten_rounds import describe, roster
from tabletale.games.ten_rounds.content import Placing
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.characters import MakeCharacter
from tabletale.kit.words import count

PARTY = Verb("party", "Change party", "👥")
_DRAWER = "Characters"
_DOWNTIME = During(("downtime",), otherwise="Your downtime is over for this expedition.")


def _check_own(trip: Trip, seat: Seat, hero_id: str) -> Refusal | None:
    if trip.state.round:
        return Refusal("That has to wait until the party is between expeditions.")
    if hero_id not in (hero.id for hero in trip.run_by(seat)):
        return Refusal("That is not one of your characters.")
    return None


class Learn(SceneAction[Trip], frozen=True):
    during = _DOWNTIME

    hero: str
    advance: str

    @property
    def card(self) -> str:
        """The id of its card in the playbook."""
        return f"learn:{self.hero}:{self.advance}"

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        if refusal := _check_own(trip, seat, self.hero):
            return refusal
        hero = trip.hero(self.hero)
        if self.advance not in roster.playbook_of(trip, hero):
            return Refusal(f"That is not in the {hero.playbook_name}’s playbook.")
        advance = trip.pack.advances[self.advance]
        if self.advance in hero.advances:
            return Refusal(f"{hero.name} has {advance.name} already. {advance.text}")
        if advance.needs and advance.needs not in hero.advances:
            return Refusal(
                f"{hero.name} needs {trip.pack.advances[advance.needs].name} before {advance.name}."
            )
        if hero.xp < advance.cost:
            return Refusal(f"{advance.name} costs {advance.cost} xp, and {hero.name} has {hero.xp}.")
        return None

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        hero, advance = trip.hero(self.hero), trip.pack.advances[self.advance]
        hero.xp -= advance.cost
        hero.advances[self.advance] = advance
        ctx.tell(f"{hero.name} learns {advance.name}.", art=advance.art, sound="cheer")

    @classmethod
    def candidates(cls, trip: Trip, seat: Seat) -> list[Self]:
        return [cls(hero.id, key) for hero in trip.run_by(seat) for key in roster.playbook_of(trip, hero)]

    @classmethod
    def attempts(cls, trip: Trip, seat: Seat) -> list[Attempt]:
        return [Attempt(one.card, one) for one in cls.candidates(trip, seat) if seat in trip.state.unready]

    def offer(self, trip: Trip, seat: Seat) -> Offer:
        advance = trip.pack.advances[self.advance]
        return Offer(
            f"{trip.hero(self.hero).name} learns {advance.name}", self, art=advance.art, on=[self.card]
        )

    def preview(self, trip: Trip, seat: Seat) -> Preview:
        hero, advance = trip.hero(self.hero), trip.pack.advances[self.advance]
        title = f"{hero.name} learns {advance.name}?"
        return Preview(
            title=title,
            text=advance.text,
            confirm=f"Spend {advance.cost} xp",
            pictures=[hero.art, advance.art],
        )


class Ready(SceneAction[Trip], frozen=True):
    during = _DOWNTIME
    label, icon, main = "Ready to set out", "🎒", True

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        unready = trip.state.unready
        unready.remove(seat)
        text = f"Waiting for {count(len(unready), 'more player')}." if unready else "The packs are strapped."
        ctx.tell(text, art="🎒", style="minor")
        if not unready:
            trip.ask("camp")


class Remake(MakeCharacter[Trip], frozen=True):
    """A name and a picture can always change. The rest can until their first roll, so that a party which
    sets out early throws out nobody's work."""

    hero: str
    playbook: str
    placing: Placing

    def gallery(self, trip: Trip, seat: Seat) -> list[Art]:
        return [trip.hero(self.hero).art, *(recruit.art for recruit in trip.pack.recruits.values())]

    def other_names(self, trip: Trip, seat: Seat) -> list[str]:
        return [hero.name for hero in (*trip.state.party, *trip.state.record.roster) if hero.id != self.hero]

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        if self.hero not in (hero.id for hero in trip.run_by(seat)):
            return Refusal("That is not one of your characters.")
        hero = trip.hero(self.hero)
        if (self.playbook, self.placing) != (hero.playbook, hero.placing):
            if not roster.untried(hero):
                return Refusal(
                    f"{hero.name} has been put to the test, so only their name and picture can change."
                )
            if self.playbook not in trip.pack.playbooks:
                return Refusal("Pick one of the playbooks.")
            if trip.rules.limit + roster.attributes(trip.pack, self.placing)["VIT"] <= max(
                hero.harm, hero.stress
            ):
                return Refusal(f"{hero.name} has been through too much to be that frail.")
        return super().check(trip, seat)

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        hero = trip.hero(self.hero)
        choices = {"playbook": self.playbook, "placing": self.placing, "seat": hero.maker or seat}
        roster.make_own(trip, hero, Identity(self.name.strip(), self.art, choices=choices))
        ctx.tell(f"{hero.name} the {hero.playbook_name} signs the book.", art=hero.art, sound="cheer")

    @classmethod
    def offers(cls, trip: Trip, seat: Seat) -> Iterator[Offer]:
        for hero in trip.run_by(seat):
            action = cls(hero.name, hero.art, hero.id, hero.playbook, hero.placing)
            build = _build(trip) if roster.untried(hero) else []
            fields = form(cls, "name", action.picture_field(trip, seat), *build)
            offer = Offer(f"Make {hero.name} your own", action, art=hero.art, fields=fields)
            yield (
                replace(offer, drawer=_DRAWER)
                if trip.state.round
                else replace(offer, verb=PARTY.id, short=hero.name)
            )


def _build(trip: Trip) -> list[ChoiceField]:
    playbooks = [
        Option(key, book.name, art=book.art, note=book.text) for key, book in trip.pack.playbooks.items()
    ]
    return [
        ChoiceField("playbook", "Playbook", playbooks),
        ChoiceField("placing", "Best at, and worst at", [_placing(trip, one) for one in get_args(Placing)]),
    ]


def _placing(trip: Trip, placing: Placing) -> Option:
    art, name = {
        "ATK DEF VIT": ("⚔️", "Sharp but frail"),
        "ATK VIT DEF": ("🪓", "Fierce but rash"),
        "DEF ATK VIT": ("🤺", "Nimble but frail"),
        "DEF VIT ATK": ("🛡️", "Steady but gentle"),
        "VIT ATK DEF": ("🐂", "Hardy but rash"),
        "VIT DEF ATK": ("🐢", "Hardy but gentle"),
    }[placing]
    return Option(placing, name, art=art, note=describe.attributes(roster.attributes(trip.pack, placing)))


class Swap(SceneTool[Trip], frozen=True):
    """Leave a character at home, and take `other` from the roster, or with none a new recruit."""

    hero: str
    other: str

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        if self.other and self.other not in (hero.id for hero in trip.state.record.roster):
            return Refusal("Nobody like that is waiting at home.")
        return _check_own(trip, seat, self.hero)

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        state, leaving = trip.state, trip.hero(self.hero)
        coming = next(
            (hero for hero in state.record.roster if hero.id == self.other), None
        ) or roster.recruit(trip)
        coming.seat = seat
        state.party[state.party.index(leaving)] = coming
        state.record.roster = [hero for hero in (*state.record.roster, leaving) if hero is not coming]
        ctx.tell(f"{coming.name} the {coming.playbook_name} goes in place of {leaving.name}.", art=coming.art)

    @classmethod
    def offers(cls, trip: Trip, seat: Seat) -> Iterator[Offer]:
        waiting = trip.state.record.roster
        others = [Option(one.id, one.name, art=one.art, note=describe.calling(one)) for one in waiting]
        field = ChoiceField("other", "Who goes instead?", [*others, Option("", "A new recruit", art="🐣")])
        for hero in trip.run_by(seat):
            if hero.trips or waiting:
                label, action = f"Leave {hero.name} at home", cls(hero.id, field.options[0].value)
                yield Offer(
                    label, action, art=hero.art, verb=PARTY.id, fields=[field], short=f"Rest {hero.name}"
                )
