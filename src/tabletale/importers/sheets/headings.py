"""The headings that mean the same in every deck, in the languages that designers often write them in."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import islice
from typing import Final

from tabletale.engine.sources import SheetRow, Worksheet
from tabletale.kit.words import slug
from tabletale.packs.pictures import is_picture

_WRITTEN: Final = {
    "id": "id key",
    "name": """name card-name cardname title card-title card kartenname titel karte nom titre carte
        nombre titulo carta nome titolo naam navn namn nimi nazwa nazev название имя карта назва 名称
        名稱 名字 卡名 名前 カード名 이름""",
    "text": """text card-text cardtext rules-text description desc flavour flavor flavour-text
        flavor-text kartentext beschreibung texte texto descripcion descricao testo descrizione tekst
        beschrijving beskrivning opis popis текст описание 描述 说明 說明 説明 テキスト 설명""",
    "art": """art picture image emoji icon artwork illustration photo img bild imagen imagem immagine
        afbeelding obrazek картинка 图片 画像 그림""",
}
COMMON: Final = {role: tuple(names.split()) for role, names in _WRITTEN.items()}
"""Each role's headings, the likeliest first."""

_RULES: Final = """effect effects card-effect effect-text ability abilities ability-text rules rule
    instructions action effekt wirkung effet efecto efeito effetto efekt эффект
    效果 効果 효과""".split()  # noqa: SIM905
"""These are a card's text where they hold sentences. Otherwise a game may have a use for them."""
_ROLES: Final = {heading: role for role, headings in COMMON.items() for heading in headings}
_SAMPLE_ROWS: Final = 30
_COLOUR_CODE: Final = re.compile(
    r"#[0-9a-f]{3,8}|0x[0-9a-f]{6,8}|(?=.*\d)[0-9a-f]{6}([0-9a-f]{2})?|(rgb|hsl|cmyk)a?\(.*\)", re.IGNORECASE
)


@lru_cache(4096)
def key_of(heading: str) -> str:
    """
    >>> key_of("Título"), key_of("CardCount"), key_of("No. of copies"), key_of("# cards")
    ('titulo', 'card-count', 'no-of-copies', 'number-cards')
    """
    apart = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading[:60]).replace("#", " number ")
    bare = re.sub("(?<=[a-zA-Z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", apart))
    return slug(unicodedata.normalize("NFC", bare))


def keys_of(text: str) -> frozenset[str]:
    return frozenset(map(key_of, text.split()))


def common_role(heading: str) -> str | None:
    return _ROLES.get(key_of(heading))


def find(sheet: Worksheet, role: str) -> str | None:
    """The heading that has this role."""
    found = (heading for heading in among(sheet, COMMON[role]))
    if role == "name":
        # A French "Nombre" is a count.
        found = (one for one in found if key_of(one) != "nombre" or not mostly(sheet, one, str.isdecimal))
        found = (
            one
            for one in found
            if not mostly(sheet, one, lambda cell: is_colour_code(cell) and not cell.isdecimal())
        )
    return next(found, None)


def among(sheet: Worksheet, keys: Iterable[str]) -> list[str]:
    """The sheet's headings that are any of these, in their order."""
    written = _by_key(tuple(sheet.columns))
    return [written[key] for key in keys if key in written]


def rules_text(sheet: Worksheet) -> str | None:
    """A column such as `Effect`, if it holds sentences."""

    def is_sentence(cell: str) -> bool:
        return (cell.count(" ") > 1 or not cell.isascii()) and not re.match(
            r"[{\[]|\S{1,12}( \S{1,3})?:", cell
        )

    return next((heading for heading in among(sheet, _RULES) if mostly(sheet, heading, is_sentence)), None)


def name_among(sheet: Worksheet, spare: Iterable[str]) -> str | None:
    """With no Name column, the first of these that holds words: `Monster`, say."""

    def is_name(cell: str) -> bool:
        return bool(re.search(r"[^\W\d_]{2}|[^\W\0-\u2e7f]", cell)) and not is_code(cell)

    wordy = (heading for heading in spare if not common_role(heading) and mostly(sheet, heading, is_name))
    return find(sheet, "name") or next(wordy, None)


def mostly(sheet: Worksheet, heading: str, holds: Callable[[str], object]) -> bool:
    """Whether it holds for over half of a column's filled cells."""
    rows = sample(sheet, heading)
    return sum(bool(holds(row.cells[heading])) for row in rows) * 2 > len(rows)


def sample(sheet: Worksheet, heading: str) -> list[SheetRow]:
    """The first few rows in which this column is filled."""
    return list(islice((row for row in sheet.rows if row.cells[heading]), _SAMPLE_ROWS))


def is_colour_code(cell: str) -> bool:
    return bool(_COLOUR_CODE.fullmatch(cell))


def is_code(cell: str) -> bool:
    """A colour, a file or an address, which is meant for a program."""
    return is_colour_code(cell) or is_picture(cell) or "://" in cell or cell.lower().endswith(".svg")


@lru_cache(64)
def _by_key(headings: tuple[str, ...]) -> dict[str, str]:
    return {key_of(heading): heading for heading in reversed(headings)}
