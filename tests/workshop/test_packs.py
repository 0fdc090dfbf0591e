"""Packs in the data folder: what is offered, what is kept, and what other servers see."""

import shutil
from contextlib import suppress

import pytest

from tabletale import packs
from tabletale.engine.registry import find_game, games
from tabletale.packs.files import read_files, write_files
from tabletale.packs.installed import on_offer
from tabletale.store import packs as history
from tabletale.table.errors import IllegalError
from tabletale.workshop.draft_views import draft_view
from tests.workshop.picnic import GAME, edit, write_picnic

ROBIT = find_game(GAME)


def offered(workshop):
    return [each.name for each in on_offer(ROBIT, workshop.packs())[len(packs.adventures(ROBIT)) :]]


def content(workshop):
    return packs.load(ROBIT, workshop.find_adventure(ROBIT, "picnic").files)


def test_a_folder_is_offered_and_so_is_each_edit_to_it_or_to_what_it_uses(workshop):
    picnic = write_picnic(workshop.installed.root)
    assert offered(workshop) == ["The Picnic"]
    edit(picnic / "pages.yaml", "points: 5", "points: 15")
    edit(picnic.parent / "outdoors/places.yaml", "The Meadow", "The Long Grass")
    assert content(workshop).pages["pond"].points == 15
    assert content(workshop).locations["meadow"].name == "The Long Grass"


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("picnic/pages.yaml", "next: pond", "next: pnod", "Did you mean “pond”?"),
        ("picnic/pages.yaml", "pages:", "pages: [", "A bracket here is not closed"),
        ("picnic/pack.yaml", "name: The Picnic", "name: 'The Picnic", "never closed"),
        ("picnic/pack.yaml", GAME, "chess", "There is no game called “chess”"),
        ("picnic/pack.yaml", "id: picnic", "id: clock-tower", "comes with the game has this id too"),
        ("outdoors/pack.yaml", "id: outdoors", "id: indoors", "There is no pack called “outdoors”"),
    ],
)
def test_a_broken_pack_is_not_offered_until_it_is_mended(workshop, file, old, new, complaint):
    installed = write_picnic(workshop.installed.root).parent
    edit(installed / file, old, new)
    assert offered(workshop) == []
    assert complaint in " ".join(problem.message for problem in workshop.pack("picnic").report.errors)
    with suppress(packs.PackError):  # Then the Files tab shows it by its line.
        assert draft_view(workshop.draft("picnic"), workshop.pack("picnic").report).problems
    edit(installed / file, new, old)
    assert offered(workshop) == ["The Picnic"]


def test_a_pack_that_trips_its_games_checks_hurts_only_itself(workshop, monkeypatch):
    write_picnic(workshop.installed.root)
    monkeypatch.setattr(ROBIT, "inspect", lambda content: 1 / 0)
    assert offered(workshop) == []
    with pytest.raises(IllegalError, match="“picnic” has problems"):
        content(workshop)


def test_of_two_packs_with_one_id_the_second_is_told(workshop):
    picnic = write_picnic(workshop.installed.root)
    shutil.copytree(picnic, picnic.with_name("picnic copy"))
    assert offered(workshop) == ["The Picnic"]
    [problem] = workshop.pack("picnic copy").report.errors
    assert problem.message == "“picnic” has this id too. Give this one its own."


@pytest.mark.parametrize("game_type", games().values())
def test_a_copy_is_sound_stands_alone_and_holds_what_the_original_does(workshop, game_type):
    original = packs.find_adventure(game_type, None)
    copy = workshop.pack(workshop.copy(game_type, original))
    assert (copy.report.errors, copy.manifest.uses, copy.name) == (set(), (), f"{original.name} (my copy)")
    ours, theirs = (packs.load(game_type, each.files) for each in (copy.adventure, original))
    assert all(getattr(ours, field) == getattr(theirs, field) for field in ours.__struct_fields__)
    for name, body in read_files(copy.folder).items():
        schema = body.decode().splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        assert ((copy.folder / name).parent / schema).is_file()


