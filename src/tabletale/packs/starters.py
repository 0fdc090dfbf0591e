"""A new pack: the smallest adventure that plays."""

from pathlib import Path

import yaml

from tabletale.engine.contract import AnyGame
from tabletale.packs import folders
from tabletale.packs.files import Files, write_files
from tabletale.packs.loading import adventures
from tabletale.packs.schema import with_modelines, write_schemas


def write_starter(game_type: type[AnyGame], folder: Path, pack_id: str) -> None:
    """From the game's `authoring/starter/`. A game that has none gives its first adventure's own files."""
    source = game_type.folder / "authoring" / "starter"
    if ours := folders.find_manifest(source):
        pack = folders.open_pack(source)
    else:
        first = adventures(game_type)[0].id
        shipped = folders.open_all(folders.pack_folders(game_type.folder / "packs"))
        pack = next(each for each in shipped if each.manifest.id == first)
    manifest = pack.manifest
    written = {
        "game": manifest.game,
        "id": pack_id,
        "name": manifest.name if ours else f"Our {game_type.box.adventure_title}",
        "blurb": manifest.blurb,
        "art": manifest.art,
        "uses": list(manifest.uses),
    }
    named = {name: file for name, file in pack.files().items() if not folders.is_manifest(name)}
    files: Files = {name.partition("/")[2]: folders.read_bytes(file) for name, file in named.items()}
    files["pack.yaml"] = yaml.safe_dump(written, allow_unicode=True, sort_keys=False, width=110).encode()
    write_files(folder, with_modelines(files))
    write_schemas(folder, game_type.box.id)
