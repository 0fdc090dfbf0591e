"""Conditions and boons (PO-37 to PO-39), and the DP that come and go (PO-22, PO-28, PO-34)."""

from collections.abc import Sequence

from tabletale.engine.chance import Context
from tabletale.engine.events import Pop
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Tone
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.cards.vocabulary import CONDITIONS, Status
from tabletale.games.pocket_odyssey.fight import movement
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import HEALS_A_FIGHT, Baddy, Figure, Hero
from tabletale.kit.words import listed, signed


def give(scene: Scene, figures: Sequence[Figure], status: Status, turns: int, by: Seat, ctx: Context) -> None:
    """One line tells of them all."""
    if not figures:
        return
    for figure in figures:
        _start(scene, figure, status, turns)
        if status == "hypnotized":
            figure.controller = by
    tone: Tone = "bad" if status in CONDITIONS else "good"
    pops = [Pop(one.id, status.capitalize(), tone=tone) for one in figures if not scene.unseen(one)]
    gloss, verb = wording.STATUSES[status], "is" if len(figures) == 1 else "are"
    text = f"{_names(figures)} {verb} {status}{wording.lasting(turns)}: {gloss.meaning}."
    ctx.tell(text, art=gloss.art, pops=pops)
    for figure in figures:
        if figure.controller:
            # The player who moves it has to see where it is.
            end(scene, figure, "invisible", ctx)


def _names(figures: Sequence[Figure]) -> str:
    crowd = len(figures) > 1 and all(isinstance(one, Baddy) for one in figures)
    return f"{len(figures)} baddies" if crowd else listed([one.name for one in figures])


def _start(scene: Scene, figure: Figure, status: Status, turns: int) -> None:
    # The turn in which it is given does not count.
    turns += bool(turns and scene.active is figure)
    before = figure.statuses.get(status, turns)
    figure.statuses[status] = before and turns and max(before, turns)


def end(scene: Scene, figure: Figure, status: Status, ctx: Context) -> None:
    if figure.statuses.pop(status, None) is None:
        return
    if status == "hypnotized":
        figure.controller = None
    elif status == "fortified":
        figure.guard = 0
    elif status == "invisible":
        movement.place(scene, figure, figure.at)
        ctx.reveal()
        ctx.tell(f"{figure.name} pops back into sight!", art=figure.art)


def wear_off(scene: Scene, figure: Figure, ctx: Context) -> None:
    for status, turns in list(figure.statuses.items()):
        if turns == 1:
            end(scene, figure, status, ctx)
        elif turns:
            figure.statuses[status] = turns - 1


def fortify(scene: Scene, figures: Sequence[Figure], amount: int, ctx: Context) -> None:
    for figure in figures:
        figure.guard = max(figure.guard, amount)
        _start(scene, figure, "fortified", 1)
    if figures:
        has = f"has {figures[0].guard}" if len(figures) == 1 else f"have {amount}"
        text = f"{_names(figures)} {has} temporary DP until the end of their next turn."
        ctx.tell(text, art="🛡️", pops=[pop for one in figures for pop in _pop(scene, one, amount)])


def lose_dp(figure: Figure, amount: int) -> int:
    """Temporary DP go first. Gives how many were lost in all."""
    guarded = min(figure.guard, amount)
    own = min(figure.dp, amount - guarded)
    figure.guard -= guarded
    figure.dp -= own
    return guarded + own


def drain(scene: Scene, figure: Figure, amount: int, art: str, ctx: Context, why: str = "") -> None:
    if lost := lose_dp(figure, amount):
        text = f"{figure.name} loses {lost} {_unit(figure)}{why}."
        ctx.tell(text, art=art, style="minor", pops=_pop(scene, figure, -lost))


def can_heal(scene: Scene, figure: Figure, *, wound: bool = False) -> bool:
    if not isinstance(figure, Hero):
        return figure.dp < scene.full_dp(figure)
    return figure.heals < HEALS_A_FIGHT and (figure.dp < figure.full_dp or (wound and figure.wounded))


def heal(scene: Scene, figure: Figure, amount: int, ctx: Context, *, wound: bool = False) -> bool:
    """Healing that would do nothing is not one of the three occasions."""
    if not can_heal(scene, figure, wound=wound):
        if isinstance(figure, Hero) and figure.heals >= HEALS_A_FIGHT:
            ctx.tell(f"{figure.name} has been healed three times, and gets no more this fight.", art="🩹")
        return False
    gained = max(0, min(amount, scene.full_dp(figure) - figure.dp))
    figure.dp += gained
    news = f"{figure.name} regains {gained} {_unit(figure)}"
    if isinstance(figure, Hero):
        figure.heals += 1
        if wound and figure.wounded:
            figure.wounded = figure.skips = False
            news += " and is no longer wounded"
    ctx.tell(f"{news}.", art="💚", pops=_pop(scene, figure, gained), sound="heal")
    return True


def _unit(figure: Figure) -> str:
    return "DP" if isinstance(figure, Hero) else "buffer"


def _pop(scene: Scene, figure: Figure, change: int) -> list[Pop]:
    pop = Pop(figure.id, signed(change), tone="bad" if change < 0 else "good")
    return [] if scene.unseen(figure) else [pop]