def test_an_earlier_version_can_be_laid_out_or_gone_back_to(workshop, tmp_path):
    picnic = write_picnic(workshop.installed.root)
    workshop.packs()
    edit(picnic / "pages.yaml", "points: 5", "points: 15")
    _, earlier = packs.open_adventure(workshop.copy_into("picnic", tmp_path / "old", version=1))
    assert packs.load(ROBIT, earlier.files).pages["pond"].points == 5
    workshop.restore("picnic", 1)
    assert content(workshop).pages["pond"].points == 5
    workshop.restore("picnic", 2)
    assert content(workshop).pages["pond"].points == 15


def test_a_removed_pack_comes_back_with_all_that_was_in_its_folder(workshop):
    picnic = write_picnic(workshop.installed.root)
    (picnic / "sketches.psd").write_bytes(b"layers")
    workshop.remove("picnic")
    assert (offered(workshop), picnic.exists()) == ([], False)
    assert workshop.free_name("Picnic") == "picnic-2"
    [(last, _)] = workshop.removed()
    workshop.restore("picnic", last.number)
    assert (offered(workshop), workshop.removed()) == (["The Picnic"], [])
    assert (picnic / "sketches.psd").read_bytes() == b"layers"


def test_a_folder_deleted_by_hand_can_be_put_back_too(workshop):
    picnic = write_picnic(workshop.installed.root)
    workshop.packs()
    shutil.rmtree(picnic)
    assert offered(workshop) == []
    workshop.restore("picnic", 1)
    assert offered(workshop) == ["The Picnic"]


def test_servers_on_one_database_share_packs_edits_and_removals(open_workshop, database_url, tmp_path):
    one, other = (open_workshop(database_url, tmp_path / name) for name in ("one", "other"))
    write_picnic(one.installed.root)
    assert offered(one) == offered(other) == ["The Picnic"]
    edit(other.installed.root / "picnic/pack.yaml", "The Picnic", "The Paddle")
    assert offered(other) == offered(one) == ["The Paddle"]
    assert one.revision == other.revision
    one.remove("picnic")
    assert offered(other) == []


def test_of_edits_on_two_servers_the_later_wins_and_the_other_is_kept(open_workshop, tmp_path):
    one, other = (open_workshop(f"sqlite:///{tmp_path / 'db'}", tmp_path / name) for name in ("one", "other"))
    write_picnic(one.installed.root)
    assert offered(one) == offered(other)
    edit(one.installed.root / "picnic/pack.yaml", "The Picnic", "Lunch")
    edit(other.installed.root / "picnic/pack.yaml", "The Picnic", "Tea")
    assert (offered(one), offered(other), offered(one)) == (["Lunch"], ["Tea"], ["Tea"])
    one.restore("picnic", 2)
    assert offered(other) == ["Lunch"]


def test_a_server_that_was_long_away_catches_up(open_workshop, tmp_path, monkeypatch):
    monkeypatch.setattr(history, "VERSIONS_KEPT", 2)
    one, away = (open_workshop(f"sqlite:///{tmp_path / 'db'}", tmp_path / name) for name in ("one", "away"))
    picnic = write_picnic(one.installed.root)
    for points in range(5, 11):
        one.packs()
        if points == 6:
            away.packs()
        edit(picnic / "pages.yaml", f"points: {points}", f"points: {points + 1}")
    assert content(one).pages["pond"].points == content(away).pages["pond"].points == 11
    assert [version.number for version in one.versions("picnic")] == [7, 6, 1]


def test_another_database_never_overwrites_a_folder_that_it_has_not_seen(open_workshop, tmp_path):
    mine = open_workshop(f"sqlite:///{tmp_path / 'first'}", tmp_path / "mine")
    theirs = open_workshop(f"sqlite:///{tmp_path / 'second'}", tmp_path / "theirs")
    write_picnic(mine.installed.root)
    mine.packs()
    for name in ("One", "Two"):
        write_files(theirs.installed.root / "picnic", {"pack.yaml": f"id: picnic\nname: {name}\n".encode()})
        theirs.packs()
    assert offered(open_workshop(f"sqlite:///{tmp_path / 'second'}", tmp_path / "mine")) == ["The Picnic"]
