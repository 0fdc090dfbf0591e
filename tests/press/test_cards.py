import pytest

from tabletale.engine.paper import Deck, Paper
from tabletale.engine.widgets import Card, Cue, Tag
from tabletale.packs.deck import PlainCard, PlainDecks
from tabletale.press.cards import CARD_SIZES, MOST_CARDS
from tabletale.press.plain import plain_paper
from tabletale.press.printing import SMALLEST_TEXT
from tabletale.press.runs import PAPER_SIZES, PrintError
from tests.press.reading import MM, outlines, pages, printed, spots, words


def deck(*cards, **more):
    return Paper(decks=[Deck("deck", "Trials", list(cards), **more)])


def numbered(count, size):
    """Each side has the same letters, so that each title is as wide as the one behind it."""
    fronts = [Card(str(n), f"XO{n:02}", "", "front") for n in range(count)]
    backs = {str(n): Card(str(n), f"OX{n:02}", "", "back") for n in range(count)}
    return deck(*fronts, size=size, backs=backs)


def crosses(page):
    """The middle of each crop mark, from its level stroke and its upright one."""
    strokes = max(outlines(page), key=len)
    return [(upright[0][0], level[0][1]) for level, upright in zip(strokes[::2], strokes[1::2], strict=True)]


@pytest.mark.parametrize("paper", PAPER_SIZES)
@pytest.mark.parametrize("size", CARD_SIZES)
def test_each_back_lies_behind_its_front_and_the_marks_give_the_size(size, paper):
    sheets = pages(printed(numbered(19, size), paper))
    width, height = CARD_SIZES[size]
    seen = []
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        across, down = float(front.mediabox.width) * MM, float(front.mediabox.height) * MM
        assert (across, down) == pytest.approx(PAPER_SIZES[paper], abs=0.01)
        marks = crosses(front)
        behind = {text[2:]: (x, y) for text, x, y, _ in spots(back, r"OX\d\d")}
        for text, x, y, _ in spots(front, r"XO\d\d"):
            left, top = max((mark for mark in marks if mark[0] < x and mark[1] < y), key=sum)
            for corner in ((left + width, top), (left, top + height), (left + width, top + height)):
                assert pytest.approx(corner, abs=0.02) in marks
            assert behind.pop(text[2:]) == pytest.approx((across - left - width + (x - left), y), abs=0.1)
            seen.append(int(text[2:]))
        assert behind == {}
        assert all(6 < x < across - 6 and 6 < y < down - 6 for x, y in marks)
    assert seen == list(range(19))


def test_every_strip_keeps_its_marks_after_the_first_cuts():
    front = pages(printed(numbered(9, "poker")))[0]
    strokes = max(outlines(front), key=len)
    assert len(crosses(front)) == 16
    for (x, y), level, upright in zip(crosses(front), strokes[::2], strokes[1::2], strict=True):
        assert level[0][0] < x - 1 < x + 1 < level[1][0]
        assert upright[0][1] < y - 1 < y + 1 < upright[1][1]


def test_counts_are_obeyed_and_a_long_deck_keeps_its_order():
    cards = [Card(str(n), f"N{n}", "") for n in range(120)]
    steps = []
    result = printed(deck(*cards, counts={"0": 3, "1": 0}), advance=lambda *step: steps.append(step))
    titles = [text for page in pages(result)[::2] for text, *_ in spots(page, r"N\d+")]
    assert titles == ["N0"] * 3 + [f"N{n}" for n in range(2, 120)]
    assert [(part.title, part.first, part.last) for part in result.contents] == [("Cards", 1, 28)]
    assert len(steps) > 2
    assert steps == sorted(steps)
    assert steps[-1][0] == steps[-1][1]


def test_cards_start_on_the_front_of_a_sheet():
    paper = deck(Card("a", "Acorn", "🌰"))
    paper.rules = "Shuffle.\n\n" * 150
    cover, rules, *_ = sheets = pages(result := printed(paper))
    cards = result.contents[-1]
    assert (cards.first % 2, cards.last) == (1, len(sheets))
    assert "Acorn" in words(sheets[cards.first - 1])
    assert "Notes" in words(sheets[cards.first - 2])
    assert f"{cards.first}–{cards.last}" in words(cover)
    assert "Shuffle." in words(rules)


@pytest.mark.parametrize("art", ["", "🐸"])
def test_text_shrinks_but_stays_whole_and_on_its_card(art):
    sizes = []
    for length in (5, 60, 110, 150):
        front = pages(printed(deck(Card("a", "Wordy", art, " ".join(["word"] * length + ["end"])))))[0]
        lines = spots(front, r"(word\s*|end)+")
        assert words(front).count("word ") == length
        assert max(y for _, _, y, _ in lines) < max(y for _, y in crosses(front)) - 3
        sizes.append(lines[0][3])
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[0] > sizes[-1] >= SMALLEST_TEXT


def test_every_card_that_cannot_fit_is_named_at_once():
    essay = "far too much " * 200
    cards = [
        Card("a", "Essay", "🐸", essay),
        *(Card(str(n), "Fine", "🐸", "Short.") for n in range(200)),
        Card("b", "Saga", "", note=essay),
        Card("c", "W" * 19, "🐸"),
        Card("d", "Priced", "🐸", corner=Tag("dear " * 20)),
        Card("e", "Cued", "", cues=[Cue("cue", essay)]),
        Card("f", "", "", essay),
        Card("g", "Turned", "🐸"),
    ]
    with pytest.raises(PrintError) as raised:
        printed(deck(*cards, size="mini", counts={"a": 2}, backs={"g": Card("g", "", "", essay)}))
    names = ["The card “Essay”", "The card “Saga”", f"The card “{'W' * 19}”", "The card “Priced”"]
    names += ["The card “Cued”", "Card f", "The card “Turned”"]
    assert [reason.partition(" in “Trials” has")[0] for reason in raised.value.reasons] == names
    assert f"even at {SMALLEST_TEXT} points" in raised.value.reasons[0]


def test_an_address_is_broken_over_lines():
    address = "example.org/" + "abcdefghij" * 9
    front = pages(printed(deck(Card("a", "Link", "", address))))[0]
    assert address in "".join(front.extract_text().split())
    assert max(x for _, x, _, _ in spots(front, "[a-j]+")) < max(x for x, _ in crosses(front))


def test_a_deck_beyond_all_reason_is_refused_before_any_work():
    with pytest.raises(PrintError, match="Lower their quantities"):
        printed(deck(Card("a", "Coin", ""), counts={"a": MOST_CARDS + 1}))


def test_a_column_of_a_plain_deck_is_boxed_on_every_card_or_on_none():
    rows = [{"Cost": "1", "Icon": "log"}, {"Cost": "12", "Icon": "wood-pile"}, {"Cost": "", "Icon": "axe"}]
    cards = [PlainCard(name="Wood", details=row) for row in rows]
    [deck] = plain_paper(PlainDecks(decks={"Woods": cards})).decks
    assert [([stat.value for stat in card.stats], card.text) for card in deck.cards] == [
        (["1"], "Icon: log"),
        (["12"], "Icon: wood-pile"),
        ([], "Icon: axe"),
    ]
