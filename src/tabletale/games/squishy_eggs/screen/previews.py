"""What an action would do, before it is confirmed."""

from tabletale.engine.offers import Preview
from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs import actions as act
from tabletale.games.squishy_eggs import combat, describe, ideas, items, monsters, movement, trials
from tabletale.games.squishy_eggs.content import Test
from tabletale.games.squishy_eggs.pieces import COIN
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Figure, Hero, Monster
from tabletale.kit.words import count, listed


def preview(scene: Scene, seat: Seat, action: act.AnyAction) -> Preview:
    figure = scene.mover(seat)
    if isinstance(action, act.Try):
        return _try(scene, seat, action)
    if isinstance(action, act.Move) and figure:
        return _move(scene, figure, action)
    if isinstance(action, act.Strike) and isinstance(figure, Monster):
        return _strike(scene, figure, action)
    if isinstance(action, act.EndTurn) and figure:
        return Preview(f"End {figure.name}’s turn?", _unspent(scene), "End turn", ["👋"])
    return _deed(scene, figure, action) if isinstance(figure, Hero) else _tool(scene, action)


def _unspent(scene: Scene) -> str:
    turn = scene.state.turn
    return (
        f"There {'is' if turn.actions == 1 else 'are'} still {count(turn.actions, 'action')} left."
        if turn and turn.actions
        else ""
    )


def _move(scene: Scene, figure: Figure, action: act.Move) -> Preview:
    path, steps = movement.route(scene, figure, action.at)
    turn, grid, text = scene.state.turn, scene.grid, count(steps or len(path) - 1, "step")
    if turn and steps is not None:
        paid_for = steps <= turn.steps
        text += ", left over from the last move." if paid_for else ", for one action."
        if isinstance(figure, Hero) and turn.actions > (not paid_for):
            names = dict.fromkeys(
                monster.name
                for weapon in figure.weapons.values()
                for at in combat.aims(scene, grid, figure, weapon, action.at)
                for monster in combat.caught(scene, grid, weapon, at)
            )
            text += f" Then you can attack {listed(list(names), 'or')}." if names else ""
    finds = [one.art for one in scene.place.sprites if one.at == action.at and one.sheet.found]
    goal = finds[0] if finds and isinstance(figure, Hero) else "👣"
    return Preview(f"Walk to {action.at}?", text, "Walk", [figure.art, goal], path=path)


def _attack(scene: Scene, hero: Hero, action: act.Attack) -> Preview:
    grid, weapon = scene.grid, hero.weapons[action.item]
    caught = combat.caught(scene, grid, weapon, action.at)
    defenses = [combat.defense(scene, grid, monster) for monster in caught]
    first, easiest = caught[0], min(defenses)
    if len(caught) > 1:
        target, text = f"{len(caught)} monsters", f"A hit does {weapon.damage} damage to each."
        text += f" {max(defenses) + 1} or more hits them all." * (max(defenses) > easiest)
    elif weapon.damage >= first.health:
        target, text = first.name, f"A hit does {weapon.damage} damage, enough to beat it."
    else:
        target, text = first.name, f"A hit takes {weapon.damage} of its {first.health} health."
    text += " Careful: it pops!" * any(monster.sheet.burst for monster in caught)
    text += " A friend is shielding it." * any(
        d > m.sheet.defense for d, m in zip(defenses, caught, strict=True)
    )
    return Preview(
        title=f"{weapon.name} at {target}?" if weapon.area else f"Attack {target}?",
        text=text,
        confirm="Roll!",
        pictures=[weapon.art, first.art],
        die=20,
        chance=combat.hit_chance(easiest),
        needs=f"{easiest + 1} or more hits",
        line=[hero.at, action.at],
        zone=grid.names(grid.within(action.at, weapon.area)) if weapon.area else [],
        hits=[monster.id for monster in caught],
    )


def _strike(scene: Scene, monster: Monster, action: act.Strike) -> Preview:
    attack, grid = monster.sheet.attacks[action.attack], scene.grid
    heroes = monsters.victims(scene, grid, monster, attack, action.at)
    zones = {
        "one": [],
        "line": grid.ray(monster.at, action.at, attack.range),
        "around": grid.names(grid.within(monster.at, attack.range)),
    }
    return Preview(
        title=f"{attack.name}{' on ' if heroes else ''}{listed([hero.name for hero in heroes])}?",
        text=describe.attack(scene.pack, attack).capitalize(),
        confirm="Do it",
        pictures=[monster.art, *(hero.art for hero in heroes[:1])],
        line=[monster.at, action.at] if action.at != monster.at else [],
        zone=zones[attack.shape],
        hits=[hero.id for hero in heroes],
    )


def _odds(shown: Preview, test: Test, heroes: list[Hero]) -> Preview:
    shown.chance, shown.needs = trials.chance(test, heroes), f"{test.target} or more succeeds"
    return shown


