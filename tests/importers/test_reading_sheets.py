import io
import zipfile

import openpyxl
import pytest
from PIL import Image

from tabletale.importers import UnusableFileError

CLEAN = 'Name,Qty,Weight,Text\nÉclair,2,0.5,"Long, and ""fancy"""\nNo,,3,=1+1\n'
CARDS = [
    {"name": "Éclair", "qty": "2", "weight": "0.5", "text": 'Long, and "fancy"'},
    {"name": "No", "qty": "", "weight": "3", "text": "=1+1"},
]
EUROPEAN = 'Name;Qty;Weight;Text\r\nÉclair;2;0,5;"Long, and ""fancy"""\r\nNo;;3;=1+1\r\n'


def xlsx(**sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if callable(getattr(rows, "then", None)):
            rows.then(sheet)
    book.save(stream)
    return stream.getvalue()


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return stream.getvalue()


def ods(rows, prologue=""):
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text")
    )
    table = f'<office:spreadsheet><table:table table:name="Cards">{rows}</table:table></office:spreadsheet>'
    body = f"<office:body>{table}</office:body>"
    content = f"{prologue}<office:document-content {spaces}>{body}</office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def ods_row(*cells, rows=1, columns=1):
    opening = f'<table:table-cell table:number-columns-repeated="{columns}"'
    inside = "".join(
        f'{opening} office:value-type="string"><text:p>{cell}</text:p></table:table-cell>'
        if cell
        else f"{opening}/>"
        for cell in cells
    )
    return f'<table:table-row table:number-rows-repeated="{rows}">{inside}</table:table-row>'


SAVED = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "no last line end": CLEAN.strip(),
    "old mac": CLEAN.replace("\n", "\r"),
    "european": EUROPEAN.encode("cp1252"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "coloured": CLEAN.replace("No", "\x1b[32mNo\x1b[0m"),
    "exponents": CLEAN.replace("2,0.5", "2E+00,5E-01"),
    "declared": f"sep=;\n{EUROPEAN}",
    "unicode text": EUROPEAN.replace(";", "\t").encode("utf-16"),
    "titled": "Buns,,,\nMade by,Zoë,,\n,,,\n"
    + CLEAN.replace("Name,Qty", " NAME , qty").replace("\nNo", "\n,,,\n\nNo"),
    "lined up": 'Text , Name , Weight , Qty\n"Long, and ""fancy""" , Éclair , 0.5 , 2\n=1+1 , No , 3 ,\n',
    "margin": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "markdown": "| Name | Qty | Weight | Text |\n|---|--:|:---:|---|\n"
    '| Éclair | 2 | 0.5 | Long, and "fancy" |\n| No | | 3 | =1+1 |\n',
    "headings again": CLEAN.replace("\nNo", "\nName,Qty,Weight,Text\nNo"),
    "ods": ods(
        ods_row("Name", "Qty", "Weight", "Text")
        + "".join(ods_row(*card.values()) for card in CARDS)
        + ods_row("", rows=1_000_000, columns=1024)
    ),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(bring, how):
    result = bring(SAVED[how], "buns.xlsx")
    assert (result.facts["cards"], result.facts["quantity"], result.game) == (CARDS, 3, None)
    first, second = result.content.decks["Cards"]
    assert (first.name, first.quantity, first.text, first.details) == (
        "Éclair",
        2,
        CARDS[0]["text"],
        {"Weight": "0,5" if how in ("european", "declared", "unicode text") else "0.5"},
    )
    assert (second.name, second.quantity) == ("No", 1)
    assert not result.report.errors


def test_every_sheet_of_a_workbook_is_a_deck(bring):
    data = xlsx(
        Buns=[["Name", "Size"], ["Bath", 3], [], ["Iced", 0.1 + 0.2]], Blank=[], Tins=[["Title"], ["Round"]]
    )
    decks = bring(data).content.decks
    assert [card.details for card in decks["Buns"]] == [{"Size": "3"}, {"Size": "0.3"}]
    assert list(decks) == ["Buns", "Tins"]
    assert bring(data, only="tins").facts["cards"] == [{"title": "Round"}]


def test_merged_cells_and_formulas_without_values(bring):
    class Rows(list):
        def then(self, sheet):
            sheet.merge_cells("B2:B3")

    result = bring(
        xlsx(Buns=Rows([["Name", "Tin", "Size"], ["Bath", "Round", "=1+1"], ["Iced", None, "#DIV/0!"]]))
    )
    assert [card["tin"] for card in result.facts["cards"]] == ["Round", "Round"]
    assert result.warned("cell Buns!C2", "no saved value")
    assert result.warned("cell Buns!C3", "error")


def test_a_cell_merged_downward_in_ods_is_in_each_of_its_rows(bring):
    spanning = '<table:table-cell table:number-rows-spanned="2"'
    covering = ods_row("Round", "Bath").replace("<table:table-cell", spanning, 1)
    covered = ods_row("", "Iced").replace("table:table-cell", "table:covered-table-cell", 1)
    result = bring(
        ods(ods_row("", rows=2) + ods_row("Tin", "Name") + covering + covered + ods_row("", "Rock"))
    )
    assert [card["tin"] for card in result.facts["cards"]] == ["Round", "Round", ""]


def test_whatever_is_in_doubt_is_kept_and_told_by_its_cell(bring):
    result = bring('Name,Qty,Gold,Gold\nBun,lots,"1,500",2,stray\nTotal,1,,\n')
    assert result.facts["cards"][0] == {
        "name": "Bun",
        "qty": "lots",
        "gold": "1,500",
        "gold d": "2",
        "column e": "stray",
    }
    assert result.warned("cell B2", "“lots” counts as 1")
    assert result.warned("cell C2", "1500 or 1.500")
    assert all(
        result.warned(words)
        for words in ("D repeats", "E has no heading", "row 3: This row looks like a total")
    )


def test_western_accents_and_signs_are_not_taken_for_another_encoding(bring):
    text = "Größe äöüß – l’Été… ¿Qué? 3m³ à 5€, «coração» Œuf d’Ægir"
    assert bring(f"Name;Text\nBun;{text}\n".encode("cp1252")).facts["cards"][0]["text"] == text


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Лягушка", "cp1251"),
        ("Żółw i pchła", "cp1250"),
        ("かえるがはねる", "shift_jis"),
        ("Più è meglio", "cp1252"),
    ],
)
def test_a_code_page_is_read_and_its_first_doubtful_word_is_shown(bring, name, encoding):
    result = bring(f"Name,Qty\n{name},2\n".encode(encoding))
    assert result.facts["cards"][0]["name"] == name
    assert result.warned(f"“{name.split()[0]}”", "UTF-8")
    assert not bring(f"Name,Qty\n{name},2\n").warnings


