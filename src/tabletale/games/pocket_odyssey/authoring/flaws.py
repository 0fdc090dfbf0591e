"""What can be wrong with a pack, beyond its types and names."""

import re
from collections.abc import Iterator

from tabletale.engine.content import Fix, Flaw, Place, find_all
from tabletale.games.pocket_odyssey import heroes
from tabletale.games.pocket_odyssey.cards.vocabulary import MOVES, Card, Effect
from tabletale.games.pocket_odyssey.content import NEWB, Pack
from tabletale.games.pocket_odyssey.fight import terrain
from tabletale.games.pocket_odyssey.state import EVENTS

BLANKS = ("villain", "prize", "hero")
_NEED_AN_AMOUNT = ("slay", "drain", "heal", "guard", "boost")
_LOSE_TURNS = ("stunned", "hypnotized", "immobile", "scared", "invisible")
_OWN_BLANKS = {key: ["target"] for key in ("baddies", "ideas", "sayings")}
_OWN_BLANKS["everyday"] = ["target", "thing", "deed"]
_OPTIONAL = ("newb", "stunts", "battlefields", "ideas", "everyday", "sayings")
_FEWEST = {"backgrounds": 2, "powers": heroes.POWERS, "quests": EVENTS + 1}


def inspect(content: Pack) -> Iterator[Flaw]:
    yield from _decks(content)
    for deck in ("powers", "hidden_powers", "loot", "stunts", "flow"):
        for key, card in getattr(content, deck).items():
            if not card.effects and card.aim not in MOVES:
                yield Flaw((deck, key), f"{card.name} does nothing. Give it some effects.")
    for place, card in find_all(Card, content):
        if card.when != "used" and card.aim not in ("self", "radiate"):
            yield Flaw(
                (*place, "aim"), "A card that works by itself cannot be aimed. Only radiate is allowed."
            )
    for place, effect in find_all(Effect, content):
        yield from _effect(place, effect)
    for deck in ("quests", "villains", "prizes", "baddies", "ideas", "everyday", "sayings"):
        for place, words in find_all(str, getattr(content, deck), (deck,)):
            yield from _blanks(place, words)
    yield from _maps(content)


def _decks(pack: Pack) -> Iterator[Flaw]:
    for deck in Pack.__struct_fields__:
        if deck not in _OPTIONAL and len(getattr(pack, deck)) < (fewest := _FEWEST.get(deck, 1)):
            yield Flaw((deck,), f"A quest needs at least {fewest} of these.")
    if NEWB in pack.backgrounds:
        yield Flaw(("backgrounds", NEWB), "That name belongs to the Newb card.")
    if sum(pack.newb.powers.values()) != heroes.POWERS or sum(pack.newb.stats.values()) != heroes.POINTS:
        yield Flaw(("newb",), "Every other hero starts with 3 power uses and 3 stat points.", warning=True)
    kin = {kind.kin for kind in pack.baddies.values()}
    for key, quest in pack.quests.items():
        if quest.kin not in kin:
            yield Flaw(("quests", key, "kin"), f"No baddy is of the family “{quest.kin}”.")


def _effect(place: Place, effect: Effect) -> Iterator[Flaw]:
    if effect.do == "give" and effect.status is None:
        yield Flaw(
            place,
            "Giving needs a status, such as stunned.",
            fix=Fix("Make it sleepy", (*place, "status"), value="sleepy"),
        )
    if effect.do in _NEED_AN_AMOUNT and (not effect.by or (effect.by < 0 and effect.do != "boost")):
        yield Flaw(place, f"To {effect.do} needs an amount.", fix=Fix("Make it 1", (*place, "by"), value=1))
    if effect.status in _LOSE_TURNS and not effect.turns:
        yield Flaw(
            place,
            f"To be {effect.status} for a whole fight could stall it. Give it turns.",
            fix=Fix("One turn", (*place, "turns"), value=1),
        )


def _blanks(place: Place, words: str) -> Iterator[Flaw]:
    for blank in re.findall(r"\{(\w*)\}", words):
        if place[-1] == "leads" and blank.lower() == "next":
            continue
        if blank[:1].lower() + blank[1:] not in (*BLANKS, *_OWN_BLANKS.get(str(place[0]), ())):
            yield Flaw(place, f"Nothing fills in {{{blank}}}. There are {{villain}}, {{prize}} and {{hero}}.")


def _maps(pack: Pack) -> Iterator[Flaw]:
    for key, card in pack.maps.items():
        width, height = card.size
        points: dict[Place, tuple[int, int]] = {("terrain", n): one.at for n, one in enumerate(card.terrain)}
        if card.start:
            points |= {("start", "heroes"): card.start.heroes, ("start", "baddies"): card.start.baddies}
        for place, (x, y) in points.items():
            if not (0 <= x <= width and 0 <= y <= height):
                yield Flaw(("maps", key, *place), f"That is off the card, which is {width} by {height}.")
        if not (card.terrain or card.picture):
            yield Flaw(("maps", key), f"{card.name} has no terrain.", warning=True)
    for number, key in enumerate(pack.battlefields):
        if not terrain.lay_out((pack.maps[key],)).plane.in_one_piece:
            yield Flaw(
                ("battlefields", number), "Part of this map is walled off. Open it up, or give it a start."
            )
    for key, quest in pack.quests.items():
        layouts = {quest.maps, quest.maps[-2:]}
        if not all(
            terrain.lay_out(tuple(pack.maps[name] for name in maps)).plane.in_one_piece for maps in layouts
        ):
            yield Flaw(("quests", key, "maps"), "Laid side by side, these cards wall off part of the map.")
