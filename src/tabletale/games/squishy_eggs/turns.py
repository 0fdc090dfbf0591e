"""Who is asked what: rounds, turns and the two actions (SE-6 to SE-8)."""

from collections.abc import Iterable, Iterator
from typing import Final, Literal, TypeAlias

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Pop, Slide
from tabletale.engine.offers import Offer, Preview, Verb
from tabletale.engine.scenes import During, Question, SceneAction
from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs import pieces
from tabletale.games.squishy_eggs.dm_tool import DmTool
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Figure, Hero, Monster, Turn
from tabletale.kit.game_master import PieceTool
from tabletale.kit.words import count, listed

Topic: TypeAlias = Literal["test", "turn", "explore", "monster", "approve", "guide", "ruling"]

ACTING: Final = During(("turn", "explore"))
"""An adventurer's own turn, or any time that there is no fight."""
DONE: Final = Verb("done", "Done", "👋")


def ask(scene: Scene, seat: Seat) -> Question[Topic] | None:
    """Exploring waits for no player in particular, and an adventurer's turn not for the dungeon master."""
    state = scene.state
    if state.ending is not None:
        return None
    if state.trial:
        return Question("test", detail=state.beat) if seat in state.trial.waiting else None
    if state.proposal:
        return Question("ruling", detail=state.beat) if seat == GM else None
    turn = state.turn
    if seat != GM:
        if turn:
            return Question("turn", detail=state.round) if turn.figure == seat else None
        return Question("explore", detail=state.beat, waits=False) if seat in state.heroes else None
    if turn and turn.figure not in state.heroes:
        return Question("monster", detail=(turn.figure, state.round))
    if state.requests:
        return Question("approve", detail=(state.requests[0].hero, state.requests[0].item))
    return Question("guide", detail=state.beat, waits=turn is None) if state.human_dm else None


def explain_wait(scene: Scene, seat: Seat) -> Refusal | None:
    """Why this seat's figure can do nothing at all just now, if that is so."""
    state, figure = scene.state, scene.mover(seat)
    if state.trial:
        rollers = listed([state.heroes[hero].name for hero in state.trial.waiting])
        return Refusal(f"Wait a moment. There is a test for {rollers} to roll first.")
    if state.proposal:
        return Refusal(
            f"The dungeon master is thinking about {state.heroes[state.proposal.hero].name}’s idea."
        )
    if figure is None:
        return Refusal("It is not a monster’s turn.")
    if not figure.health:
        return Refusal(f"{figure.name} has fallen, and needs a friend’s help to get up.")
    if state.turn is None or state.turn.figure == figure.id:
        return None
    whose = state.heroes.get(state.turn.figure)
    return Refusal(f"Not yet! It is {whose.name}’s turn." if whose else "Not yet! It is the monsters’ turn.")


def can_pay(scene: Scene, actions: int = 1) -> bool:
    turn = scene.state.turn
    return turn is None or turn.actions >= actions


def check_pay(scene: Scene) -> Refusal | None:
    return None if can_pay(scene) else Refusal("There are no actions left this turn.", waivable=True)


def pay(scene: Scene, actions: int = 1) -> int:
    """Gives what was paid. With no monster on the map there is no turn, and actions are not counted."""
    if (turn := scene.state.turn) is None:
        return 0
    paid = min(actions, turn.actions)
    turn.actions, turn.begun = turn.actions - paid, True
    return paid


def pass_the_choice(scene: Scene, seat: Seat) -> None:
    seats = list(scene.state.heroes)
    scene.state.next_to_choose = seats[(seats.index(seat) + 1) % len(seats)]


def cost_in_words(scene: Scene) -> str:
    return "It uses one action." if scene.fighting else ""


class EndTurn(SceneAction[Scene], frozen=True):
    taken_by = "anyone"
    during = During(
        ("turn", "monster"), otherwise="Nobody takes turns just now. Everyone can do as they like!"
    )

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        if hero := scene.state.heroes.get(seat):
            ctx.tell(f"{hero.name} is done.", art=hero.art, style="minor")
        _close_turn(scene)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return Offer("End turn", self, art=DONE.art, verb=DONE.id, main=not scene.turn.actions)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        left = scene.turn.actions
        text = f"There {'is' if left == 1 else 'are'} still {count(left, 'action')} left." if left else ""
        return Preview(
            title=f"End {scene.figure(seat).name}’s turn?", text=text, confirm="End turn", pictures=[DONE.art]
        )


