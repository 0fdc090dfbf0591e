"""An adventurer's actions as things to tap."""

from collections import Counter

from tabletale.engine.offers import (
    ANY_SQUARE,
    AnyField,
    Attempt,
    ChoiceField,
    Menu,
    Offer,
    Option,
    PictureField,
    TextField,
    Verb,
)
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Card, Tag
from tabletale.games.squishy_eggs import actions as act
from tabletale.games.squishy_eggs import combat, describe, ideas, items, movement, party, rules, trials
from tabletale.games.squishy_eggs.content import Item
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.screen import view
from tabletale.games.squishy_eggs.state import Figure, Hero
from tabletale.kit.squares import Squares

WALK = Verb("walk", "Walk", "👣", "Tap a square to go there.")


def menu(scene: Scene, hero: Hero) -> Menu:
    legal = rules.legal_actions(scene, hero.id)
    offers = [
        *_attacks(scene, hero, [action for action in legal if isinstance(action, act.Attack)]),
        *(offer for action in legal if (offer := _offer(scene, hero, action))),
        *shared_offers(scene, hero, legal),
    ]
    _point_the_way(scene, hero, offers)
    if not scene.state.trial:
        offers += [*_sights(scene, offers), _make_hero(scene, hero)]
    answered = {thing for offer in offers for thing in offer.on}
    attempts = [one for one in _attempts(scene, hero) if one.on not in answered]
    return Menu(offers, _verbs(scene, hero), attempts)


def shared_offers(scene: Scene, figure: Figure | None, legal: list[act.AnyAction]) -> list[Offer]:
    """Walking, ideas and ending a turn, which a human dungeon master does too."""
    tries = [action for action in legal if isinstance(action, act.Try)]
    pieces = {idea.id: [thing.id for thing in things] for idea, things in ideas.about(scene)} if tries else {}
    offers = [_try(scene, action, pieces[action.idea]) for action in tries]
    turn, grid = scene.state.turn, scene.grid
    if figure is None or scene.state.trial:
        return offers
    paid_for = movement.destinations(scene, grid, figure, turn.steps) if turn and turn.steps else -1
    for action in legal:
        if isinstance(action, act.Move):
            offer = Offer(f"Walk to {action.at}", action, WALK.art, [action.at], WALK.id, short="Walk")
            if turn:
                offer.mark = "step" if paid_for & grid.bit[action.at] else "far"
            offers.append(offer)
        elif isinstance(action, act.EndTurn) and turn:
            offers.append(Offer("End turn", action, "👋", verb="done", main=not turn.actions))
    return offers


def _try(scene: Scene, action: act.Try, pieces: list[str]) -> Offer:
    idea, hero = scene.section.ideas[action.idea], scene.state.heroes[action.hero]
    test = ideas.test_of(scene, idea)
    on = [view.idea_id(idea.id), *pieces]
    if test and not test.everyone and not scene.fighting and len(scene.state.heroes) > 1:
        short = f"{hero.name} (d{trials.die_for(hero, test.skill)})"
        return Offer(f"{idea.label} ({hero.name})", action, hero.art, on, short=short)
    return Offer(idea.label, action, idea.art, on)


def _weapon_verb(item: str) -> str:
    return f"weapon:{item}"


def _attacks(scene: Scene, hero: Hero, attacks: list[act.Attack]) -> list[Offer]:
    """Strongest first. A tap on a monster finds, for each weapon, the aim that catches most with it."""
    grid, weapons = scene.grid, hero.weapons
    caught = {attack: combat.caught(scene, grid, weapons[attack.item], attack.at) for attack in attacks}

    def strength(attack: act.Attack) -> tuple[bool, int, bool]:
        weapon = weapons[attack.item]
        damage = sum(min(weapon.damage, monster.health) for monster in caught[attack])
        return not weapon.once, damage, scene.figure_at(attack.at) in caught[attack]

    offers, claimed = [], set()
    for attack in sorted(attacks, key=strength, reverse=True):
        weapon = weapons[attack.item]
        first_for = [monster.id for monster in caught[attack] if (attack.item, monster.id) not in claimed]
        claimed |= {(attack.item, monster) for monster in first_for}
        if weapon.area:
            label = f"Aim {weapon.name} at {attack.at}"
        else:
            label = f"Attack {caught[attack][0].name} at {attack.at} with {weapon.name}"
        on = [attack.at, *first_for]
        offers.append(Offer(label, attack, weapon.art, on, _weapon_verb(attack.item), [], weapon.name, "aim"))
    return offers


