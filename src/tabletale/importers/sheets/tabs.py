"""Which tabs of a workbook are cards, and which are about them: a read-me, statistics or a log."""

from collections.abc import Mapping, Sequence
from typing import Final

from tabletale.engine.sources import Worksheet
from tabletale.importers.sheets import counts, headings
from tabletale.importers.sheets.prescan import SheetScan

_NEVER_CARDS: Final = headings.keys_of(
    """readme read-me lisez-moi lisezmoi liesmich léeme leia-me leggimi changelog change-log playtests
    playtest-log playtesting todo to-do statistics statistik statistiken statistiques estadísticas
    estatísticas statistiche статистика how-to-use instructions anleitung credits"""
)
_SELDOM_CARDS: Final = _NEVER_CARDS | headings.keys_of(
    """economy log logs changes history version versions revisions playtest feedback results stats
    summary totals overview analysis balance balancing distribution breakdown counts calculations calc
    pivot dashboard notes about info help intro howto rules legend settings config options lookup
    lookups lists sources references data-set data-sets notizen protokoll änderungen journal
    historique résumé notas resumen registro 统计 統計 说明 説明 日志 履歴 メモ"""
)
_WHEN: Final = headings.keys_of("date when version ver rev session timestamp datum fecha")
_LOGGED: Final = headings.keys_of(
    "change changes changed author who players result winner feedback happened tester comments"
)
_MEASURED: Final = headings.keys_of("metric statistic stat measure average avg mean median")
_FIGURES: Final = headings.keys_of("rate rates ratio percent percentage total totals average avg")


def card_tabs(sheets: Sequence[Worksheet], scans: Mapping[str, SheetScan]) -> list[Worksheet]:
    """All of them, if none looks more like cards than the rest."""
    used = {name for tab, scan in scans.items() for name in scan.refers_to if name != tab}
    cards = [sheet for sheet in sheets if not _is_aside(sheet, scans[sheet.name], sheet.name in used)]
    layouts = {frozenset(sheet.columns) for sheet in cards}
    return [sheet for sheet in sheets if frozenset(sheet.columns) in layouts] or list(sheets)


def _is_aside(sheet: Worksheet, scan: SheetScan, looked_up: bool) -> bool:
    name = headings.find(sheet, "name")
    shows = headings.find(sheet, "text") or headings.rules_text(sheet) or headings.find(sheet, "art")
    counted, summing = counts.count_column(sheet), len(scan.summing_rows) * 2 >= len(sheet.rows)
    tab = headings.key_of(sheet.name)
    if tab.endswith(("cards", "deck")) or (name and shows and counted):
        return False
    called = {*tab.split("-"), *(name for name in _SELDOM_CARDS if f"-{name}-" in f"-{tab}-")}
    said = {word for heading in sheet.columns for word in headings.key_of(heading).split("-")}
    if called & _NEVER_CARDS or (said & _WHEN and said & _LOGGED and not counted):
        return True
    if name and shows:
        return False
    if summing or headings.key_of(next(iter(sheet.columns))) in _MEASURED:
        return True
    # A tab of monsters' numbers may well be called "Stats", and one of dates to learn "History".
    listed = headings.among(sheet, ["name"]) or (called == {"history"} and not said & _LOGGED)
    if said & _FIGURES and not (name or counted or shows):
        return True
    prose = len(sheet.columns) == 1 and next(iter(sheet.columns)).count(" ") > 2
    return not listed and bool(
        called & _SELDOM_CARDS or prose or (looked_up and not (name or counted or shows))
    )
