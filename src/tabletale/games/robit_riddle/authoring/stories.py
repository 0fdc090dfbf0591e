"""Makes a book of a story that was written elsewhere. docs/importing.md lists the tags."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any, Final, get_args

from msgspec import to_builtins
from msgspec.structs import replace

from tabletale.engine.sources import ImportedPack, Passage, Remark, Story
from tabletale.games.robit_riddle.authoring.story_endings import settle_endings
from tabletale.games.robit_riddle.content import (
    ABILITIES,
    Backdrop,
    Choice,
    Cover,
    Encounter,
    Light,
    Pack,
    Page,
    Skip,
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
    pages = {name: pages[name] for name in (*reached, *pages)}
    first = pages[story.start]
    is_blank = not (first.text or first.title or first.picture or first.ways or first.skip or first.broken)
    if is_blank and any(page.text or page.do for page in pages.values()):
        pages[story.start] = replace(first, broken="The story starts here, and it has no words and no links.")
    if not any(pages[name].broken for name in reached):
        for name in pages.keys() - reached:
            remarks += _unreachable(passages[name])
            pages[name] = replace(pages[name], broken="")
        cover = Cover(start=story.start)
        changed = settle_endings(replace(box, pages=pages, book=cover, memory=story.memory), passages)
        remarks += [passages[name].remark(message) for name, message in changed]
    if "points" not in used:
        remarks += _award_points(pages, passages)
    for name, page in pages.items():
        if not page.text and not page.title:
            pages[name] = replace(page, title=story.title if name == story.start else name)
    variables = {name: {"starts": one.starts, **to_builtins(one)} for name, one in story.memory.items()}
    memory = {"memory": variables} if variables else {}
    return ImportedPack(
        name=story.title,
        blurb=story.author and f"By {re.sub('(?i)^by ', '', story.author)}",
        art="📖",
        uses=("box",),
        documents={
            "book.yaml": {"book": Cover(title=story.title, start=story.start), **memory, "pages": pages}
        },
        pictures=story.pictures,
        remarks=remarks,
    )


def _unreachable(passage: Passage) -> Iterator[Remark]:
    """What is wrong with a passage that no game gets to does no harm."""
    if not passage.included:
        yield passage.remark("It is unreachable: no link leads here from the start.")
        if passage.broken:
            yield passage.remark(passage.broken)


def _award_points(pages: dict[str, Page], passages: dict[str, Passage]) -> Iterator[Remark]:
    """In a story that keeps no score, to finish is to win."""
    endings = [name for name, page in pages.items() if page.can_end and not page.broken]
    for name in endings:
        if pages[name].text or pages[name].title or pages[name].picture:
            pages[name] = replace(pages[name], points=WINNING_SCORE)
        elif not pages[name].skip and not passages[name].included:
            yield passages[name].remark("It has no words and no links, so a game that gets here is lost.")
    if endings:
        yield Remark(
            "",
            f"All endings win alike, with {WINNING_SCORE} points. To change that, give each ending’s passage "
            "a tag such as “points-7”, or change its points on its page in the Workshop.",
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
        broken=passage.broken,
        do=passage.do,
        skip=tuple(Skip(one.target, if_=one.if_) for one in passage.skips),
        picture=passage.picture,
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
    may_end = not passage.lacks_a_way and all(
        link.if_ or not link.target or link.shared for link in passage.links
    )
    if "points" in tags and not may_end:
        remarks.append(passage.remark("Only an ending gives points, and this passage has links."))
    if is_encounter and all(link.target and not link.if_ and not link.do for link in passage.links):
        return replace(page, encounter=_encounter(passage, last))
    if is_encounter:
        return replace(page, broken="An encounter takes only plain links, with no conditions or changes.")
    choices = tuple(
        Choice(capital(link.text), page=link.target, if_=link.if_, write=link.write, do=link.do)
        for link in passage.links
    )
    if may_end and all(choice.if_ for choice in choices):
        page = replace(page, may_end=True, points=int(last.get("points", 0)))
    # Unless the author says where, the book changes hands at every real choice, so that everyone leads.
    return replace(page, choices=choices, passes="pass" in tags if "pass" in used else len(choices) > 1)


def _encounter(passage: Passage, tags: dict[str, str]) -> Encounter:
    """The links go from the best result to the failure, and each row is one success easier."""
    *better, failure = [link.target for link in passage.links if link.target]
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
