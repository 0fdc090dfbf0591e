"""The shipped chapters: what they hold, how they read, and how they play."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import mean

import pytest
from msgspec import Struct

from tabletale import packs
from tabletale.engine.bots import smart_bot
from tabletale.engine.chance import Context
from tabletale.games.squishy_eggs import SquishyEggs, content, ideas
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Record
from tabletale.lab.match import Match
from tabletale.packs.check import check_game, check_path

CLASSES = ["warrior", "rogue", "wizard"]
CHAPTERS = [f"chapter-{number}" for number in range(1, 8)]
KIND_ENDINGS = [
    ("chapter-1", "thorn-out"),
    ("chapter-2", "baroness-understood"),
    ("chapter-3", "lullaby-sung"),
    ("chapter-4", "admiral-untied"),
    ("chapter-5", "bananini-cheered"),
    ("chapter-6", "aunt-tucked"),
    ("chapter-7", "hush-heard"),
]
MANUAL = Path(__file__).parents[3] / "docs" / "squishy-eggs-packs.md"

each_chapter = pytest.mark.parametrize("chapter", CHAPTERS)
each_sequel = pytest.mark.parametrize("chapter", CHAPTERS[1:])


@cache
def load(chapter):
    return packs.load(SquishyEggs, packs.find_adventure(SquishyEggs, chapter).files)


def every(kind, within):
    """All the entries of one type, however deep they lie."""
    found = [within] if isinstance(within, kind) else []
    if isinstance(within, Struct):
        parts = [getattr(within, name) for name in within.__struct_fields__]
    elif isinstance(within, dict):
        parts = within.values()
    else:
        parts = within if isinstance(within, tuple | list) else ()
    return found + [entry for part in parts for entry in every(kind, part)]


def monsters_met(chapter):
    pack = load(chapter)
    return {one.monster: pack.monsters[one.monster] for one in every(content.MonsterAt, pack.sections)}


def flags_set(within):
    return {flag for effects in every(content.Effects, within) for flag in effects.flags}


def flags_asked(within):
    return {flag for when in every(content.When, within) for flag in (*when.flags, *when.unless)}


def habits(monster):
    """What a monster does, whatever its numbers."""
    traits = {name for name in ("shy", "jumps", "trail", "burst", "shield") if getattr(monster, name)}
    traits |= {monster.hunts, monster.strikes, "walks" if monster.movement else "stands"}
    for attack in monster.attacks:
        traits |= {name for name in ("push", "steal", "goo", "summon", "mend") if getattr(attack, name)}
        traits |= {attack.shape, "ranged" if attack.range > 1 else "melee"}
    return frozenset(traits)


def moments(match):
    """Let smart bots play to the end, stopping before each decision."""
    while match.outcome is None:
        assert match.decisions < 5000
        yield Scene(match.game.content, match.state)
        move = match.decide(smart_bot)
        assert move is not None, f"Stranded in {match.state.place.section}"
        match.apply(*move)


def played(pack, **options):
    match = Match(SquishyEggs(pack), **options)
    match.run(smart_bot)
    assert match.outcome is not None
    return match


@cache
def smart_games(chapter):
    """Several tests read the same few games, since playing them is what takes the time."""
    return [played(load(chapter), players=1 + seed % 4, seed=seed) for seed in range(16)]


def routes(pack, key):
    """Each list of sections that leads from this one to the end."""
    onward = {then.go for then in every(content.Effects, pack.sections[key]) if then.go}
    return [[key, *rest] for other in onward for rest in routes(pack, other)] or [[key]]


# What the packs hold


def test_the_packs_have_no_errors_or_warnings():
    report = check_game(SquishyEggs)
    assert not report.errors | report.warnings


def test_the_chapters_lead_into_each_other():
    assert [adventure.id for adventure in packs.adventures(SquishyEggs)] == CHAPTERS
    assert [load(chapter).chapter.next for chapter in CHAPTERS] == [*CHAPTERS[1:], None]


@pytest.mark.rule("SE-3")
def test_the_classes_are_the_rulebooks():
    pack = load("chapter-1")
    weapons = {key: (item.name, item.range, item.damage, item.area) for key, item in pack.items.items()}
    sheets = {
        one.name: (one.movement, one.health, *(weapons[item] for item in one.items))
        for one in pack.classes.values()
    }
    assert sheets == {
        "Warrior": (4, 13, ("Rusty Sword", 1, 8, 0)),
        "Rogue": (6, 8, ("Wooden Crossbow", 4, 5, 0)),
        "Wizard": (5, 6, ("Old Mace", 1, 3, 0), ("Ring of Fire", 3, 3, 2)),
    }


def test_any_mix_of_classes_has_ready_made_heroes():
    heroes = load("chapter-1").heroes.values()
    assert Counter(hero.hero_class for hero in heroes) == dict.fromkeys(CLASSES, 4)


@each_chapter
def test_a_chapter_opens_in_peace_with_a_store(chapter):
    pack = load(chapter)
    first = pack.sections[pack.chapter.start]
    assert first.store
    assert not every(content.MonsterAt, first)


@each_chapter
def test_a_chapter_forks_to_places_that_the_other_way_never_sees(chapter):
    pack = load(chapter)
    one, other = map(set, routes(pack, pack.chapter.start))
    assert min(len(one - other), len(other - one)) >= 2
    for route in routes(pack, pack.chapter.start):
        assert [pack.parts[key] for key in route] == list(range(1, max(pack.parts.values()) + 1))
    walked = {frozenset({*match.state.visited, match.state.place.section}) for match in smart_games(chapter)}
    assert walked == {frozenset(one), frozenset(other)}


@each_chapter
def test_whoever_speaks_has_a_picture_that_nobody_else_has(chapter):
    pack = load(chapter)
    cast = [sheet for other in map(load, CHAPTERS) for sheet in other.monsters.values()]
    cast += [other.sprites[key] for other in map(load, CHAPTERS) for key in other.people]
    for speaker in map(pack.sprites.get, pack.people):
        assert {sheet.name for sheet in cast if sheet.art == speaker.art} == {speaker.name}


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_first_fight_has_frogs_and_grubs_and_never_more_than_five(players):
    bridge = load("chapter-1").sections["bridge"]
    met = [one.monster for one in every(content.MonsterAt, bridge) if one.when.fewest <= players]
    assert set(met) == {"pudding-frog", "grub"}
    assert len(met) <= min(5, players + 2)


@pytest.mark.parametrize("chapter", CHAPTERS[3:])
def test_heroes_grow_on_either_way_and_a_new_party_starts_as_big_as_an_old_one(chapter):
    pack, before = load(chapter), load(CHAPTERS[CHAPTERS.index(chapter) - 1])
    assert pack.chapter.kit.grow_to == max(then.grow_to for then in every(content.Effects, before))
    for match in smart_games(chapter):
        for hero in match.state.heroes.values():
            assert hero.max_health > pack.classes[hero.hero_class].health + pack.chapter.kit.grow_to


@each_chapter
def test_a_chapter_has_maps_of_its_own_that_fit_a_phone(chapter):
    sections = load(chapter).sections.values()
    all_maps = Counter(section.rows for other in CHAPTERS for section in load(other).sections.values())
    assert len(sections) >= 5
    for section in sections:
        assert all_maps[section.rows] == 1
        assert len(section.rows) <= 10
        assert len(section.rows[0]) <= 12
        assert len(set(section.start)) == 4


@each_chapter
def test_a_chapter_has_five_new_monsters_that_play_differently(chapter):
    earlier = {kind for other in CHAPTERS[: CHAPTERS.index(chapter)] for kind in monsters_met(other)}
    new = [monster for kind, monster in monsters_met(chapter).items() if kind not in earlier]
    assert len({habits(monster) for monster in new}) == len(new) >= 5


@each_chapter
def test_the_boss_uses_every_one_of_its_attacks(chapter):
    boss = max(monsters_met(chapter).values(), key=lambda monster: monster.health * len(monster.attacks))
    log = " ".join(event.text for match in smart_games(chapter) for event in match.ctx.events)
    assert len(boss.attacks) >= 3
    for attack in boss.attacks:
        assert attack.text.replace("{monster}", boss.name).partition("{target}")[0] in log, attack.name


@each_chapter
def test_a_chapter_has_all_four_kinds_of_test_with_words_for_every_band(chapter):
    tests = every(content.Test, load(chapter).sections)
    texts = [band.text for test in tests for _, _, band in test.bands]
    assert {test.skill for test in tests} == {"awareness", "strength", "dexterity", "intelligence"}
    assert len(set(texts)) == 4 * len(tests)


@each_chapter
def test_a_chapter_has_people_to_talk_to(chapter):
    people = {idea.at for idea in every(content.Idea, load(chapter).sections) if idea.at == idea.speaker}
    assert len(people - {None}) >= 3


@each_chapter
def test_sharp_eyes_find_a_secret(chapter):
    sections = load(chapter).sections
    clues = flags_set([test.reward for test in every(content.Test, sections) if test.skill == "awareness"])
    secrets = [one for one in every(content.Idea | content.Read, sections) if clues & set(one.when.flags)]
    assert any(secret.then.give for secret in secrets)


def test_the_later_chapters_use_every_trick_that_a_monster_can_have():
    monsters = [monster for chapter in CHAPTERS[1:] for monster in monsters_met(chapter).values()]
    tricks = [habits(monster) for monster in monsters]
    assert set().union(*tricks) >= {"line", "summon", "goo", "trail", "burst", "jumps", "mend", "push"}
    assert any(one >= {"stands", "shield"} for one in tricks)
    assert max(monster.defense for monster in monsters) == 10
    assert max(monster.gold for monster in monsters) == 50


@each_sequel
def test_a_later_chapter_has_an_ambush(chapter):
    assert any(section.ambush and section.monsters for section in load(chapter).sections.values())


@pytest.mark.parametrize("chapter", CHAPTERS[1:3])
def test_each_early_store_has_a_better_weapon_spell_and_potion_to_save_for(chapter):
    def best(name):
        pack = load(name)
        wares = [pack.items[item] for item in pack.chapter.store.wares if not pack.items[item].once]
        return [
            max(wares, key=lambda item: item.damage),
            max(wares, key=lambda item: item.damage * item.area),
            max(wares, key=lambda item: item.heal * (1 + item.area)),
        ]

    for new, old in zip(best(chapter), best(CHAPTERS[CHAPTERS.index(chapter) - 1]), strict=True):
        assert new.damage + new.heal + new.area > old.damage + old.heal + old.area
        assert new.price > old.price


@each_sequel
def test_a_chapter_remembers_only_what_an_earlier_one_can_set(chapter):
    pack = load(chapter)
    earlier = flags_set([load(other) for other in CHAPTERS[: CHAPTERS.index(chapter)]])
    assert set(pack.chapter.remembers) == flags_asked(pack) & earlier
    assert not flags_set(pack) & earlier


# How they read


@each_chapter
def test_the_words_are_short_enough_to_read_aloud(chapter):
    pack = load(chapter)
    for passage in every(content.Read | content.Idea | content.Telling | content.Ending, pack):
        assert len(passage.text.split()) <= 55, passage.text
    for idea in every(content.Idea, pack):
        assert len(idea.label) <= 30, idea.label


@each_chapter
def test_every_section_has_a_note_for_the_dungeon_master(chapter):
    assert all(every(content.Note, section) for section in load(chapter).sections.values())


@each_chapter
def test_nobody_dies(chapter):
    words = " ".join(every(str, load(chapter)))
    assert not re.findall(r"\b(?:kill\w*|die[sd]?|dead|death|blood\w*)\b", words, re.IGNORECASE)
    assert all(monster.defeat for monster in monsters_met(chapter).values())


@each_chapter
def test_a_fight_is_told_and_its_lines_take_turns(chapter):
    monsters = monsters_met(chapter).values()
    assert all(one.hurt and one.missed and any(each.again for each in one.attacks) for one in monsters)
    remarks = [line for one in monsters for line in (*one.hurt, *one.missed)]
    retold = [line for one in monsters for each in one.attacks for line in each.again]
    log = [event.text for match in smart_games(chapter) for event in match.ctx.events]
    assert sum(any(text.endswith(line) for text in log) for line in remarks) > len(remarks) / 2
    assert any(max(re.split(r"\{\w+\}", line), key=len) in text for line in retold for text in log)


def test_a_test_that_fails_again_is_told_another_way():
    match = Match(SquishyEggs(load("chapter-1")), players=3)
    match.ctx = Unlucky(match.ctx.stream, face=2)
    match.run(smart_bot)
    tries = [event.text for event in match.ctx.events if re.search("is my TAIL|It waggles", event.text)]
    assert len(set(tries)) == len(tries) == 2


# How they play


@each_chapter
def test_no_more_than_five_ideas_are_on_offer(chapter):
    pack = load(chapter)
    for seed in range(4):
        record = Record({}, 0, list(pack.chapter.remembers)) if seed % 2 else None
        for scene in moments(Match(SquishyEggs(pack), seed=seed, record=record)):
            assert len(ideas.open_ideas(scene)) <= 5, scene.section.name


class Unlucky(Context):
    """Rolls the same low face on every test."""

    def __init__(self, stream, face=1):
        super().__init__(stream)
        self.face = face

    def roll(self, seat, dice, why):
        faces = super().roll(seat, dice, why)
        return faces if dice == [20] else [self.face]


@each_chapter
@pytest.mark.parametrize("players", [1, 3])
def test_a_party_with_no_luck_and_no_gold_reaches_the_end(chapter, players):
    match = Match(SquishyEggs(load(chapter)), players=players)
    match.ctx = Unlucky(match.ctx.stream)
    for scene in moments(match):
        scene.state.gold = 0
    pack = load(chapter)
    assert [*match.state.visited, match.state.place.section] in routes(pack, pack.chapter.start)


@pytest.mark.parametrize(("chapter", "flag"), KIND_ENDINGS)
def test_kindness_can_end_the_last_fight(chapter, flag):
    ends = (match.state for match in smart_games(chapter))
    place = next(state.place for state in ends if flag in state.flags)
    assert any(len(friend.sheet.attacks) >= 3 for friend in place.friends)
    assert not place.monsters


@pytest.mark.parametrize(
    ("chapter", "flag", "words"),
    [
        ("chapter-2", "king-invited", "I made you this cocoa"),
        ("chapter-3", "saved-button", "You caught me in the wood"),
        ("chapter-3", "baroness-stays", "Hardly any sardine"),
        ("chapter-3", "baroness-home", "Four thousand cousins"),
        ("chapter-2", "beaver-friend", "for saving my dam"),
        ("chapter-4", "baroness-stays", "a seaside branch"),
        ("chapter-5", "admiral-friend", "Thank you for my splash"),
        ("chapter-6", "joined-circus", "your wages from the circus"),
        ("chapter-7", "yeti-friend", "nobody screamed once"),
    ],
)
def test_an_earlier_choice_comes_back(chapter, flag, words):
    def is_told(flags):
        match = played(load(chapter), record=Record({}, 0, flags))
        return any(words in event.text for event in match.ctx.events)

    assert is_told([flag])
    assert not is_told([])


def wins(chapter, seeds, **options):
    return [played(load(chapter), seed=seed, **options).outcome.won for seed in seeds]


def test_smart_bots_usually_win_but_not_always():
    """Too few games to judge one cell of the balance table, so this judges its rows and its columns."""
    table = [
        [
            mean(
                [match.outcome.won for match in smart_games(chapter)[size - 1 :: 4]]
                + wins(chapter, range(100 * size, 100 * size + 10), players=size)
            )
            for size in (1, 2, 3, 4)
        ]
        for chapter in CHAPTERS
    ]
    assert all(0.70 <= mean(line) <= 0.95 for line in (*table, *zip(*table, strict=True))), table


def test_a_party_that_carries_over_is_in_the_band_too():
    won = []
    for seed in range(10):
        record = None
        for chapter in CHAPTERS:
            match = played(load(chapter), players=1 + seed % 2, seed=seed, record=record)
            record = match.game.carry(record, match.state)
            won.append(match.outcome.won)
    assert 0.70 <= mean(won) <= 0.95


@pytest.mark.parametrize("name", CLASSES)
def test_each_class_usually_wins_alone(name):
    alone = {"players": 1, "settings": {"classes": [name]}}
    assert mean(mean(wins(chapter, range(10), **alone)) for chapter in CHAPTERS) >= 0.60


@each_chapter
def test_no_one_blow_fells_the_frailest_adventurer(chapter):
    pack = load(chapter)
    hardest = max(attack.damage for attack in every(content.MonsterAttack, monsters_met(chapter)))
    assert hardest < pack.classes["wizard"].health + pack.chapter.kit.grow_to
    assert hardest <= 4 or chapter not in CHAPTERS[:3]


@pytest.mark.parametrize("players", [1, 3])
def test_one_party_plays_the_whole_campaign(players):
    record = None
    for chapter in CHAPTERS:
        match = played(load(chapter), players=players, record=record)
        record = match.game.carry(record, match.state)
    assert {"eggs-rescued", "hatched", "hush-hatched"} <= set(record.flags)
    classes = load(CHAPTERS[0]).classes
    assert {hero.max_health - classes[hero.hero_class].health for hero in record.heroes.values()} == {6}


# The manual


def test_the_manuals_example_is_sound_and_can_be_played(tmp_path):
    examples = re.findall(r"`(picnic/\S+)`\n\n```yaml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    files = {name: text.encode() for name, text in examples}
    (tmp_path / "picnic").mkdir()
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    report = check_path(tmp_path / "picnic", {SquishyEggs.box.id: SquishyEggs})
    assert not report.errors | report.warnings

    shipped = packs.find_adventure(SquishyEggs, None).files
    files |= {name: data for name, data in shipped.items() if name.startswith("basics/")}
    assert played(packs.load(SquishyEggs, files)).outcome.won


def test_the_manual_names_every_field():
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`[^`\n]+`", MANUAL.read_text("utf-8")))))
    kinds = {type(entry) for chapter in CHAPTERS for entry in every(Struct, load(chapter))}
    assert {name for kind in kinds for name in kind.__struct_encode_fields__} <= words
