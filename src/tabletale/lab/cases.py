"""What a study sets side by side: versions of a pack, sizes of party and difficulties."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tabletale.engine.contract import AnyGame
from tabletale.engine.offers import ChoiceField, Option
from tabletale.lab.match import Match, SetupError
from tabletale.lab.numbers import AddressError, find_number
from tabletale.lab.simulation import Plan
from tabletale.packs.problems import quote, suggest


class Version(Struct, frozen=True):
    name: str
    plan: Plan
    value: float | None = None
    """Of the number that is swept."""


class Case(Struct, frozen=True):
    version: Version
    players: int
    difficulty: str
    plan: Plan
    baseline: int | None
    """The place of the case that this one is measured against."""


def difficulties(game_type: type[AnyGame]) -> list[Option]:
    """None, for a game with no such setting."""
    box = game_type.box
    choices = (field for field in box.settings if isinstance(field, ChoiceField))
    return next((field.options for field in choices if field.key == box.difficulty), [])


def find_difficulty(game_type: type[AnyGame], name: str) -> Option:
    known = {option.label.casefold(): option for option in difficulties(game_type)}
    if name.casefold() not in known:
        advice = suggest(name, known) if known else "It has no difficulty setting."
        raise SetupError(f"{game_type.box.name} has no difficulty called {quote(name)}. {advice}")
    return known[name.casefold()]


def swept(plan: Plan, address: str, values: Sequence[float]) -> list[Version]:
    """The pack as it is, and then with each other value. Only the first gets a census."""
    content = plan.game().content
    number = find_number(content, address)
    name, now = number.names[-1], number.value
    known = {flaw.message for flaw in plan.game_type.inspect(content)}
    versions = [Version(f"{name} {now} (as it is)", plan, value=now)]
    for value in sorted(set(values) - {now}):
        changed = replace(plan, change=(address, value), census=False)
        for flaw in plan.game_type.inspect(changed.game().content):
            if not flaw.warning and flaw.message not in known:
                raise AddressError(f"{address} cannot be {value}. {flaw.message}")
        versions.append(Version(f"{name} {value}", changed, value=value))
    if len(versions) == 1:
        raise AddressError(f"{address} is {now} already. Give some other values to try.")
    return versions


def build_cases(versions: Sequence[Version], parties: Sequence[int], levels: Sequence[Option]) -> list[Case]:
    """Each version for each party at each level, the first version being the others' baseline.

    Raises `SetupError` now, rather than from a worker, if the game refuses any of them."""
    cases: list[Case] = []
    plan = versions[0].plan
    for level, settings in [_at(plan, level) for level in levels] or [_at(plan, None)]:
        for players in parties:
            first = len(cases)
            for version in versions:
                plan = replace(version.plan, players=players, settings=settings)
                cases.append(Case(version, players, level, plan, first if len(cases) > first else None))
            _try_setup(cases[first].plan)
    return cases


def _at(plan: Plan, level: Option | None) -> tuple[str, dict[str, Any]]:
    """The name of the difficulty, and the settings. The usual one is spelt out, so it has the same seeds."""
    game_type, key = plan.game_type, plan.game_type.box.difficulty
    if not key:
        return "", plan.settings
    value = level.value if level else plan.settings.get(key, getattr(game_type.settings_type(), key))
    name = next(
        (option.label for option in difficulties(game_type) if option.value == value), f"{key} {value}"
    )
    return name, plan.settings | {key: value}


def _try_setup(plan: Plan) -> None:
    try:
        Match(plan.game(), players=plan.players, settings=plan.settings)
    except SetupError:
        raise
    except Exception:
        return  # The run will count this crash, and give its seed.
