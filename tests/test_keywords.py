"""Our own calls name a struct's optional fields, so that a call can be read, and a field can be added.

`kw_only` cannot hold this, since the manual lets programs pass those fields by position.
"""

import ast
import dataclasses
import importlib
import inspect
import pkgutil

import pytest
from msgspec import Struct

import tabletale
from tabletale.engine import widgets


def named_by(node, names):
    if isinstance(node, ast.Attribute):
        return getattr(named_by(node.value, names), node.attr, None)
    return names.get(node.id) if isinstance(node, ast.Name) else None


def is_our_struct(kind):
    if not inspect.isclass(kind) or not kind.__module__.startswith(("tabletale", "truffle_pigs")):
        return False
    return issubclass(kind, Struct) or dataclasses.is_dataclass(kind) or hasattr(kind, "_fields")


def unnamed(source, names):
    """Each optional field that is passed by position, with its line. A starred argument counts as one."""
    for top in ast.parse(source).body:
        within = names | {"cls": names.get(top.name)} if isinstance(top, ast.ClassDef) else names
        for call in ast.walk(top):
            if isinstance(call, ast.Call) and is_our_struct(kind := named_by(call.func, within)):
                fields = [*inspect.signature(kind).parameters.values()][: len(call.args)]
                yield from ((call.lineno, one.name) for one in fields if one.default is not one.empty)


@pytest.mark.parametrize(
    ("call", "found"), [("w.Tag('Hit', 'good')", [(1, "tone")]), ("w.Tag('Hit', tone='good')", [])]
)
def test_an_unnamed_field_is_found(call, found):
    assert list(unnamed(call, {"w": widgets})) == found


def test_optional_fields_are_passed_by_keyword():
    ours = [one.name for one in pkgutil.walk_packages(tabletale.__path__, "tabletale.")]
    found = [
        f"{module.__name__}:{line} {field}"
        for module in (importlib.import_module(name) for name in [*ours, "truffle_pigs"] if "__" not in name)
        for line, field in unnamed(inspect.getsource(module), vars(module))
    ]
    assert found == []
