"""What a seat sees: the party's sheets, the map and the guide (SE-5, SE-27)."""

from collections.abc import Iterable, Iterator
from functools import reduce
from hashlib import sha256
from operator import or_

from tabletale.engine.contract import Character, Outcome, Recap
from tabletale.engine.events import Ambience
from tabletale.engine.seats import GM, Seat
from tabletale.engine.sharing import shared
from tabletale.engine.stubs import leaflet
from tabletale.engine.widgets import (
    AnyWidget,
    Art,
    Block,
    Board,
    Counter,
    Face,
    Guide,
    Heading,
    Log,
    Passage,
    Piece,
    Pips,
    Row,
    Secret,
    Sheet,
    Stat,
    Tag,
    View,
)
from tabletale.games.squishy_eggs import aiming, describe, ideas, movement, store, trials, turns
from tabletale.games.squishy_eggs.content import USUAL_QUESTION, Ground, Idea, Note, Read, Section, Test
from tabletale.games.squishy_eggs.dungeon_master import PURSE
from tabletale.games.squishy_eggs.my_idea import soft_spots, targets, winning_over
from tabletale.games.squishy_eggs.personality import TRAITS
from tabletale.games.squishy_eggs.pieces import COIN
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.screen import prompts
from tabletale.games.squishy_eggs.state import Hero, Monster, Sprite
from tabletale.games.squishy_eggs.terrain import name_of, sides, tiles
from tabletale.kit.squares import Square
from tabletale.kit.words import count, listed, tallied

_AMBIENCES: dict[Ground, Ambience] = {
    "grass": "meadow",
    "marsh": "marsh",
    "sand": "shore",
    "snow": "heights",
    "cave": "cave",
    "floor": "indoors",
    "cloud": "heights",
}
_BADGES = {
    "hidden": ("🤫", "hidden"),
    "high": ("🧗", "up high"),
    "swimming": ("🏊", "swimming"),
    "lucky": ("🍀", "lucky"),
    "sheltered": ("🛡️", "sheltered"),
}


def view(scene: Scene, seat: Seat) -> View:
    state = scene.state
    acting = _acting(scene)
    mine = seat if seat in state.heroes else acting or state.spotlight
    sheets = [_sheet(scene, hero, hero.id == mine) for hero in state.heroes.values()]
    return View(
        subtitle=scene.pack.chapter.title + (f" · round {state.round}" if state.round else ""),
        prompt=prompts.prompt(scene, seat),
        party=[*sheets, Counter(PURSE, "Party purse", COIN, state.gold, unit="gold")],
        stage=[_board(scene, seat == GM, state.turn.figure if state.turn else mine)],
        side=[_guide(scene, seat == GM), Log()],
        leaflets=[leaflet("Guide", "🤫", _read_ahead, scene.section)]
        if seat == GM and scene.section.guide
        else [],
        lead="stage" if scene.fighting else "side",
        acting=acting,
        private=seat == GM,
    )


def _acting(scene: Scene) -> Seat | None:
    state = scene.state
    if state.trial:
        return state.trial.waiting[0]
    if state.proposal:
        return None
    if state.turn:
        return state.turn.figure if state.turn.figure in state.heroes else None
    return state.next_to_choose or state.spotlight


def character(scene: Scene, seat: Seat) -> Character:
    hero = scene.state.heroes[seat]
    return Character(hero.name, Face(hero.art, colour=hero.colour), note=hero.class_name)


@shared
def _sheet(scene: Scene, hero: Hero, mine: bool) -> Sheet:
    turn = scene.state.turn
    stats = []
    if turn and turn.figure == hero.id:
        if turn.steps:
            stats.append(Stat(str(turn.steps), f"{'step' if turn.steps == 1 else 'steps'} left", art="👣"))
        stats.append(
            Stat(
                str(turn.actions), f"{'action' if turn.actions == 1 else 'actions'} left", art="⚡", now=True
            )
        )
    return Sheet(
        id=hero.id,
        title=hero.name,
        subtitle=f"{hero.class_name} · moves {hero.movement}",
        face=Face(hero.art, colour=hero.colour),
        tag=_standing(scene, hero),
        tracks=[Pips("Health", hero.health, hero.max_health)],
        rows=_belongings(scene, hero),
        stats=stats,
        now=bool(stats) or (mine and turn is None),
        mine=mine,
    )


def _standing(scene: Scene, hero: Hero) -> Tag | None:
    state = scene.state
    if not hero.health:
        return Tag("Fallen", tone="bad")
    if state.trial:
        return Tag("To roll", tone="now") if hero.id in state.trial.waiting else None
    if state.turn is None:
        return None
    if state.turn.figure == hero.id:
        return Tag("Now", tone="now")
    if hero.id in state.gone:
        return Tag("Done", tone="good")
    return Tag("Next") if turns.yet_to_go(scene)[:1] == [hero] else None


