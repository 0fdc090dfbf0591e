"""A player who never attacks, and tries ideas instead. It shows whether they are fair."""

from random import Random

from tabletale.engine.actions import Action
from tabletale.engine.contract import AnyGame
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey.cards.using import Use
from tabletale.games.pocket_odyssey.cards.vocabulary import Card
from tabletale.games.pocket_odyssey.content import Ploy
from tabletale.games.pocket_odyssey.fight import basics
from tabletale.games.pocket_odyssey.ideas import judging, targets
from tabletale.games.pocket_odyssey.ideas.moves import Improvise, check_moment
from tabletale.games.pocket_odyssey.ideas.targets import Target
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Baddy, State
from tabletale.games.pocket_odyssey.story import challenges

_GIVING_UP = 6
"""What it is worth to be rid of a baddy, in points of buffer."""
_FAR_OFF = 0.6


def _wear(scene: Scene, ploy: Ploy, target: Target) -> float:
    """The buffer that an idea takes, and each condition that the baddy does not have yet."""
    baddy = target.figure
    assert baddy is not None
    fresh = [one for one in ploy.effects if one.to != "self" and one.status not in baddy.statuses]
    conditions = sum(1.5 if one.status == "stunned" else 1 for one in fresh)
    return min(judging.sway(scene, ploy, target), baddy.dp) + conditions


def _harmless(card: Card) -> bool:
    return not any(effect.do in ("attack", "slay") for effect in card.effects)


def play(game: AnyGame, state: State, seat: Seat, rng: Random) -> Action | None:
    scene, hero = Scene(game.content, state), state.heroes[seat]
    if scene.active is not hero or scene.held_up or check_moment(scene, seat):
        return game.advise(state, seat, rng)
    advice = game.advise(state, seat, rng)
    if (
        isinstance(advice, Use)
        and scene.deck(advice.card) != "stunt"
        and _harmless(scene.pack.cards[advice.card])
    ):
        return advice
    foes = [one for one in targets.all_for(scene, hero).values() if one.kind == "baddy"]
    ploys = {key: ploy for key, ploy in scene.pack.ideas.items() if ploy.sways and ploy.goes != "beside"}
    arguments = ["", *(key for key in judging.aids(scene, hero) if scene.deck(key) != "power")]

    def worth(action: Improvise) -> float:
        ploy, target = ploys[action.ploy], action.about(scene, seat)
        assert isinstance(target.figure, Baddy)
        gain = _GIVING_UP if judging.gives_up(scene, ploy, target) else _wear(scene, ploy, target)
        gain *= 1 + scene.kind(target.figure).level / 4
        gain *= 1 if target.distance <= judging.FACE_TO_FACE else _FAR_OFF
        return gain * challenges.as_ruled(hero, action.ruling(scene, seat)).chance + rng.random() / 2

    tries = [Improvise(key, foe.id, aid=aid) for foe in foes[:5] for key in ploys for aid in arguments]
    return max(tries, key=worth) if tries else basics.EndTurn()
