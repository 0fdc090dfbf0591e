"""An adventurer's attacks (SE-12 to SE-16), and helping up the fallen (SE-22)."""

from collections.abc import Iterator
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Pop
from tabletale.engine.offers import ANY_SQUARE, Attempt, Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Die, Sum, Tag, Term
from tabletale.games.squishy_eggs import movement, pieces, trials, turns
from tabletale.games.squishy_eggs.aiming import caught, defense, hit_chance, in_range, in_the_way
from tabletale.games.squishy_eggs.scene import OFF_THE_MAP, Scene
from tabletale.games.squishy_eggs.state import ACTIONS_A_TURN
from tabletale.kit.squares import Square
from tabletale.kit.words import count, listed, tallied


def weapon_verb(item: str) -> str:
    return f"weapon:{item}"


class Attack(SceneAction[Scene], frozen=True):
    during = During(("turn",), otherwise="There is no monster there.")

    item: str
    at: Square

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if self.at not in scene.grid.xy:
            return OFF_THE_MAP
        hero, grid = scene.state.heroes[seat], scene.grid
        weapon = hero.weapons.get(self.item)
        if weapon is None:
            return Refusal(f"{hero.name} has no such weapon.")
        if not caught(scene, grid, weapon, self.at):
            return Refusal(f"There is no monster {'near enough to that square' if weapon.area else 'there'}.")
        distance = grid.distance(hero.at, self.at)
        if distance > weapon.range:
            reach = count(weapon.range, "square")
            return Refusal(
                f"Too far! {weapon.name} reaches {reach}, and that is {distance} away.", waivable=True
            )
        figures = in_the_way(scene, grid, hero, distance)
        if grid.bit[self.at] & grid.solid or not grid.sees(hero.at, self.at, figures):
            return Refusal("Something is in the way. Find a clear line first.", waivable=True)
        return turns.check_pay(scene)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero, grid = scene.state.heroes[seat], scene.grid
        weapon = hero.weapons[self.item]
        targets = [
            (monster, defense(scene, grid, monster)) for monster in caught(scene, grid, weapon, self.at)
        ]
        names = listed(tallied(monster.name for monster, _ in targets))
        roll, dice = trials.throw(hero, 20, f"to hit {names}", ctx)
        turns.pay(scene)
        hero.seasoned = True
        if hero.pose == "hidden":
            hero.pose = ""
        if weapon.once:
            hero.part_with(self.item)

        hit = [monster for monster, needed in targets if roll > needed]
        struck = listed(tallied(monster.name for monster in hit))
        text = f"{hero.name} hits {struck}." if hit else f"{hero.name} misses {names}."
        first = hit[0] if hit else targets[0][0]
        if not hit:
            text += " " + scene.next_line(f"{first.kind} missed", first.sheet.missed, once=True)
        elif first.health > weapon.damage:
            text += " " + scene.next_line(f"{first.kind} hurt", first.sheet.hurt, once=True)
        arithmetic = _arithmetic(
            f"{hero.name}’s {weapon.name}", roll, dice, [needed for _, needed in targets]
        )
        misses = [Pop(monster.id, "Miss", tone="plain") for monster, needed in targets if roll <= needed]
        ctx.tell(text.strip(), art=weapon.art, roll=arithmetic, pops=misses, sound="hit" if hit else "miss")
        for monster in hit:
            pieces.wound(scene, monster, weapon.damage, hero, ctx)
            if weapon.push and monster.health:
                pieces.push(scene, monster, hero.at, weapon.push, ctx)

    @classmethod
    def candidates(cls, scene: Scene, seat: Seat) -> list[Self]:
        hero, grid, found = scene.state.heroes[seat], scene.section.bare_grid, []
        for key, weapon in hero.weapons.items() if scene.turn.actions else ():
            for at in in_range(scene, grid, weapon, hero.at):
                found.append(cls(key, at))
        return found

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        """Strongest first. A tap on a monster finds, for each weapon, the aim that catches most with it."""
        grid, weapons = scene.grid, scene.state.heroes[seat].weapons
        catch = {one: caught(scene, grid, weapons[one.item], one.at) for one in cls.legal(scene, seat)}

        def strength(attack: Self) -> tuple[bool, int, bool]:
            weapon = weapons[attack.item]
            damage = sum(min(weapon.damage, monster.health) for monster in catch[attack])
            return not weapon.once, damage, scene.figure_at(attack.at) in catch[attack]

        claimed: set[tuple[str, str]] = set()
        for attack in sorted(catch, key=strength, reverse=True):
            weapon, at = weapons[attack.item], attack.at
            first_for = [monster.id for monster in catch[attack] if (attack.item, monster.id) not in claimed]
            claimed |= {(attack.item, monster) for monster in first_for}
            direct = f"Attack {catch[attack][0].name} at {at} with {weapon.name}"
            label, verb = f"Aim {weapon.name} at {at}" if weapon.area else direct, weapon_verb(attack.item)
            yield Offer(
                label, attack, art=weapon.art, on=[at, *first_for], verb=verb, short=weapon.name, mark="aim"
            )

    @classmethod
    def attempts(cls, scene: Scene, seat: Seat) -> Iterator[Attempt]:
        weapons = scene.state.heroes[seat].weapons
        if scene.fighting and weapons:
            yield from (Attempt(ANY_SQUARE, cls(item, ""), verb=weapon_verb(item)) for item in weapons)
            longest = max(weapons, key=lambda item: weapons[item].range)
            yield from (Attempt(monster.id, cls(longest, monster.at)) for monster in scene.place.monsters)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        hero, grid = scene.state.heroes[seat], scene.grid
        weapon = hero.weapons[self.item]
        targets = caught(scene, grid, weapon, self.at)
        defenses = [defense(scene, grid, monster) for monster in targets]
        first, easiest = targets[0], min(defenses)
        if len(targets) > 1:
            name, text = f"{len(targets)} monsters", f"A hit does {weapon.damage} damage to each."
            text += f" {max(defenses) + 1} or more hits them all." * (max(defenses) > easiest)
        elif weapon.damage >= first.health:
            name, text = first.name, f"A hit does {weapon.damage} damage, enough to beat it."
        else:
            name, text = first.name, f"A hit takes {weapon.damage} of its {first.health} health."
        text += " Careful: it pops!" * any(monster.sheet.burst for monster in targets)
        text += " A friend is shielding it." * (defenses != [monster.sheet.defense for monster in targets])
        return Preview(
            title=f"{weapon.name} at {name}?" if weapon.area else f"Attack {name}?",
            text=text,
            confirm="Roll!",
            pictures=[weapon.art, first.art],
            die=20,
            chance=hero.with_luck(hit_chance(easiest)),
            needs=f"{easiest + 1} or more hits",
            line=[hero.at, self.at],
            zone=grid.names(grid.within(self.at, weapon.area)) if weapon.area else [],
            hits=[monster.id for monster in targets],
        )


