"""Every adventure that comes with a game prints, and has all that its rules call for."""

import re
from itertools import cycle

import pytest
from msgspec import json
from msgspec.structs import replace

from tabletale import packs
from tabletale.engine.contract import Game
from tabletale.engine.paper import Map
from tabletale.engine.registry import find_game, games
from tabletale.engine.widgets import Row
from tabletale.press.document import Document
from tabletale.press.printing import print_document
from tabletale.press.runs import PAPER_SIZES
from tests.press.reading import pages, words

ADVENTURES = [(game, adventure) for game in games().values() for adventure in packs.adventures(game)]
NAMES = [f"{game.box.id}/{adventure.id}" for game, adventure in ADVENTURES]


def opened(game_id):
    """The content and the paper of each of a game's adventures."""
    game = find_game(game_id)
    contents = [packs.load(game, adventure.files) for adventure in packs.adventures(game)]
    return [(content, game(content).paper()) for content in contents]


def said(paper):
    return json.encode(paper).decode()


def cards(paper):
    return {deck.id: sum(deck.counts.get(card.id, 1) for card in deck.cards) for deck in paper.decks}


def only_what_is_new(document, game, adventure):
    """A game's adventures share most of their cards, and setting each once is enough."""
    first = packs.adventures(game)[0]
    if adventure.id == first.id:
        return document
    known = [card for deck in Document.of(game, first).paper.decks for card in deck.cards]
    decks = [replace(d, cards=[card for card in d.cards if card not in known]) for d in document.paper.decks]
    return replace(document, paper=replace(document.paper, decks=decks))


@pytest.mark.parametrize(("chosen", "size"), list(zip(ADVENTURES, cycle(PAPER_SIZES))), ids=NAMES)
def test_it_prints_with_no_overflow_or_missing_glyph(chosen, size):
    document = only_what_is_new(Document.of(*chosen), *chosen)
    result = print_document(document, size)
    sheets = pages(result)
    assert len(sheets) == result.pages
    assert document.title in words(sheets[0])
    parts = {section.title: section for section in result.contents}
    assert "Cards" not in parts or parts["Cards"].first % 2 == 1
    assert len(words(sheets[parts["How to play"].last - 1])) > 900, "A few lines of rules have spilt over."
    forms = parts["Sheets to write on"]
    assert forms.last - forms.first + 1 == sum(sheet.count for sheet in document.paper.sheets)


@pytest.mark.parametrize("chosen", ADVENTURES, ids=NAMES)
def test_no_blank_is_left_unfilled_and_every_picture_exists(chosen):
    document = Document.of(*chosen)
    assert re.findall(r"\{[A-Za-z.]+\}", said(document.paper)) == []
    named = set(re.findall(r'"((?:box|scene|pack):[^"]+)"', said(document.paper)))
    assert [art for art in named if not document.picture(art)] == []


def test_a_game_with_no_paper_of_its_own_prints_its_rules(monkeypatch):
    game, adventure = ADVENTURES[0]
    monkeypatch.setattr(game, "paper", Game.paper)
    text = " ".join(map(words, pages(print_document(Document.of(game, adventure)))))
    assert re.findall(r"\bSE-\d+ [A-Z]", text)[-1].startswith("SE-37")


def test_a_chapter_has_every_map_figure_and_word_of_its_guide():
    for pack, paper in opened("squishy-eggs"):
        assert [chart.id for chart in paper.maps] == list(pack.sections)
        figures = {one.id: one.count for one in (*paper.tokens, *paper.standees)}
        guide = said(paper.guides[0])
        for section in pack.sections.values():
            wanted = [one.monster for one in section.monsters] + [one.sprite for one in section.sprites]
            assert all(figures[key] >= wanted.count(key) for key in wanted)
            told = [*section.reads, *section.ideas.values()]
            told += [band for test in section.tests.values() for _, least, band in test.bands if least < 7]
            for one in told:
                assert json.encode(one.text.replace("{hero}", "[hero]")).decode()[1:-1] in guide
    pack, paper = opened("squishy-eggs")[0]
    assert "They give up Sticky Buns. Tick “Frog friends”. Friends now: Pudding Frog." in said(paper)
    assert "Pudding Frog at G4; Grumpy Grub at F8 and E2; Pudding Frog at I5 (with 2 or more" in said(paper)


