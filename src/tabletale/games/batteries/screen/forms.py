"""Parts that several forms share."""

from tabletale.engine.offers import AnyField, ChoiceField, Option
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


def three(key: str, label: str, options: list[Option]) -> list[AnyField]:
    """Blanks for one thing, and up to two more."""
    optional = [Option("", "Nothing", "➖"), *options]
    return [
        ChoiceField(f"{key}.0", label, options),
        ChoiceField(f"{key}.1", "With", optional),
        ChoiceField(f"{key}.2", "And", optional),
    ]
