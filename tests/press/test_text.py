from io import BytesIO

import pytest
from PIL import Image

from tabletale.assets import ATTRIBUTION
from tabletale.engine import paper as p
from tabletale.engine.widgets import Card, Cue, Heading, Passage, Pips, Row, Secret, Stat, Tag
from tabletale.press import fonts
from tabletale.press.document import Document
from tabletale.press.printing import print_document
from tabletale.press.runs import PrintError
from tests.press.reading import outlines, pages, printed, words
from tests.press.test_cutouts import GRASS

HOSTILE = ['#read("main.typ")', "] #panic() [", "$x^2$ *b* _i_", "<a> @b \\ // c", '"; ) = h `r` --']


def everywhere(text):
    """A page of each kind, with the text in every place that holds any."""
    card = Card(text, text, text, text, text, Tag(text), text, stats=[Stat("1", text)], cues=[Cue("c", text)])
    chart = p.Map(text, text, GRASS, 100, 100, pins=[p.Pin((50, 50), text)])
    row = Row(text, text, text, text, Tag(text))
    blocks = [Heading(text), p.Text(text, text), Passage(text, text, text), Secret(text), row, chart]
    blocks += [p.Table([text], [[text]]), p.Blanks([text]), Pips(text, 0, 3)]
    page = p.Page(text, text, text, text, [row], [row], text, [p.Link(text, text)])
    return p.Paper(
        decks=[p.Deck(text, text, [card])],
        books=[p.Book(text, text, [page])],
        guides=[p.Guide(text, text, blocks, text)],
        maps=[chart],
        standees=[p.Standee(text, text, text)],
        sheets=[p.Sheet(text, text, blocks, text)],
    )


@pytest.mark.parametrize("text", HOSTILE)
def test_markup_stays_text(text):
    result = print_document(Document(text, everywhere(text)))
    assert result.pages == 7
    for page in pages(result):
        assert "".join(text.split()) in "".join(page.extract_text().split())
        assert ATTRIBUTION in words(page)


def test_rules_are_markdown_that_fetches_nothing():
    rules = "## Turns\n\n1. Roll **high**.\n\n| Die | Hit |\n|-|-|\n| 6 | #yes |\n\n![cat](cat.png) <b>x</b>"
    [page] = pages(printed(p.Paper(rules=rules)))
    assert "Turns 1 Roll high. Die Hit 6 #yes !cat <b>x</b>" in words(page)


def test_emoji_become_pictures():
    def card(title, text):
        return p.Paper(decks=[p.Deck("d", "Pond", [Card("a", title, "", text)])])

    plain = printed(card("Zoë", "Лягушка © 1½ − ½\x07"))
    emoji = printed(card("Zoë", "Лягушка 🐸 👩🏽‍🦱 ❤️ 1️⃣"))
    assert "Лягушка © 1½ − ½" in words(pages(plain)[0])
    assert len(outlines(pages(emoji)[0])) > len(outlines(pages(plain)[0])) + 4


def font_names(result):
    return {font.get_object()["/BaseFont"] for font in pages(result)[0]["/Resources"]["/Font"].values()}


def test_the_computers_fonts_are_used_only_for_letters_that_ours_lack():
    ours = ("Nunito", "Baloo", "Literata")
    assert all(any(family in name for family in ours) for name in font_names(printed(everywhere("Aa Ж"))))
    if not fonts.can_print("א"):
        pytest.skip("This computer has no Hebrew font.")
    result = printed(everywhere("Aa א"))
    assert any(all(family not in name for family in ours) for name in font_names(result))
    assert "א" in words(pages(result)[0])


def test_letters_that_no_font_has_are_refused(monkeypatch):
    monkeypatch.setattr(fonts, "_system_families", dict)
    with pytest.raises(PrintError, match=r"“Frog” in “Pond” has letters that no font .* 蛙 \(U\+86D9\)"):
        printed(p.Paper(decks=[p.Deck("d", "Pond", [Card("a", "Frog", "", "蛙 and 蛙")])]))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_a_packs_own_picture_is_on_its_card_and_in_its_map(kind):
    file = BytesIO()
    Image.new("RGB", (37, 21), "red").save(file, kind)
    art = "pack:pond/frog.png"
    svg = GRASS.replace("</svg>", f'<image width="9" height="9" href="{art}"/></svg>')
    paper = p.Paper(
        decks=[p.Deck("d", "Pond", [Card("a", "Frog", art)])], maps=[p.Map("m", "Pond", svg, 90, 90)]
    )
    front, _, chart = pages(printed(paper, files={"pond/frog.png": file.getvalue()}))
    assert [[one.image.size for one in page.images] for page in (front, chart)] == [[(37, 21)], [(37, 21)]]


def test_a_photograph_is_upright_and_no_larger_than_paper_needs():
    file, turned = BytesIO(), Image.Exif()
    turned[0x0112] = 6
    Image.new("RGB", (2400, 1200), "red").save(file, "JPEG", exif=turned)
    paper = p.Paper(decks=[p.Deck("d", "Pond", [Card("a", "Frog", "pack:pond/frog.jpg")])])
    front, _ = pages(printed(paper, files={"pond/frog.jpg": file.getvalue()}))
    assert front.images[0].image.size == (600, 1200)
    with pytest.raises(PrintError, match=r"The picture pond/frog\.jpg is damaged or cut off"):
        printed(paper, files={"pond/frog.jpg": file.getvalue()[:900]})


def test_low_ink_fills_nothing_and_says_the_same():
    def fills(page):
        return sum(operator in (b"f", b"f*", b"B") for _, operator in page.get_contents().operations)

    paper = p.Paper(decks=[p.Deck("d", "Pond", [Card("a", "Frog", "", "Hops.")])])
    for full, low in zip(pages(printed(paper)), pages(printed(paper, low_ink=True)), strict=True):
        assert words(low) == words(full)
        assert fills(low) <= 1 < fills(full), "The one is the rule under a title."