def _offer(scene: Scene, hero: Hero, action: act.AnyAction) -> Offer | None:
    state = scene.state
    match action:
        case act.Use(item):
            thing = hero.items[item]
            return Offer(
                f"Use {thing.name}", action, thing.art, [_bag(item)], "bag", short=thing.verb or "Use"
            )
        case act.Give(item, seat):
            friend = state.heroes[seat]
            label = f"Give {hero.items[item].name} to {friend.name}"
            return Offer(label, action, friend.art, [_bag(item)], "bag", short=f"Give to {friend.name}")
        case act.Sell(item):
            short = f"Sell for {items.sale_price(scene, item, hero.items[item])}"
            return Offer(f"Sell {hero.items[item].name}", action, "🪙", [_bag(item)], "bag", short=short)
        case act.Buy(item):
            thing = scene.pack.items[item]
            return Offer(f"Buy {thing.name}", action, thing.art, [_ware(item)], "shop", short="Buy")
        case act.Revive(seat):
            return Offer(f"Help {state.heroes[seat].name} up", action, "🤝", [seat], short="Help up")
        case act.RollTest():
            return Offer(f"Roll for {hero.name}", action, "🎲", main=True)
        case act.Tiptoe():
            return Offer("Tiptoe past", action, "🤫")
    return None


def _bag(item: str) -> str:
    return f"bag:{item}"


def _ware(item: str) -> str:
    return f"ware:{item}"


def _point_the_way(scene: Scene, hero: Hero, offers: list[Offer]) -> None:
    """A tap on something out of reach offers the walk that brings it within reach, or at least nearer."""
    walks = {offer.action.at: offer for offer in offers if isinstance(offer.action, act.Move)}
    if not walks or not scene.fighting:
        return
    grid = scene.grid
    # An idea about a monster is no reason not to walk up to it.
    answered = {
        thing for offer in offers for thing in offer.on[: 1 if isinstance(offer.action, act.Try) else None]
    }
    ways = movement.walk(scene, grid, hero, movement.ANY_DISTANCE)
    vacant = scene.vacant(grid)
    for things, goals in _goals(scene, hero):
        goal = ways.closest(goals & vacant) if answered.isdisjoint(things) else None
        along = [square for square in ways.path(goal) if square in walks] if goal else []
        if along and not goals & grid.bit[hero.at]:
            walks[along[-1]].on += things


def _goals(scene: Scene, hero: Hero) -> list[tuple[list[str], Squares]]:
    """Things worth walking to, each with the squares from which something can be done about it."""
    grid, turn = scene.grid, scene.state.turn
    if not (turn and turn.actions):
        return []
    reach = max((weapon.range for weapon in hero.weapons.values() if not weapon.once), default=1)
    figures = combat.in_the_way(scene, grid, hero, reach)
    goals = [
        ([friend.id], grid.within(friend.at, 1))
        for friend in scene.state.heroes.values()
        if not friend.health
    ]
    for monster in scene.place.monsters:
        near = grid.names(grid.within(monster.at, reach))
        goals.append(([monster.id], grid.squares(at for at in near if grid.sees(at, monster.at, figures))))
    for idea in [] if scene.state.human_dm else ideas.open_ideas(scene):
        if sprite := ideas.subject(scene, idea, hero):
            goals.append(([view.idea_id(idea.id), sprite.id], grid.within(sprite.at, 1)))
    return goals


def _sights(scene: Scene, offers: list[Offer]) -> list[Offer]:
    """A tap on anyone or anything is answered, whether or not the guide has an idea about it."""
    if scene.fighting:
        return []
    answered = {*view.keepers(scene), *(thing for offer in offers for thing in offer.on)}
    return [
        Offer(
            f"Go and see {thing.name} at {thing.at}",
            act.GoAndSee(thing.id),
            "👀",
            [thing.id],
            short="Go and see",
        )
        for thing in scene.sights
        if thing.id not in answered
    ]


