"""What a referee has made up, and how each kind of thing finds its place in a mission."""

from typing import Any

from msgspec.structs import replace

from tabletale.engine.inventions import Invention
from tabletale.games.batteries.authoring.newcomers import introduce
from tabletale.games.batteries.content import Pack, Scene
from tabletale.games.batteries.world import World
from tabletale.kit.words import free_key


def inventions(world: World) -> list[Invention]:
    state = world.state
    return [
        *(Invention("scenes", key, _with_aim(one), "🏗️", "Scene") for key, one in state.built.items()),
        *(Invention("foes", key, one, one.art, "Foe") for key, one in state.invented_foes.items()),
        *(Invention("modules", key, one, one.art, "Module") for key, one in reversed(state.designs.items())),
    ]


def _with_aim(scene: Scene) -> Scene:
    """With no referee there to say what it is for."""
    if scene.aim:
        return scene
    if deciding := [task.name for task in scene.tasks.values() if task.ends]:
        return replace(scene, aim=f"{deciding[0]}.")
    return replace(scene, aim="Leave no foe standing.") if scene.foes else replace(scene, clock=None)


def keep(pack: Pack, kind: str, card: Any) -> Pack:
    """A scene is played first, a foe joins a fight, and a module goes into the deck."""
    known = getattr(pack, kind)
    if card in known.values():
        return pack
    key = free_key(card.name, known)
    if isinstance(card, Scene):
        return replace(pack, scenes={key: card} | known)
    return introduce(replace(pack, **{kind: known | {key: card}}), {kind: {key: 1}})[0]
