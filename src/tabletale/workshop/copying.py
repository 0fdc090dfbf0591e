"""A shipped adventure as a designer's own pack, with all that it uses, so that any of it can be changed."""

import json
import re

from tabletale.packs import Adventure
from tabletale.packs.files import Files
from tabletale.packs.folders import is_manifest
from tabletale.packs.schema import with_modelines


def copy_of(original: Adventure, pack_id: str) -> Files:
    files: Files = {}
    for pinned, body in original.files.items():
        owner, _, name = pinned.partition("/")
        if owner == original.id:
            files[name] = _manifest(body, original, pack_id) if is_manifest(pinned) else body
        elif not is_manifest(pinned):
            files[pinned] = body
    return with_modelines(files)


def _manifest(body: bytes, original: Adventure, pack_id: str) -> bytes:
    """Edited line by line, which keeps the rest as its author wrote it."""
    number = re.search(r"-(\d+)$", pack_id.removeprefix(f"my-{original.id}"))
    name = json.dumps(f"{original.name} (my copy{f' {number[1]}' if number else ''})", ensure_ascii=False)
    changes = {"id": f"id: {pack_id}\n", "name": f"name: {name}\n", "uses": "", "order": ""}
    entry = re.compile(rf"^({'|'.join(changes)}):.*\n?(?:[ -].*\n?)*", re.MULTILINE)
    return entry.sub(lambda found: changes[found[1]], body.decode()).encode()
