"""What the balance lab watches for in a mission."""

from collections.abc import Iterator

from tabletale.engine.census import Census, Thing, names_of
from tabletale.games.batteries.content import Pack
from tabletale.games.batteries.state import State


def census(pack: Pack) -> Census:
    foes = {key: pack.foes[key].name for key in pack.foes_met}
    names = {"modules": names_of(pack.modules), "foes": foes, "scenes": names_of(pack.scenes)}

    def fall(state: State) -> str | None:
        return pack.scenes[state.stage.key].name if state.ending else None

    return Census(
        names, _present, fall, figures=lambda state: {"rounds in the last scene": state.stage.round}
    )


def _present(state: State) -> Iterator[Thing]:
    if state.preparing:
        return
    yield "scenes", state.stage.key
    for bot in state.bots.values():
        if bot.sheet:
            yield "foes", bot.kind
        else:
            for module in bot.modules:
                yield "modules", module.kind
