"""What the templates are given: runs of pages, with every cut-out already placed."""

from typing import Any, Final, Literal, NamedTuple, TypeAlias, get_args

from msgspec import Struct

Part: TypeAlias = Literal["rules", "books", "guides", "cards", "maps", "standees", "tokens", "sheets"]
PARTS: Final[tuple[Part, ...]] = get_args(Part)


class Size(NamedTuple):
    """In millimetres."""

    width: float
    height: float


PAPER_SIZES: Final = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}


class Run(Struct, kw_only=True):
    """Pages that are set in one go, by the template of this name. Those with one title are listed as one."""

    template: Literal["cover", "rules", "book", "guide", "notes", "cards", "cutouts", "sheet", "picture-book"]
    title: str
    data: Any = None
    both_sides: bool = True
    fresh_sheet: bool = False
    """It begins on the front of a sheet."""
    weight: int = 1
    """About how many pages it has, for the progress bar."""


class PrintError(Exception):
    """Why nothing was printed, as one sentence for each thing to mend."""

    def __init__(self, *reasons: str) -> None:
        super().__init__("\n".join(reasons))
        self.reasons = reasons
