"""Makes one tree of the files of a pack and of all that it uses."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from tabletale.packs.folders import is_manifest
from tabletale.packs.nodes import ListNode, MapNode, Node, ScalarNode, Tally, parse
from tabletale.packs.problems import Problem, quote, suggest

REPLACE: Final = "replace"
"""The top-level key under which a pack gives its own entries in place of those of the packs that it uses."""
_USE_REPLACE = f" To put yours in the place of a used pack’s, write it under “{REPLACE}”."


def gather(files: Mapping[str, bytes], problems: list[Problem]) -> MapNode:
    """From YAML files by their pinned names. Raises `PackError` if one cannot be followed."""
    tally = Tally()
    trees = {
        name: parse(name, data, problems, tally)
        for name, data in sorted(files.items())
        if not is_manifest(name)
    }
    manifests = [name for name in sorted(files) if is_manifest(name)]
    uses = {}
    for name in manifests:
        _, used = parse(name, files[name], [], tally).pairs.get("uses", (None, Node(name, 1)))
        uses[name.partition("/")[0]] = [node.text for node in used.walk() if isinstance(node, ScalarNode)]
    return merge(trees, uses, Node(next(iter(manifests), "pack.yaml"), 1), problems)


def merge(
    trees: Mapping[str, MapNode], uses: Mapping[str, Sequence[str]], start: Node, problems: list[Problem]
) -> MapNode:
    """`trees` are by their pinned names, and `uses` is by pack. A pack replaces after those that it uses."""
    packs = {tree.file: name.partition("/")[0] for name, tree in trees.items()}
    used = {pack: _used_by(pack, uses) for pack in uses}
    whole = _pool((pair for tree in trees.values() for pair in _added(tree)), packs, used, start, problems)
    for pack in sorted(uses, key=lambda pack: (len(used[pack]), pack)):
        own = [tree for tree in trees.values() if packs[tree.file] == pack]
        pairs = [pair for tree in own for pair in _replacing(tree, problems)]
        for key, value in _pool(pairs, packs, used, start, problems).pairs.values():
            _replace(whole, key, value, problems)
    return whole


def _added(tree: MapNode) -> list[tuple[ScalarNode, Node]]:
    return [pair for name, pair in tree.pairs.items() if name != REPLACE]


def _replacing(tree: MapNode, problems: list[Problem]) -> Iterable[tuple[ScalarNode, Node]]:
    key, value = tree.pairs.get(REPLACE, (tree, None))
    if isinstance(value, MapNode):
        return value.pairs.values()
    if value is not None and not _is_blank(value):
        problems.append(key.problem(f"Under {quote(REPLACE)} go the same keys as at the top of a file."))
    return ()


def _used_by(pack: str, uses: Mapping[str, Sequence[str]]) -> list[str]:
    family = [pack]
    for member in family:
        family += [used for used in uses.get(member, ()) if used not in family]
    return family[1:]


def _pool(
    pairs: Iterable[tuple[ScalarNode, Node]],
    packs: Mapping[str, str],
    used: Mapping[str, Sequence[str]],
    start: Node,
    problems: list[Problem],
) -> MapNode:
    """Under a top-level key, names are pooled and lists are joined. `packs` is by file, and `used` by pack.

    A pack's entry wins over one of the same name in a pack that it uses, so that a library can grow.
    """
    whole = MapNode(start.file, start.line)
    for written, value in pairs:
        key = ScalarNode(written.file, written.line, written.text.lower())
        first, earlier = whole.pairs.get(key.text, (key, None))
        if isinstance(earlier, MapNode) and isinstance(value, MapNode):
            pooled = MapNode(earlier.file, earlier.line, pairs=dict(earlier.pairs))
            for name, entry in value.pairs.values():
                twin, _ = pooled.pairs.get(name.text, (name, entry))
                theirs, ours = packs.get(twin.file, ""), packs.get(name.file, "")
                if isinstance(entry, MapNode) and theirs in used.get(ours, ()):
                    pooled.pairs[name.text] = (name, entry)
                elif not (isinstance(entry, MapNode) and ours in used.get(theirs, ())):
                    pooled.add(name, entry, problems, _USE_REPLACE if theirs != ours else "")
            whole.pairs[key.text] = (first, pooled)
        elif isinstance(earlier, ListNode) and isinstance(value, ListNode):
            whole.pairs[key.text] = (
                first,
                ListNode(earlier.file, earlier.line, items=earlier.items + value.items),
            )
        elif earlier is None or _is_blank(earlier):
            whole.pairs[key.text] = (key, value)
        elif not _is_blank(value):
            whole.add(key, value, problems)
    return whole


def _replace(whole: MapNode, key: ScalarNode, value: Node, problems: list[Problem]) -> None:
    """An entry keeps the place in the order of the one that it replaces."""
    first, earlier = whole.pairs.get(key.text, (key, None))
    if isinstance(earlier, MapNode) and isinstance(value, MapNode):
        # Under a key such as “book”, a field that was left at its default can be replaced too.
        named_entries = all(isinstance(entry, MapNode) for _, entry in earlier.pairs.values())
        for name in value.pairs.keys() - earlier.pairs.keys() if named_entries else ():
            message = f"There is no {quote(name)} under {quote(key.text)} to replace."
            problems.append(value.pairs[name][0].problem(f"{message} {suggest(name, earlier.pairs)}"))
        whole.pairs[key.text] = (
            first,
            MapNode(earlier.file, earlier.line, pairs=earlier.pairs | value.pairs),
        )
    elif earlier is None:
        problems.append(
            key.problem(f"There is no {quote(key.text)} to replace. {suggest(key.text, whole.pairs)}")
        )
    elif not _is_blank(value):
        whole.pairs[key.text] = (key, value)


def _is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.blank