def _make_hero(scene: Scene, hero: Hero) -> Offer:
    fields: list[AnyField] = [
        PictureField("art", "Picture", party.portraits(scene.pack)),
        TextField("name", "Name", act.LONGEST_NAME),
    ]
    if not hero.seasoned:
        classes = [
            Option(class_id, one.name, one.art, f"{one.text} Health {one.health}, moves {one.movement}.")
            for class_id, one in scene.pack.classes.items()
        ]
        fields.append(ChoiceField("hero_class", "Class", classes))
    fields.append(TextField("story", "Story", act.LONGEST_STORY, lines=3))
    action = act.MakeHero(hero.name, hero.art, hero.story, hero.hero_class)
    inviting = not (hero.seasoned or scene.fighting or scene.state.visited)
    label = f"Make {hero.name} your own"
    return Offer(label, action, "🖍️", fields=fields, short="My hero", drawer="" if inviting else "Party")


def _card(card_id: str, item: Item, corner: Tag | None) -> Card:
    return Card(card_id, item.name, item.art, item.text, describe.item(item), corner)


def _verbs(scene: Scene, hero: Hero) -> list[Verb]:
    state = scene.state
    counts = Counter(carried.id for carried in hero.bag)
    cards = [
        _card(_bag(key), item, Tag(f"×{counts[key]}", "dark") if counts[key] > 1 else None)
        for key, item in hero.items.items()
    ]
    portrait = Card(f"about:{hero.id}", hero.name, hero.art, hero.story, f"Best at tests of {hero.good_at}")
    bag = Verb("bag", "Bag", "🎒", f"What {hero.name} carries.", [*cards, portrait], on=[hero.id])
    if state.trial or rules.question(state, hero.id) is None:
        return [bag]
    verbs = [WALK]
    if state.turn and state.turn.actions:
        words = Counter(weapon.verb for weapon in hero.weapons.values())
        for key, weapon in hero.weapons.items():
            label = weapon.verb if weapon.verb and words[weapon.verb] == 1 else weapon.name
            aim = "Tap a square to aim at." if weapon.area else "Tap a monster."
            verbs.append(
                Verb(_weapon_verb(key), label, weapon.art, f"{weapon.name}: {describe.item(weapon)}. {aim}")
            )
    verbs.append(bag)
    if scene.section.store:
        verbs.append(_shop(scene))
    if state.turn:
        verbs.append(Verb("done", "Done", "👋"))
    return verbs


def _shop(scene: Scene) -> Verb:
    store, gold = scene.pack.chapter.store, scene.state.gold
    cards = [
        _card(_ware(item), scene.pack.items[item], Tag(f"{price} gold", "now" if price <= gold else "plain"))
        for item, price in store.wares.items()
    ]
    greeting = f"{store.name}. {store.greeting.strip()} The purse has {gold} gold."
    return Verb("shop", "Shop", scene.pack.sprites[store.keeper].art, greeting, cards, on=view.keepers(scene))


def _attempts(scene: Scene, hero: Hero) -> list[Attempt]:
    state, seat = scene.state, hero.id
    attempts = [Attempt(ANY_SQUARE, act.Move(""), WALK.id)]
    if scene.fighting:
        attempts += [Attempt(ANY_SQUARE, act.Attack(item, ""), _weapon_verb(item)) for item in hero.weapons]
    for item in sorted(hero.weapons, key=lambda item: -hero.weapons[item].range)[:1]:
        attempts += [Attempt(monster.id, act.Attack(item, monster.at)) for monster in scene.place.monsters]
    attempts += [Attempt(one.id, act.Revive(one.id)) for one in state.heroes.values() if not one.health]
    attempts += [Attempt(_bag(key), act.Use(key), "bag") for key, item in hero.items.items() if item.usable]
    if scene.section.store:
        attempts += [Attempt(_ware(item), act.Buy(item), "shop") for item in scene.pack.chapter.store.wares]
    return attempts + ([] if state.human_dm else idea_attempts(scene, seat))


def idea_attempts(scene: Scene, hero: Seat) -> list[Attempt]:
    return [Attempt(view.idea_id(idea.id), act.Try(idea.id, hero)) for idea in ideas.open_ideas(scene)]
