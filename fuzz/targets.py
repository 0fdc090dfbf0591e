"""Each target takes any bytes, and uses them or refuses them in its own words. Anything else is a fault."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZipFile

from msgspec import ValidationError, convert, json
from msgspec.inspect import type_info

from fuzz.edits import edited
from tabletale import packs
from tabletale.engine import dice
from tabletale.engine.bots import smart_bot
from tabletale.engine.chains import EndlessChainError
from tabletale.engine.chance import Stream
from tabletale.engine.contract import AnyGame
from tabletale.engine.registry import games
from tabletale.games.batteries import notation
from tabletale.importers import UnusableFileError, formats
from tabletale.importers.files import InputFile
from tabletale.lab.match import Match, SetupError
from tabletale.packs import archive
from tabletale.packs.nodes import parse
from tabletale.packs.reader import Reader
from tabletale.store import IN_MEMORY, Store
from tabletale.table import transfer, views
from tabletale.table.errors import TableError
from tabletale.table.keys import new_id
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Caller
from tabletale.table.wire import NewTable, Submission

FOUND = Path(__file__).parent / "found"
GAMES = list(games().values())

_STORY = """:: StoryTitle
The Jam Tart

:: StoryData
{"ifid": "1", "format": "Harlowe", "start": "Larder"}

:: Larder [dark cold] {"position": "1,2"}
A ''tart'' (if: $hungry)[winks]. <<set $a to 1>> [[Eat it->End]] [[End<-Leave]] [[Wait|Larder]]

