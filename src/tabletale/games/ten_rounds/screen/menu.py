"""A player's actions as things to tap. The obvious one is always a single tap on the gold button."""

from typing import get_args

from msgspec.structs import replace

from tabletale.engine.offers import (
    AnyField,
    Attempt,
    ChoiceField,
    Menu,
    Offer,
    Option,
    PictureField,
    TextField,
    Verb,
)
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Card, Tag
from tabletale.games.ten_rounds import actions as act
from tabletale.games.ten_rounds import describe, gifts, rolls, roster, rules, strain
from tabletale.games.ten_rounds.content import Placing
from tabletale.games.ten_rounds.screen import view
from tabletale.games.ten_rounds.state import Hero
from tabletale.games.ten_rounds.trip import CLOSE_CALL, Trip

_PARTY = Verb("party", "Change party", "👥")
_JUMP = Verb("jump", "Jump home", "✨")
_END = Verb("end", "End trip", "⛺")
_ROLL_WORDS = {
    "location": "Roll to explore",
    "encounter": "Roll encounter",
    "hazard": "Roll to try",
    "attack": "Roll to attack",
    "defense": "Roll to defend",
}


def menu(trip: Trip, seat: Seat) -> Menu:
    if rules.question(trip.state, seat) is None:
        return Menu()
    legal = rules.legal_actions(trip, seat)
    offers = [*(_offer(trip, action) for action in legal), *_shortcuts(trip, legal)]
    if not trip.state.round:
        offers += [offer for hero in trip.run_by(seat) for offer in _changes(trip, hero)]
    _keep_last_main(offers)
    in_use = {offer.verb for offer in offers}
    verbs = [Verb(hero.id, hero.name, hero.art) for hero in trip.living]
    verbs = [verb for verb in (*verbs, _PARTY, _JUMP, _END) if verb.id in in_use]
    if trip.state.round and (cards := _bag(trip, seat, legal)):
        verbs.append(Verb("bag", "Bag", "🎒", "What you carry, and what you know.", cards))
    return Menu(offers, verbs, [one for one in _attempts(trip, seat) if one.action not in legal])


def _keep_last_main(offers: list[Offer]) -> None:
    """Ending the trip, where that is the obvious thing, comes last and takes the gold button."""
    for offer in [offer for offer in offers if offer.main][:-1]:
        offer.main = False


def _offer(trip: Trip, action: act.AnyAction) -> Offer:
    state = trip.state
    match action:
        case act.Roll(hero, push):
            return _roll(trip, trip.hero(hero), push)
        case act.Pick(hero):
            return _behind(trip.hero(hero), Offer(f"Hand the dice to {trip.hero(hero).name}", action, "🎲"))
        case act.TakeHarm(hero):
            return _take_harm(trip, trip.hero(hero))
        case act.Choose(number):
            choice = trip.encounter.choices[number]
            return Offer(choice.label, action, choice.art, [view.choice_id(number)])
        case act.Move(at):
            label = f"Go {trip.grid.direction(state.at, at)} to {at}"
            safe = state.jump or trip.spare_after(at) >= 0
            return Offer(label, action, "👣", [at], mark="step" if safe else "far")
        case act.Camp(at):
            return Offer(f"Camp at {state.camps[at]} ({at})", action, "⛺", [at], mark="step")
        case act.Learn(hero, key):
            advance = trip.pack.advances[key]
            label = f"{trip.hero(hero).name} learns {advance.name}"
            return Offer(label, action, advance.art, [view.lesson_id(hero, key)])
        case act.Use(_, hero):
            gift = gifts.gift_of(trip, action)
            label = f"{trip.hero(hero).name} uses {gift.name}" if hero else f"Use up the {gift.name}"
            return Offer(label, action, gift.art, [_gift_id(action)], "bag")
    return _button(trip, action)


def _button(trip: Trip, action: act.AnyAction) -> Offer:
    state = trip.state
    match action:
        case act.Ready():
            return Offer("Ready to set out", action, "🎒", main=True)
        case act.HoldBack():
            return Offer("Skip the attack", action, "🛡️", main=True)
        case act.Wait() if state.jump and state.round == trip.rules.rounds and state.at != state.home:
            return Offer("Stay, and lose the loot", action, "🌙")
        case act.Wait():
            return Offer("Stay put", action, "⏳", main=True)
        case act.GiveUp():
            return Offer(
                "Leave the loot and stop", action, "🌙", short="Stop here", main=not gifts.rescues(trip)
            )
    back = state.at == state.home and state.step in ("encounter", "move") and len(state.explored) > 1
    last_chance = state.step == "move" and state.round == trip.rules.rounds
    if (back and state.haul) or last_chance:
        return Offer(f"End and score {trip.worth}", action, "⛺", short=f"Score {trip.worth}", main=True)
    verb = _JUMP if state.jump else _END
    return Offer(verb.label, action, verb.art, verb=verb.id)


def _behind(hero: Hero, offer: Offer) -> Offer:
    """Reached by the character's tile, which is under the thumb, or by their sheet."""
    return replace(offer, verb=hero.id, on=[hero.id])


