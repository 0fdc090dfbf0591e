"""Two things to look up: the story of this game, and the tracker that lasts across games."""

from collections.abc import Iterator

from tabletale.engine.sharing import shared
from tabletale.engine.widgets import AnyWidget, Block, Guide, Heading, Passage, Pips, Row, Tag
from tabletale.games.robit_riddle import scoring
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.robit_riddle.state import Played, Record
from tabletale.kit.words import count, listed


@shared
def story(scene: Scene) -> list[AnyWidget]:
    blocks: list[Block] = []
    for told in scene.state.story:
        if told.page is None:
            blocks.append(Passage(told.text, art=scene.art(told.card), speaker=scene.name(told.card)))
        else:
            page = scene.pack.pages[told.page]
            title = scene.memory.fill(page.title) or f"Page {scene.pack.numbers[told.page]}"
            blocks.append(Passage(told.text or scene.words(page, told.card), speaker=title))
    blocks = blocks or [Heading("Nothing is written yet.")]
    return [Guide("story", "As we told it", scene.pack.book.title, blocks)]


@shared
def tracker(scene: Scene) -> list[AnyWidget]:
    """It counts what is missing, and names only what has been found."""
    record = _record(scene)
    games = record.games
    books = {game.book: game.endings for game in games}
    if not scene.state.printed:
        books = {scene.pack.book.title: 0, **books} | {scene.pack.book.title: len(scene.pack.endings)}
    widgets: list[AnyWidget] = [_endings(scene, book, total, record) for book, total in books.items()]
    widgets += [guide for guide in (_robits(scene, games), _riddle(scene, games)) if guide.blocks]
    return widgets


def endings_left(scene: Scene) -> str:
    if scene.state.printed:
        return ""
    found = {game.page for game in _record(scene).games if game.book == scene.pack.book.title}
    left = len(scene.pack.endings) - len(found)
    return (
        f"This book has {count(left, 'more ending')} to find." if left > 0 else "You have found every ending!"
    )


def _record(scene: Scene) -> Record:
    record = scene.state.record
    return scoring.carry(record, scene) if scene.state.finished else record


def _endings(scene: Scene, book: str, total: int | None, record: Record) -> Guide:
    played = [game for game in record.games if game.book == book]
    found = len({game.page for game in played})
    blocks: list[Block] = [_played(f"played:{book}:{place}", game) for place, game in enumerate(played)]
    if total is None:
        return Guide(f"endings:{book}", "Endings", book, blocks, note=f"{found} found")
    tally = Pips("endings found", min(found, total), total, shape="round", tone="good")
    rumours = (
        scoring.rumours(scene.shipped) if book == scene.shipped.book.title else record.rumours.get(book, {})
    )
    if played:
        blocks += _rumours(rumours, {game.page for game in played})
    return Guide(f"endings:{book}", "Endings", book, [tally, *blocks], note=_left(found, total))


def _rumours(rumours: dict[str, str], found: set[str]) -> list[Block]:
    left = [rumour for page, rumour in rumours.items() if page not in found]
    rows = [Row(f"rumour:{place}", "", art="❔", note=rumour) for place, rumour in enumerate(left)]
    return [Heading("Still to find"), *rows] if rows else []


def _played(row_id: str, game: Played) -> Row:
    who = listed(game.characters) + (f", played by {listed(game.players)}" if game.players else "")
    robits = f" · found {listed(game.robits)}" if game.robits else ""
    verdict = Tag(
        f"{scoring.rank(game.score)} {game.score}",
        tone="good" if game.score >= scoring.WINNING_SCORE else "plain",
    )
    return Row(row_id, game.title, art="🏁", note=f"Page {game.page} · {who}{robits}", tag=verdict)


def _robits(scene: Scene, games: list[Played]) -> Guide:
    box = scene.shipped
    found = {robit for game in games if game.endings for robit in game.robits}
    if not scene.state.printed:
        found.update(scene.name(card) for card in scoring.robits(scene))
    rows: list[Block] = []
    missing = 0
    for owner, character in box.characters.items():
        if character.robit:
            robit, whose = box.encounters[character.robit].back, f"{character.name}’s robit"
            if robit.name in found:
                rows.append(
                    Row(
                        f"robit:{owner}", robit.name, art=robit.art, note=whose, tag=Tag("Found", tone="good")
                    )
                )
            else:
                rows.append(Row(f"robit:{owner}", whose, art="❔", note="Still missing"))
                missing += 1
    return Guide("robits", "Robits", "Lost and found", rows, note=_left(len(rows) - missing, len(rows)))


def _riddle(scene: Scene, games: list[Played]) -> Guide:
    pieces = scene.shipped.pieces
    found = {*scene.state.pieces, *(piece for game in games for piece in game.pieces)} & pieces.keys()
    blocks = list(_lines_of_the_riddle(scene, found))
    if scene.shipped.answer and len(found) == len(pieces):
        blocks.append(Passage(scene.shipped.answer, art="🧩", speaker="The whole answer"))
    return Guide(
        "riddle", "The riddle", "Why did the robits go?", blocks, note=_left(len(found), len(pieces))
    )


def _lines_of_the_riddle(scene: Scene, found: set[str]) -> Iterator[Block]:
    line = None
    for place, (name, piece) in enumerate(scene.shipped.pieces.items()):
        if piece.line != line:
            line = piece.line
            yield Heading(line)
        text, art = (piece.text, piece.art) if name in found else ("Not found yet", "❔")
        yield Row(f"piece:{place}", text, art=art)


def _left(found: int, total: int) -> str:
    return f"{found} found · {max(total - found, 0)} left"
