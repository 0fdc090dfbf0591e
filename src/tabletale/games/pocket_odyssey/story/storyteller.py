"""The Storyteller's last word (PO-1): laying out a fight, and changing anything in it."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import GM, Seat
from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey import heroes
from tabletale.games.pocket_odyssey.cards.vocabulary import GEAR
from tabletale.games.pocket_odyssey.fight import lineup, movement, spoils, statuses, turns
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Baddy, Figure, Turn
from tabletale.games.pocket_odyssey.story import goals, quest
from tabletale.kit.words import listed

ART = "🧙"


def _say(ctx: Context, deed: str, *, secret: bool = False) -> None:
    ctx.say(Event(f"The Storyteller {deed}.", ART, "minor", audience=[GM] if secret else None))


def _piece(scene: Scene, piece: str) -> Figure:
    figure = scene.figure(piece)
    assert figure is not None
    return figure


def check_staging(scene: Scene, seat: Seat, action: object) -> Refusal | None:
    return None if scene.state.phase == "staging" else Refusal("That is for laying out a fight.")


def check_fighting(scene: Scene, seat: Seat, action: object) -> Refusal | None:
    return None if scene.fighting else Refusal("There is no fight just now.")


def check_piece(
    scene: Scene, seat: Seat, action: act.SetStatus | act.MovePiece | act.HandTurn
) -> Refusal | None:
    return None if scene.figure(action.piece) else Refusal("That piece is not on the map.")


def check_baddy(scene: Scene, seat: Seat, action: act.RemovePiece | act.EditBaddy) -> Refusal | None:
    return None if isinstance(scene.figure(action.piece), Baddy) else Refusal("Pick a baddy on the map.")


def check_hero(
    scene: Scene, seat: Seat, action: act.EditHero | act.GiveEdge | act.GiveCard | act.Rest
) -> Refusal | None:
    return None if any(hero.id == action.hero for hero in scene.party) else Refusal("Pick one of the heroes.")


def check_begin(scene: Scene, seat: Seat, action: act.Begin) -> Refusal | None:
    return check_staging(scene, seat, action) or (
        None if scene.baddies else Refusal("A fight needs a baddy.")
    )


def begin(scene: Scene, seat: Seat, action: act.Begin, ctx: Context) -> None:
    quest.announce_fight(scene, ctx)
    turns.begin(scene, ctx)


def check_narrate(scene: Scene, seat: Seat, action: act.Narrate) -> Refusal | None:
    return None if action.text.strip() else Refusal("Write a line or two for the table.")


def narrate(scene: Scene, seat: Seat, action: act.Narrate, ctx: Context) -> None:
    scene.state.narration = action.text.strip()
    ctx.say(Event(scene.state.narration, ART, "story"))


def keep_notes(scene: Scene, seat: Seat, action: act.KeepNotes, ctx: Context) -> None:
    scene.state.notes = action.text.strip()
    _say(ctx, "makes a private note", secret=True)


def check_lay_maps(scene: Scene, seat: Seat, action: act.LayMaps) -> Refusal | None:
    if not action.maps or any(key not in scene.pack.maps for key in action.maps):
        return Refusal("Pick at least one of the map cards.")
    return check_staging(scene, seat, action)


def lay_maps(scene: Scene, seat: Seat, action: act.LayMaps, ctx: Context) -> None:
    scene.fight.maps = list(action.maps)
    lineup.place_everyone(scene)
    _say(ctx, f"lays out {listed([scene.pack.maps[key].name for key in scene.fight.maps])}")


def suggest(scene: Scene, seat: Seat, action: act.Suggest, ctx: Context) -> None:
    lineup.suggest(scene, ctx)
    _say(ctx, "tries another line-up")


def check_add_baddy(scene: Scene, seat: Seat, action: act.AddBaddy) -> Refusal | None:
    if scene.state.fight is None:
        return Refusal("Set up a fight first.")
    if action.kind not in scene.pack.baddies:
        return Refusal("There is no such baddy in the box.")
    return Refusal("The map cannot hold more baddies.") if len(scene.baddies) >= lineup.MOST_BADDIES else None


def add_baddy(scene: Scene, seat: Seat, action: act.AddBaddy, ctx: Context) -> None:
    baddy = lineup.add(scene, action.kind)
    if scene.fighting:
        scene.spring(baddy, "fight-starts")
    _say(ctx, f"brings on {baddy.name}")


def check_move_piece(scene: Scene, seat: Seat, action: act.MovePiece) -> Refusal | None:
    return check_piece(scene, seat, action) or movement.check_room(
        scene, scene.figure(action.piece), action.at
    )


def move_piece(scene: Scene, seat: Seat, action: act.MovePiece, ctx: Context) -> None:
    figure = _piece(scene, action.piece)
    movement.travel(scene, figure, (figure.at, action.at), "is moved by the Storyteller", ctx)


def remove_piece(scene: Scene, seat: Seat, action: act.RemovePiece, ctx: Context) -> None:
    _say(ctx, f"takes {_piece(scene, action.piece).name} off the map")
    scene.fight.baddies = [baddy for baddy in scene.baddies if baddy.id != action.piece]


def check_part(scene: Scene, seat: Seat, action: act.PartFromGear) -> Refusal | None:
    if all(hero.id != action.hero for hero in scene.heroes):
        return Refusal("Pick a hero on the map.")
    return movement.check_point(scene, action.at)


def part_from_gear(scene: Scene, seat: Seat, action: act.PartFromGear, ctx: Context) -> None:
    hero, fight = scene.state.heroes[action.hero], scene.fight
    fight.dropped = [pile for pile in fight.dropped if pile.hero != hero.id]
    movement.drop(scene, hero, GEAR, action.at)
    _say(ctx, f"leaves {hero.name}’s armor and weapons lying on the map")


def set_status(scene: Scene, seat: Seat, action: act.SetStatus, ctx: Context) -> None:
    figure = _piece(scene, action.piece)
    if action.status in figure.statuses:
        statuses.end(scene, figure, action.status, ctx)
        _say(ctx, f"rules that {figure.name} is no longer {action.status}")
    else:
        master = scene.state.spotlight if isinstance(figure, Baddy) else GM
        statuses.give(scene, figure, action.status, action.turns, master, ctx)


def edit_baddy(scene: Scene, seat: Seat, action: act.EditBaddy, ctx: Context) -> None:
    baddy = _piece(scene, action.piece)
    assert isinstance(baddy, Baddy)
    baddy.dp, baddy.boosts["attack"] = action.buffer, action.attack - scene.kind(baddy).attack
    _say(ctx, f"gives {baddy.name} buffer {baddy.dp} and attack {scene.attack_of(baddy)}")


def edit_hero(scene: Scene, seat: Seat, action: act.EditHero, ctx: Context) -> None:
    hero = scene.state.heroes[action.hero]
    hero.stats = {"attack": action.attack, "defense": action.defense, "special": action.special}
    hero.dp = action.dp
    if hero.wounded != action.wounded:
        hero.wounded = hero.skips = action.wounded
    _say(ctx, f"changes {hero.name}’s numbers")
    if action.goal_done and not hero.goal_done:
        goals.achieve(scene, hero, ctx)
    elif hero.goal_done and not action.goal_done:
        hero.goal_done, hero.deeds = False, {}


def give_edge(scene: Scene, seat: Seat, action: act.GiveEdge, ctx: Context) -> None:
    hero = scene.state.heroes[action.hero]
    hero.edge = action.edge
    _say(ctx, f"gives {hero.name}’s next roll {action.edge or 'no edge'}")


def check_give_card(scene: Scene, seat: Seat, action: act.GiveCard) -> Refusal | None:
    if action.card not in scene.pack.cards or not action.card.startswith(("loot:", "power:")):
        return Refusal("Pick a power or a piece of loot.")
    return check_hero(scene, seat, action)


def give_card(scene: Scene, seat: Seat, action: act.GiveCard, ctx: Context) -> None:
    heroes.take(scene, scene.state.heroes[action.hero], action.card, ctx)


def rest(scene: Scene, seat: Seat, action: act.Rest, ctx: Context) -> None:
    hero = scene.state.heroes[action.hero]
    spoils.rest(hero)
    _say(ctx, f"lets {hero.name} rest and regain every power")


def check_hand_turn(scene: Scene, seat: Seat, action: act.HandTurn) -> Refusal | None:
    return check_fighting(scene, seat, action) or check_piece(scene, seat, action)


def hand_turn(scene: Scene, seat: Seat, action: act.HandTurn, ctx: Context) -> None:
    """An extra action. Whoever was interrupted goes on afterwards."""
    fight = scene.fight
    if fight.turn and fight.turn.figure == action.piece:
        fight.turn.actions += 1
    else:
        fight.queue[:0] = [fight.turn.figure] if fight.turn else []
        fight.turn = Turn(action.piece)
    _say(ctx, f"hands {_piece(scene, action.piece).name} an action")


def check_call_off(scene: Scene, seat: Seat, action: act.CallOff) -> Refusal | None:
    pending = scene.state.challenge or scene.state.phase == "staging"
    return None if pending else Refusal("There is nothing to call off.")


def call_off(scene: Scene, seat: Seat, action: act.CallOff, ctx: Context) -> None:
    state = scene.state
    if state.challenge:
        state.challenge = None
        state.requests = [request for request in state.requests if request.kind != "skill"]
    else:
        for hero in scene.heroes:
            spoils.leave_the_map(hero)
        state.phase, state.fight = "event", None
    _say(ctx, "calls it off")


def end_fight(scene: Scene, seat: Seat, action: act.EndFight, ctx: Context) -> None:
    scene.fight.verdict, scene.state.challenge = action.won, None
    _say(ctx, "ends the fight")


def end_quest(scene: Scene, seat: Seat, action: act.EndQuest, ctx: Context) -> None:
    quest.finish(scene, action.won, ctx)


def delegate(scene: Scene, seat: Seat, action: act.Delegate, ctx: Context) -> None:
    scene.state.machine_plays = action.on
    _say(ctx, "leaves the baddies to the computer" if action.on else "takes the baddies back")
