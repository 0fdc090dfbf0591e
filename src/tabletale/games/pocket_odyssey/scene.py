"""A state together with its pack: the questions that every rule asks."""

from collections.abc import Collection
from math import dist
from typing import TYPE_CHECKING

from tabletale.engine.scenes import BaseScene
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Point
from tabletale.games.pocket_odyssey.cards.vocabulary import Deck, Trigger
from tabletale.games.pocket_odyssey.content import Ally, Approach, BaddyKind, Pack, Quest, Villain
from tabletale.games.pocket_odyssey.fight import terrain
from tabletale.games.pocket_odyssey.state import (
    EVENTS,
    TOUCH,
    Baddy,
    Challenge,
    Fight,
    Figure,
    Held,
    Hero,
    Sprung,
    State,
    Turn,
)
from tabletale.kit.words import mid_sentence

if TYPE_CHECKING:
    from tabletale.kit.plane import Plane

WEAKEST_ATTACK = 2
LOSSES_TO_FAIL = 2


class Scene(BaseScene[Pack, State]):
    """It remembers only which map it last looked at, so it stays true while the state changes."""

    __slots__ = ("_layout", "_maps")

    def __init__(self, pack: Pack, state: State) -> None:
        self.pack, self.state = pack, state
        self._maps: list[str] | None = None

    @property
    def over(self) -> bool:
        return self.state.phase == "over"

    @property
    def players(self) -> Collection[Seat]:
        return self.state.heroes

    @property
    def quest(self) -> Quest:
        return self.pack.quests[self.state.quests[self.state.event.number - 1]]

    @property
    def villain(self) -> Villain:
        return self.pack.villains[self.state.villain]

    @property
    def ally(self) -> Ally | None:
        return self.pack.quests[self.state.ally_from].ally if self.state.ally_from else None

    @property
    def fight_avoidable(self) -> bool:
        """Once in a quest, and never at its end, so that it has two or three fights (PO-48)."""
        state, event = self.state, self.state.event
        open_scene = state.phase == "event" and event.told and not event.fought
        return open_scene and event.number < EVENTS and not state.quiet_event

    @property
    def approaches(self) -> dict[int, Approach]:
        """Those of the event that are still open, by number. The last event adds the villain's weakness."""
        event = self.state.event
        if self.state.phase != "event" or not event.told or event.fought:
            return {}
        offered = self.quest.approaches + (self.villain.weakness,) * (event.number == EVENTS)
        return {number: one for number, one in enumerate(offered) if number not in event.taken}

    @property
    def trying(self) -> list[Seat]:
        """Who still has a go at the event."""
        return [seat for seat, goes in self.state.event.goes.items() if goes] if self.approaches else []

    @property
    def failed(self) -> bool:
        return sum(not fight.won for fight in self.state.fought) >= LOSSES_TO_FAIL

    @property
    def settled(self) -> bool:
        """Whether the last fight is over, so that there is nothing to gain from levels and loot."""
        state = self.state
        return not state.human and state.event.fought and (self.failed or state.event.number == EVENTS)

    @property
    def fight(self) -> Fight:
        assert self.state.fight is not None
        return self.state.fight

    @property
    def challenge(self) -> Challenge:
        assert self.state.challenge is not None
        return self.state.challenge

    @property
    def fighting(self) -> bool:
        return self.state.phase == "fight"

    @property
    def held_up(self) -> bool:
        """Whether a challenge has to be rolled, or a ruling made, before anything else is done."""
        return bool(self.state.challenge or self.state.requests)

    @property
    def layout(self) -> terrain.Layout:
        fight = self.state.fight
        assert fight is not None
        if fight.maps is not self._maps:
            self._maps = fight.maps
            self._layout = terrain.lay_out(tuple(map(self.pack.maps.__getitem__, fight.maps)))
        return self._layout

    @property
    def plane(self) -> "Plane":
        fight = self.state.fight
        return (self._layout if fight and fight.maps is self._maps else self.layout).plane

    @property
    def party(self) -> list[Hero]:
        """The heroes who are made."""
        return [hero for hero in self.state.heroes.values() if hero.made]

    @property
    def cast(self) -> list[Hero]:
        """The heroes who have played in this quest, the dead too."""
        return [*(hero for hero in self.party if not hero.benched), *self.state.fallen]

    @property
    def heroes(self) -> list[Hero]:
        """The heroes on the map."""
        return [hero for hero in self.state.heroes.values() if hero.on_map]

    @property
    def baddies(self) -> list[Baddy]:
        return self.state.fight.baddies if self.state.fight else []

    @property
    def figures(self) -> list[Figure]:
        return [*self.heroes, *self.baddies]

    @property
    def shown(self) -> list[Figure]:
        """The pieces on the players' map (PO-39)."""
        return [*self.heroes, *[baddy for baddy in self.baddies if "invisible" not in baddy.statuses]]

    def figure(self, piece: str) -> Figure | None:
        if (hero := (state := self.state).heroes.get(piece)) is not None:
            return hero if hero.on_map else None
        for baddy in state.fight.baddies if state.fight else ():
            if baddy.id == piece:
                return baddy
        return None

    def piece(self, piece: str) -> Figure:
        """One that a check has already found on the map."""
        figure = self.figure(piece)
        assert figure is not None
        return figure

    def present(self, figure: Figure) -> bool:
        return self.figure(figure.id) is figure

    def unseen(self, figure: Figure) -> bool:
        return isinstance(figure, Baddy) and "invisible" in figure.statuses

    def kind(self, baddy: Baddy) -> BaddyKind:
        return self.pack.baddies[baddy.kind]

    def deck(self, key: str) -> Deck | None:
        """None for what is no card: an item, an idea, or what an approach has stored up."""
        return self.pack.deck_of.get(key)

    def holding(self, figure: Figure, deck: Deck) -> list[Held]:
        cards = self.pack.decks[deck]
        return [held for held in figure.cards if held.card in cards]

    def called(self, baddy: Baddy) -> str:
        """As its name stands in the middle of a sentence."""
        name = self.kind(baddy).name
        return (
            mid_sentence(name)
            if baddy.kind in self.pack.leaders or name.startswith("The ")
            else f"the {name}"
        )

    def attack_of(self, baddy: Baddy) -> int:
        return max(WEAKEST_ATTACK, self.kind(baddy).attack + baddy.boosts.get("attack", 0))

    def level_of(self, figure: Figure) -> int:
        return self.kind(figure).level if isinstance(figure, Baddy) else self.state.level + 1

    def full_dp(self, figure: Figure) -> int:
        if isinstance(figure, Baddy):
            return self.kind(figure).buffer
        assert isinstance(figure, Hero)
        return figure.full_dp

    def side(self, figure: Figure) -> list[Figure]:
        """A figure and its friends."""
        return [*self.heroes] if isinstance(figure, Hero) else [*self.baddies]

    def foes(self, figure: Figure) -> list[Figure]:
        """The other side, as far as it can be seen."""
        if isinstance(figure, Hero):
            return [baddy for baddy in self.baddies if "invisible" not in baddy.statuses]
        return [one for one in self.state.heroes.values() if one.on_map and "invisible" not in one.statuses]

    def touching(self, figure: Figure) -> list[Figure]:
        return [foe for foe in self.foes(figure) if dist(foe.at, figure.at) <= TOUCH]

    def taken(self, but: Figure | None = None) -> list[Point]:
        """Where pieces stand. An invisible baddy takes no room (PO-39)."""
        points = []
        for hero in self.state.heroes.values():
            if hero.on_map and hero is not but:
                points.append(hero.at)
        for baddy in self.baddies:
            if baddy is not but and "invisible" not in baddy.statuses:
                points.append(baddy.at)
        return points

    def stings(self, figure: Figure, point: Point) -> bool:
        fight, hazards = self.fight, self.layout.hazards
        thorns = fight.thorns + fight.thorns_for.get(figure.side, [])
        for hazard in hazards:
            if hazard.covers(point):
                return True
        return bool(thorns) and any(dist(point, patch) <= terrain.PATCH for patch in thorns)

    @property
    def active(self) -> Figure | None:
        """Whose turn it is."""
        fight = self.state.fight
        return self.figure(fight.turn.figure) if fight and fight.turn else None

    @property
    def turn(self) -> Turn:
        fight = self.state.fight
        assert fight is not None
        assert fight.turn is not None
        return fight.turn

    @property
    def actor(self) -> Figure:
        """Whose turn it is, once it is known to be someone's."""
        fight = self.state.fight
        figure = self.figure(fight.turn.figure) if fight and fight.turn else None
        assert figure is not None
        return figure

    def controller(self, figure: Figure) -> Seat:
        return figure.controller or (figure.id if figure.id in self.state.heroes else GM)

    def mover(self, seat: Seat) -> Figure | None:
        """The piece whose turn this seat is playing."""
        fight = self.state.fight
        figure = self.figure(fight.turn.figure) if fight and fight.turn else None
        return figure if figure and self.controller(figure) == seat else None

    def has_the_turn(self, figure: Figure) -> bool:
        """For one that is on the map."""
        fight = self.state.fight
        return fight is not None and fight.turn is not None and fight.turn.figure == figure.id

    def spring(self, figure: Figure, trigger: Trigger, other: Figure | None = None) -> None:
        """Line up the cards that wait for this. They work once the present action is over."""
        cards = self.pack.cards
        for held in figure.cards:
            if cards[held.card].when == trigger:
                self.fight.sprung.append(Sprung(figure.id, held.card, other=other.id if other else ""))