def test_a_guide_says_when_each_way_onward_is_open():
    for pack, paper in opened("squishy-eggs"):
        sections, section, cue = iter(pack.sections.values()), None, ""
        for block in paper.guides[0].blocks:
            if isinstance(block, Map):
                section, cue = next(sections), ""
            elif getattr(block, "lead", "").startswith("⏳"):
                cue = block.lead
            elif isinstance(block, Row) and section.monsters and block.id in section.ideas:
                [ask] = [ask for ask in section.asks if section.ideas[block.id] in ask.ideas]
                waits = not (ask.when.fight or section.ideas[block.id].when.fight)
                assert ("no monster on the map" in cue + block.note) == waits, block.title


@pytest.mark.rule("RR-5")
def test_the_storybook_box_is_whole():
    for pack, paper in opened("robit-riddle"):
        assert cards(paper) == {
            "characters": 6, "locations": 4, "encounters": 18, "answer": 1, "initial_cues": 30, "cues": 45
        }  # fmt: skip
        assert paper.tokens[0].count == 15
        assert "| Encounter d6 | 1, 2, 3 | a success |" in paper.rules
        assert {page.id: [link.to for link in page.links] for page in paper.books[0].pages} == {
            name: page.exits for name, page in pack.pages.items()
        }


def test_an_expedition_has_the_tables_of_its_regions_and_enough_creatures():
    for pack, paper in opened("ten-rounds"):
        assert {guide.id for guide in paper.guides} == {
            "threads",
            *(pack.map.key.values() or (pack.map.deal.tame, *pack.map.deal.wilds)),
        }
        assert sum(number for name, number in cards(paper).items() if "loot" in name) == len(pack.loot)
        assert paper.decks[0].counts["bat"] == 2
        assert "| 10–12 | 2 harm |" in paper.rules
        depths = [
            int(pin.label[-2:]) for chart in paper.maps for pin in chart.pins if pin.label[-1].isdigit()
        ]
        assert min(depths) == 1
    assert "Lose the move, fight Fen Adder, Old Snapper and Mire Bat." in said(opened("ten-rounds")[0][1])


@pytest.mark.rule("PO-42")
def test_the_quest_box_is_whole_and_a_power_card_is_its_ruler():
    [(_, paper)] = opened("pocket-odyssey")
    assert cards(paper) == {
        "backgrounds": 24 + 1, "baddies": 42, "quests": 36, "powers": 39, "hidden_powers": 25,
        "loot": 35, "flaws": 20, "flow": 10, "goals": 16, "items": 40,
    }  # fmt: skip
    assert [(chart.width, chart.height) for chart in paper.maps] == [(88, 126)] * 28
    assert all([pin.label for pin in chart.pins] == [chart.title] for chart in paper.maps)
    assert next(deck.size for deck in paper.decks if deck.id == "powers") == "mini"


def test_a_mission_has_its_scenes_tasks_and_foes():
    for pack, paper in opened("batteries"):
        assert [chart.id for chart in paper.maps] == list(pack.scenes)
        assert cards(paper) == {"modules": len(pack.modules)}
        figures, tokens = {one.id: one.count for one in paper.standees}, {one.name for one in paper.tokens}
        for scene in pack.scenes.values():
            foes = [one.foe for one in scene.foes]
            assert all(
                figures[foe] >= foes.count(foe) and f'"id":"{foe}"' in said(paper.guides) for foe in foes
            )
            assert tokens >= {task.name for task in scene.tasks.values()}
