"""What each seat sees, built up from what it may know."""

from collections.abc import Iterator

from tabletale.engine import widgets as w
from tabletale.engine.contract import Character, Recap
from tabletale.engine.seats import GM, Seat
from tabletale.engine.stubs import leaflet
from tabletale.games.pocket_odyssey import heroes
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.cards.vocabulary import STATS, Deck
from tabletale.games.pocket_odyssey.fight import spoils
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.screen import chart, ending, faces, prompts
from tabletale.games.pocket_odyssey.state import EVENTS, Baddy, Hero
from tabletale.games.pocket_odyssey.story import approaches, quest
from tabletale.kit.words import capital, count, listed


def view(scene: Scene, seat: Seat) -> w.View:
    """A Storyteller looks over the shoulder of whoever is in the spotlight."""
    state, acting = scene.state, prompts.in_the_spotlight(scene)
    hero = state.heroes.get((acting or "") if seat == GM else seat)
    seen = w.View(_place(scene), prompts.prompt(scene, seat), acting=acting)
    seen.leaflets = [
        leaflet("Quest", "🚩", _quest, scene, seat),
        leaflet("Heroes", "🦸", lambda: [_cards_of(scene, one, seat) for one in scene.party]),
    ]
    # Outside a fight, a Storyteller needs telling whose cards are on show.
    now = scene.active if state.fight else hero if seat == GM else None
    seen.party = [faces.sheet(scene, one, one.id == seat, one is now) for one in state.heroes.values()]
    choice = _choice(scene, seat, hero)
    if state.fight and not (choice and seat != GM):
        seen.stage, seen.side = [chart.chart(scene, seat)], [chart.roster(scene), w.Log()]
        seen.leaflets.append(leaflet("Fight", "⚔️", chart.cards_in_play, scene))
    elif choice:
        # On a phone, the log would take the room that a player's third card needs.
        seen.stage, seen.side = [choice], [w.Log()] if seat == GM and state.phase != "making" else []
    else:
        seen.stage, seen.side = [_page(scene, seat, hero)], [w.Log()] if state.human else []
    cards = _hand(scene, hero) if hero else _baddy_cards(scene)
    seen.hand = [w.Hand("hand", cards, folds=not choice and seat != GM)] if cards else []
    return seen


def _hand(scene: Scene, hero: Hero) -> list[w.Card]:
    """It leaves out what is on the table to be chosen from, and in a fight what only matters in the story."""
    if heroes.pending(scene, hero) == "powers":
        return []
    away: set[Deck | None] = {"power", "skill"} if hero.choices else set()
    ruled = {scene.deck(held.card) for held in hero.cards if scene.pack.cards[held.card].when != "used"}
    if hero.on_map:
        away = set() if "flaw" in ruled else {"flaw"}
    cards = [card for card in faces.hand(scene, hero, "whole") if scene.deck(card.id) not in away]
    if "skill" not in ruled if hero.on_map else hero.choices:
        cards.remove(faces.background_card(scene, hero.background))
    return cards


def _baddy_cards(scene: Scene) -> list[w.Card]:
    """For a seat with no hero's cards to show. A baddy's ability is played from here."""
    active = scene.active
    cards = {baddy.kind: faces.baddy_card(scene, baddy.kind) for baddy in scene.baddies}
    if isinstance(active, Baddy):
        cards[active.kind].looks = ["now"]
    return list(cards.values())


def _place(scene: Scene) -> str:
    state = scene.state
    title = scene.pack.prizes[state.prize].title
    if scene.fighting:
        return f"Event {state.event.number} of {EVENTS} · round {scene.fight.round}"
    return f"{title} · event {state.event.number} of {EVENTS}" if state.event.number else title


def _choice(scene: Scene, seat: Seat, hero: Hero | None) -> w.Hand | None:
    """The cards laid out to pick from, if that is what is being asked."""
    state = scene.state
    if seat == GM and len(state.quests) > EVENTS:
        return w.Hand(
            "choice", [faces.quest_card(scene, key) for key in state.quests], title="Your quest cards"
        )
    if hero and (step := heroes.pending(scene, hero)) and not scene.mover(hero.id):
        if step == "background":
            backgrounds = [faces.background_card(scene, key) for key in hero.choices]
            return w.Hand("choice", backgrounds, title="1 of 3: keep a background")
        if step == "powers":
            powers = [faces.held_card(scene, held, flavour=True) for held in scene.holding(hero, "power")]
            return w.Hand(
                "choice", powers, title="Improve a power" if hero.made else "2 of 3: choose your powers"
            )
        title = "A level gained!" if hero.made else "3 of 3: place your stat points"
        return w.Hand("choice", [faces.stat_card(hero, stat) for stat in STATS], title=title)
    if ballot := spoils.ballot(scene, hero.id if hero else seat):
        return w.Hand(
            "choice", [_candidate(state.heroes[one]) for one in ballot], title="Most valuable player"
        )
    return None


def _candidate(hero: Hero) -> w.Card:
    deeds = [f"Slew {count(hero.slain, 'baddy', 'baddies')}."] * bool(hero.slain)
    deeds += [f"Sent {count(hero.swayed, 'baddy', 'baddies')} home."] * bool(hero.swayed)
    text = " ".join(deeds) or "Helped in other ways."
    return w.Card(f"vote:{hero.id}", hero.name, hero.art, text=text, colour=hero.colour)


