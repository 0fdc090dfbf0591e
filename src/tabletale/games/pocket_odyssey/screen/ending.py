"""How a quest came out. A hero wins with both the party's quest and a personal goal (PO-7)."""

from tabletale.engine.contract import Outcome
from tabletale.engine.widgets import Row, Tag
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Hero
from tabletale.games.pocket_odyssey.story import quest, storyteller
from tabletale.kit.words import listed


def outcome(scene: Scene) -> Outcome:
    """Its `won` is the party's quest, which is what a simulation counts."""
    state, prize = scene.state, scene.pack.prizes[scene.state.prize]
    if not state.won:
        title = "The quest has failed"
        art = scene.pack.baddies[scene.villain.baddy].art
        story = scene.villain.gloats
    else:
        title = "The quest is done!" if _winners(scene) else "The quest is done, but nobody wins"
        art, story = prize.art, f"{prize.returned} {scene.villain.beaten}"
        story += f" {scene.ally.farewell}" if scene.ally else ""
    if state.human and not state.event.told:
        art, story = storyteller.ART, state.narration or "So says the Storyteller."
    else:
        story = quest.fill(scene, story)
    hollow = state.won and not _winners(scene)
    rows = [_row(scene, hero) for hero in scene.cast]
    return Outcome(state.won, title, f"{story}\n\n{who_won(scene)}", art=art, rows=rows, hollow=hollow)


def _winners(scene: Scene) -> list[Hero]:
    return [hero for hero in scene.cast if scene.state.won and hero.goal_done and not hero.dead]


def who_won(scene: Scene) -> str:
    if not scene.state.won:
        return "Nobody wins, because the quest was not finished."
    winners = [hero.name for hero in _winners(scene)]
    missed = [hero.name for hero in scene.cast if not hero.goal_done and not hero.dead]
    fallen = [hero.name for hero in scene.cast if hero.dead]
    sentences = [
        f"{listed(winners)} won, by finishing the quest and a secret goal too." * bool(winners),
        f"{listed(missed)} finished the quest but missed a secret goal, which is no win." * bool(missed),
        f"{listed(fallen)} fell on the way, and will be sung about." * bool(fallen),
    ]
    return " ".join(filter(None, sentences))


def _row(scene: Scene, hero: Hero) -> Row:
    goal = scene.pack.goals[hero.goal]
    tag = Tag("Goal done", tone="good") if hero.goal_done else Tag("Goal not done")
    if hero.dead or hero in _winners(scene):
        tag = Tag("Fallen", tone="bad") if hero.dead else Tag("Wins!", tone="good")
    return Row(
        f"{hero.id}:{hero.generation}",
        hero.name,
        art=hero.art,
        note=f"{goal.name}. {wording.goal_rule(goal)}",
        tag=tag,
    )
