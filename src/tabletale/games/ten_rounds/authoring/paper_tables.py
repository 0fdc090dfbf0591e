"""The tables that are rolled on, in words that need no game in progress."""

from collections.abc import Iterable

from tabletale.engine.paper import Block, Guide, Table
from tabletale.engine.widgets import Heading, Row
from tabletale.games.ten_rounds import describe
from tabletale.games.ten_rounds.content import Band, Choice, Effects, Encounter, Pack, Result, Rules
from tabletale.games.ten_rounds.describe import GRADES, sentence
from tabletale.kit.words import count, listed, signed


def region_guide(pack: Pack, key: str) -> Guide:
    region = pack.regions[key]
    places = [[_totals(one), one.name, _upshot(pack, one.text, one.then)] for one in region.locations]
    blocks: list[Block] = [
        Heading("Locations"),
        Table(["Roll", "Place", "What happens"], places),
        Heading("Encounters"),
    ]
    blocks += [_encounter(pack, one) for one in region.encounters]
    note = f"Roll {pack.rules.dice} on each table: higher is kinder"
    return Guide(key, region.name, blocks, note=note, art=region.art)


def threads_guide(pack: Pack) -> Guide:
    blocks: list[Block] = []
    for key in pack.threads_here:
        thread = pack.threads[key]
        wait = f" It is there for {count(thread.within, 'round')}." if thread.within else ""
        lines = [
            thread.opening,
            *(f"Sign {number}: {sign}" for number, sign in enumerate(thread.signs, 1)),
            f"Now mark a new, wild tile two away.{wait} On that tile, roll for one of these.",
        ]
        endings = [
            f"Home with the {pack.loot[thread.prize].name}: {thread.kept}",
            f"Home without it: {thread.lost}",
            f"If you never got there: {thread.missed}",
        ]
        blocks += [
            Heading(thread.name),
            Row(key, f"A {thread.kind}", art=thread.art, note="\n".join(lines)),
            *(_encounter(pack, one) for one in thread.encounters),
            Row(f"{key}:endings", "Endings", art="⛺", note="\n".join(endings)),
        ]
    return Guide(
        "threads", "Threads", blocks, note="Pick one for a trip. Read a sign on each new tile", art="🧵"
    )


def _encounter(pack: Pack, one: Encounter) -> Row:
    note = "\n".join([one.text, *(_choice(pack, choice) for choice in one.choices)])
    return Row(one.name, f"{_totals(one)} · {one.name}", art=one.art, note=note, tag=describe.kind(one))


def roll_tables(rules: Rules) -> dict[str, str]:
    """The rows of the tables in paper.md."""

    def rows(pairs: Iterable[tuple[str, str]]) -> str:
        return "\n".join(f"| {left} | {right} |" for left, right in pairs)

    def cost(struck: bool, stress: int) -> str:
        return listed(["the creature’s harm"] * struck + [f"{stress} stress"] * bool(stress)) or "nothing"

    def changed(health: int, harm: int) -> str:
        parts = [f"{signed(by)} {what}" for what, by in (("health", health), ("harm", harm)) if by]
        return listed(parts) or "its usual numbers"

    return {
        "attack": rows((_totals(band), f"{band.harm or 'no'} harm") for band in rules.attack),
        "defense": rows((_totals(band), cost(band.struck, band.stress)) for band in rules.defense),
        "hazard": rows((_totals(band), GRADES[band.result].text) for band in rules.hazard),
        "sizes": rows((str(size), changed(one.health, one.harm)) for size, one in rules.party_sizes.items()),
    }


def loot(pieces: int, finer: int) -> str:
    """
    >>> loot(2, 0), loot(1, -1)
    ('2 loot', '1 loot at depth −1')
    """
    return f"{pieces} loot" + f" at depth {signed(finer)}" * bool(finer)


def _totals(band: Band) -> str:
    return band.roll.replace("-", "–")


def _choice(pack: Pack, choice: Choice) -> str:
    lines = [f"👉 {choice.label}. {_upshot(pack, choice.text, choice)}".strip()]
    if hazard := choice.hazard:
        lines[0] += f" Roll + {hazard.attribute} against the hazard:"
        results = {"good": hazard.good, "mixed": hazard.mixed, "bad": hazard.bad}
        lines += [
            f"\N{EM SPACE}\N{EM SPACE}{GRADES[name].text}: {_upshot(pack, one.text, one) or 'No harm done.'}"
            for name, one in results.items()
        ]
    return "\n".join(lines)


def _upshot(pack: Pack, text: str, then: Effects) -> str:
    text, each = text.replace("{name}", "The roller"), " each" * then.everyone
    fight = [pack.creatures[key].name for key in then.fight] if isinstance(then, Result) else []
    prize = f" (first the {pack.loot[then.prize].name}, if it is still to be found)" if then.prize else ""
    parts = {
        "pay 1 loot": then.pay,
        f"{then.harm} harm{each}": then.harm,
        f"{then.stress} stress{each}": then.stress,
        f"heal {then.heal} harm{each}": then.heal,
        f"heal {then.calm} stress{each}": then.calm,
        f"find {loot(then.loot, then.finer)}{prize}": then.loot,
        f"omen {signed(then.omen)}": then.omen,
        "lose the move": then.delay,
        "keep the move": then.hurry,
        "move twice": then.stride,
        f"fight {listed(fight)}": fight,
    }
    words = ", ".join(words for words, applies in parts.items() if applies)
    return f"{text} [{sentence(words)}]".strip() if words else text
