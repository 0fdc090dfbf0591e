"""The bar at the bottom: what is being asked, and on a roster's first trip, why."""

from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Face, Prompt
from tabletale.games.ten_rounds import combat, describe, gifts, journal, odds, rolls, threads
from tabletale.games.ten_rounds.downtime import Learn
from tabletale.games.ten_rounds.state import Hero
from tabletale.games.ten_rounds.trip import CLOSE_CALL, Trip
from tabletale.kit.words import count, listed, mid_sentence


def prompt(trip: Trip, seat: Seat) -> Prompt:
    state = trip.state
    if outcome := journal.outcome(trip):
        return Prompt(outcome.title, text=outcome.text, face=Face(outcome.art))
    asked = _roll(trip, trip.spotlight) if state.step in rolls.PURPOSES else _decision(trip, seat)
    if seat in state.players:
        asked.lesson = _lesson(trip)
    return asked


def _roll(trip: Trip, hero: Hero) -> Prompt:
    if trip.state.fight:
        text = odds.cautions(trip, hero) or f"If the fight ended now: {_closing_cost(trip)}."
        return Prompt(_roll_title(trip, hero), text=text, face=describe.face(trip, hero))
    plain, pushed = (odds.chance_of_hope(trip, hero, push) for push in (False, True))
    text = f"{plain:.0%} chance of {odds.hope(trip)}; {pushed:.0%} with a push."
    return Prompt(
        _roll_title(trip, hero),
        text=f"{odds.cautions(trip, hero)} {text}".strip(),
        face=describe.face(trip, hero),
    )


def _closing_cost(trip: Trip) -> str:
    shared = combat.leftover_harm(trip)
    costs = [f"{shared} harm to share"] if shared else []
    if idle := combat.idlers(trip):
        who = listed([hero.name for hero in idle]) if len(idle) < 3 else "each who has not gone"
        costs.append(f"{trip.rules.idle_harm} harm to {who}")
    return ", and ".join(costs) or "no more harm"


def _roll_title(trip: Trip, hero: Hero) -> str:
    state = trip.state
    match state.step:
        case "location":
            return f"{hero.name} scouts {mid_sentence(trip.region.name)}"
        case "encounter" if state.at == state.home and len(state.explored) > 1:
            return "Home! Stop here, or stay out?"
        case "encounter":
            return "What turns up here?"
        case "hazard":
            return f"{hero.name}: {trip.encounter.choices[state.choice].label}"
        case "attack":
            return f"{hero.name} steps up to {trip.creature(trip.fight.foe).name}"
    return f"{trip.creature(trip.fight.foe).name} goes for {trip.hero(trip.fight.defenders[0]).name}"


def _decision(trip: Trip, seat: Seat) -> Prompt:
    state = trip.state
    match state.step:
        case "downtime":
            return Prompt("Downtime", text=_downtime(trip, seat), face=Face("🔥"))
        case "camp" if state.lead:
            return Prompt("Where do you set out from?", text=trip.thread.opening, face=Face(trip.thread.art))
        case "camp":
            return Prompt(
                "Where do you set out from?",
                text="Tap a camp. It is where you must get back to.",
                face=Face("⛺"),
            )
        case "choice":
            text = "Tap a choice." if trip.has_loot else "You have been here before, so no loot is left."
            return Prompt("What do you do?", text=text, face=Face(trip.encounter.art))
        case "share":
            left = listed([trip.creature(foe).name for foe in trip.fight.remaining])
            return Prompt(
                f"Share out {trip.fight.owed} harm", text=f"A parting blow from {left}.", face=Face("💥")
            )
    return _move(trip)


def _downtime(trip: Trip, seat: Seat) -> str:
    state = trip.state
    if seat not in state.unready:
        return f"Waiting for {listed([hero.name for hero in trip.living if hero.seat in state.unready])}."
    affordable = Learn.legal(trip, seat)
    names = listed(list(dict.fromkeys(trip.hero(one.hero).name for one in affordable)))
    advice = f"{names} can afford an advance: tap one." if names else "Fights earn the xp for more advances."
    return " ".join(["Everyone has healed.", *(told.text for told in state.page if not told.title), advice])


def _move(trip: Trip) -> Prompt:
    state, news = trip.state, _news(trip)
    if trip.stranded:
        text = "The loot is lost. You can stop now, or play out the rounds for xp."
        if rescues := [gift.name for gift in gifts.rescues(trip)]:
            text = f"Look in your bag: {listed(rescues, 'or')} could win you a move."
        return Prompt("Home is out of reach", text=text, face=Face("🌙"))
    if state.delayed:
        return Prompt("This round’s move is lost", text="", face=Face("⏳"))
    if state.stride:
        return Prompt("Two moves! Where first?", text=news, face=Face("💨"))
    if state.round == trip.rules.rounds and state.jump:
        return Prompt("Last chance to jump home", text=news, face=Face("✨"))
    if trip.spare == 0 and not state.jump:
        return Prompt("Turn back now!", text=news, face=Face("🧭"))
    if tile := threads.goal(trip):
        away = count(trip.grid.distances(tile)[state.at], "tile")
        return Prompt(f"{trip.thread.name}: {away} away", text=news, face=Face(trip.thread.art))
    return Prompt("Which way?", text=news, face=Face("🧭"))


def _news(trip: Trip) -> str:
    """The end of this round's story, for a screen that has room only for the map."""
    page = trip.state.page
    story = [told.in_full for told in page if not told.worth][-1:]
    finds = listed([f"the {told.title} ({told.worth})" for told in page if told.worth])
    return " ".join([*story, f"You found {finds}."] if finds else story)


def _lesson(trip: Trip) -> str:
    state = trip.state
    if state.record.journal:
        return ""
    if state.fight:
        return _fight_lesson(trip) if not state.fights else ""
    if (
        state.step == "move"
        and trip.spare <= CLOSE_CALL
        and trip.distance_home(state.at) > 1
        and not state.jump
    ):
        return "Bad luck can cost you a move. Keep a round in hand!" if trip.spare > 0 else ""
    if state.delayed:
        return ""
    lessons = {
        (0, "camp"): f"Go out for loot, and be back in {count(trip.rules.rounds, 'round')} or lose it all.",
        (1, "location"): "Roll to see what is on a new tile. Higher is kinder.",
        (1, "encounter"): "Each round has an encounter. Any roll can be pushed.",
        (1, "move"): "Tap any tile beside you. The further out, the finer the loot.",
        (2, "move"): "Pushes cost stress (purple). Too much becomes harm (red).",
    }
    return lessons.get((state.round, state.step), "")


def _fight_lesson(trip: Trip) -> str:
    lessons = {
        (1, "attack"): "One attacks each round. Tap a face to send another.",
        (1, "defense"): "A creature that is still standing strikes back.",
        (2, "attack"): "Twice running costs a push. Never going costs harm.",
    }
    return lessons.get((trip.fight.round, trip.state.step), "")