@shared
def _belongings(scene: Scene, hero: Hero) -> list[Row]:
    """The best weapon in full, and the rest by name."""
    if not hero.bag:
        return []
    best = max(hero.bag, key=lambda one: (not one.item.once, one.item.damage * (1 + one.item.area)))
    rows = [Row(f"{hero.id}:weapon", best.item.name, art=best.item.art, note=describe.item(best.item))]
    if rest := tallied(carried.item.name for carried in hero.bag if carried is not best):
        rows.append(Row(f"{hero.id}:bag", ", ".join(rest), art="🎒"))
    return rows


def map_key(section: Section) -> str:
    return sha256(f"{section.ground}{section.rows}{section.walls}".encode()).hexdigest()[:16]


@shared
def _board(scene: Scene, for_dm: bool, follow: str) -> Board:
    state, place, section, grid = scene.state, scene.place, scene.section, scene.grid
    now = state.turn.figure if state.turn else follow
    pieces = [
        *(_sprite(sprite) for sprite in place.sprites),
        *(_friend(pal) for pal in place.friends),
        *(_monster(scene, one, now) for one in place.monsters),
        *(_hero(hero, now) for hero in state.heroes.values()),
    ]
    if for_dm:
        pieces += map(_hidden, place.hidden)
    bubbles = _bubbles(scene, for_dm)
    for piece in pieces:
        piece.bubble = bubbles.get(piece.id, "")
    return Board(
        id="map",
        label=section.name,
        columns=grid.columns,
        rows=grid.rows,
        backdrop=place.photograph or section.picture or f"scene:{map_key(section)}",
        pieces=pieces,
        features=_features(scene),
        follow=follow,
    )


@shared
def _bubbles(scene: Scene, for_dm: bool) -> dict[str, Art]:
    """What can be done with each piece, for those who cannot read the guide."""
    bubbles = dict.fromkeys(store.keepers(scene), COIN)
    if for_dm or not scene.state.human_dm:
        for idea, things in reversed(ideas.about(scene)):
            plain = "👣" if idea.onward else "❗"
            bubbles |= {thing.id: plain if idea.art == thing.art else idea.art for thing in things}
    return bubbles


@shared
def _features(scene: Scene) -> dict[Square, str]:
    """What a screen reader says of the terrain. Of a large map, it has what is near the party."""
    grid, terrain = scene.grid, tiles(scene.section.rows)
    squares: Iterable[Square] = terrain
    if grid.large:
        near = (grid.within(hero.at, movement.NEARBY) for hero in scene.state.heroes.values())
        squares = grid.names(reduce(or_, near))
    features = {
        square: name_of(terrain[square], scene.section.ground)
        for square in squares
        if not terrain[square].walkable
    }
    listed = set(squares) if scene.section.walls else ()
    for one, other in map(sides, scene.section.walls):
        for here, there in ((one, other), (other, one)):
            if here in listed:
                features[here] = ", ".join(filter(None, [features.get(here), f"wall towards {there}"]))
    return features


def _sprite(sprite: Sprite) -> Piece:
    label = sprite.name + ", slow going" * sprite.sheet.slows
    return Piece(sprite.id, sprite.at, sprite.art, label, base="none", status=[*filter(None, [sprite.mood])])


def _friend(pal: Monster) -> Piece:
    return Piece(
        pal.id, pal.at, pal.art, f"{pal.name}, a friend", base="heart", status=[*filter(None, [pal.mood])]
    )


def _hidden(thing: Monster | Sprite) -> Piece:
    piece = Piece(thing.id, thing.at, thing.art, f"{thing.name}, hidden", base="none", ghost=True)
    if isinstance(thing, Monster):
        piece.base, piece.health = "spiked", thing.health
    return piece


def _monster(scene: Scene, monster: Monster, now: str) -> Piece:
    label = f"{monster.name}, {monster.health} health, defense {aiming.defense(scene, scene.grid, monster)}"
    piece = Piece(monster.id, monster.at, monster.art, label + ", dazed" * monster.dazed, base="spiked")
    piece.health, piece.now = monster.health, monster.id == now
    piece.status = [*filter(None, [monster.mood or "💫" * monster.dazed])]
    if monster.grumps_lost:
        left = winning_over.grumps_left(scene, monster)
        piece.badge = f"{monster.grumps_lost}/{monster.grumps_lost + left}"
        piece.label += f", {count(left, 'grump')} to go"
    return piece


def _hero(hero: Hero, now: str) -> Piece:
    states = filter(None, [hero.pose, "lucky" * hero.lucky, "sheltered" * hero.sheltered])
    badges = dict(_BADGES[state] for state in states)
    label = ", ".join([hero.name, f"{hero.health} health" if hero.health else "fallen", *badges.values()])
    piece = Piece(hero.id, hero.at, hero.art, label, colour=hero.colour, status=list(badges))
    piece.now, piece.down = hero.id == now, not hero.health
    return piece