def _try(scene: Scene, seat: Seat, action: act.Try) -> Preview:
    idea, hero = scene.section.ideas[action.idea], scene.state.heroes[action.hero]
    test, sprite = ideas.test_of(scene, idea), ideas.subject(scene, idea, hero)
    notes = [
        f"It costs {idea.cost} gold." * bool(idea.cost),
        "Everyone goes on together. Is there anything left to do here?" * idea.onward,
        "It uses one action." * (scene.fighting and not idea.only_talk),
    ]
    shown = Preview(idea.label, "", "Let’s go!" if idea.onward else "Yes!", [hero.art, idea.art])
    shown.hits = [sprite.id] if sprite else []
    if test:
        rollers, sides = scene.standing if test.everyone else [hero], trials.die_for(hero, test.skill)
        who = "Everyone rolls" if len(rollers) > 1 else f"{hero.name} rolls a d{sides}"
        notes.insert(0, f"A test of {test.skill}. {who}.")
        _odds(shown, test, rollers)
        shown.confirm, shown.die = ("Roll!", sides) if seat in [one.id for one in rollers] else ("Try it", 0)
    if seat == GM and idea.text:
        notes.append(idea.text.strip().replace("{hero}", hero.name))
    shown.text = " ".join(filter(None, notes))
    return shown


def _deed(scene: Scene, hero: Hero, action: act.AnyAction) -> Preview:
    state = scene.state
    cost = " It uses one action." * scene.fighting
    match action:
        case act.Attack():
            return _attack(scene, hero, action)
        case act.Use(key):
            item = hero.items[key]
            healed = items.patients(scene, hero, item)
            sums = [
                f"{one.name}: {one.health} → {min(one.max_health, one.health + item.heal)} health."
                for one in healed
            ]
            text = " ".join(sums) or f"{describe.item(item).capitalize()}."
            return Preview(f"Use {item.name}?", text + cost, item.verb or "Use it", [item.art, hero.art])
        case act.Give(key, seat):
            item, friend = hero.items[key], state.heroes[seat]
            return Preview(
                f"Give {item.name} to {friend.name}?", cost.strip(), "Give it", [item.art, friend.art]
            )
        case act.Buy(key):
            item, price = scene.pack.items[key], scene.pack.chapter.store.wares[key]
            text = f"{state.gold} − {price} = {max(0, state.gold - price)} gold left in the purse."
            confirm = "Ask for it" if state.approve_purchases else "Buy it"
            return Preview(f"Buy {item.name} for {hero.name}?", text, confirm, [COIN, item.art])
        case act.Sell(key):
            item = hero.items[key]
            price = items.sale_price(scene, key, item)
            text = f"{state.gold} + {price} = {state.gold + price} gold in the purse."
            return Preview(f"Sell {item.name}?", text, "Sell it", [item.art, COIN])
        case act.Revive(seat):
            friend = state.heroes[seat]
            text = "It takes both actions. The die says how much health they get."
            return Preview(f"Help {friend.name} up?", text, "Roll!", [hero.art, friend.art], 4, hits=[seat])
        case act.RollTest() if state.trial:
            test = state.trial.test
            shown = Preview(f"Try to {test.name}?", f"A test of {test.skill}.", "Roll!", [hero.art])
            shown.die = trials.die_for(hero, test.skill)
            return _odds(shown, test, [hero])
        case act.GoAndSee(piece):
            [thing] = [one for one in scene.sights if one.id == piece]
            return Preview(thing.name, thing.sheet.text.strip(), "Go and see", [thing.art])
        case act.Tiptoe():
            return Preview("Tiptoe past?", "The fight ends, and there is no reward.", "Shhh!", ["🤫"])
    return Preview()


def _tool(scene: Scene, action: act.AnyAction) -> Preview:
    """Only the tools that are taken by a tap on a piece. The rest are filled in, which says enough."""
    thing = scene.piece(getattr(action, "piece", "") or getattr(action, "hero", ""))
    match action, thing:
        case act.Befriend(), Monster(sheet=sheet, id=piece):
            text = f"It stops fighting, stays on the map, and gives its {sheet.gold} gold."
            return Preview(f"Befriend {sheet.name}?", text, "Friends!", [sheet.art, "💖"], hits=[piece])
        case act.HandTurn(), Hero(name=name, art=art):
            title = f"Hand the turn to {name}?" if scene.fighting else f"Play for {name}?"
            return Preview(title, pictures=["👉", art])
        case act.HidePiece(hidden=hidden), _ if thing:
            title = f"Hide {thing.name} from the players?" if hidden else f"Reveal {thing.name}?"
            return Preview(title, pictures=[thing.art, "🙈" if hidden else "👀"], hits=[thing.id])
        case act.RemovePiece(), _ if thing:
            return Preview(f"Take {thing.name} off the map?", "It leaves no reward.", hits=[thing.id])
    return Preview()
