"""A human Storyteller's moves and tools as things to tap."""

from typing import get_args

from msgspec.structs import replace

from tabletale.engine.offers import (
    AnyField,
    ChoiceField,
    Menu,
    NumberField,
    Offer,
    Option,
    PointField,
    TextField,
    Verb,
)
from tabletale.engine.seats import GM
from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey import options, rules
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.cards.vocabulary import STATS, Difficulty
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.screen import chart, faces, fight_menu
from tabletale.games.pocket_odyssey.screen import menu as player_menu
from tabletale.games.pocket_odyssey.state import EVENTS, PIECE, Baddy, Figure, Hero
from tabletale.games.pocket_odyssey.story import challenges

DIFFICULTIES: dict[Difficulty, str] = dict(zip(get_args(Difficulty), ["🙂", "😬", "🤯"], strict=True))
EDGES = [
    Option("", "Neither", "🎲"),
    Option("advantage", "Advantage", "👍"),
    Option("disadvantage", "Disadvantage", "👎"),
]
_ANSWERS = {
    "skill": {"yes": "It counts as a skill", "otherwise": "It gives advantage", "no": "Nice try"},
    "card": {"yes": "Allow it", "otherwise": "Spend it, and I will rule", "no": "Not here"},
    "item": {"yes": "Approve", "no": "Think again"},
    "idea": {"no": "Not now"},
}


def menu(scene: Scene) -> Menu:
    found = fight_menu.menu(scene, GM)
    moves = options.legal(scene, GM)
    if scene.state.phase == "event" and not moves:
        moves = [act.Stage(), act.Onward()]
    offers = [
        *filter(None, (_move(scene, action) for action in moves)),
        *_challenges(scene),
        *_story_tools(scene),
    ]
    if scene.party:
        offers.append(_gift(scene))
    if scene.state.fight:
        taken = scene.taken()
        places = chart.places(chart.landmarks(scene), lambda at: scene.plane.vacant(at, taken))
        offers += _fight_tools(scene)
        offers += [tool for figure in scene.figures for tool in _piece_tools(scene, figure, places)]
        found.verbs += _trays(scene)
    offers += [tool for hero in scene.party for tool in _hero_tools(hero)]
    found.offers += player_menu.allowed(scene, GM, offers)
    return found


def _trays(scene: Scene) -> list[Verb]:
    """The decks that a fight is laid out from."""
    kinds = sorted(scene.pack.baddies, key=lambda key: scene.pack.baddies[key].level)
    cards = [replace(faces.baddy_card(scene, key), id=f"add:baddy:{key}") for key in kinds]
    baddies = Verb("baddies", "Baddies", "👹", "Tap a baddy to bring it on.", cards)
    if scene.fighting:
        return [replace(baddies, drawer="Fight")]
    laid = scene.fight.maps
    maps = [faces.map_card(scene, key) for key in dict.fromkeys([*laid, *scene.pack.maps])]
    return [baddies, Verb("maps", "Maps", "🗺️", "Tap a card to lay it down, or to take it up.", maps)]


def _move(scene: Scene, action: act.AnyAction) -> Offer | None:
    state, event = scene.state, scene.state.event
    match action:
        case act.SetAside(key):
            return Offer(f"Set aside {scene.pack.quests[key].name}", action, "🗑️", [f"quest:{key}"])
        case act.Tell():
            return Offer("Read the scene", action, "📖", main=True)
        case act.Stage():
            ready = event.told and not event.fought and rules.waits_for(scene, GM)
            return Offer("Set up a fight", action, "⚔️", main=ready, short="Fight")
        case act.Onward():
            label = "Finish the quest" if event.number == EVENTS or scene.failed else "Next event"
            return Offer(label, action, "🚩", main=event.fought, drawer="" if event.fought else "Story")
        case act.Begin():
            return Offer("Begin the fight", action, "🎲", main=True)
        case act.Answer(verdict):
            art = {"yes": "👍", "otherwise": "⚖️", "no": "✋"}[verdict]
            return Offer(_ANSWERS[state.requests[0].kind][verdict], action, art, main=verdict == "yes")
        case act.Vote():
            return player_menu.offer(scene, GM, action)
    return None


def _challenges(scene: Scene) -> list[Offer]:
    """Two taps: how hard, then who. An idea that is waiting says who, and takes one."""
    state = scene.state
    if state.requests and state.requests[0].kind != "idea":
        return []
    if state.requests:
        hero = state.requests[0].hero
        return [
            Offer(how.capitalize(), act.SetChallenge(hero, how), art) for how, art in DIFFICULTIES.items()
        ]
    fields: list[AnyField] = [
        _who(scene),
        _yes_or_no("skilled", "Does one of their skills fit?"),
        ChoiceField("edge", "With", EDGES),
    ]
    return [
        Offer(
            f"{how.capitalize()} challenge",
            act.SetChallenge(state.spotlight, how),
            art,
            fields=fields,
            short=how.capitalize(),
            drawer="Challenge" if scene.fighting or how == "normal" else "",
        )
        for how, art in DIFFICULTIES.items()
    ]


def _who(scene: Scene) -> ChoiceField:
    def option(hero: Hero) -> Option:
        skills = ", ".join(skill.name for skill in challenges.skills(scene, hero).values())
        return Option(hero.id, hero.name, hero.art, skills)

    return ChoiceField("hero", "Who?", [option(hero) for hero in scene.party])