def _arithmetic(title: str, roll: int, dice: list[Die], defenses: list[int]) -> Sum:
    hits = sum(roll > needed for needed in defenses)
    if hits == len(defenses):
        sign, result = ">", Tag("Hit", tone="good")
    elif hits:
        sign, result = "vs", Tag(f"{hits} of {len(defenses)} hit", tone="good")
    else:
        sign, result = "≤", Tag("Miss", tone="bad")
    against = Term(", ".join(map(str, sorted(set(defenses)))), label="defense")
    return Sum(title, dice, [Term(str(roll), label="rolled"), Term(sign), against], result)


class Revive(SceneAction[Scene], frozen=True):
    during = During(("turn",))

    hero: Seat

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        fallen = scene.state.heroes.get(self.hero)
        if fallen is None or fallen.health:
            return Refusal("Only a friend who has fallen needs helping up.")
        if scene.distance(scene.state.heroes[seat].at, fallen.at) > 1:
            return Refusal(f"Stand right next to {fallen.name} to help them up.", waivable=True)
        if not turns.can_pay(scene, ACTIONS_A_TURN):
            return Refusal(f"Helping {fallen.name} up takes both actions. Do it next turn.", waivable=True)
        return None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state = scene.state
        hero, fallen, bonus = state.heroes[seat], state.heroes[self.hero], state.revive_bonus
        [roll] = ctx.roll(seat, [4], f"to help {fallen.name} up")
        turns.pay(scene, ACTIONS_A_TURN)
        fallen.health = health = min(fallen.max_health, roll + bonus)
        if state.round:
            state.gone.append(fallen.id)
        terms = [
            Term(str(roll), label="rolled"),
            *([Term("+"), Term(str(bonus), label="extra")] if bonus else []),
        ]
        arithmetic = Sum(f"{hero.name} helps", [Die(4, roll)], terms, Tag(f"{health} health", tone="good"))
        text, pop = f"{hero.name} helps {fallen.name} up, with {health} health.", f"+{health}"
        ctx.tell(
            text,
            art="🤝",
            roll=arithmetic,
            pops=[Pop(fallen.id, pop, tone="good", health=health)],
            sound="heal",
        )

    @classmethod
    def candidates(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [cls(hero.id) for hero in scene.state.heroes.values() if not hero.health]

    @classmethod
    def attempts(cls, scene: Scene, seat: Seat) -> list[Attempt]:
        return [Attempt(one.hero, one) for one in cls.candidates(scene, seat)]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return Offer(
            f"Help {scene.state.heroes[self.hero].name} up", self, art="🤝", on=[self.hero], short="Help up"
        )

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        hero, friend = scene.state.heroes[seat], scene.state.heroes[self.hero]
        text = "It takes both actions. The die says how much health they get."
        return Preview(
            title=f"Help {friend.name} up?",
            text=text,
            confirm="Roll!",
            pictures=[hero.art, friend.art],
            die=4,
            hits=[friend.id],
        )


def help_up_the_fallen(scene: Scene, ctx: Context) -> None:
    """With no monster about it costs nothing, so the nearest friend does it and no child sits out."""
    for fallen in scene.state.heroes.values():
        if not fallen.health:
            distances = {hero.id: scene.distance(hero.at, fallen.at) for hero in scene.standing}
            helper = min(distances, key=distances.__getitem__)
            movement.stroll_up_to(scene, scene.state.heroes[helper], fallen.at, ctx)
            Revive(fallen.id).apply(scene, helper, ctx)
