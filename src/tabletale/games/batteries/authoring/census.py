"""What the balance lab watches for in a mission."""

from collections.abc import Iterator

from tabletale.engine.census import Census, Thing, names_of
from tabletale.games.batteries.content import Pack
from tabletale.games.batteries.state import State


def census(pack: Pack) -> Census:
    called = {entrance.foe for scene in pack.scenes.values() for entrance in scene.foes}
    called |= {catch.wakes for catch in pack.complications.values() if catch.wakes}
    names = {
        "modules": names_of(pack.modules),
        # Foes are shared between missions, so those that this one never calls for are not missed.
        "foes": {key: foe.name for key, foe in pack.foes.items() if key in called},
        "scenes": names_of(pack.scenes),
    }

    def fall(state: State) -> str | None:
        return pack.scenes[state.stage.key].name if state.ending else None

    return Census(names, _present, fall, lambda state: {"rounds in the last scene": state.stage.round})


def _present(state: State) -> Iterator[Thing]:
    if state.in_workshop:
        return
    yield "scenes", state.stage.key
    for bot in state.bots.values():
        if bot.sheet:
            yield "foes", bot.kind
        else:
            for module in bot.modules:
                yield "modules", module.kind
