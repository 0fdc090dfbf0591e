"""The order of a fight: who starts, whose turn comes next, and when it is over (PO-17, PO-31, PO-32)."""

from tabletale.engine.chance import Context
from tabletale.engine.seats import GM, Seat
from tabletale.games.pocket_odyssey.cards import effects, playing, wording
from tabletale.games.pocket_odyssey.cards.vocabulary import Card, Status
from tabletale.games.pocket_odyssey.fight import spoils, statuses
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Figure, Hero, Turn
from tabletale.kit.words import listed

ROUNDS_TO_CONCEDE = 3
LONE_HEROS_LUCK: tuple[Status, ...] = ("tough", "warded")
"""What the automatic Storyteller gives a hero for whom one wound would all but end the fight (PO-43)."""


def begin(scene: Scene, ctx: Context) -> None:
    state, fight = scene.state, scene.fight
    seats = [hero.id for hero in scene.heroes]
    first = seats.index(_roll_for_first(scene, seats, ctx))
    fight.order = seats[first:] + seats[:first]
    state.phase = "fight"
    state.drawn.pop("flow", None)
    _next_round(scene, ctx)
    for consequence in state.consequences:
        hero = scene.figure(consequence.hero) or scene.heroes[0]
        card = Card(consequence.name, art="👍" if consequence.good else "👎")
        rule = wording.story_rule(scene.pack, consequence.effects, hero.name)
        ctx.tell(f"Because of “{consequence.name}”: {rule}", art=card.art)
        effects.resolve(effects.Play(scene, hero, effects.STORY, card, [hero]), consequence.effects, ctx)
    state.consequences = []
    if len(seats) == 1 and not state.human:
        ctx.tell(f"Luck looks after {scene.heroes[0].name}, who has nobody else to.", art="🍀")
        for boon in LONE_HEROS_LUCK:
            statuses.give(scene, scene.heroes, boon, 0, GM, ctx)
    for figure in scene.figures:
        scene.spring(figure, "fight-starts")


def _roll_for_first(scene: Scene, seats: list[Seat], ctx: Context) -> Seat:
    heroes = scene.state.heroes
    while len(seats) > 1:
        faces = {seat: ctx.roll(seat, [6], "for the first turn")[0] for seat in seats}
        seats = [seat for seat in seats if faces[seat] == max(faces.values())]
        rolls = listed([f"{heroes[seat].name} {face}" for seat, face in faces.items()])
        news = "A tie, so they roll again." if len(seats) > 1 else f"{heroes[seats[0]].name} starts."
        ctx.tell(f"For the first turn: {rolls}. {news}", art="🎲")
    return seats[0]


def run_on(scene: Scene, ctx: Context) -> bool:
    """Take one step towards the next decision. False means that it has come."""
    state, fight, figure = scene.state, scene.fight, scene.active
    if fight.verdict is not None:
        spoils.end_fight(scene, fight.verdict, ctx)
    elif fight.sprung:
        playing.spring(scene, fight.sprung.pop(0), ctx)
    elif not fight.baddies or not (isinstance(figure, Hero) or scene.heroes):
        spoils.end_fight(scene, not fight.baddies, ctx)
    elif fight.sixes:
        playing.turn_flow(scene, fight.sixes.pop(0), ctx)
    elif figure and fight.turn and fight.turn.actions > 0 and "stunned" not in figure.statuses:
        return False
    elif figure:
        _end_turn(scene, figure, ctx)
    elif fight.queue:
        state.beat += 1
        _start_turn(scene, scene.figure(fight.queue.pop(0)), ctx)
    else:
        _next_round(scene, ctx)
    return True


def _next_round(scene: Scene, ctx: Context) -> None:
    fight = scene.fight
    fight.turn = None
    fight.rounds_down = (
        fight.rounds_down + 1 if fight.round and all(hero.wounded for hero in scene.heroes) else 0
    )
    if fight.rounds_down >= ROUNDS_TO_CONCEDE:
        ctx.tell("Everyone has been wounded for three rounds. The party has to concede.", art="🏳️")
        fight.verdict = False
        return
    fight.round += 1
    for seat in fight.order:
        colour = scene.state.heroes[seat].colour
        fight.queue += [seat, *(baddy.id for baddy in fight.baddies if baddy.colour == colour)]


def _start_turn(scene: Scene, figure: Figure | None, ctx: Context) -> None:
    if figure is None:
        scene.fight.turn = None
        return
    scene.fight.turn = turn = Turn(figure.id)
    if isinstance(figure, Hero) and figure.wounded:
        turn.actions = 0 if figure.skips else 1
        figure.skips = not figure.skips
    if not turn.actions:
        ctx.tell(f"{figure.name} is wounded, and sits this turn out.", art="🤕", style="minor")
    elif "stunned" in figure.statuses:
        ctx.tell(f"{figure.name} is stunned, and does nothing.", art="💫", style="minor")
    else:
        scene.spring(figure, "turn-starts")


def _end_turn(scene: Scene, figure: Figure, ctx: Context) -> None:
    if "poisoned" in figure.statuses:
        statuses.drain(scene, figure, 1, "🤢", ctx, " to poison")
    if "flying" not in figure.statuses and not scene.unseen(figure) and scene.stings(figure, figure.at):
        statuses.drain(scene, figure, 1, "🌵", ctx, " for standing somewhere so painful")
    statuses.wear_off(scene, figure, ctx)
    scene.fight.turn = None