def test_a_subheading_is_kept_and_told(bring):
    result = bring(
        "#,Bun,No. of copies,Rules text\n1,Bath,2,Round\nICED,,,\n2,Finger,1,Long\n", "my_buns.csv"
    )
    first, _, _ = result.content.decks["Cards"]
    assert (first.name, first.quantity, first.text) == ("Bath", 2, "Round")
    assert result.warned("row 3", "subheading")
    assert "name: My buns" in (result.out / "pack.yaml").read_text(encoding="utf-8")


def test_pictures_beside_a_sheet_are_copied_in(bring, tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (4, 4)).save(tmp_path / "art" / "Big Bun.png")
    result = bring("Name,Image\nA,art\\Big Bun.png\nB,🥯\nC,gone.png\nD,https://a.example/d.png\n")
    cards = result.content.decks["Cards"]
    assert [card.art for card in cards] == ["pack:out/pictures/big-bun.png", "🥯", "", ""]
    assert cards[2].details == {"Image": "gone.png"}
    assert result.warned("cell B4", "missing")
    assert result.warned("cell B5", "not loaded")
    assert not result.report.errors


class FarCell(list):
    def then(self, sheet):
        sheet["XFD1048576"] = "x"


BAD = {
    "is empty": b"",
    "is empty.": " \r\n".encode("utf-16"),
    "no rows": "Name,Qty\n",
    "never closed": CLEAN[: CLEAN.index("fancy")],
    "middle of row 3": CLEAN[:-8],
    "stray quotation mark in row 2": 'Name,Text\nBun,"say "no" twice"\n',
    "line 2 is not text": CLEAN.replace("Long", "L\0ng"),
    "cut off or damaged": xlsx(Buns=[["Name"], ["Bath"]])[:-200],
    "is no Twine story": bytes(range(256)) * 4,
    "is no Twine story,": "Dear Gran,\nThank you for the socks, which are warm.\n",
    "is no Twine story, s": "buns:\n  bath:\n    name: Bath, iced\n    text: Round, and sweet\n",
    "is no Twine story, sp": "Once upon a time, there was a bun\nIt sat on a shelf, and went stale\n",
    "only a picture": b"\x89PNG\r\n\x1a\n" + bytes(40),
    "only a tileset": '<?xml version="1.0"?>\n<tileset name="grass"/>',
    "a pack already": zipped({"buns/pack.yaml": "id: buns"}),
    "zip of other files": zipped({"buns.csv": CLEAN}),
    "old Office format": b"\xd0\xcf\x11\xe0" + bytes(600),
    "spans over": xlsx(Buns=FarCell([["Name"], ["Bath"]])),
    "spans over 2": ods(ods_row("x", rows=1_000_000, columns=1024)),
    "MB of text": ods(ods_row("x" * 5000, rows=50_000)),
    "damaged": ods(ods_row("Name") + ods_row("&a;"), '<!DOCTYPE x [<!ENTITY a "b">]>'),
    "too many parts": zipped({str(number): "" for number in range(10_001)}),
}


@pytest.mark.parametrize("reason", BAD)
def test_a_file_that_cannot_be_read_is_named_and_nothing_is_written(bring, tmp_path, reason):
    with pytest.raises(UnusableFileError, match=rf"mine\.txt .*{reason}"):
        bring(BAD[reason])
    assert not (tmp_path / "out").exists()
