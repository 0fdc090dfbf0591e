"""The smart bot: a player's hints and stand-in, and the automatic Storyteller."""

from random import Random

from tabletale.engine.scenes import SceneAction
from tabletale.engine.seats import GM, Seat
from tabletale.games.pocket_odyssey import making, questions
from tabletale.games.pocket_odyssey.bots import instinct, tactics
from tabletale.games.pocket_odyssey.fight import spoils
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Hero
from tabletale.games.pocket_odyssey.story import approaches, quest, rulings, staging


def advise(scene: Scene, seat: Seat, rng: Random) -> SceneAction[Scene] | None:
    state = scene.state
    match questions.topic(scene, seat):
        case "turn":
            return instinct.take_turn(scene) if seat == GM else tactics.take_turn(scene, seat)
        case "background" | "powers" | "stats":
            return _grow(scene, state.heroes[seat])
        case "approach":
            return _approach(scene, state.heroes[seat])
        case "challenge":
            return rulings.RollChallenge()
        case "vote" | "tie":
            running = [state.heroes[one] for one in spoils.ballot(scene, seat)]
            return spoils.Vote(max(running, key=lambda hero: hero.slain + hero.swayed).id)
        case "quests":
            return quest.SetAside(_least_needed(scene))
        case "ruling":
            return rulings.Answer.legal(scene, seat)[0]
        case "staging":
            return staging.Begin() if scene.baddies else None
        case "event" if state.event.fought:
            return quest.Onward()
        case "event":
            return quest.Stage() if state.event.told else quest.Tell()
    return None


def _grow(scene: Scene, hero: Hero) -> SceneAction[Scene]:
    if not hero.made:
        return making.Deal()
    if not hero.spare_uses:
        return making.Raise(making.wisest_stat(scene, hero))
    powers = [held.card for held in scene.holding(hero, "power")]
    return making.Hone(max(powers, key=lambda key: scene.pack.cards[key].attacks))


def _approach(scene: Scene, hero: Hero) -> SceneAction[Scene]:
    """The likeliest, if it is no worse than even. Spending a power counts against it."""

    def promise(attempt: approaches.Try) -> float:
        finishing = approaches.finishes(scene, scene.approaches[attempt.approach])
        return attempt.odds(scene, hero).chance - 0.4 * bool(attempt.power) + 0.05 * finishing

    best = max(approaches.Try.legal(scene, hero.id), key=promise)
    return best if promise(best) >= 0.5 else approaches.HangBack()


def _least_needed(scene: Scene) -> str:
    """Of four cards in story order, two must fit the same part. One of those goes."""
    hand = scene.state.quests
    parts = [scene.pack.quests[key].fits for key in hand]
    return max(hand, key=lambda key: parts.count(scene.pack.quests[key].fits))
