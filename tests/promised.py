"""All that other people's programs may lean on, a line each. `python -m tests.promised` brings
promised.txt up to date, and refuses to if that would break one of them."""

import inspect
import re
import sys
from pathlib import Path

from msgspec import Struct, structs
from starlette.routing import WebSocketRoute
from typer.main import get_command

from tabletale import api, cli
from tabletale.api import lab, paper
from tabletale.web.app import build_app
from tabletale.web.calls import Services

PINNED = Path(__file__).with_suffix(".txt")
MODULES = (api, paper, lab)
# These classes do more for the shipped games than they promise to others.
ONLY = {
    api.Context: ["roll", "pick", "shuffle", "reveal", "say"],
    api.Grid: ["names", "walk", "distance", "crow", "sees"],
}
UNPROMISED_HOOKS = {"adopt", "adopts", "introduce", "dealt", "tables", "idea_prompt", "things", "suggest"}
# The pages' own: the client that calls them is released with the server.
UNPROMISED_ROUTES = ("/api/workshop", "/static", "/gallery")


def parameters(thing):
    """Such as `(game, *, players=, seed=)`, where `=` marks what may be left out."""
    if isinstance(thing, type) and issubclass(thing, Struct):
        optional = {field.name for field in structs.fields(thing) if not field.required}
    else:
        optional = set()
    words = []
    for one in inspect.signature(thing).parameters.values():
        if one.kind is one.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        if one.name != "self":
            words.append(one.name + "=" * (one.name in optional or one.default is not one.empty))
    return f"({', '.join(words)})"


def members(kind):
    for name in ONLY.get(kind) or vars(kind):
        if name.startswith("_") or (kind is api.Game and name in UNPROMISED_HOOKS):
            continue
        member = getattr(kind, name)
        if inspect.isroutine(member) and callable(member):
            yield f"{name}{parameters(member)}{' abstract' * hasattr(member, '__isabstractmethod__')}"
        elif not inspect.ismemberdescriptor(member):
            yield name


def python_lines():
    for module in MODULES:
        for name in sorted(module.__all__):
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            made_by_users = (inspect.isclass(thing) or inspect.isfunction(thing)) and thing is not api.Context
            ours = getattr(thing, "__module__", "").startswith("tabletale")
            yield path + (parameters(thing) if made_by_users and ours else "")
            if inspect.isclass(thing) and ours:
                yield from (f"{path}.{member}" for member in members(thing))


def command_lines():
    for name, command in sorted(get_command(cli.app).commands.items()):
        arguments = [one for one in command.params if one.param_type_name == "argument"]
        yield f"tabletale {name}({', '.join(one.name + '=' * (not one.required) for one in arguments)})"
        for option in command.params:
            if option not in arguments:
                for flag in option.opts + option.secondary_opts:
                    yield f"tabletale {name} {flag}{' required' * option.required}"


def route_lines():
    for route in build_app(
        Services(lobby=None, workshop=None, lan=None, backups=None, models=None, remote=None)
    ).routes:
        if not route.path.startswith(UNPROMISED_ROUTES):
            path = re.sub(r"\{(\w+)(:\w+)?\}", lambda found: found[1].upper(), route.path)
            methods = {"WebSocket"} if isinstance(route, WebSocketRoute) else route.methods - {"HEAD"}
            yield from (f"{method} {path}" for method in methods)


def today():
    return [*python_lines(), *command_lines(), *sorted(route_lines(), key=lambda line: line.split()[::-1])]


def keeps(new, old):
    """Whether whatever was written for the old line still works.

    >>> keeps("roll(dice, why=)", "roll(dice)"), keeps("roll(why, dice)", "roll(dice, why)")
    (True, False)
    """
    name, _, was = old.removesuffix(" abstract").removesuffix(" required").partition("(")
    if new in (old, name) and not was:
        return True
    now = re.fullmatch(rf"{re.escape(name)}\((.*)\)( abstract)?", new)
    if not now or (now[2] and not old.endswith(now[2])):
        return False
    was, now = re.findall(r"[\w*]+=?", was), re.findall(r"[\w*]+=?", now[1])
    same = len(now) >= len(was) and all(b in (a, f"{a}=") for a, b in zip(was, now, strict=False))
    return same and all(word.endswith(("=", "*")) for word in now[len(was) :])


def broken(promised, lines):
    """The promises that are not kept, and new demands on whoever was given them."""
    fresh = set(lines) - set(promised)
    lost = [old for old in promised if old not in lines and not any(keeps(new, old) for new in fresh)]
    known = {old.partition("(")[0] for old in promised}
    demands = (re.fullmatch(r"(\S+)\.\w+\(.*\) abstract|(.*) --\S+ required", new) for new in sorted(fresh))
    return lost + [
        found[0]
        for found in demands
        if found and (found[1] or found[2]) in known and found[0].partition("(")[0] not in known
    ]


def pinned():
    return PINNED.read_text(encoding="utf-8").splitlines() if PINNED.exists() else []


if __name__ == "__main__":
    if breaks := broken(pinned(), today()):
        sys.exit("\n  ".join(["This would break programs that rely on:", *breaks]))
    PINNED.write_text("\n".join(today()) + "\n", encoding="utf-8")