def _roll(trip: Trip, hero: Hero, push: bool) -> Offer:
    """The spotlight's rolls are buttons. Anyone else's, or one that would kill, is previewed first."""
    stress, again = rolls.cost(trip, hero, push), rolls.goes_again(trip, hero)
    price = f"costs {describe.price(trip, hero, stress)}"
    if push:
        words = f"{'Go again with' if again else 'Push for'} +{trip.rules.push_bonus}"
    else:
        words = "Go again" if again else _ROLL_WORDS[trip.state.step]
    label = f"{words}: {hero.name}" + (f" ({price})" if push or again else "")
    offer = Offer(label, act.Roll(hero.id, push), "💪" if push or again else "🎲", short=words)
    if hero is not trip.spotlight or strain.would_kill(trip, hero, stress):
        return _behind(hero, offer)
    return replace(offer, short=f"{words}\n{price}") if push or again else replace(offer, main=True)


def _take_harm(trip: Trip, hero: Hero) -> Offer:
    offer = Offer(f"{hero.name} takes 1 harm", act.TakeHarm(hero.id), hero.art)
    obvious = hero is trip.spotlight and trip.life(hero) > 1
    return replace(offer, main=True) if obvious else _behind(hero, offer)


def _shortcuts(trip: Trip, legal: list[act.AnyAction]) -> list[Offer]:
    """A button for the likeliest tile, to save a reach across the map."""
    state = trip.state
    if state.step == "camp":
        at, name = next(iter(state.camps.items()))
        return [Offer(f"Start at {name}", act.Camp(at), "⛺", main=True)]
    if state.step != "move" or state.at == state.home or state.jump or not 0 <= trip.spare <= CLOSE_CALL:
        return []
    step = act.Move(trip.way_home[1])
    return [Offer("Head for home", step, "⛺", main=True)] if step in legal else []


def _gift_id(use: act.Use) -> str:
    return f"gift:{use.hero}:{use.gift}"


def _bag(trip: Trip, seat: Seat, legal: list[act.AnyAction]) -> list[Card]:
    """What can be used just now comes first."""
    things = [act.Use(key) for key in trip.state.haul]
    things += [act.Use(key, hero.id) for hero in trip.run_by(seat) for key in hero.advances]
    return [_card(trip, use, use in legal) for use in sorted(things, key=lambda use: use not in legal)]


def _card(trip: Trip, use: act.Use, usable: bool) -> Card:
    gift = gifts.gift_of(trip, use)
    card = Card(_gift_id(use), gift.name, gift.art, gift.text, tags=[Tag("Tap to use", "now")] * usable)
    if not use.hero:
        return replace(card, corner=Tag(f"worth {trip.pack.loot[use.gift].value}", "good"))
    owner = trip.hero(use.hero)
    return replace(
        card, note=owner.name, tags=[Tag("Used", "dark")] if use.gift in owner.spent else card.tags
    )


def _attempts(trip: Trip, seat: Seat) -> list[Attempt]:
    state = trip.state
    if state.step == "downtime":
        return [Attempt(view.lesson_id(one.hero, one.advance), one) for one in rules.lessons(trip, seat)]
    found = [Attempt(tile, act.Move(tile) if state.round else act.Camp(tile)) for tile in state.regions]
    if state.step == "choice":
        found += [Attempt(view.choice_id(n), act.Choose(n)) for n in range(len(trip.encounter.choices))]
    return found + [Attempt(_gift_id(use), use, "bag") for use in gifts.unused(trip, seat) if state.round]


def _changes(trip: Trip, hero: Hero) -> list[Offer]:
    waiting = trip.state.record.roster
    offers = [] if hero.trips else [_remake(trip, hero)]
    if hero.trips or waiting:
        others = [Option(one.id, one.name, one.art, describe.calling(one)) for one in waiting]
        field = ChoiceField("other", "Who goes instead?", [*others, Option("", "A new recruit", "🐣")])
        action = act.Swap(hero.id, field.options[0].value)
        label = f"Leave {hero.name} at home"
        offers.append(
            Offer(label, action, hero.art, verb=_PARTY.id, fields=[field], short=f"Rest {hero.name}")
        )
    return offers


def _remake(trip: Trip, hero: Hero) -> Offer:
    playbooks = [Option(key, book.name, book.art, book.text) for key, book in trip.pack.playbooks.items()]
    fields: list[AnyField] = [
        TextField("name", "Name", longest=act.LONGEST_NAME),
        PictureField("art", "Picture", gallery=roster.portraits(trip, hero)),
        ChoiceField("playbook", "Playbook", playbooks),
        ChoiceField("placing", "Best at, and worst at", [_placing(trip, one) for one in get_args(Placing)]),
    ]
    action = act.Remake(hero.id, hero.name, hero.art, hero.playbook, hero.placing)
    return Offer(
        f"Make {hero.name} your own", action, hero.art, verb=_PARTY.id, fields=fields, short=hero.name
    )


def _placing(trip: Trip, placing: Placing) -> Option:
    art, name = {
        "ATK DEF VIT": ("⚔️", "Sharp but frail"),
        "ATK VIT DEF": ("🪓", "Fierce but rash"),
        "DEF ATK VIT": ("🤺", "Nimble but frail"),
        "DEF VIT ATK": ("🛡️", "Steady but gentle"),
        "VIT ATK DEF": ("🐂", "Hardy but rash"),
        "VIT DEF ATK": ("🐢", "Hardy but gentle"),
    }[placing]
    return Option(placing, name, art, describe.attributes(roster.attributes(trip.pack, placing)))