def _gift(scene: Scene) -> Offer:
    gifts = [Option(f"loot:{key}", card.name, card.art) for key, card in scene.pack.loot.items()]
    gifts += [Option(f"power:{key}", card.name, card.art) for key, card in scene.pack.powers.items()]
    fields: list[AnyField] = [_who(scene), ChoiceField("card", "Which?", gifts)]
    gift = act.GiveCard(scene.party[0].id, gifts[0].value)
    return Offer("Give a card", gift, "🎁", fields=fields, drawer="Story")


def _story_tools(scene: Scene) -> list[Offer]:
    state = scene.state
    words, notes = (
        TextField("text", label, act.LONGEST_STORY, 6) for label in ("What happens?", "Only you see these")
    )
    who = "Play the baddies myself" if state.machine_plays else "Let the computer play the baddies"
    on_turn = scene.mover(GM) is not None
    return [
        Offer("Narrate", act.Narrate("Suddenly…"), "🗣️", fields=[words], drawer="Story"),
        Offer("Private notes", act.KeepNotes(state.notes), "🔒", fields=[notes], drawer="Story"),
        Offer("End the quest: won", act.EndQuest(True), "🏆", drawer="Story"),
        Offer("End the quest: failed", act.EndQuest(False), "🥀", drawer="Story"),
        Offer("Call it off", act.CallOff(), "✋", drawer="" if state.challenge else "Fight"),
        Offer(
            who,
            act.Delegate(not state.machine_plays),
            "🤖",
            short="Computer plays" * on_turn,
            drawer="" if on_turn else "Fight",
        ),
    ]


def _tool(figure: Figure, short: str, art: str, action: act.AnyAction, *fields: AnyField) -> Offer:
    return Offer(
        f"{short}: {chart.told_apart(figure)}", action, art, [figure.id], fields=list(fields), short=short
    )


def _number(key: str, label: str) -> NumberField:
    return NumberField(key, label, 0, 20)


def _yes_or_no(key: str, label: str) -> ChoiceField:
    return ChoiceField(key, label, [Option(False, "No", "✖️"), Option(True, "Yes", "✔️")])


def _hero_tools(hero: Hero) -> list[Offer]:
    dp, attack, defense, special = (
        min(20, number) for number in (hero.dp, *map(hero.stats.__getitem__, STATS))
    )
    edit = act.EditHero(hero.id, dp, attack, defense, special, hero.wounded, hero.goal_done)
    numbers = [_number("dp", "DP"), *(_number(stat, stat.capitalize()) for stat in STATS)]
    flags = [_yes_or_no("wounded", "Wounded?"), _yes_or_no("goal_done", "Goal done?")]
    return [
        _tool(
            hero, "Next roll", "👍", act.GiveEdge(hero.id, "advantage"), ChoiceField("edge", "With", EDGES)
        ),
        _tool(hero, "Change", "✏️", edit, *numbers, *flags),
        _tool(hero, "Rest", "🏕️", act.Rest(hero.id)),
    ]


def _piece_tools(scene: Scene, figure: Figure, places: list[Option]) -> list[Offer]:
    plane = scene.plane
    whole = [(0.0, 0.0), (plane.width, 0.0), (plane.width, plane.height), (0.0, plane.height)]
    where = PointField("at", "Where?", [whole], "piece", PIECE / 2, places, piece=figure.id)
    # An invisible baddy may be standing under another piece.
    spot = plane.nearest_vacancy(figure.at, scene.taken(figure)) or figure.at
    states = [
        Option(status, f"Not {status}" if status in figure.statuses else status.capitalize(), gloss.art)
        for status, gloss in wording.STATUSES.items()
        if status != "fortified"
    ]
    status = (
        ChoiceField("status", "It becomes", states),
        NumberField("turns", "Turns (0 for the whole fight)", 0, 9),
    )
    tools = [
        _tool(figure, "Move", "🫳", act.MovePiece(figure.id, spot), where),
        _tool(figure, "Condition", "💫", act.SetStatus(figure.id, "stunned", 1), *status),
        _tool(figure, "Extra action", "⚡", act.HandTurn(figure.id)),
    ]
    if isinstance(figure, Baddy):
        edit = act.EditBaddy(figure.id, min(20, figure.dp), min(20, scene.attack_of(figure)))
        change = _tool(figure, "Change", "✏️", edit, _number("buffer", "Buffer"), _number("attack", "Attack"))
        return [*tools, change, _tool(figure, "Remove", "🧹", act.RemovePiece(figure.id))]
    pile = PointField("at", "Where does it lie?", [whole], "circle", PIECE / 2, places)
    return [
        *tools,
        _tool(figure, "Take gear", "🎒", act.PartFromGear(figure.id, (plane.width / 2, 20.0)), pile),
    ]


def _map_offer(scene: Scene, key: str) -> Offer:
    """A card goes down on the right. If the table is full, the one on the left makes room."""
    name, laid = scene.pack.maps[key].name, scene.fight.maps
    if key in laid:
        label, maps = f"Take up {name}", [one for one in laid if one != key]
    else:
        label, maps = f"Lay down {name}", [*laid, key][-act.MOST_MAPS :]
    return Offer(label, act.LayMaps(tuple(maps)), "🗺️", [f"map:{key}"], "maps")


def _fight_tools(scene: Scene) -> list[Offer]:
    return [
        *(_map_offer(scene, key) for key in scene.pack.maps if not scene.fighting),
        Offer("Suggest other baddies", act.Suggest(), "🔄", short="Suggest"),
        Offer("End the fight: won", act.EndFight(True), "🏆", drawer="Fight"),
        Offer("End the fight: lost", act.EndFight(False), "🏳️", drawer="Fight"),
        *(
            Offer(f"Bring on {kind.name}", act.AddBaddy(key), kind.art, [f"add:baddy:{key}"], "baddies")
            for key, kind in scene.pack.baddies.items()
        ),
    ]
