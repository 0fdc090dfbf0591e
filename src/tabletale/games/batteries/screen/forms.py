"""Parts that several forms share."""

from tabletale.engine.offers import Option
from tabletale.games.batteries.content import Design, Type

TYPE_ART: dict[Type, str] = {
    "locomotion": "box:batteries/trolley-wheels",
    "manipulation": "box:batteries/grab-claw",
    "weaponry": "box:batteries/rivet-gun",
    "utility": "box:batteries/spare-battery",
}
TYPE_OPTIONS = [Option(one, one.title(), art) for one, art in TYPE_ART.items()]


def design_option(value: str, design: Design) -> Option:
    return Option(value, design.name, design.art)
