"""The smart bot. It knows what a player can see: the map, the sheets, and the face of each idea."""

from random import Random

from tabletale.engine.scenes import SceneAction
from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs import instinct, store, turns
from tabletale.games.squishy_eggs.bots import tactics
from tabletale.games.squishy_eggs.content import Item
from tabletale.games.squishy_eggs.dungeon_master import MoveOn
from tabletale.games.squishy_eggs.ideas import Try
from tabletale.games.squishy_eggs.my_idea.improvising import Allow, FollowGuide
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero
from tabletale.games.squishy_eggs.store import Buy
from tabletale.games.squishy_eggs.trials import RollTest

POTIONS_TO_CARRY = 2


def advise(scene: Scene, seat: Seat, rng: Random) -> SceneAction[Scene] | None:
    state = scene.state
    if seat == GM and state.ending is None and scene.monsters_turn:
        return instinct.next_step(scene, scene.acting_monster)
    if turns.ask(scene, seat) is None:
        return None
    if state.trial:
        return RollTest()
    if state.proposal:
        return [*FollowGuide.legal(scene, seat), *Allow.legal(scene, seat)][0]
    if seat == GM and state.requests:
        return store.Approve.legal(scene, seat)[0]
    if seat == GM:
        return None if scene.fighting else explore(scene, seat, rng) or MoveOn()
    hero = state.heroes[seat]
    if scene.fighting:
        return tactics.fight(scene, hero)
    return shop(scene, hero) or explore(scene, seat, rng)


def explore(scene: Scene, seat: Seat, rng: Random) -> Try | None:
    """Everything once, a test a few times, and only then the way onward."""
    best: dict[str, Try] = {}
    for attempt in Try.legal(scene, seat):
        best.setdefault(attempt.idea, attempt)

    def reluctance(attempt: Try) -> int:
        idea = scene.section.ideas[attempt.idea]
        if scene.place.tries.get(idea.test, 0) >= tactics.PATIENCE:
            return 3
        return idea.onward + (idea.onward and idea.id in scene.place.taken)

    least = min(map(reluctance, best.values()), default=None)
    keenest = [attempt for attempt in best.values() if reluctance(attempt) == least]
    return rng.choice(keenest) if keenest else None


def shop(scene: Scene, hero: Hero, *, weapons: bool = True) -> Buy | None:
    """One who buys no `weapons` has the gold for another potion."""
    if not scene.section.store or any(request.hero == hero.id for request in scene.state.requests):
        return None
    wares = scene.pack.chapter.store.wares
    affordable = [
        item
        for item in wares
        if wares[item] <= scene.state.gold and (weapons or not scene.pack.items[item].damage)
    ]
    worth = {
        item: _worth(scene, hero, scene.pack.items[item], POTIONS_TO_CARRY + (not weapons))
        for item in affordable
    }
    wanted = max(worth, key=worth.__getitem__, default=None)
    return Buy(wanted) if wanted and worth[wanted] > 0 else None


def _worth(scene: Scene, hero: Hero, item: Item, potions: int) -> float:
    """How much better off this adventurer would be with it."""
    if item.heal:
        carried = _potions(hero)
        # The purse is everyone's, so nobody takes seconds before all have had firsts.
        fair = carried < potions and carried <= min(map(_potions, scene.state.heroes.values()))
        return min(item.heal, hero.max_health) / 10 / (1 + carried) if fair else 0
    if item.damage and not item.once:
        best = max((_power(weapon) for weapon in hero.weapons.values() if not weapon.once), default=0)
        return _power(item) - best * 1.1
    return 2 * (item.armor - hero.armor) if item.armor else 0


def _potions(hero: Hero) -> int:
    return sum(1 for carried in hero.bag if carried.item.heal)


def _power(weapon: Item) -> float:
    return weapon.damage * (1 + 0.4 * weapon.area) * (1 + 0.12 * min(weapon.range - 1, 4))
