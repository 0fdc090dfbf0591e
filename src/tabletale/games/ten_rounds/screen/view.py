"""What is on the table. There are no secrets, so seats differ only in whose sheets are theirs."""

from tabletale.engine.contract import Character, Recap
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import (
    AnyWidget,
    Block,
    Card,
    Counter,
    Face,
    Guide,
    Hand,
    Log,
    Passage,
    Pips,
    Row,
    Sheet,
    Stat,
    Tag,
    View,
)
from tabletale.games.ten_rounds import combat, describe, drawing, odds, rolls, roster
from tabletale.games.ten_rounds.choices import Choose
from tabletale.games.ten_rounds.downtime import Learn
from tabletale.games.ten_rounds.screen import chart, leaflets, prompts
from tabletale.games.ten_rounds.state import Hero, Told
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.words import count, listed, signed

_LOOT_SHOWN = 4
_BLOWS_SHOWN = 3
_TOLD_SHOWN = 4


def view(trip: Trip, seat: Seat) -> View:
    state = trip.state
    players = "playing solo" if len(state.players) == 1 else count(len(state.players), "player")
    resting, moving = state.step == "downtime", state.step == "move" and not state.delayed
    return View(
        subtitle=f"{trip.pack.map.name} · {players}",
        prompt=prompts.prompt(trip, seat),
        party=[*(_sheet(trip, hero) for hero in state.party), *([_haul(trip)] if state.round else [])],
        stage=_playbooks(trip, seat) if resting else [chart.rounds(trip), chart.chart(trip)],
        side=[] if resting else [*(_fight(trip) if state.fight else [_page(trip)]), Log()],
        leaflets=leaflets.leaflets(trip),
        lead="stage" if state.step in ("downtime", "camp", "over") or moving else "side",
        acting=trip.spotlight.seat,
    )


def character(trip: Trip, seat: Seat) -> Character:
    heroes = trip.run_by(seat) or [hero for hero in trip.state.party if hero.seat == seat]
    note = listed([hero.playbook_name for hero in heroes])
    return Character(listed([hero.name for hero in heroes]), describe.face(trip, heroes[0]), note=note)


def recap(trip: Trip) -> Recap:
    state, names = trip.state, listed([hero.name for hero in trip.living])
    if state.ending:
        return Recap(trip.pack.map.name, prompts.prompt(trip, "").text)
    if not state.round:
        return Recap(trip.pack.map.name, f"{names} will soon set out.")
    where = f"{'In a fight at' if state.fight else 'At'} {trip.place_name(state.at)}"
    loot = f"loot worth {trip.worth}" if trip.worth else "no loot yet"
    text = f"{where}, {', '.join(describe.clock(trip))}, with {loot}."
    return Recap(f"Round {state.round} of {trip.rules.rounds}", text)


def _sheet(trip: Trip, hero: Hero) -> Sheet:
    limit = trip.limit(hero)
    return Sheet(
        hero.id,
        hero.name,
        describe.calling(hero),
        describe.face(trip, hero),
        tag=_standing(trip, hero),
        tracks=[
            Pips("Harm", hero.harm, limit, shape="square"),
            Pips("Stress", hero.stress, limit, shape="round", tone="cool"),
        ],
        stats=[Stat(signed(value), name) for name, value in hero.attributes.items()],
        now=hero is trip.spotlight and trip.state.step in rolls.PURPOSES,
    )


def _standing(trip: Trip, hero: Hero) -> Tag | None:
    fight = trip.state.fight
    if hero.dead:
        return Tag("Fallen", tone="dark")
    if fight is None:
        return None
    if hero.id in fight.going and len(trip.players) > 1:
        return Tag("Keeps going", tone="cool")
    if hero.id == fight.last:
        return Tag("Just went")
    return Tag("Has gone", tone="good") if hero.id in fight.engaged else Tag("Yet to go", tone="hot")


def _haul(trip: Trip) -> Counter:
    pieces = sorted((trip.pack.loot[key] for key in trip.state.haul), key=lambda piece: piece.value)
    faces = [Face(piece.art) for piece in pieces[-_LOOT_SHOWN:]]
    return Counter("haul", "Loot, if you get it home", "💰", trip.worth, faces=faces)


