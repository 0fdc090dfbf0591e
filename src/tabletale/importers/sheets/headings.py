"""The headings that mean the same in every deck, and the quantities under one of them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from tabletale.engine.sources import Remark, SheetRow, Worksheet
from tabletale.kit.words import slug
from tabletale.packs.deck import MOST_COPIES
from tabletale.packs.problems import quote

COMMON: Final = {
    "id": ("id", "key"),
    "name": ("name", "card-name", "title", "card"),
    "text": (
        "text", "card-text", "rules-text", "description", "desc", "flavour", "flavor", "flavour-text",
        "flavor-text",
    ),
    "art": ("art", "picture", "image", "emoji", "icon"),
    "quantity": ("quantity", "qty", "copies", "count", "duplication", "number-of-copies", "no-of-copies"),
}  # fmt: skip
"""Each role's headings, the likeliest first."""

_ROLES: Final = {heading: role for role, headings in COMMON.items() for heading in headings}


def common_role(heading: str) -> str | None:
    return _ROLES.get(slug(heading)) if len(heading) < 20 else None


def find(sheet: Worksheet, role: str) -> str | None:
    """The heading that has this role."""
    written = _by_slug(tuple(sheet.columns))
    return next((written[name] for name in COMMON[role] if name in written), None)


def name_among(sheet: Worksheet, spare: Iterable[str]) -> str | None:
    """With no Name column, the first of these that holds words: `Monster`, say, or `Titel`."""
    found = find(sheet, "name")
    wordy = (
        heading
        for heading in spare
        if not common_role(heading) and re.search(r"[^\W\d_]{2}", sheet.rows[0].cells[heading])
    )
    return found or next(wordy, None)


@lru_cache(64)
def _by_slug(headings: tuple[str, ...]) -> dict[str, str]:
    return {slug(heading): heading for heading in reversed(headings)}


def quantities(sheet: Worksheet, remarks: list[Remark]) -> list[int]:
    """For each row. A blank is 1."""
    heading = find(sheet, "quantity")

    def quantity(row: SheetRow) -> int:
        written = row.cells[heading] if heading else ""
        whole = re.fullmatch(r"[x×+]? ?(\d{1,9})(?:[.,]00?)? ?[x×]?", written.lower())
        if whole and int(whole[1]) <= MOST_COPIES:
            return int(whole[1])
        if written:
            message = f"A quantity is a whole number up to {MOST_COPIES}, so {quote(written)} counts as 1."
            remarks.append(sheet.remark(row, heading, message))
        return 1

    return [quantity(row) for row in sheet.rows]
