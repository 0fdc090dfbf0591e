"""Makes a book of a story that was written elsewhere. docs/importing.md lists the tags."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any, Final, get_args

from msgspec.structs import replace

from tabletale.engine.sources import ImportedPack, Passage, Remark, Story
from tabletale.games.robit_riddle.content import (
    ABILITIES,
    Backdrop,
    Choice,
    Cover,
    Encounter,
    Light,
    Pack,
    Page,
    TargetRow,
)
from tabletale.games.robit_riddle.scoring import WINNING_SCORE
from tabletale.kit.words import capital
from tabletale.packs.problems import nearest, quote, suggest

USUAL_TARGET: Final = 3
_NUMBERS: Final = {"points": 99} | dict.fromkeys(("encounter", *ABILITIES), 20)
"""The tags that take a number, and the highest."""
_SWITCHES: Final = ("gain", "mend", "pass", "ending")


def book(story: Story, box: Pack) -> ImportedPack:
    remarks: list[Remark] = []
    passages = {passage.name: passage for passage in story.passages}
    tags = {name: _tags(passage, box, remarks) for name, passage in passages.items()}
    used = {tag for given in tags.values() for tag in given}
    pages = {name: _page(passage, tags[name], used, remarks) for name, passage in passages.items()}
    reached = _reading_order(pages, story.start)
    for name in pages.keys() - reached:
        remarks.append(passages[name].remark("It is unreachable: no link leads here from the start."))
    pages = {name: pages[name] for name in (*reached, *pages)}
    remarks += [passages[name].remark(message) for name, message in _end_loops(pages, reached)]
    for name, page in pages.items():
        if page.kind == "ending" and "points" not in used:
            # In a story that keeps no score, to finish is to win.
            pages[name] = page = replace(page, points=WINNING_SCORE)
        if not page.text and not page.title:
            pages[name] = replace(page, title=story.title if name == story.start else name)
    return ImportedPack(
        name=story.title,
        blurb=story.author and f"By {re.sub('(?i)^by ', '', story.author)}",
        art="📖",
        uses=("box",),
        documents={"book.yaml": {"book": Cover(title=story.title, start=story.start), "pages": pages}},
        remarks=remarks,
    )


def _tags(passage: Passage, box: Pack, remarks: list[Remark]) -> dict[str, list[str]]:
    """What follows each tag that means something: `cue-3 cue-4` gives {"cue": ["3", "4"]}."""
    named: dict[str, Collection[str]] = {
        "meet": box.encounters,
        "lose": box.encounters,
        "location": box.locations,
        "cue": box.cues,
        "backdrop": get_args(Backdrop),
        "light": get_args(Light),
    }
    found = defaultdict(list)
    for tag in passage.tags:
        word, value = re.findall(r"([^\W\d_]*)[-:=_]?(.*)", tag.lower())[0]
        advice = ""
        if word in named and value not in named[word]:
            advice = f"Put a name after “{word}-”. {suggest(value, named[word])}"
        elif word in _NUMBERS and tag.lower() != "encounter":
            least, most = int(word != "points"), _NUMBERS[word]
            if not (re.fullmatch("[0-9]{1,2}", value) and least <= int(value) <= most):
                advice = f"Put a number from {least} to {most} after it, as in “{word}-3”."
        elif word not in (*named, *_NUMBERS) and tag.lower() not in _SWITCHES:
            if not (meant := nearest(word or value, ("encounter", "points"))):
                continue
            advice = f"Did you mean “{meant}-3”?"
        if advice:
            remarks.append(passage.remark(f"The tag {quote(tag)} is left out. {advice}"))
        else:
            found[word].append(value)
    return dict(found)


def _page(passage: Passage, tags: dict[str, list[str]], used: set[str], remarks: list[Remark]) -> Page:
    last: dict[str, Any] = {tag: values[-1] for tag, values in tags.items()}
    page = Page(
        title=passage.title,
        text=passage.text,
        location=last.get("location"),
        meet=last.get("meet"),
        backdrop=last.get("backdrop"),
        light=last.get("light"),
        gain="gain" in tags,
        lose=tuple(tags.get("lose", ())),
        mend="mend" in tags,
        cues=tuple(tags.get("cue", ())),
    )
    is_encounter = not tags.keys().isdisjoint(("encounter", *ABILITIES))
    if not passage.links or "ending" in tags:
        if is_encounter:
            remarks.append(passage.remark("An encounter needs links: one for success, then one for failure."))
        return replace(page, points=int(last.get("points", 0)))
    if "points" in tags:
        remarks.append(passage.remark("Only an ending gives points, and this passage has links."))
    if is_encounter:
        return replace(page, encounter=_encounter(passage, last))
    choices = tuple(Choice(capital(link.text), link.target) for link in passage.links)
    # Unless the author says where, the book changes hands at every real choice, so that everyone leads.
    return replace(page, choices=choices, passes="pass" in tags if "pass" in used else len(choices) > 1)


def _encounter(passage: Passage, tags: dict[str, str]) -> Encounter:
    """The links go from the best result to the failure, and each row is one success easier."""
    *better, failure = [link.target for link in passage.links]
    better = better or [failure]
    targets = {ability: int(tags[ability]) for ability in ABILITIES if ability in tags}
    if tags.get("encounter") or not targets:
        targets = dict.fromkeys(ABILITIES, int(tags.get("encounter") or USUAL_TARGET)) | targets
    rows = (
        TargetRow(page, **{ability: max(1, target - place) for ability, target in targets.items()})
        for place, page in enumerate(better)
    )
    return Encounter(tuple(rows), failure)


def _reading_order(pages: dict[str, Page], start: str) -> list[str]:
    order, seen = [start], {start}
    for name in order:
        fresh = [onward for onward in dict.fromkeys(pages[name].exits) if onward not in seen]
        seen.update(fresh)
        order += fresh
    return order


def _end_loops(pages: dict[str, Page], reached: list[str]) -> Iterator[tuple[str, str]]:
    """A story on the web can go round for ever, but a game must end. Gives each page that it changes."""
    leading_to = defaultdict(list)
    for name in reached:
        for onward in pages[name].exits:
            leading_to[onward].append(name)
    free: set[str] = set()

    def set_free(name: str) -> None:
        waiting = [name]
        while waiting:
            if (name := waiting.pop()) not in free:
                free.add(name)
                waiting += leading_to[name]

    for name in reached:
        if not pages[name].exits:
            set_free(name)
    for name in [name for name in reached[1:] if name not in free and {*pages[name].exits} == {reached[0]}]:
        pages[name] = replace(pages[name], choices=(), encounter=None, passes=False)
        set_free(name)
        yield name, "The story never ends, so this passage, which only starts it again, is an ending."
    end = "The end"
    while end in pages:
        end += "!"
    for name in reversed(reached):
        if name not in free:
            pages[end] = Page(title="The end", text="And there, for today, the story stops.")
            choices = pages[name].choices or tuple(Choice("Read on", onward) for onward in pages[name].exits)
            pages[name] = replace(
                pages[name], encounter=None, choices=(*choices, Choice("Close the book", end))
            )
            set_free(name)
            yield name, "No ending can be reached from here, so it has one more choice: “Close the book”."
