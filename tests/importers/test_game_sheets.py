import pytest
from msgspec import json

from tabletale.engine.bots import smart_bot
from tabletale.lab import play_game
from tests.importers.test_reading_sheets import xlsx


def turns_up(result, word):
    """Whether smart bots meet it, in games that they finish."""
    assert not result.report.errors
    game, met = result.game(result.content), []

    def watchful(game, state, *rest):
        met.append(word.encode() in json.encode(state))
        return smart_bot(game, state, *rest)

    return any(game.outcome(play_game(game, seed=seed, bot=watchful)) and any(met) for seed in range(6))


def test_monsters_and_items_join_a_chapter(bring):
    monsters = [
        [
            "name",
            "HP",
            "Defence",
            "Movement",
            "Damage",
            "Qty",
            "Items",
            "Hunts",
            "Jumps",
            "Emoji",
            "Drawn by",
        ],
        ["Lint Bunny", 4, 5, 3, 2, 2, "Wet Sock, healing-potion", "Weakest", "x", "🐰", "Zoë"],
    ]
    result = bring(
        xlsx(Beasts=monsters, Shop=[["Name", "Price", "Heal"], ["Wet Sock", 7, 2]], Sums=[["a", "b"], [1, 2]])
    )
    pack = result.content
    bunny = pack.monsters["lint-bunny"]
    assert (bunny.health, bunny.defense, bunny.attacks[0].damage, bunny.art) == (4, 5, 2, "🐰")
    assert (bunny.items, bunny.hunts, bunny.jumps) == (("wet-sock", "healing-potion"), "weakest", True)
    assert [one.monster for section in pack.sections.values() for one in section.monsters].count(
        "lint-bunny"
    ) == 2
    assert pack.chapter.store.wares["wet-sock"] == 7
    assert "Drawn by: Zoë" in (result.out / "monsters.yaml").read_text(encoding="utf-8")
    assert result.warned("sheet Sums", "left out of play")
    assert (result.out / "~other-sheets.yaml").exists()
    assert not result.report.errors
    game = result.game(pack)
    assert game.outcome(play_game(game, players=2, seed=1))


def test_a_first_column_that_is_headed_with_its_deck_holds_the_names(bring):
    result = bring("Monster,HP,AC,Attack,Emoji\nLint Bunny,7,3,Tickle,🐰\n")
    bunny = result.content.monsters["lint-bunny"]
    assert (bunny.name, bunny.health, bunny.defense, bunny.attacks[0].name) == ("Lint Bunny", 7, 3, "Tickle")
    assert result.warned("“Monster” is read as “Name”")
    assert "art: 🐰" in (result.out / "pack.yaml").read_text(encoding="utf-8")


def test_a_column_that_means_something_else_is_told_once(bring):
    rows = "".join(f"Bun {number},iced {number}\n" for number in range(6))
    result = bring(f"Name,Type\n{rows}", game="batteries")
    [told] = [warning for warning in result.warnings if "iced" in warning]
    assert (told[:7], told.endswith("all down this column.")) == ("cell B2", True)


def test_a_range_that_a_spreadsheet_made_a_date_of_is_explained(bring):
    result = bring("Roll,Name,Text\n3-Feb,Old well,Deep.\n", "locations.csv", "ten-rounds")
    assert result.warned("cell A2", "a range such as 2-6", "into a date")


def test_a_row_with_a_known_name_replaces_that_entry_and_keeps_what_it_does_not_mention(bring):
    result = bring("Name,Health,Gold\nPudding Frog,19,\n", "monsters.csv")
    frog = result.content.monsters["pudding-frog"]
    assert (frog.health, frog.gold, frog.jumps, frog.art) == (19, 0, True, "🐸")
    assert "\nreplace:\n" in "\n" + (result.out / "monsters.yaml").read_text(encoding="utf-8")
    assert result.warned("“pudding-frog”", "replace")


def test_every_problem_is_told_by_its_cell_and_the_pack_still_plays(bring):
    result = bring(
        "Name,Types,Does,Rare,Art,Tgas\n"
        'Whisk,Weaponry,"T: 1D, range 1",maybe,whisk,fine\n'
        "Ladle,cutlery,T: soup,,🥄,\n"
        "Ladle,utility,,,,\n"
    )
    assert result.game.box.id == "batteries"
    for place, words in [
        ("D2", "yes or no"),
        ("E2", "no picture"),
        ("B3", "cutlery"),
        ("C3", "does not read"),
        ("C4", "blank"),
    ]:
        assert result.warned(f"cell {place}", words)
    assert result.warned("“Tgas”", "did you mean “tags”?")
    assert result.warned("row 4", "Both are kept")
    assert "ladle-2" in result.content.modules
    assert "Does as typed: 'T: soup'" in (result.out / "modules.yaml").read_text(encoding="utf-8")
    assert not result.report.errors


