"""An adventurer's attacks (SE-12 to SE-16), and helping up the fallen (SE-22)."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event, Pop
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Die, Sum, Tag, Term
from tabletale.games.squishy_eggs import movement, pieces, turns
from tabletale.games.squishy_eggs.actions import Attack, Revive
from tabletale.games.squishy_eggs.content import Item
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import ACTIONS_A_TURN, Figure, Hero, Monster
from tabletale.kit.squares import Grid, Square, Squares
from tabletale.kit.words import count, listed, tallied


def in_the_way(scene: Scene, grid: Grid, shooter: Figure, reach: int) -> Squares:
    """The figures that block a shot. The fallen lie flat, and befriended monsters duck."""
    if reach == 1:
        return 0
    state, found = scene.state, 0
    figures: list[Figure] = [*state.heroes.values(), *state.place.monsters]
    for figure in figures:
        if figure.health and figure is not shooter:
            found |= grid.bit[figure.at]
    return found


def defense(scene: Scene, grid: Grid, monster: Monster) -> int:
    """Its own, and the best of the shields that other monsters hold over it. A 20 always hits."""
    bonus = 0
    for other in scene.place.monsters:
        shield = other.sheet.shield
        if shield and other is not monster and grid.distance(other.at, monster.at) <= shield.range:
            bonus = max(bonus, shield.defense)
    return min(19, monster.sheet.defense + bonus)


def hit_chance(defense: int) -> float:
    """A d20 must be strictly above the defense.

    >>> hit_chance(6)
    0.7
    """
    return (20 - defense) / 20


def caught(scene: Scene, grid: Grid, weapon: Item, at: Square) -> list[Monster]:
    zone = grid.within(at, weapon.area)
    return [monster for monster in scene.place.monsters if zone & grid.bit[monster.at]]


def aims(scene: Scene, grid: Grid, hero: Hero, weapon: Item, start: Square) -> list[Square]:
    """The squares that this weapon could be aimed at from `start`, so as to catch a monster."""
    useful, area = 0, weapon.area
    for monster in scene.place.monsters:
        useful |= grid.within(monster.at, area) if area else grid.bit[monster.at]
    useful &= grid.within(start, weapon.range) & ~grid.solid
    if not useful:
        return []
    figures = in_the_way(scene, grid, hero, weapon.range)
    return [square for square in grid.names(useful) if grid.sees(start, square, figures)]


def check_attack(scene: Scene, seat: Seat, action: Attack) -> Refusal | None:
    if refusal := turns.check_turn(scene, seat) or movement.check_square(scene, action.at):
        return refusal
    hero, grid = scene.state.heroes[seat], scene.grid
    weapon = hero.weapons.get(action.item)
    if weapon is None:
        return Refusal(f"{hero.name} has no such weapon.")
    if not caught(scene, grid, weapon, action.at):
        return Refusal(f"There is no monster {'near enough to that square' if weapon.area else 'there'}.")
    distance = grid.distance(hero.at, action.at)
    if distance > weapon.range:
        reach = f"{weapon.name} reaches {count(weapon.range, 'square')}"
        return Refusal(f"Too far! {reach}, and that is {distance} away.", waivable=True)
    figures = in_the_way(scene, grid, hero, distance)
    if grid.bit[action.at] & grid.solid or not grid.sees(hero.at, action.at, figures):
        return Refusal("Something is in the way. Find a clear line first.", waivable=True)
    return turns.check_pay(scene)


def attack(scene: Scene, seat: Seat, action: Attack, ctx: Context) -> None:
    hero, grid = scene.state.heroes[seat], scene.grid
    weapon = hero.weapons[action.item]
    targets = [(monster, defense(scene, grid, monster)) for monster in caught(scene, grid, weapon, action.at)]
    names = listed(tallied(monster.name for monster, _ in targets))
    [roll] = ctx.roll(seat, [20], f"to hit {names}")
    turns.pay(scene)
    hero.seasoned = True
    if weapon.once:
        hero.part_with(action.item)

    hit = [monster for monster, needed in targets if roll > needed]
    result = f"hits {listed(tallied(monster.name for monster in hit))}" if hit else f"misses {names}"
    ctx.say(
        Event(
            f"{hero.name} {result}.",
            weapon.art,
            roll=_arithmetic(f"{hero.name}’s {weapon.name}", roll, [needed for _, needed in targets]),
            pops=[Pop(monster.id, "Miss", "plain") for monster, needed in targets if roll <= needed],
            sound="hit" if hit else "miss",
        )
    )
    for monster in hit:
        pieces.wound(scene, monster, weapon.damage, hero, ctx)
        if weapon.push and monster.health:
            pieces.push(scene, monster, hero.at, weapon.push, ctx)


def _arithmetic(title: str, roll: int, defenses: list[int]) -> Sum:
    hits = sum(roll > needed for needed in defenses)
    if hits == len(defenses):
        sign, result = ">", Tag("Hit", "good")
    elif hits:
        sign, result = "vs", Tag(f"{hits} of {len(defenses)} hit", "good")
    else:
        sign, result = "≤", Tag("Miss", "bad")
    against = ", ".join(map(str, sorted(set(defenses))))
    return Sum(
        title, [Die(20, roll)], [Term(str(roll), "rolled"), Term(sign), Term(against, "defense")], result
    )


def check_revive(scene: Scene, seat: Seat, action: Revive) -> Refusal | None:
    if refusal := turns.check_turn(scene, seat):
        return refusal
    fallen = scene.state.heroes.get(action.hero)
    if fallen is None or fallen.health:
        return Refusal("Only a friend who has fallen needs helping up.")
    if scene.grid.distance(scene.state.heroes[seat].at, fallen.at) > 1:
        return Refusal(f"Stand right next to {fallen.name} to help them up.", waivable=True)
    if not turns.can_pay(scene, ACTIONS_A_TURN):
        return Refusal(f"Helping {fallen.name} up takes both actions. Do it next turn.", waivable=True)
    return None


def revive(scene: Scene, seat: Seat, action: Revive, ctx: Context) -> None:
    state = scene.state
    hero, fallen, bonus = state.heroes[seat], state.heroes[action.hero], state.revive_bonus
    [roll] = ctx.roll(seat, [4], f"to help {fallen.name} up")
    turns.pay(scene, ACTIONS_A_TURN)
    fallen.health = min(fallen.max_health, roll + bonus)
    if state.round:
        state.gone.append(fallen.id)
    terms = [Term(str(roll), "rolled"), *([Term("+"), Term(str(bonus), "extra")] if bonus else [])]
    ctx.say(
        Event(
            f"{hero.name} helps {fallen.name} up, with {fallen.health} health.",
            "🤝",
            roll=Sum(f"{hero.name} helps", [Die(4, roll)], terms, Tag(f"{fallen.health} health", "good")),
            pops=[Pop(fallen.id, f"+{fallen.health}", "good", fallen.health)],
            sound="heal",
        )
    )


def help_up_the_fallen(scene: Scene, ctx: Context) -> None:
    """With no monster about it costs nothing, so the nearest friend does it and no child sits out."""
    for fallen in scene.state.heroes.values():
        if not fallen.health:
            distances = {hero.id: scene.grid.distance(hero.at, fallen.at) for hero in scene.standing}
            helper = min(distances, key=distances.__getitem__)
            movement.stroll_up_to(scene, scene.state.heroes[helper], fallen.at, ctx)
            revive(scene, helper, Revive(fallen.id), ctx)
