"""The tiles that offers wait behind. The obvious one is always a single tap on the gold button."""

from tabletale.engine.offers import Attempt, Menu, Offer, Verb
from tabletale.engine.seats import Seat
from tabletale.games.ten_rounds import downtime, gifts, rolling, travel
from tabletale.games.ten_rounds.trip import Trip

_MOST_HERO_TILES = 4
"""More would take a second row from a fight, so a larger party is tapped on its portraits alone."""


def arrange(trip: Trip, seat: Seat, offers: list[Offer], attempts: list[Attempt]) -> Menu:
    # Ending the trip, where that is the obvious thing, comes last and takes the gold button.
    for offer in [offer for offer in offers if offer.main][:-1]:
        offer.main = False
    if trip.state.fight and len(trip.living) > _MOST_HERO_TILES:
        for offer in offers:
            offer.verb = "" if offer.on == [offer.verb] else offer.verb
    in_use, legal = {offer.verb for offer in offers}, {offer.action for offer in offers}
    verbs = [Verb(hero.id, hero.name, hero.art) for hero in trip.living]
    verbs = [
        verb for verb in (rolling.ODDS, *verbs, downtime.PARTY, travel.JUMP, travel.END) if verb.id in in_use
    ]
    if trip.state.round and (cards := gifts.bag(trip, seat)):
        verbs.append(Verb("bag", "Bag", "🎒", help="What you carry, and what you know.", cards=cards))
    return Menu(offers=offers, verbs=verbs, attempts=[one for one in attempts if one.action not in legal])
