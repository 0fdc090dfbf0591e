"""Brings a spreadsheet's new baddies and map cards into quests. Other new cards are simply in their decks."""

from collections.abc import Mapping

from msgspec.structs import replace

from tabletale.games.pocket_odyssey.content import Pack
from tabletale.games.pocket_odyssey.fight import terrain
from tabletale.kit.words import count


def introduce(content: Pack, new: Mapping[str, Mapping[str, int]]) -> tuple[Pack, list[str]]:
    baddies, quests, said = dict(content.baddies), dict(content.quests), []
    kins = list(dict.fromkeys(quest.kin for quest in quests.values()))
    strays = [key for key in new.get("baddies", ()) if not baddies[key].kin and key not in content.leaders]
    for place, key in enumerate(strays):
        baddies[key] = replace(baddies[key], kin=kins[place % len(kins)])
    if strays:
        said.append(
            f"A baddy with no kin is never dealt, so {count(len(strays), 'new one')} got a quest’s kin."
        )
    used = {card for quest in quests.values() for card in quest.maps}
    cards = [key for key in new.get("maps", ()) if key not in used]
    for place, (key, quest) in enumerate(quests.items() if cards else ()):
        maps = (*quest.maps[:-1], cards[place % len(cards)])
        layouts = (tuple(content.maps[name] for name in laid) for laid in (maps, maps[-2:]))
        if all(terrain.lay_out(layout).plane.in_one_piece for layout in layouts):
            quests[key] = replace(quest, maps=maps)
    if left := set(cards) - {quest.maps[-1] for quest in quests.values()}:
        said.append(f"No quest has room for {len(left)} of the new maps. A Storyteller can lay them out.")
    return replace(content, baddies=baddies, quests=quests), said
