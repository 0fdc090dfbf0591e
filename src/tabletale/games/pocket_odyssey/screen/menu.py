"""A player's moves as things to tap."""

from msgspec.structs import replace

from tabletale.engine.offers import AnyField, ChoiceField, Menu, Offer, Option, PictureField, TextField, Verb
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey import options, rules
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.screen import chart, fight_menu
from tabletale.games.pocket_odyssey.state import Hero
from tabletale.games.pocket_odyssey.story import quest, rulings

IDEA, NAME, ITEM = Verb("idea", "Idea", "💡"), Verb("name", "Name", "✏️"), Verb("my-item", "Item", "🎒")


def menu(scene: Scene, seat: Seat) -> Menu:
    hero = scene.state.heroes[seat]
    found = fight_menu.menu(scene, seat)
    found.offers += filter(None, (offer(scene, seat, action) for action in options.legal(scene, seat)))
    found.offers += allowed(scene, seat, [*_pleas(scene, hero), *_own_touches(scene, hero)])
    found.verbs += [verb for verb in (IDEA, NAME, ITEM) if any(one.verb == verb.id for one in found.offers)]
    return found


def allowed(scene: Scene, seat: Seat, offers: list[Offer]) -> list[Offer]:
    """These are built whatever the moment, and the rules say which of them fit it."""
    return [
        one
        for one in offers
        if isinstance(one.action, act.AnyAction) and not rules.check(scene, seat, one.action)
    ]


def offer(scene: Scene, seat: Seat, action: act.AnyAction) -> Offer | None:
    """The control for an answer outside a turn."""
    pack, heroes = scene.pack, scene.state.heroes
    match action:
        case act.KeepBackground(key):
            return Offer(
                f"Be the {pack.background(key).name}", action, pack.background(key).art, [f"background:{key}"]
            )
        case act.Hone(key):
            return Offer(f"One more use of {pack.cards[key].name}", action, pack.cards[key].art, [key])
        case act.Raise(stat):
            return Offer(f"Raise {stat.capitalize()}", action, "⭐", [f"stat:{stat}"])
        case act.Deal():
            return Offer(
                "Deal me a hero" if heroes[seat].choices else "Deal the rest", action, "🎲", main=True
            )
        case act.TakeNewb():
            return Offer("Take the Newb card", action, pack.newb.background.art, short="Newb card")
        case act.Vote(one):
            return Offer(f"Vote for {chart.told_apart(heroes[one])}", action, "🏅", [f"vote:{one}"])
        case act.Try(number, power):
            approach = quest.approaches(scene)[number]
            name, how = (
                quest.fill(scene, approach.name),
                f"With {pack.cards[power].name}" if power else "Just try",
            )
            art = pack.cards[power].art if power else approach.art
            return Offer(f"{name}. {how}" if power else name, action, art, [f"approach:{number}"], short=how)
        case act.HangBack():
            return Offer("Hang back", action, "✋")
        case act.RollChallenge():
            return Offer("Face the challenge", action, "🎲", main=True)
    return None


def _pleas(scene: Scene, hero: Hero) -> list[Offer]:
    """What can be put to a human Storyteller."""
    what = TextField("what", "What do you try?", act.LONGEST_IDEA, 2)
    label = "Custom action" if scene.fighting else "Try something"
    aids = [
        Option(key, name, "🎒" if key == rulings.ITEM else "🎓")
        for key, name in rulings.arguments(scene, hero.id).items()
    ]
    case: list[AnyField] = [
        ChoiceField("card", "What helps?", aids),
        TextField("why", "Because…", act.LONGEST_IDEA, 2),
    ]
    pleas = [
        Offer(label, act.Propose("Something daring"), "💡", verb=IDEA.id, fields=[what]),
        Offer("Argue for a skill", act.Argue(aids[0].value), "🎓", fields=case),
    ]
    if not scene.fighting:
        cards = {held.card: scene.pack.cards[held.card] for held in hero.cards}
        pleas += [Offer(f"Use {card.name}", act.Use(key), card.art, [key]) for key, card in cards.items()]
    return pleas


def _own_touches(scene: Scene, hero: Hero) -> list[Offer]:
    """They are at hand while the hero is being made, and in a drawer afterwards."""
    gallery = list(dict.fromkeys(background.art for background in scene.pack.backgrounds.values()))
    names = {"name": "Name", "armor": "Armor", "melee": "Melee weapon", "ranged": "Ranged weapon"}
    looks: list[AnyField] = [
        PictureField("art", "Picture", gallery),
        *(TextField(key, label, act.LONGEST_NAME) for key, label in names.items()),
    ]
    knacks = [Option(knack, knack.capitalize(), art) for knack, art in wording.KNACKS.items()]
    use: list[AnyField] = [
        TextField("text", "What does it do?", act.LONGEST_IDEA, 2),
        ChoiceField("knack", "It helps with", knacks),
    ]
    item, gear = scene.pack.items[hero.item.item], hero.gear
    describe = act.Describe(hero.name, hero.art, gear["armor"], gear["melee"], gear["ranged"])
    propose = act.ProposeItem(hero.item.text, hero.item.knack)
    offers = [
        Offer("Name your hero and gear", describe, NAME.art, verb=NAME.id, fields=looks),
        Offer(f"Say what the {item.name} does", propose, item.art, verb=ITEM.id, fields=use),
    ]
    return [replace(one, verb="", drawer="Hero") for one in offers] if hero.made else offers
