"""Who is asked what, which rule answers each action, and how play runs on between decisions."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.ten_rounds import actions as act
from tabletale.games.ten_rounds import combat, exploring, gifts, journal, rolls, roster
from tabletale.games.ten_rounds.state import Hero, State
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.rulebook import ONLY_WATCHING, Rule, Rulebook, Rules

_AFTER_THE_ROLL = {
    "location": exploring.explore,
    "encounter": exploring.meet,
    "hazard": exploring.brave,
    "attack": combat.attack,
    "defense": combat.defend,
}


def _roll(trip: Trip, seat: Seat, action: act.Roll, ctx: Context) -> None:
    if throw := rolls.throw(trip, action, ctx):
        _AFTER_THE_ROLL[trip.state.step](trip, throw, ctx)
    else:
        trip.ask(trip.state.step)


RULES: Rules = {
    act.Learn: Rule(roster.check_learn, roster.learn),
    act.Ready: Rule(roster.check_ready, roster.ready),
    act.Remake: Rule(roster.check_remake, roster.remake),
    act.Swap: Rule(roster.check_swap, roster.swap),
    act.Camp: Rule(exploring.check_camp, exploring.camp),
    act.Roll: Rule(rolls.check_roll, _roll),
    act.Pick: Rule(rolls.check_pick, rolls.pick),
    act.Choose: Rule(exploring.check_choose, exploring.choose),
    act.HoldBack: Rule(combat.check_hold_back, combat.hold_back),
    act.TakeHarm: Rule(combat.check_take_harm, combat.take_harm),
    act.Use: Rule(gifts.check_use, gifts.use),
    act.Move: Rule(exploring.check_move, exploring.move),
    act.Wait: Rule(exploring.check_wait, exploring.wait),
    act.Finish: Rule(exploring.check_finish, exploring.finish),
    act.GiveUp: Rule(exploring.check_give_up, exploring.give_up),
}

RULEBOOK = Rulebook(RULES)


def check(trip: Trip, seat: Seat, action: act.AnyAction) -> Refusal | None:
    if trip.state.ending:
        return Refusal("This expedition is over.")
    if seat not in trip.state.players:
        return ONLY_WATCHING
    return RULEBOOK.check(trip, seat, action)


def settle(trip: Trip, ctx: Context) -> None:
    state = trip.state
    if state.step == "over":
        return
    if state.fight and not trip.wiped_out:
        combat.carry_on(trip, ctx)
    if trip.wiped_out:
        state.ending = "lost"
    if state.ending:
        trip.ask("over")
        outcome = journal.outcome(trip, state.ending)
        ctx.say(Event(outcome.text, outcome.art, sound="cheer" if outcome.won else ""))
    elif not state.picked or trip.spotlight.dead:
        state.spotlight = obvious(trip).id


def obvious(trip: Trip) -> Hero:
    """Whom the gold button speaks for. Several players take turns to lead, a round each."""
    state = trip.state
    match state.step:
        case "defense":
            return trip.hero(trip.fight.defenders[0])
        case "share":
            return max(trip.living, key=trip.life)
        case "attack":
            return max(trip.living, key=lambda hero: _eagerness(trip, hero))
        case "hazard":
            return max(trip.living, key=lambda hero: _fitness(trip, hero))
    leaders = trip.run_by(state.players[max(0, state.round - 1) % len(state.players)]) or trip.living
    if state.step not in rolls.PURPOSES:
        return leaders[0]
    return max(leaders, key=lambda hero: (rolls.modifier(trip, hero, False), trip.limit(hero) - hero.stress))


def _fitness(trip: Trip, hero: Hero) -> tuple[bool, int, int]:
    return not rolls.could_kill(trip, hero), rolls.modifier(trip, hero, False), trip.life(hero)


def _eagerness(trip: Trip, hero: Hero) -> tuple[bool, bool, bool, int]:
    safe, bonus, _ = _fitness(trip, hero)
    return not rolls.goes_again(trip, hero), safe, hero.id not in trip.fight.engaged, bonus


def question(state: State, seat: Seat) -> str | None:
    """The party decides together, so every player is asked everything."""
    if state.step == "downtime":
        return "downtime" if seat in state.unready else None
    return f"{state.step}:{state.beat}" if seat in state.players and not state.ending else None


def waits_for(trip: Trip, seat: Seat) -> bool:
    if question(trip.state, seat) is None:
        return False
    return trip.state.step == "downtime" or trip.spotlight.seat == seat


def legal_actions(trip: Trip, seat: Seat) -> list[act.AnyAction]:
    if question(trip.state, seat) is None:
        return []
    found = _answers(trip, seat)
    found += gifts.useful(trip, seat)
    if exploring.may_finish(trip):
        found.append(act.Finish())
    if exploring.may_give_up(trip):
        found.append(act.GiveUp())
    return found


def _answers(trip: Trip, seat: Seat) -> list[act.AnyAction]:
    state = trip.state
    match state.step:
        case "downtime":
            return [*(one for one in lessons(trip, seat) if not check(trip, seat, one)), act.Ready()]
        case "camp":
            return [*map(act.Camp, state.camps)]
        case "choice":
            choices = map(act.Choose, range(len(trip.encounter.choices)))
            return [choice for choice in choices if not exploring.check_choose(trip, seat, choice)]
        case "share":
            return [act.TakeHarm(hero.id) for hero in trip.living]
        case "move":
            return [act.Wait()] if state.delayed else [*map(act.Move, trip.grid.neighbours[state.at])]
    return _rolls(trip, seat)


def lessons(trip: Trip, seat: Seat) -> list[act.Learn]:
    """Every advance in this seat's playbooks, whether or not it can be learnt."""
    return [act.Learn(hero.id, key) for hero in trip.run_by(seat) for key in roster.playbook_of(trip, hero)]


def _rolls(trip: Trip, seat: Seat) -> list[act.AnyAction]:
    found: list[act.AnyAction] = []
    for hero in rolls.rollers(trip):
        if hero.seat == seat:
            found += [act.Roll(hero.id), act.Roll(hero.id, push=True)]
        elif hero.id != trip.state.spotlight:
            found.append(act.Pick(hero.id))
    if trip.state.step == "attack" and not combat.check_hold_back(trip, seat, act.HoldBack()):
        found.append(act.HoldBack())
    return found