:: End \\[1\\]
<b>Crumbs</b> &amp; /* jam */ {embed passage: 'Larder'}
"""


class Target(NamedTuple):
    run: Callable[[bytes], None]
    seeds: Callable[[], Iterable[bytes]]


def dice_notation(data: bytes) -> None:
    with suppress(dice.NotationError):
        written = dice.parse(data.decode(errors="replace"))
        result = written.roll(Stream(1))
        for pool, fall in zip(written.pools, result.falls, strict=True):
            assert (len(fall.kept), len(fall.dropped)) == (pool.keep, pool.count - pool.keep)


def module_line(data: bytes) -> None:
    text = data.decode(errors="replace")
    try:
        rules = notation.parse_row(text)
    except notation.NotationError as error:
        column = error.column
    else:
        assert all(notation.parse_input(str(line.input)) == line.input for line in rules.actions)
        return
    assert 1 <= column <= len(text) + 1


def twee(data: bytes) -> None:
    with suppress(UnusableFileError):
        source = formats.read(InputFile(Path("story.twee"), b":: " + data))
        names = {passage.name for passage in getattr(source, "passages", ())}
        assert all(link.target in names for each in getattr(source, "passages", ()) for link in each.links)


def pack_file(data: bytes) -> None:
    """The first byte chooses the game."""
    problems: list[packs.Problem] = []
    try:
        Reader(problems).read(parse("file.yaml", data[1:], problems), _content_kind(_game(data)))
    except packs.PackError as error:
        problems += error.problems
    assert all(problem.line >= 1 and problem.message for problem in problems)


def pack_in_play(data: bytes) -> None:
    """A pack in which `check` finds no error can be played and shown."""
    game_type = _game(data)
    try:
        content = convert(edited(_content(game_type), data[1:]), game_type.content_type, str_keys=True)
    except ValidationError:
        return
    try:
        _play_if_sound(game_type, content, seed=len(data))
    except Exception:
        # Asked only now, since reading a pack again takes longer than playing it.
        if not _names_something_missing(content):
            raise


def _play_if_sound(game_type: type[AnyGame], content: Any, seed: int) -> None:
    if any(not flaw.warning for flaw in game_type.inspect(content)):
        return
    with suppress(SetupError, EndlessChainError):
        match = Match(game_type(content), seed=seed)
        for stop in (5, 20, 60):
            match.run(smart_bot, stop)
            match.game.view(match.state, "p1")
            match.game.menu(match.state, "p1")


def save(data: bytes) -> None:
    """An export of a game in play, with values of its save changed."""
    members = dict(_members(_game(data)))
    members["tables.json"] = json.encode(edited(json.decode(members["tables.json"]), data[1:]))
    export(_zipped(members))


def export(data: bytes) -> None:
    """What is let in can be listed, shown and exported again."""
    lobby = _lobby()
    try:
        tables = transfer.import_tables(lobby, data)
    except TableError:
        return
    for table in map(lobby.table, tables):
        for seat in table.moment.people:
            json.encode((table.update(Caller(seat, (seat,))), table.story(Caller(seat, (seat,)))))
        transfer.export_tables(lobby, table.id, whole_campaign=True)
        # A doctored state may trip a rule, which the server reports. It may not hang, or fill the memory.
        with suppress(Exception):
            _follow_hints(table, 3)


def pack_archive(data: bytes) -> None:
    with TemporaryDirectory() as scratch, suppress(packs.PackError):
        into = Path(scratch) / "deep" / "down"
        assert into in archive.unpack("sent.zip", data, into).parents
        assert all(into in file.parents for file in Path(scratch).rglob("*") if file.is_file())


def _game(data: bytes) -> type[AnyGame]:
    return GAMES[data[0] % len(GAMES) if data else 0]


@cache
def _content_kind(game_type: type[AnyGame]) -> Any:
    return type_info(game_type.content_type)


@cache
def _content(game_type: type[AnyGame]) -> Any:
    return packs.load(game_type, packs.find_adventure(game_type, None).files)


def _names_something_missing(content: Any) -> bool:
    """What `check` finds as it reads, before it asks the game."""
    missing, plain = [], json.encode(content)

    def vet(node: Any, marks: dict[str, Any]) -> str:
        if "names" in marks and node.text not in getattr(content, marks["names"]):
            missing.append(node.text)
        return str(node.text)

    problems: list[packs.Problem] = []
    try:
        Reader(problems, vet).read(parse("pack.yaml", plain, problems), type_info(type(content)))
    except packs.PackError:
        return True
    return bool(missing or problems)


@cache
def _lobby() -> Lobby:
    return Lobby(Store(IN_MEMORY), "key")


@cache
def _members(game_type: type[AnyGame]) -> dict[str, bytes]:
    table = _lobby().create_table(NewTable(game_type.box.id, seed=1))
    _follow_hints(table, 12)
    with ZipFile(BytesIO(transfer.export_tables(_lobby(), table.id, whole_campaign=True))) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def _follow_hints(table: Any, moves: int) -> None:
    for _ in range(moves):
        hints = ((seat, views.hint(table.moment, seat)) for seat in table.moment.people)
        seat, action = next((seat, action) for seat, action in hints if action)
        table.submit(Caller(seat, (seat,)), Submission(new_id(), action, table.moment.revision))


def _zipped(members: dict[str, bytes]) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w") as opened:
        for name, body in members.items():
            opened.writestr(name, body)
    return file.getvalue()


def _pack_files() -> Iterable[bytes]:
    for number, game_type in enumerate(GAMES):
        for body in packs.find_adventure(game_type, None).files.values():
            yield bytes([number]) + body[:1500].rpartition(b"\n")[0]
    yield b"\0a: &a {b: [1, '2', \"3\"]}\nc:\n  <<: *a\n  d: |\n    e\n"


def _one_edit_of_each_game() -> Iterable[bytes]:
    return (bytes([number]) + edit for number in range(len(GAMES)) for edit in (b"", b"\0\1\2\3\4"))


TARGETS = {
    "dice": Target(dice_notation, lambda: [b"2d6+1", b"4d6kh3 - d4 >= 10", b"D20>8"]),
    "module": Target(module_line, lambda: [b"A T: 2D, range 1", b"+P [2H]", b'2P: tag wet "splash"']),
    "twee": Target(twee, lambda: [_STORY.encode()[3:]]),
    "pack": Target(pack_file, _pack_files),
    "archive": Target(
        pack_archive, lambda: [_zipped({"a/pack.yaml": b"id: a\nname: A", "a/b/c.yaml": b"d"})]
    ),
    "play": Target(pack_in_play, _one_edit_of_each_game),
    "save": Target(save, _one_edit_of_each_game),
    "export": Target(export, lambda: [_zipped(_members(game_type)) for game_type in GAMES[:2]]),
}
