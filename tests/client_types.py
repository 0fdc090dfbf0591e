"""Writes the browser's types from the Python structs: `python -m tests.client_types`."""

import json
from collections.abc import Mapping, Sequence
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, Union, get_args, get_origin, get_type_hints

from msgspec import Struct, structs

from tabletale.engine import contract, events, offers, paper, widgets
from tabletale.engine.actions import Action
from tabletale.engine.ideas import Approach
from tabletale.engine.maker_notation import DummyRun
from tabletale.models import switches
from tabletale.packs import installed, shapes
from tabletale.table import ideas, wire
from tabletale.web import public_routes, rulebook, static_files
from tabletale.workshop import draft_views, keeping, views

HEADER = "// Generated from the Python structs by `python -m tests.client_types`. Do not edit.\n"

# Each file has these structs, those defined in these modules, and all that they refer to.
FILES = {
    "lib/types.d.ts": [
        wire,
        ideas.Understood,
        offers.Menu,
        offers.Preview,
        contract.Box,
        installed.Cover,
        public_routes,
        rulebook,
        switches,
        keeping.Keepables,
    ],
    "workshop/types.d.ts": [views, draft_views, shapes.Description, DummyRun, contract.Start],
}
# The browser has an Event and a Map of its own.
RENAMED = {
    events.Event: "GameEvent",
    paper.Map: "PaperMap",
    installed.Cover: "Adventure",
    offers.AnyField: "Field",
    Approach: "Approach",
    widgets.AnyWidget: "Widget",
    widgets.Point | str: "Place",
    get_type_hints(widgets.View)["lead"]: "Lead",
}
# What the server fills in after it has turned a struct into plain data.
FILLED_IN = {
    wire.Update: {"offers": "Offer[]", "attempts": "Attempt[]"},
    offers.Offer: {"kind": '"play" | "tool"', "makes_character?": "boolean"},
    offers.Field: {"default?": "unknown"},
    contract.Box: {"adventures": "Adventure[]"},
}
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "unknown"}


def is_struct(thing):
    return isinstance(thing, type) and issubclass(thing, Struct)


def aliases(module):
    """The names that a module gives to unions, literals and tuples."""
    named = {
        getattr(module, name): name for name, hint in get_type_hints(module).items() if hint is TypeAlias
    }
    return {hint: name for hint, name in named.items() if get_origin(hint) not in (None, dict)}


class TypeFile:
    """One file of declarations. It imports those that `shared` has."""

    def __init__(self, roots, shared=None):
        self.names = aliases(widgets) | aliases(offers) | aliases(events) | aliases(paper) | RENAMED
        self.shared = shared.declared if shared else {}
        self.declared = {}
        self.imported = set()
        for root in roots:
            own = [one for one in vars(root).values() if is_struct(one) and one.__module__ == root.__name__]
            for struct in [root] if is_struct(root) else own:
                if not issubclass(struct, Action):
                    self.refer(struct)

    def text(self):
        declarations = sorted(self.declared.values())
        names = [name for name, _ in declarations]
        if twice := {name for name in names if names.count(name) > 1 or name in self.imported}:
            raise ValueError(f"Two types are called {twice.pop()}. Give one another name in RENAMED.")
        imports = f'import type {{ {", ".join(sorted(self.imported))} }} from "../lib/types.js";\n'
        exports = [f"export type {name} = {body};\n" for name, body in declarations]
        return "\n".join([HEADER, *([imports] if self.imported else []), *exports])

    def refer(self, hint):
        """A type by its name if it has one, which is then declared or imported."""
        if hint in self.shared:
            self.imported.add(self.shared[hint][0])
            return self.shared[hint][0]
        name = self.names.get(hint) or (is_struct(hint) and hint.__name__)
        if name and hint not in self.declared:
            self.declared[hint] = (name, "")  # A struct may refer to itself.
            self.declared[hint] = (name, self.spell(hint))
        return name or self.spell(hint)

    def spell(self, hint):
        origin, parts = get_origin(hint), get_args(hint)
        if hint in PLAIN:
            return PLAIN[hint]
        if hint is Action:
            return "{ type: string; [key: string]: unknown }"
        if is_struct(hint):
            return "{\n" + "".join(f"  {key}: {kind};\n" for key, kind in self.fields(hint).items()) + "}"
        if origin is Literal:
            return " | ".join(json.dumps(part) for part in parts)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.refer, parts)))
        if origin in (dict, Mapping):
            return f"Record<string, {self.refer(parts[1])}>"
        if origin in (list, set, frozenset, Sequence) or Ellipsis in parts:
            item = self.refer(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.refer, parts))}]"
        raise TypeError(f"{hint} has no TypeScript type yet.")

    def fields(self, struct):
        config, hints = struct.__struct_config__, get_type_hints(struct)
        # Only what the browser sends forbids unknown fields, and there it may leave out any default.
        is_request = config.forbid_unknown_fields and not issubclass(struct, Action)
        filled_in = {key: kind for base in struct.__mro__ for key, kind in FILLED_IN.get(base, {}).items()}
        found = {config.tag_field: json.dumps(config.tag)} if config.tag else {}
        for field in structs.fields(struct):
            kind = self.refer(hints[field.name])
            if config.omit_defaults and field.default is None:
                kind = kind.removesuffix(" | null")
            optional = not field.required and (config.omit_defaults or is_request)
            found[field.encode_name + "?" * optional] = kind
        return found | filled_in


def generated():
    """The text of each file, by its path."""
    texts, first = {}, None
    for name, roots in FILES.items():
        file = TypeFile(roots, first)
        texts[static_files.STATIC / name], first = file.text(), first or file
    return texts


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
