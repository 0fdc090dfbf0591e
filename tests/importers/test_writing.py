from pathlib import Path

import pytest
import yaml

from tabletale.importers import EditedError, UnusableFileError
from tabletale.importers.dumping import as_yaml
from tabletale.importers.files import InputFile
from tabletale.importers.writing import write_pack

FIRST = {"book.yaml": b"one", "old.yaml": b"old", "pictures/a.png": b"png", "pack.yaml": b"pack"}
SECOND = {"book.yaml": b"two", "pictures/a.png": b"png", "pack.yaml": b"pack"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".imported.json")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_an_untouched_import_is_replaced_and_added_files_stay(tmp_path):
    write_pack(tmp_path, FIRST)
    (tmp_path / "mine.yaml").write_bytes(b"mine")
    assert write_pack(tmp_path, SECOND) == []
    assert contents(tmp_path) == SECOND | {"mine.yaml": b"mine"}


@pytest.mark.parametrize("name", ["book.yaml", "old.yaml"])
def test_edits_stop_an_import_unless_it_is_forced(tmp_path, name):
    write_pack(tmp_path, FIRST)
    (tmp_path / name).write_bytes(b"edited")
    with pytest.raises(EditedError, match=name):
        write_pack(tmp_path, SECOND)
    assert contents(tmp_path) == FIRST | {name: b"edited"}
    copy = f"~{name.replace('.', '-1.')}"
    assert copy in write_pack(tmp_path, SECOND, force=True)[0]
    assert contents(tmp_path) == SECOND | {copy: b"edited"}


def test_an_edited_file_is_kept_when_the_import_has_nothing_new_for_it(tmp_path):
    write_pack(tmp_path, FIRST)
    (tmp_path / "pack.yaml").write_bytes(b"edited")
    assert "pack.yaml are kept" in write_pack(tmp_path, SECOND)[0]
    assert contents(tmp_path) == SECOND | {"pack.yaml": b"edited"}


def test_a_pack_typed_by_hand_counts_as_edited(tmp_path):
    (tmp_path / "pack.yaml").write_bytes(b"by hand")
    with pytest.raises(EditedError):
        write_pack(tmp_path, FIRST)


@pytest.mark.parametrize("before", [None, FIRST])
def test_a_failure_half_way_changes_nothing(tmp_path, monkeypatch, before):
    out, replace = tmp_path / "deep" / "pack", Path.replace
    if before:
        write_pack(out, before)

    def failing(path, target):
        if target.name == "pack.yaml" and path.name.startswith("new"):
            raise OSError(28, "No space left on device")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(UnusableFileError, match="No space left"):
        write_pack(out, SECOND)
    assert contents(out) == before if before else not any(tmp_path.iterdir())


def test_only_relative_names_are_read_and_an_upload_stays_in_its_folder(tmp_path):
    upload = tmp_path / "upload"
    upload.mkdir()
    for path in (upload / "map.tmx", upload / "a.png", tmp_path / "secret.png"):
        path.write_text(path.name)
    (upload / "link.png").symlink_to(tmp_path / "secret.png")
    free, confined = InputFile.open(upload / "map.tmx"), InputFile.open(upload / "map.tmx", upload)
    assert free.beside("..\\secret.png").data == b"secret.png"
    assert confined.beside("../tilesets/a.png").data == confined.beside("art/a.png").data == b"a.png"
    for name in ("../secret.png", "link.png"):
        with pytest.raises(UnusableFileError, match="missing"):
            confined.beside(name)
    for name in (str(tmp_path / "secret.png"), "C:\\a.png", "file:a.png"):
        with pytest.raises(UnusableFileError, match="relative path"):
            free.beside(name)


def test_long_entries_stand_apart_and_no_text_changes_for_it():
    long = {"name": "Bun", "size": 2, "text": "Round.\n\n"}
    document = {
        "buns": {"a": long, "b": long | {"text": "Flat.\nDry.\n"}, "c": {"size": 1}, "d": {"size": 2}}
    }
    written = as_yaml(document).decode()
    assert yaml.safe_load(written) == document
    assert written.endswith("Dry.\n\n  c:\n    size: 1\n  d:\n    size: 2\n")