@shared
def _guide(scene: Scene, for_dm: bool) -> Guide:
    """With a human dungeon master the ideas are theirs alone, and the players say what they like."""
    state, section = scene.state, scene.section
    blocks: list[Block] = [*scene.place.told]
    questions = _questions(scene)
    if for_dm or not state.human_dm:
        for question, offered in questions.items():
            blocks += [Heading(question), *(_idea(scene, idea) for idea in offered)]
    else:
        blocks += map(Heading, list(questions)[:1])
    if for_dm:
        for row, test in trials.loose_tests(scene).items():
            blocks.append(Row(row, f"Test: {test.name}", art=trials.SKILL_ART[test.skill]))
        blocks += [
            Secret(one.text) for one in section.guide if isinstance(one, Note) and scene.holds(one.when)
        ]
    blocks += _soft_spots(scene, for_dm)
    parts, key = scene.pack.parts, state.place.section
    part = f"Part {parts[key]} of {max(parts.values())}" if key in parts else ""
    return Guide("guide", part or "Off the map", section.name, blocks)


def _soft_spots(scene: Scene, for_dm: bool) -> Iterator[Block]:
    """Those of the monsters here that the party has found out. A dungeon master knows them all."""
    for monster in {one.name: one for one in scene.place.monsters}.values():
        target = targets.of_piece(scene, monster)
        if for_dm:
            yield Secret(" ".join(soft_spots.in_words(target, trait) for trait in TRAITS))
            continue
        for trait in soft_spots.known(scene, target):
            yield Row(
                f"{monster.id}:{trait}",
                soft_spots.in_words(target, trait),
                art=soft_spots.art_for(target, trait),
            )


def _questions(scene: Scene) -> dict[str, list[Idea]]:
    """The open ideas under their questions. A question of its own comes first, and a way onward last."""
    questions: dict[str, list[Idea]] = {}
    for ask in sorted(ideas.open_asks(scene), key=lambda ask: ask.text == USUAL_QUESTION):
        if found := [idea for idea in ask.ideas if ideas.is_open(scene, idea)]:
            questions.setdefault(ask.text, []).extend(found)
    if len(questions) > 1 and USUAL_QUESTION in questions:
        questions["Or…"] = questions.pop(USUAL_QUESTION)
    return {text: sorted(found, key=lambda idea: idea.onward) for text, found in questions.items()}


def _read_ahead(section: Section) -> list[AnyWidget]:
    """The whole of this section's guide, for the dungeon master."""
    blocks: list[Block] = []
    for block in section.guide:
        if isinstance(block, Note):
            blocks.append(Secret(block.text))
        elif isinstance(block, Read):
            blocks.append(_to_come(block.text))
        elif isinstance(block, Test):
            skill = trials.SKILL_ART[block.skill]
            blocks += [
                _to_come(band.text, skill, f"To {block.name}: {name.lower()}, from {least}")
                for name, least, band in block.bands
            ]
        else:
            blocks += [_to_come(idea.text, idea.art, idea.label) for idea in block.ideas if idea.text]
    return [Guide("ahead", "Only you see this", section.name, blocks)]


def _to_come(text: str, art: Art = "", title: str = "") -> Passage:
    return Passage(text.strip().replace("{hero}", "[Name]"), art=art, speaker=title)


def _idea(scene: Scene, idea: Idea) -> Row:
    test, tag = ideas.test_of(scene, idea), None
    if idea.cost:
        tag = Tag(f"{idea.cost} gold")
    elif idea.kind:
        tag = Tag("Kind", tone="good")
    elif idea.onward:
        tag = Tag("Go on", tone="now")
    note = f"A test of {test.skill}{', for everyone' * test.everyone}" if test else ""
    return Row(ideas.row_id(idea.id), idea.label, art=idea.art, note=note, tag=tag)


def ambience(scene: Scene) -> Ambience:
    return _AMBIENCES[scene.section.ground]


def recap(scene: Scene) -> Recap:
    state, place = scene.state, scene.place
    if state.ending is not None:
        ending = scene.pack.chapter.endings[state.ending]
        return Recap(ending.title, f"The party finished the chapter with {state.gold} gold.")
    party = listed([hero.name for hero in state.heroes.values()])
    were = "were" if len(state.heroes) > 1 else "was"
    if not place.monsters:
        return Recap(
            scene.section.name, f"{party} {were} looking around, with {state.gold} gold in the purse."
        )
    foes = listed(tallied(monster.name for monster in place.monsters))
    hero = state.heroes.get(state.turn.figure) if state.turn else None
    whose = f"{hero.name}’s" if hero else "the monsters’"
    return Recap(scene.section.name, f"{party} {were} facing {foes}. It is {whose} turn.")


def outcome(scene: Scene, number: int) -> Outcome:
    """Every finished chapter is a happy one. It counts as won if the party never all fell."""
    state, ending = scene.state, scene.pack.chapter.endings[number]
    tally = state.tally
    rows = [
        (tally.befriended, "💖", f"{count(tally.befriended, 'monster')} befriended"),
        (tally.defeated, "⚔️", f"{count(tally.defeated, 'monster')} beaten"),
        (tally.falls, "💤", f"{count(tally.falls, 'unplanned nap')}"),
        (state.gold, COIN, f"{state.gold} gold in the purse"),
    ]
    return Outcome(
        won=not tally.falls,
        title=ending.title,
        text=ending.text.strip().replace("{hero}", state.heroes[state.spotlight].name),
        art=ending.art,
        rows=[Row(art, text, art=art) for shown, art, text in rows if shown],
        next=scene.pack.chapter.next,
    )
