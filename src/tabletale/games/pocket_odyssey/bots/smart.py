"""The smart bot: a player's hints and stand-in, and the automatic Storyteller."""

from tabletale.engine.seats import GM, Seat
from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey import heroes, options, rules
from tabletale.games.pocket_odyssey.bots import instinct, tactics
from tabletale.games.pocket_odyssey.fight import spoils
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Hero
from tabletale.games.pocket_odyssey.story import quest


def advise(scene: Scene, seat: Seat) -> act.AnyAction | None:
    state = scene.state
    match (rules.question(scene, seat) or "").partition(":")[0]:
        case "turn":
            return instinct.take_turn(scene) if seat == GM else tactics.take_turn(scene, seat)
        case "background" | "powers" | "stats":
            return _grow(scene, state.heroes[seat])
        case "approach":
            return _approach(scene, state.heroes[seat])
        case "challenge":
            return act.RollChallenge()
        case "vote" | "tie":
            return act.Vote(max(spoils.ballot(scene, seat), key=lambda one: state.heroes[one].slain))
        case "quests":
            return act.SetAside(_least_needed(scene))
        case "ruling":
            return _rule(scene)
        case "staging":
            return act.Begin() if scene.baddies else None
        case "event":
            return act.Onward() if state.event.fought else act.Stage() if state.event.told else act.Tell()
    return None


def _grow(scene: Scene, hero: Hero) -> act.AnyAction:
    if not hero.made:
        return act.Deal()
    if not hero.spare_uses:
        return act.Raise(heroes.wisest_stat(scene, hero))
    cards = scene.pack.cards
    powers = [held.card for held in hero.holding("power")]
    return act.Hone(max(powers, key=lambda key: any(effect.do == "attack" for effect in cards[key].effects)))


def _approach(scene: Scene, hero: Hero) -> act.AnyAction:
    """The likeliest, if it is no worse than even. Spending a power counts against it."""

    def promise(attempt: act.Try) -> float:
        return quest.odds_of(scene, hero, attempt).chance - 0.4 * bool(attempt.power)

    best = max(options.tries(scene, hero), key=promise)
    return best if promise(best) >= 0.5 else act.HangBack()


def _least_needed(scene: Scene) -> str:
    """Of four cards in story order, two must fit the same part. One of those goes."""
    hand = scene.state.quests
    parts = [scene.pack.quests[key].fits for key in hand]
    return max(hand, key=lambda key: parts.count(scene.pack.quests[key].fits))


def _rule(scene: Scene) -> act.AnyAction:
    request = scene.state.requests[0]
    if request.kind != "idea":
        return act.Answer("yes")
    challenge = act.SetChallenge(request.hero, "hard")
    return act.Answer("no") if rules.check(scene, GM, challenge) else challenge
