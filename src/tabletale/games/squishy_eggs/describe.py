"""Items and monsters in words, from their numbers, so that a card never disagrees with the rules."""

from tabletale.games.squishy_eggs.content import Item, MonsterAttack, MonsterKind, Pack
from tabletale.kit.words import count


def _joined(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def item(item: Item) -> str:
    """What it does.

    >>> item(Item("Ring of Fire", "🔥", damage=3, range=3, area=2))
    'range 3 · damage 3 · area 2'
    """
    return _joined(
        item.damage and f"range {item.range} · damage {item.damage}",
        item.heal and f"heals {item.heal}",
        item.area and f"area {item.area}",
        item.push and f"pushes {item.push}",
        item.actions and count(item.actions, "more action"),
        item.movement and f"moves {item.movement} more",
        item.armor and f"blocks {item.armor} damage",
        (item.once or item.usable) and "one use",
    )


def monster(sheet: MonsterKind, health: int | str) -> str:
    shield = sheet.shield
    return _joined(
        f"defense {sheet.defense} · health {health}",
        f"{'jumps' if sheet.jumps else 'moves'} {sheet.movement}" if sheet.movement else "stands still",
        sheet.strikes > 1 and f"attacks {sheet.strikes} times",
        sheet.burst and f"pops for {sheet.burst} damage when beaten",
        shield and f"+{shield.defense} defense to friends within {shield.range}",
        sheet.hunts != "nearest" and f"goes for the {sheet.hunts}",
    )


def attack(pack: Pack, attack: MonsterAttack) -> str:
    shape = {"one": "", "line": "in a line", "around": "all around"}[attack.shape]
    return _joined(
        attack.damage and f"damage {attack.damage}",
        attack.range > 1 and f"range {attack.range}",
        shape,
        attack.push and f"pushes {attack.push}",
        attack.steal and f"pinches {attack.steal} gold",
        attack.goo and f"leaves {pack.sprites[attack.goo].name}",
        attack.summon and f"calls {pack.monsters[attack.summon].name}",
        attack.mend and f"heals a friend by {attack.mend}",
    )


def attacks(pack: Pack, sheet: MonsterKind) -> str:
    """Each attack, and when the monster chooses it."""
    return " ".join(f"{one.name}: {_joined(attack(pack, one), _habit(one))}." for one in sheet.attacks)


def _habit(attack: MonsterAttack) -> str:
    return _joined(
        attack.catches > 1 and f"when it catches {attack.catches}",
        attack.every > 1 and f"every {attack.every} rounds",
        attack.when_hurt and "at half health",
    )
