"""The box and one storybook, on paper."""

from collections.abc import Iterator
from importlib.resources import files

from tabletale.engine.paper import Blanks, Block, Deck, Paper, Sheet, Table, Text, Token
from tabletale.engine.widgets import Card, Cue, Heading, Pips, Tag
from tabletale.games.robit_riddle import content, drawing
from tabletale.games.robit_riddle.authoring.paper_book import book
from tabletale.games.robit_riddle.authoring.sentences import label
from tabletale.games.robit_riddle.content import LATEST_ACTOR, Pack
from tabletale.games.robit_riddle.scene import own_art
from tabletale.games.robit_riddle.scoring import RANKS
from tabletale.games.robit_riddle.screen.cards import values
from tabletale.games.robit_riddle.state import TOKENS
from tabletale.kit.memory import spoken
from tabletale.kit.words import count

_FACES = {"success": "a success", "miss": "a miss", "token": "a token"}


def paper(pack: Pack) -> Paper:
    storybook = book(pack)
    keys = {
        page.picture.removeprefix("scene:") for page in storybook.pages if page.picture.startswith("scene:")
    }
    return Paper(
        rules=(files(__package__) / "paper.md").read_text(encoding="utf-8").format(dice=_dice(pack)),
        decks=list(_decks(pack)),
        books=[storybook],
        tokens=[
            Token("story", "", art=own_art("token"), count=TOKENS, size=16),
            Token("bookmark", "Bookmark", art="🔖", shape="square", size=30),
            Token("story-die", "Story die", art=own_art("story-die"), size=30),
        ],
        sheets=[_tracker(pack), *([_memory(pack)] if pack.memory else [])],
        scenes={key: svg for key in keys if (svg := drawing.draw_scene(key))},
    )


def _dice(pack: Pack) -> str:
    """Ordinary dice stand in for the special ones: a table of what each number means, in Markdown."""
    lines = ["| Die | Number | Means |", "| --- | --- | --- |"]
    for die, faces in (("Encounter", pack.dice.encounter), ("Story", pack.dice.story)):
        for face in dict.fromkeys(faces):
            numbers = ", ".join(str(number) for number, one in enumerate(faces, 1) if one == face)
            lines.append(f"| {die} d{len(faces)} | {numbers} | {_FACES.get(face, face.title())} |")
    return "\n".join(lines)


def _decks(pack: Pack) -> Iterator[Deck]:
    cast = [(key, one, place % 6 + 1) for place, (key, one) in enumerate(pack.characters.items())]
    yield Deck(
        "characters",
        "Characters",
        [_side(key, one, "character", colour, acts=True, story=False) for key, one, colour in cast],
        size="large",
        backs={
            key: Card(key, one.name, one.art, text=one.text, kind="background", colour=colour)
            for key, one, colour in cast
        },
    )
    places = [_side(key, one, "location", 4) for key, one in pack.locations.items()]
    yield Deck("locations", "Locations", places, art="🗺️", size="large")
    met = pack.encounters.items()
    yield Deck(
        "encounters",
        "Encounter cards",
        [_side(key, one, "stranger" if one.kind == "ally" else one.kind) for key, one in met],
        size="large",
        backs={key: _side(key, one.back, one.becomes, 2, acts=one.kind == "ally") for key, one in met},
    )
    if pack.answer and _has_riddle(pack):
        answer = Card("answer", "The riddle’s answer", "🧩", text=pack.answer)
        yield Deck("answer", "Turn over when the riddle is whole", [answer], art="🧩", size="large")
    firsts = [
        Card(f"initial-{place}", "First cue", "💡", cues=[Cue("cue", text)])
        for place, text in enumerate(pack.initial_cues, 1)
    ]
    yield Deck("initial_cues", "First cues", firsts, art=own_art("token"), size="mini")
    yield Deck(
        "cues",
        "Numbered cues",
        [_numbered(pack, number, cue) for number, cue in pack.cues.items()],
        size="mini",
        backs={number: Card(number, f"Cue {number}", "") for number in pack.cues},
    )


def _side(
    key: str, side: content.Card, kind: str, colour: int = 0, *, acts: bool = False, story: bool = True
) -> Card:
    return Card(
        key,
        side.name,
        side.art,
        note=side.text if story else "",
        corner=_points(side.points),
        kind=kind,
        colour=colour,
        stats=values(side) if acts else [],
        cues=[Cue(f"{key}:{place}", text) for place, text in enumerate(side.cues)],
    )


def _numbered(pack: Pack, number: str, cue: content.Cue) -> Card:
    owner, art = "the latest actor", "🤕" if cue.negative else "✨"
    if cue.to != LATEST_ACTOR:
        owner, art = pack.fronts[cue.to].name, pack.fronts[cue.to].art
    strip = (
        Cue(number, cue.text, note="Mend it to help again", look="bad")
        if cue.negative
        else Cue(number, cue.text)
    )
    return Card(
        number,
        f"Cue {number}",
        art,
        text=f"For {owner}.",
        corner=_points(cue.points),
        colour=1 if cue.negative else 4,
        cues=[strip],
    )


def _has_riddle(pack: Pack) -> bool:
    """The box always has one, but an imported story tells none of it."""
    return any(page.pieces for page in pack.pages.values())


def _points(points: int) -> Tag | None:
    return Tag(count(points, "point"), tone="now") if points else None


def _memory(pack: Pack) -> Sheet:
    how = (
        "Do what a page says about these boxes each time that you turn to it. Where the story names a box in "
        "square brackets, say what is in it. When you place the bookmark, copy this sheet, "
        "and take up the copy if you go back."
    )
    blocks: list[Block] = [Text(how, lead="Use a pencil.")]
    for temporary, heading in (
        (False, "For the whole story"),
        (True, "Rub these out whenever you turn a page"),
    ):
        boxes = {name: one.starts for name, one in pack.memory.items() if one.temporary == temporary}
        flags = [name for name, starts in boxes.items() if isinstance(starts, bool)]
        rows = [
            [label(pack, name), spoken(starts), ""] for name, starts in boxes.items() if name not in flags
        ]
        blocks += [Heading(heading)] if boxes else []
        for name in flags:
            words = f"{label(pack, name)} (tick this before you begin)" if boxes[name] else label(pack, name)
            blocks.append(Pips(words, 0, 1, shape="square"))
        blocks += [Table(["Box", "At first", "Now"], rows)] if rows else []
    return Sheet("memory", "What the book remembers", blocks, note=pack.book.title, art="✏️")


def _tracker(pack: Pack) -> Sheet:
    owners = [f"{one.name}’s" for one in pack.characters.values() if one.robit]
    blocks: list[Block] = [
        Pips("Endings found", 0, len(pack.endings), shape="round"),
        Table(["Players", "Characters", "Ending page", "Score", "Rank"], [[""] * 5] * 7),
        Text(f"{', '.join(f'{rank} from {least}' for rank, least in RANKS.items())}.", lead="Ranks:"),
    ]
    if owners and any(page.gain for page in pack.pages.values()):
        blocks += [Heading("Robits brought home"), Blanks(owners)]
    lines = dict.fromkeys(piece.line for piece in pack.pieces.values())
    if _has_riddle(pack):
        blocks += [
            Heading(f"The riddle, in {count(len(pack.pieces), 'piece')}"),
            *(Blanks([line], lines=2) for line in lines),
        ]
    return Sheet("tracker", "Ending tracker", blocks, note=pack.book.title, art="🏁")