def test_quantities_are_copies_in_a_deck_that_is_dealt(bring):
    result = bring(
        "Name,Qty,Deck,Do,By\nHot Toddy,3,loot,heal,2\nCold Toddy,0,loot,heal,1\nBig Sneeze,,powers,,\n"
    )
    loot = result.content.loot
    assert [key for key in loot if "toddy" in key] == ["hot-toddy", "hot-toddy-2", "hot-toddy-3"]
    assert (loot["hot-toddy-3"].effects[0].do, loot["hot-toddy-3"].effects[0].by) == ("heal", 2)
    assert (result.out / "loot.yaml").read_text(encoding="utf-8").count("Hot Toddy") == 1
    assert "Cold Toddy" in (result.out / "~set-aside.yaml").read_text(encoding="utf-8")
    assert result.warned("row 4", "does nothing")
    assert not result.report.errors


def test_table_rows_take_their_rolls_from_the_old_rows(bring):
    result = bring(
        "Region,Roll,Name,Text,Heal,Source\nThe Fen,6–8,Hot spring,Aah.,1,p4\nfen,8,Cold spring,Brr.,,\n"
    )
    rows = {row.roll: row for row in result.content.regions["fen"].locations}
    assert list(rows) == ["2-3", "4-5", "6-8", "9", "10-11", "12"]
    assert (rows["6-8"].name, rows["6-8"].then.heal, rows["9"].name) == ("Hot spring", 1, "Cold spring")
    assert result.warned("“Cold spring” comes up on 9")
    assert "Source: p4" in (result.out / "locations.yaml").read_text(encoding="utf-8")
    assert not result.report.errors


@pytest.mark.parametrize(
    ("game", "sheet", "word"),
    [
        (
            "robit-riddle",
            "Name,Kind,Cues,Back name,Back points\nToaster,adversary,Hot; Cross,Crumb,5",
            "toaster",
        ),
        ("batteries", "Name,Qty,Types,Does\nWhisk,30,weaponry,T: 1D", "whisk"),
        ("ten-rounds", "Name,Qty,Value,Depth\nTeapot,20,3,2", "teapot"),
        (
            "pocket-odyssey",
            "Name,Level,Attack,Minimum,Buffer\n" + "".join(f"Moth {n},{n},2,1,0\n" for n in range(1, 9)),
            "moth",
        ),
    ],
)
def test_new_things_turn_up_in_play(bring, game, sheet, word):
    result = bring(sheet)
    assert result.game.box.id == game
    assert turns_up(result, word)


@pytest.mark.parametrize(
    ("sheet", "find"),
    [
        ('Name,Modules,Aim\nNewt,"Rivet Gun, stilts",guard', lambda pack: pack.scenes),
        ("Deck,Id,Text,Hides\nterrains,newt,Full of newts.,yes", lambda pack: pack.scenes),
        ("Name,Health,Harm\nNewt,2,1", lambda pack: [pack.regions[key] for key in pack.map.key.values()]),
        ("Deck,Name,Cost,Rolls,Bonus\nadvances,Newt,2,attack,1", lambda pack: pack.playbooks),
        ("Deck,Name,Terrain\nregions,Newt,reeds", lambda pack: pack.map),
        ("Deck,Name,Ground\nmaps,Newt,grass", lambda pack: pack.quests),
        ("Deck,Name,Blocks\nsprites,Newt,no", lambda pack: pack.sections),
        ("Deck,Name,Backdrop\nlocations,Newt,quay", lambda pack: pack.pages[pack.start]),
        ("Deck,Id,Text,Negative\ncues,newt,Slimy,yes", lambda pack: pack.pages[pack.start]),
    ],
)
def test_things_that_are_not_dealt_are_given_a_place(bring, sheet, find):
    result = bring(sheet)
    assert b'"newt"' in json.encode(find(result.content))
    assert not result.report.errors


@pytest.mark.parametrize(
    "game", ["squishy-eggs", "robit-riddle", "ten-rounds", "pocket-odyssey", "batteries"]
)
def test_any_sheet_can_be_made_to_fit_a_game(bring, game):
    sheet = "Name,Qty,Cost,Text\nÉclair,2,1.5,Long\nBun,,3,Round\n"
    assert bring(sheet).game is None
    result = bring(sheet, game=game)
    assert "Éclair" in json.encode(result.content).decode()
    assert not result.report.errors
