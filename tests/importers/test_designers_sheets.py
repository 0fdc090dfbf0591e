"""Sheets that were made for no game of ours: what they are taken for, and what their cards show."""

import io
from datetime import date

import pytest
import xlsxwriter

from tabletale.press.plain import plain_paper
from tests.importers.mapmaking import RED, plain
from tests.importers.test_reading_sheets import ods, ods_row, xlsx
from tests.press.reading import pages, printed, words


def deck_of(result):
    [deck] = plain_paper(result.content).decks
    return deck


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Qty,Effect\nMagpie,3,Steal one card from the left",
        "Name,Type,Cost,Effect\nZap,Spell,1,Deal two damage",
        "Name,Cost,Attack,Health,Text\nYeti,4,4,5,Cold",
        "Name,HP,Attack,Defense,Speed\nVole,45,49,49,45",
        "Name,Price,Damage,Range\nBow,5,2,6",
        "Name,Points\nOwl,3",
        "Name,Deck,Cost\nRope,Items,2",
        "Name,Health,Harm,Special\nNewt,2,1,Grows a new tail each turn",
    ],
)
def test_an_ordinary_sheet_is_a_plain_deck_that_shows_every_cell(bring, sheet):
    result = bring(sheet + "\n", "items.csv" if "Deck" in sheet else "mine.csv")
    assert result.game is None
    shown = repr(deck_of(result))
    assert all(cell in shown for cell in sheet.split("\n")[1].split(","))


def test_a_game_or_a_plain_deck_can_be_asked_for(bring):
    powers = bring("Name,Qty,Effect\nMagpie,1,Steal one card from the left\n", game="pocket-odyssey")
    assert powers.content.powers["magpie"].text == "Steal one card from the left"
    assert not any(sign in warning for warning in powers.warnings for sign in ("{", "--", ".yaml"))
    frog = "Name,Health\nPudding Frog,40\n"
    assert bring(frog).content.monsters["pudding-frog"].health == 40
    assert bring(frog, plain=True).game is None


@pytest.mark.parametrize(
    "heading",
    [
        "Card Count",
        "# of cards",
        "No. in deck",
        "How many?",
        "Amount",
        "#",
        "Anzahl",
        "Qté",
        "Cantidad",
        "Кол-во",
        "枚数",
    ],
)
def test_counts_are_found_under_their_usual_headings(bring, heading):
    facts = bring(f"Name,Player count,{heading}\nOwl,4,3\nFox,4,2\n").facts
    assert (facts["quantity"], facts["quantity_columns"]) == (5, [heading])


@pytest.mark.parametrize(
    "sheet",
    [
        "#,Name\n2,Owl\n3,Fox",
        "Card no.,Name\n7,Owl\n3,Fox",
        "Suit,Number\nRed,7\nRed,3",
        "Nombre,Valor\nBúho,7\nZorro,3",
    ],
)
def test_other_numbers_are_no_counts(bring, sheet):
    facts = bring(sheet + "\n").facts
    assert (facts["quantity"], facts["quantity_columns"]) == (2, [])


def test_rows_of_units_and_totals_are_no_cards(bring):
    result = bring("Name,Qty,Weight,Text\n,(cards),kg,\nOwl,3,2,Hoots\nTotal,,5,Wins the game\nTOTAL:,4,7,\n")
    assert ([card["name"] for card in result.facts["cards"]], result.facts["quantity"]) == (
        ["Owl", "Total"],
        4,
    )
    assert result.warned("row 5", "a total")


def test_tabs_about_the_cards_are_left_out(bring):
    result = bring(
        xlsx(
            **{"Read me": [["Topic", "Description"], ["Printing", "Use thick paper."]]},
            Birds=[["Name", "Qty", "Text"], ["Owl", 2, "=Rates!B2"]],
            Rates=[["Food", "Worth"], ["Mouse", 2]],
            Economy=[["Food", "Cards"], ["Mouse", "=COUNTA(Birds!A2:A9)"]],
            Sheet5=[["Date", "Card", "Change"], ["May", "Owl", "Cheaper"]],
            Stats=[["Type", "Count"], ["Bird", 2]],
            History=[["Year", "Event"], [1066, "A battle"]],
            Notes=[["Name", "Qty", "Text"], ["Crotchet", 1, "One beat"]],
        )
    )
    assert list(result.content.decks) == ["Birds", "History", "Notes"]
    assert result.warned("sheet Economy", "left out")
    assert not result.warned("Economy!")


