"""A module can be typed as its card words it, and the Maker's chips say all that the notation can."""

import pytest

from tabletale import packs
from tabletale.games.batteries import BatteriesNotIncluded, describe
from tabletale.games.batteries.authoring.maker_notation import NOTATION
from tabletale.games.batteries.notation import Input, NotationError, Output, parse, parse_row, read


@pytest.mark.parametrize(
    ("worded", "written"),
    [
        ("1 Power, tap: 1 damage and hold, range 2.", "P T: 1D, hold, range 2"),
        ("Tap: Move 1", "T: move 1"),
        ("Free: 2 work.", ": work 2"),
        ("2 heat and 1 wear: deal 2 Heat, tap a core", "2H D: 2H, jam"),
        ("1 Ammo, T: 1 ongoing damage, pull a foe", "A T: ongoing 1, pull"),
        ("Tap: shed 2 Heat, gain 1 Power, make smoke.", "T: cool 2, 1P, tag smoke"),
        ("+1 Power a round. Stores 2 Heat. Tap: block a way.", "+P [2H]\nT: block"),
        ("Tap: “sing. Loudly”.", 'T: "sing. Loudly"'),
        ("T: cool 2 work 3", "T: cool 2, work 3"),
    ],
)
def test_a_cards_wording_reads_as_its_notation(worded, written):
    assert read(worded) == read(written)
    assert len(read(worded).actions) == 1


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ("1 Powr: move 1", "Column 1: “1” is no input. A cost is like “2 Power, 1 Heat, tap”"),
        ("Tap: 12 damage", "Column 6: A number from 1 to 9 belongs here, not “12”"),
        ("1 Power, P: move 1", "Column 10: This line already has its power"),
    ],
)
def test_a_mistake_in_a_cards_wording_is_placed(row, complaint):
    with pytest.raises(NotationError, match=complaint):
        parse(row)


def test_every_term_has_a_chip_that_reads_back_both_ways():
    for terms, row, side in ((NOTATION.costs, "{}: move 1", Input), (NOTATION.effects, "T: {}", Output)):
        found = []
        for term in terms:
            company = "" if term.alone else ", hold"
            written, said = (
                parse(row.format(text.format(2)) + company) for text in (term.written, term.says)
            )
            assert written == said
            part = written.input if side is Input else written.output
            found += [name for name in side.__struct_fields__ if getattr(part, name)]
        assert set(found) == set(side.__struct_fields__)
    assert all(parse_row(one.written.format(2)) == parse_row(one.says.format(2)) for one in NOTATION.lasting)


def test_every_card_of_ours_can_be_typed_as_it_stands():
    files = packs.find_adventure(BatteriesNotIncluded, None).files
    for design in packs.load(BatteriesNotIncluded, files).modules.values():
        assert read(describe.card(design)) == design.rules, design.name