def _playbooks(trip: Trip, seat: Seat) -> list[AnyWidget]:
    return [
        Hand(
            f"playbook:{hero.id}",
            [_advance(trip, hero, key) for key in roster.playbook_of(trip, hero)],
            title=f"{hero.name} the {hero.playbook_name}",
            note=f"{hero.xp} xp to spend",
            look="tray",
        )
        for hero in trip.run_by(seat) or trip.living
    ]


def _advance(trip: Trip, hero: Hero, key: str) -> Card:
    advance = trip.pack.advances[key]
    card = Card(Learn(hero.id, key).card, advance.name, advance.art, text=advance.text)
    if key in hero.advances:
        card.tags = [Tag("Learnt", tone="good")]
    elif advance.needs and advance.needs not in hero.advances:
        card.corner = Tag(f"{advance.cost} xp")
        card.tags = [Tag(f"After {trip.pack.advances[advance.needs].name}")]
    else:
        card.corner = Tag(f"{advance.cost} xp", tone="now" if advance.cost <= hero.xp else "plain")
    return card


def _page(trip: Trip) -> Guide:
    """What has happened this round, or only as much of it as the present decision turns on."""
    state = trip.state
    if not state.round:
        return Guide("page", "Before you go", trip.pack.map.name, [Passage(trip.pack.map.text), *_told(trip)])
    region, place = trip.region.name, trip.location(state.at)
    if state.step == "choice":
        met = trip.encounter
        choices = [
            Row(Choose(number).row, choice.label, art=choice.art, note=describe.choice(trip, choice))
            for number, choice in enumerate(met.choices)
        ]
        return Guide(
            "page",
            f"{region} · {met.kind}",
            met.name,
            [*_told(trip)[:-1], Passage(met.text, art=met.art), *choices],
        )
    chances: list[Block] = [odds.odds(trip, trip.spotlight)] if state.step in rolls.PURPOSES else []
    if state.step == "hazard":
        met = trip.encounter
        return Guide("page", f"{region} · {met.kind}", met.name, [Passage(met.text, art=met.art), *chances])
    title = trip.place_name(state.at) if place or state.at in state.camps else "New country"
    return Guide("page", "This round", title, [*_told(trip)[-_TOLD_SHOWN:], *chances], note=region)


def _told(trip: Trip) -> list[Block]:
    return [_line(number, told) for number, told in enumerate(trip.state.page)]


def _line(number: int, told: Told) -> Row:
    worth = Tag(f"worth {told.worth}", tone="good") if told.worth else None
    return Row(f"told{number}", told.title, art=told.art, note=told.text, tag=worth)


def _fight(trip: Trip) -> list[AnyWidget]:
    state, fight = trip.state, trip.fight
    cards = [_foe(trip, place) for place in range(len(fight.foes))]
    note = f"fight round {fight.round} of {trip.rules.fight_rounds}"
    blows: list[Block] = [
        Row(f"blow{number}", "", art=blow.art, note=blow.text, tag=Tag(blow.result, tone=blow.tone))
        for number, blow in enumerate(fight.blows)
    ]
    opening: list[Block] = [
        Row(f"told{number}", "", art=told.art, note=told.text)
        for number, told in enumerate(state.page)
        if told.sets_the_scene
    ]
    return [
        Hand("foes", cards, title=trip.encounter.name, note=note, look="tray"),
        Guide("blows", "", "", blows[-_BLOWS_SHOWN:] or opening),
    ]


def _foe(trip: Trip, place: int) -> Card:
    fight = trip.fight
    foe, striking = fight.foes[place], trip.state.step != "share"
    creature = trip.creature(foe)
    card = Card(
        describe.foe_id(place), creature.name, drawing.portrait(trip, foe.kind), text=describe.ways(creature)
    )
    card.tracks = [Pips("Health", foe.health, foe.full_health)]
    card.note = f"{'or ' * creature.steals}deals {foe.harm} {'stress' if creature.frightens else 'harm'}"
    if not foe.present:
        card.tags, card.looks = [Tag("Fled" if foe.fled else "Defeated", tone="dark")], ["damaged"]
        return card
    if loot := creature.loot * trip.has_loot + len(foe.stolen):
        card.corner = Tag(f"{loot} loot", tone="good")
    if striking and place == fight.turn:
        card.tags, card.looks = [Tag("Now", tone="now")], ["now"]
    elif striking and place == combat.next_turn(trip) and fight.round < trip.rules.fight_rounds:
        card.tags = [Tag("Next")]
    return card
