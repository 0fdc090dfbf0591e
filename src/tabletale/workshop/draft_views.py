"""A pack as the Maker is told of it: its values, and its problems by place."""

from pathlib import Path
from typing import Any

from msgspec import Struct, defstruct

from tabletale.engine.content import Fix, Place
from tabletale.engine.maker import Maker, Word
from tabletale.packs.check import Report
from tabletale.packs.drafts import MANIFEST, Draft
from tabletale.packs.folders import Manifest
from tabletale.packs.shapes import Description, describe
from tabletale.packs.splicing import value_at

MOST_PROBLEMS_SHOWN = 1000

_MANIFEST_WORDS = {
    "Manifest": Word(label="Cover", art="🖼️"),
    MANIFEST: Word(label="Cover", art="🖼️"),
    "Manifest.game": Word(hidden=True),
    "Manifest.name": Word(label="Name", hidden=True),
    "Manifest.id": Word(hidden=True),
    "Manifest.blurb": Word(label="What is it about?", front=True),
    "Manifest.order": Word(label="Place on the lobby’s shelf", art="🔢", first=1),
    "Manifest.uses": Word(label="Uses the cards of", art="📦", editor="library"),
    "Manifest.language": Word(label="It is written in", art="🗣️", editor="language", first="en"),
    "Manifest.library": Word(label="Only for other packs to use", art="📦"),
}

_DECK_MAKER = Maker(
    words={
        "PlainCard": Word(label="Card", art="🃏"),
        "text": Word(label="What does it say?", front=True),
        "quantity": Word(label="Copies", art="🔢", front=True),
        "colour": Word(label="Colour", art="🎨", editor="colour", first="#cc2200"),
        "back_art": Word(label="Picture on its back", art="🔄"),
        "back_text": Word(label="Words on its back", art="🔄"),
    }
)


class PlacedProblem(Struct):
    place: Place
    message: str
    warning: bool
    fix: Fix | None = None


class DraftView(Struct):
    doc: dict[str, Any]
    order: dict[str, list[str]]
    """The keys of each top-level mapping, as a browser would sort those that are numbers."""
    borrowed: dict[str, list[str]]
    """Which of them a used pack gives."""
    changed: dict[str, list[str]]
    """Which of those this pack replaces."""
    problems: list[PlacedProblem]


def description(draft: Draft) -> Description:
    maker = draft.game_type.maker() if draft.game_type else _DECK_MAKER
    found = describe(draft.content_type, maker)
    cover = describe(defstruct("Cover", [(MANIFEST, Manifest)]), Maker(words=_MANIFEST_WORDS))
    found.entries[found.root].fields += cover.entries.pop(cover.root).fields
    found.entries |= cover.entries
    return found


def draft_view(draft: Draft, report: Report) -> DraftView:
    order = {kind: list(things) for kind, things in draft.doc.items() if isinstance(things, dict)}
    lent = {
        (kind.lower(), key)
        for name, tree in draft.trees.items()
        if not draft.owns(name)
        for kind, (_, things) in tree.pairs.items()
        for key in getattr(things, "pairs", ())
    }
    borrowed = {kind: [key for key in keys if (kind, key) in lent] for kind, keys in order.items()}
    changed = {
        kind: [key for key in keys if draft.owns(draft.nodes[kind, key].file)]
        for kind, keys in borrowed.items()
    }
    return DraftView(draft.doc, order, borrowed, changed, _problems(draft, report))


def _problems(draft: Draft, report: Report) -> list[PlacedProblem]:
    """The checker speaks of keys and lines. The slips that tapping can make are told here without them."""
    if not (report.errors or report.warnings):
        return []
    blanks = [place for place in draft.blanks if len(place) > 1 or not draft.doc[MANIFEST].get("library")]
    found = [PlacedProblem(place, _missing(value_at(draft.doc, place)), False) for place in blanks]
    for place, kind in draft.links.items():
        if value_at(draft.doc, place) not in draft.doc.get(kind, ()):
            found.append(
                PlacedProblem(place, "This leads to something that is not there. Pick another.", False)
            )

    paths = {name: Path(str(file)).resolve() for name, file in draft.files.items()}
    lines: dict[tuple[Path, int], Place] = {}
    for place, node in draft.nodes.items():
        if len(place) > 1:
            lines.setdefault((paths[node.file], node.line), place)
    nodes = (draft.nodes.get(one.place) or draft.nodes.get(one.place[:-1]) for one in found)
    told = {(paths[node.file], node.line) for node in nodes if node}

    for problem in [*sorted(report.errors), *sorted(report.warnings)][:MOST_PROBLEMS_SHOWN]:
        line = (Path(problem.file).resolve(), problem.line)
        if flaw := report.flaws.get(problem):
            found.append(PlacedProblem(flaw.place, flaw.message, flaw.warning, fix=flaw.fix))
        elif line not in told:
            found.append(
                PlacedProblem(lines.get(line, (MANIFEST,)), problem.message, problem in report.warnings)
            )
    return found[:MOST_PROBLEMS_SHOWN]


def _missing(value: Any) -> str:
    return "This needs more in it. Add one." if isinstance(value, list) else "This is still empty."
