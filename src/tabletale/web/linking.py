"""Joins a module and all that it imports into one script, as it is served.

A browser asks a plain HTTP server for six files at a time, so a hundred modules would take seventeen round
trips. The files stay plain ES modules that run as they are. Here each becomes a generator, which first
yields its exports and is then run, once for the page however many scripts hold it. An import is copied and
not live, so modules that import each other may take only functions, and there is no `export let`.
"""

import posixpath
import re
from collections.abc import Callable

_FROM = re.compile(r'^(import|export) (\{[^}]*\}|\w+) from "([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (default )?((?:async )?(?:function\*?|class|const) (\w+))", re.MULTILINE)
_LATER = re.compile(r'\bimport\("(\.[^"]+)"\)')
_UNLINKED = re.compile(r"^(?:import|export) .*", re.MULTILINE)
_OPENING = """const [$modules, $waiting] = [(globalThis.$modules ??= {}), []];
function $define(name, body) {
  if (name in $modules) return;
  $waiting.push(body());
  $modules[name] = $waiting.at(-1).next().value;
}"""


def beside(name: str, relative: str) -> str:
    """
    >>> beside("table/main.js", "../lib/dom.js")
    'lib/dom.js'
    """
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def link(entry: str, read: Callable[[str], str], root: str, after: str = "") -> str:
    """`root` is the modules' address. What the script `after` holds is left out, for that has run already."""
    held = _in_order(after, read, set()) if after else []
    lines = [_OPENING]
    for name in _in_order(entry, read, set()):
        body, exports = _as_function(name, read(name), root, entry)
        getters = ", ".join(f"get {exported}() {{ return {value}; }}" for exported, value in exports.items())
        if name not in held:
            lines.append(f'$define("{name}", function* () {{ yield {{ {getters} }};\n{body}}});')
    lines.append("for (const module of $waiting) module.next();")
    for number, exported in enumerate(exports):
        lines += [
            f'const ${number} = $modules["{entry}"].{exported};',
            f"export {{ ${number} as {exported} }};",
        ]
    return "\n".join(lines)


def _in_order(name: str, read: Callable[[str], str], met: set[str]) -> list[str]:
    """As a browser would run them: each module after those that it imports, and so this one last."""
    if name in met:
        return []
    met.add(name)
    imported = (beside(name, path) for _, _, path in _FROM.findall(read(name)))
    return [*(one for other in imported for one in _in_order(other, read, met)), name]


def _as_function(name: str, source: str, root: str, entry: str) -> tuple[str, dict[str, str]]:
    """A module's body without its `import` and `export`, and the value of each name that it exported."""
    exports: dict[str, str] = {}

    def take(found: re.Match[str]) -> str:
        keyword, names, path = found.groups()
        module = f'$modules["{beside(name, path)}"]'
        if keyword == "export":
            exports.update({one: f"{module}.{one}" for one in re.findall(r"\w+", names)})
            return ""
        pattern = names.replace(" as ", ": ") if names.startswith("{") else f"{{ default: {names} }}"
        return f"const {pattern} = {module};"

    def give(found: re.Match[str]) -> str:
        exports["default" if found[1] else found[3]] = found[3]
        return found[2]

    body = _EXPORT.sub(give, _FROM.sub(take, source))
    if unlinked := _UNLINKED.search(body):
        raise ValueError(f"{name} has a form of import or export that cannot be linked: {unlinked[0]}")
    body = _LATER.sub(lambda found: f'import("{root}{beside(name, found[1])}?after={entry}")', body)
    return body.replace("import.meta.url", f'new URL("{root}{name}", location)'), exports
