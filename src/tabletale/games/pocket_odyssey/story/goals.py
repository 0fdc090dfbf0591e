"""Personal goals (PO-7). Every deed is counted for everyone, so the counting gives no goal away."""

from tabletale.engine.chance import Context
from tabletale.games.pocket_odyssey.content import Deed
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Figure, Hero


def note(figure: Figure, deed: Deed) -> None:
    if isinstance(figure, Hero):
        figure.deeds[deed] = figure.deeds.get(deed, 0) + 1


def judge(scene: Scene, ctx: Context) -> None:
    for hero in scene.state.heroes.values():
        if not hero.goal_done and hero.deeds.get((goal := scene.pack.goals[hero.goal]).deed, 0) >= goal.times:
            achieve(scene, hero, ctx)


def achieve(scene: Scene, hero: Hero, ctx: Context) -> None:
    goal = scene.pack.goals[hero.goal]
    hero.goal_done = True
    ctx.reveal()
    text = f"{hero.name} has done a secret goal: {goal.name}! “{goal.text}”"
    ctx.tell(text, art=goal.art, style="story", sound="cheer")