def _page(scene: Scene, seat: Seat, hero: Hero | None) -> w.Book:
    state, event, prize = scene.state, scene.state.event, scene.pack.prizes[scene.state.prize]
    blocks: list[w.Block] = []
    picture, title, text, label = f"picture+{prize.art}", prize.title, state.narration, "The story so far"
    if event.told and not event.fought:
        picture, title, label = f"view+{state.quests[event.number - 1]}", scene.quest.name, "What do you try?"
        text = "\n".join(filter(None, [quest.fill(scene, scene.quest.scene), state.narration]))
        blocks = [*quest.asides(scene)]
        blocks += [*(_approach(scene, number, hero) for number in scene.approaches), *_consequences(scene)]
        blocks += _cast(scene) if hero and scene.pack.ideas else []
    elif seat == GM and state.phase == "event" and not event.fought:
        card, label = scene.quest, "Your quest card"
        blocks = [w.Row("prompt", card.name, art=card.art, note=card.prompt)]
        blocks += [w.Secret(quest.theft(scene))] if event.number == 1 else []
        blocks.append(w.Secret(quest.fill(scene, card.scene)))
        text = text or "Tell them where they are, in the card’s words or in your own."
    else:
        blocks = [*_chronicle(scene)]
    blocks += [w.Secret(state.notes)] if seat == GM and state.notes else []
    text = text or _lull(scene)
    return w.Book(
        "page", f"scene:{picture}", title, text, str(event.number or ""), prize.title, label, blocks
    )


def _lull(scene: Scene) -> str:
    if scene.state.phase == "making":
        return "Every quest needs heroes. They are being dealt from the cards just now."
    if not scene.state.event.fought:
        return "The Storyteller sets the scene. Listen!"
    if scene.state.fought and not scene.state.fought[-1].won:
        return "You count your bruises, and agree to call it a brilliant withdrawal."
    return "The dust settles. You strike a pose, in case anyone is painting."


def _approach(scene: Scene, number: int, hero: Hero | None) -> w.Row:
    approach = scene.approaches[number]
    row = w.Row(f"approach:{number}", quest.fill(scene, approach.name), art=approach.art)
    row.note = f"{approach.difficulty.capitalize()}, and calls for {approach.knack}."
    if approaches.finishes(scene, approach):
        row.note = f"{approaches.NO_FIGHT} {row.note}"
    if hero and hero.id in scene.trying:
        odds = approaches.Try(number).odds(scene, hero)
        powers = [scene.pack.cards[key].name for key in approaches.helpful_powers(scene, hero, approach)]
        row.note += "".join(f" {why}." for why in (*odds.reasons, *(f"{name} could help" for name in powers)))
        tone: w.Tone = "good" if odds.chance > 0.5 else "plain" if odds.chance == 0.5 else "bad"
        row.tag = w.Tag(f"{odds.chance:.0%}", tone=tone)
    return row


def _cast(scene: Scene) -> list[w.Row]:
    """Each can be tapped, for an idea about it."""
    cast = enumerate(scene.quest.cast)
    return [
        w.Row(f"cast:{n}", capital(one.name), art=one.art, note="Have an idea about this?") for n, one in cast
    ]


def _chronicle(scene: Scene) -> Iterator[w.Row]:
    if number := scene.state.quiet_event:
        yield w.Row("quiet", f"Event {number}: no fight", art="🕊️", note="Finished by talk, stealth or wit.")
    for n, fight in enumerate(scene.state.fought, 1):
        title, art = (f"Fight {n}: won", "🏆") if fight.won else (f"Fight {n}: lost", "🩹")
        yield w.Row(f"fight:{n}", title, art=art, note=count(fight.rounds, "round"))


def _consequences(scene: Scene) -> Iterator[w.Row]:
    for n, one in enumerate(scene.state.consequences):
        rule = wording.story_rule(scene.pack, one.effects, scene.state.heroes[one.hero].name)
        yield w.Row(
            f"consequence:{n}", one.name, art="👍" if one.good else "👎", note=f"In the next fight: {rule}"
        )


def _quest(scene: Scene, seat: Seat) -> list[w.AnyWidget]:
    state, prize, cards = scene.state, scene.pack.prizes[scene.state.prize], scene.pack.quests
    blocks: list[w.Block] = []
    if seat == GM or not state.human:
        blocks.append(w.Passage(quest.theft(scene), art=prize.art))
    if seat == GM:
        blocks += [w.Secret(f"{cards[key].name}. {cards[key].prompt}") for key in state.quests]
        blocks += [w.Secret(state.notes)] if state.notes else []
    note = "Win the last fight, and lose no more than one. Then each hero whose secret goal is done has won."
    return [w.Guide("quest", "The quest", prize.title, [*blocks, *_chronicle(scene)], note=note)]


def _cards_of(scene: Scene, hero: Hero, seat: Seat) -> w.Hand:
    cards = faces.hand(scene, hero, "whole" if seat in (GM, hero.id) else "open")
    return w.Hand(
        f"cards:{hero.id}", cards, title=hero.name, note=f"With {listed([*hero.gear.values()])}.", look="tray"
    )


def character(scene: Scene, seat: Seat) -> Character:
    hero = scene.state.heroes[seat]
    return Character(hero.name, faces.portrait(hero), note=scene.pack.background(hero.background).name)


def recap(scene: Scene) -> Recap:
    state, names = scene.state, listed([hero.name for hero in scene.state.heroes.values()])
    if figure := scene.active:
        text = f"{names} face {count(len(scene.baddies), 'baddy', 'baddies')}. It is {figure.name}’s turn."
    elif state.phase == "making":
        text = "The heroes are being made."
    elif state.phase == "over":
        text = ending.who_won(scene)
    else:
        text = f"{names}: {count(sum(fight.won for fight in state.fought), 'fight')} won so far."
    return Recap(scene.pack.prizes[state.prize].title, text)