class HandTurn(PieceTool[Scene, Hero], frozen=True):
    """Whoever is interrupted keeps their turn for later, unless they had begun it."""

    hero: str

    @classmethod
    def pieces(cls, scene: Scene) -> Iterable[Hero]:
        return scene.standing

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        state, hero = scene.state, self.find(scene)
        if hero is None:
            return Refusal("Pick an adventurer who is on their feet.")
        if hero.id == (state.turn.figure if state.turn else state.spotlight):
            return Refusal(f"It is {hero.name}’s turn already.")
        if hero.id in state.gone:
            return Refusal(f"{hero.name} has already had a turn this round.", waivable=True)
        return None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state, hero = scene.state, self.target(scene)
        state.spotlight = hero.id
        if turn := state.turn:
            if turn.begun:
                state.gone.append(turn.figure)
            state.gone = [figure for figure in state.gone if figure != hero.id]
            begin_turn(scene, hero)
        ctx.tell(f"Over to {hero.name}.", art=hero.art, style="minor")

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        short = "Hand the turn" if scene.fighting else "Play for"
        return (
            Offer(f"{short}: {one.name}", cls(one.id), art="👉", on=[one.id], short=short)
            for one in scene.standing
        )

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        hero = self.target(scene)
        title = f"Hand the turn to {hero.name}?" if scene.fighting else f"Play for {hero.name}?"
        return Preview(title=title, pictures=["👉", hero.art])


class FightTool(DmTool, frozen=True):
    drawer = "Fight"

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return None if scene.state.turn else Refusal("There is no fight just now.")


class FreeAction(FightTool, frozen=True):
    label, icon = "Make one action free", "⚡"

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.turn.actions += 1
        ctx.tell("The dungeon master makes one action free.", art=self.icon)


class EndFight(FightTool, frozen=True):
    label, icon = "End the fight", "🏳️"

    def warning(self, scene: Scene) -> str:
        return "This ends the fight for everyone. The monsters run away, and leave no reward."

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.place.monsters.clear()
        ctx.tell("The monsters run away!", art="💨")


def keep_time(scene: Scene, ctx: Context) -> None:
    """Start the count of rounds when a monster appears, and stop it when the last has gone."""
    state = scene.state
    if scene.place.monsters:
        state.round = state.round or 1
    elif state.round:
        _close_turn(scene)
        state.round, state.gone = 0, []
        ctx.tell("The fight is over!", art="🎉", sound="cheer")


def pass_the_turn(scene: Scene, ctx: Context) -> bool:
    """Move on if the present turn is spent. False when someone now has to decide."""
    state = scene.state
    if turn := state.turn:
        figure = state.heroes.get(turn.figure) or scene.monster(turn.figure)
        if figure and figure.health and (turn.actions or turn.steps):
            return False
        _close_turn(scene)
    waiting = yet_to_go(scene)
    if not waiting:
        state.round, state.gone = state.round + 1, []
        return True
    figure = waiting[0]
    if isinstance(figure, Monster) and figure.dazed:
        figure.dazed = False
        state.gone.append(figure.id)
        pop = Pop(figure.id, "Zzz", tone="plain")
        ctx.tell(f"{figure.name} is in a daze, and misses a turn.", art=figure.art, pops=[pop])
        return True
    if isinstance(figure, Monster):
        figure.wary, figure.mood = False, ""
    elif figure.pose:
        _tire(scene, figure, ctx)
    begin_turn(scene, figure)
    return False


def _tire(scene: Scene, hero: Hero, ctx: Context) -> None:
    """Nobody stays hidden, or up a tree, for a whole fight."""
    hero.pose_turns -= 1
    if hero.pose_turns > 0:
        return
    start, hero.pose = hero.at, ""
    if scene.grid.open & scene.grid.bit[start]:
        ctx.tell(f"{hero.name} comes out of hiding.", art=hero.art, style="minor")
    else:
        hero.at = pieces.room_near(scene, start) or start
        slide = Slide(hero.id, [start, hero.at])
        ctx.tell(f"{hero.name}’s arms are tired. It is back to the ground.", art=hero.art, slide=slide)


def begin_turn(scene: Scene, figure: Figure) -> None:
    scene.state.turn = Turn(figure.id)
    scene.place.page_done = True
    if figure.id in scene.state.heroes:
        scene.state.spotlight = figure.id


def yet_to_go(scene: Scene) -> list[Figure]:
    """Those who still have a turn to come in this round, in order."""
    state, heroes, monsters = scene.state, scene.standing, scene.place.monsters
    # A party that has twice woken up here is not taken by surprise again.
    ambush = scene.section.ambush and state.arrival.falls < 2
    order: list[Figure] = [*monsters, *heroes] if ambush else [*heroes, *monsters]
    acting = state.turn.figure if state.turn else None
    return [figure for figure in order if figure.id not in state.gone and figure.id != acting]


def _close_turn(scene: Scene) -> None:
    state = scene.state
    if state.turn:
        state.gone.append(state.turn.figure)
        if state.turn.figure in state.heroes and state.turn.figure not in state.taught:
            state.taught.append(state.turn.figure)
    state.turn = None
