"""Where each slide of a deck leads: by its buttons, or on to the next as a slide show would."""

from collections.abc import Sequence

from tabletale.engine.sources import BACK, Button, Remark, Slide

_ONWARD = "See what comes next"
_HOME = "Head for home"
_OTHER_BRANCH = (
    "It has no button, and the next slide is another branch of the story, so the chapter ends here."
)


def ways_on(slides: Sequence[Slide], remarks: list[Remark]) -> dict[int, list[Button]]:
    """By slide number. From every slide, some way leads to an ending."""
    titles = {slide.number: slide.map.title for slide in slides}
    shown = [slide.number for slide in slides if not slide.hidden] or list(titles)
    ahead = {
        slide.number: {one.to for one in slide.buttons if one.to and one.to > slide.number}
        for slide in slides
    }
    jumped_to = set[int]().union(*ahead.values())
    ways = {}
    for slide in slides:
        here = slide.number
        ways[here] = [
            one
            if one.label or one.to == BACK
            else Button(f"Go to {titles[one.to]}" if one.to else _HOME, one.to)
            for one in slide.buttons
        ]
        following = next((number for number in shown if number > here), None)
        if any(one.to for one in slide.buttons):
            if following and following not in jumped_to:
                ways[here].append(Button(_ONWARD, following))
        elif any(following in fork and min(fork) <= here for fork in ahead.values()):
            remarks.append(Remark(f"slide {here}", _OTHER_BRANCH))
            ways[here] = ways[here] or [Button(_HOME, None)]
        elif following:
            ways[here].append(Button(_ONWARD, following))
        if following is None and all(one.to == shown[0] for one in ways[here]):
            ways[here].append(Button(_HOME, None))
    for here, buttons in ways.items():
        earlier = [there for there in ways if any(one.to == here for one in ways[there])]
        for back in [one for one in buttons if one.to == BACK]:
            buttons.remove(back)
            for there in earlier:
                label = f"Go back to {titles[there]}" if earlier[1:] or not back.label else back.label
                buttons.append(Button(label, there))
    while trapped := ways.keys() - _able_to_end(ways):
        ways[max(trapped, key=lambda number: (number in shown, number))].append(Button(_HOME, None))
    return ways


def _able_to_end(ways: dict[int, list[Button]]) -> set[int | None]:
    able: set[int | None] = {None}
    while more := {here for here in ways.keys() - able if any(one.to in able for one in ways[here])}:
        able |= more
    return able