def test_a_card_shows_numbers_and_emphasis_as_its_cells_did(bring):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Spy Kit"])
        sheet.write_row(1, 0, ["Name", "Qty", "Chance", "Bonus", "Born", "Text"])
        formatted = [(7, "000"), (2, '0" each"'), (1 / 3, 9), (2, "+0;-0"), (date(1920, 11, 5), "d mmm yyyy")]
        for column, (value, code) in enumerate(formatted):
            sheet.write(2, column, value, book.add_format({"num_format": code}))
        sheet.write_rich_string(2, 5, book.add_format({"bold": True}), "Hide", " at once.")
    result = bring(file.getvalue())
    deck = deck_of(result)
    [card] = deck.cards
    assert (card.title, [stat.value for stat in card.stats], deck.counts) == ("007", ["33%", "+2"], {"1": 2})
    assert card.text == "Hide at once.\nBorn: 5 Nov 1920"
    assert [span.text for span in deck.styles["1"].spans if span.bold] == ["Hide"]
    assert "name: Spy Kit" in (result.out / "pack.yaml").read_text(encoding="utf-8")
    assert not result.warnings


def test_opendocument_numbers_and_emphasis_are_shown_too(bring):
    bold = '<style:style style:name="T1"><style:text-properties fo:font-weight="bold"/></style:style>'
    row = ods_row("Mole", "33%", 'Dig <text:span text:style-name="T1">twice</text:span>')
    number = 'office:value-type="percentage" office:value="0.3333"><text:p>33%'
    rows = (
        bold
        + ods_row("Name", "Chance", "Text")
        + row.replace('office:value-type="string"><text:p>33%', number)
    )
    deck = deck_of(bring(ods(rows)))
    assert deck.cards[0].stats[0].value == "33%"
    assert [(span.text, span.bold) for span in deck.styles["1"].spans] == [("Dig ", False), ("twice", True)]


def test_marks_become_line_breaks_and_emphasis_on_paper(bring):
    result = bring("Name,Text\n**Nap**,Draw <b>two</b>.\\nThen _rest_ &amp; score 2*3*4.<br>Fill in ___.\n")
    front, _ = pages(printed(plain_paper(result.content)))
    assert deck_of(result).cards[0].text == "Draw two.\nThen rest & score 2*3*4.\nFill in ___."
    assert "NapDrawtwo.Thenrest&score2*3*4.Fillin___." in words(front).replace(" ", "")
    assert any("Italic" in font.get_object()["/BaseFont"] for font in front["/Resources"]["/Font"].values())


@pytest.mark.parametrize("code", ["#CC2200", "CC2200", "0xCC2200", '"rgb(204, 34, 0)"'])
def test_a_colour_code_colours_its_card_and_never_names_it(bring, code):
    deck = deck_of(bring(f"color,value,symbol\n{code},2,star\n"))
    assert (deck.cards[0].title, deck.cards[0].text, deck.styles["1"].colour) == ("star", "", "#cc2200")
    assert deck_of(bring(f"Name,Value\n{code},2\n")).cards[0].title == "2"


def test_a_back_column_is_the_cards_back(bring, tmp_path):
    (tmp_path / "1.png").write_bytes(plain(RED))
    assert deck_of(bring("Front,Back\nle chat,the cat\n")).backs["1"].text == "the cat"
    deck = deck_of(bring("Front,Back\n1.png,1.png\n"))
    assert (deck.cards[0].title, deck.cards[0].art, deck.backs["1"].art) == (
        "",
        *["pack:out/pictures/1.png"] * 2,
    )


def test_a_files_own_capitals_are_kept(bring):
    assert "name: iPhone apps" in (bring("Name\nMaps\n", "iPhone_apps.csv").out / "pack.yaml").read_text()
