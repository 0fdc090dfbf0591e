"""The designers' packs in a data folder, a folder each, as they are on the disk at this moment."""

import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from threading import RLock

import yaml
from msgspec import Struct, structs, to_builtins

from tabletale.engine.contract import AnyGame
from tabletale.engine.registry import games
from tabletale.kit.words import listed, slug
from tabletale.packs import folders, loading
from tabletale.packs.archive import with_dependencies
from tabletale.packs.check import Report, check_path
from tabletale.packs.files import (
    Files,
    Stamp,
    differing,
    folded,
    is_plain_name,
    read_files,
    stamp_of,
    write_files,
)
from tabletale.packs.folders import MANIFESTS, Manifest, Pack
from tabletale.packs.loading import Adventure
from tabletale.packs.problems import PackError, Problem, quote
from tabletale.packs.schema import with_modelines, write_schemas
from tabletale.packs.stamp_cache import StampCache

logger = logging.getLogger(__name__)


class WouldOverwriteError(ValueError):
    def __init__(self, name: str, edited: list[str]) -> None:
        self.edited = edited
        files = listed(edited) if len(edited) <= 5 else f"{len(edited)} files"
        super().__init__(f"{quote(name)} is here already, and differs in {files}. Nothing was changed.")


@dataclass(frozen=True, eq=False)
class Installed:
    folder: Path
    manifest: Manifest | None
    report: Report
    adventure: Adventure | None
    """None if its files cannot even be gathered. If the report has errors, it is not fit to play."""

    @property
    def name(self) -> str:
        return self.manifest.name if self.manifest else self.folder.name

    @property
    def game_type(self) -> type[AnyGame] | None:
        return games().get(self.manifest.game) if self.manifest else None

    @property
    def playable(self) -> bool:
        library = self.manifest and self.manifest.library
        return bool(self.adventure and self.game_type and not library and not self.report.errors)


class Cover(Struct, frozen=True):
    """As much of an adventure as the lobby shows."""

    id: str
    name: str
    blurb: str
    art: str

    @classmethod
    def of(cls, adventure: Adventure) -> "Cover":
        return cls(adventure.id, adventure.name, adventure.blurb, adventure.art)


class InstalledPacks:
    """A pack is checked once for each change to its files, or to those of a pack that it may use."""

    def __init__(self, root: Path) -> None:
        self.root = root.absolute()
        self._lock = RLock()
        self._opened: dict[str, tuple[Stamp, Pack | None]] = {}
        self._checked: dict[str, tuple[object, Installed]] = {}
        self._keys: dict[str, object] = {}
        self._manifests = StampCache[Manifest | None](self.root / ".manifests.json", Manifest)
        self._covers = StampCache[Cover | None](self.root / ".covers.json", Cover)

    def stamps(self) -> dict[str, Stamp]:
        """By folder. One that holds nothing of a pack does not count."""
        try:
            inside = sorted(each for each in self.root.iterdir() if is_plain_name(each.name))
        except OSError:
            return {}
        return {each.name: stamp for each in inside if (stamp := stamp_of(each))}

    def all(self) -> list[Installed]:
        with self._lock:
            return [self._check(name) for name in self._open()]

    def covers(self) -> dict[str, list[Cover]]:
        """Of the adventures that are fit to play, by game. Only a pack that has changed is read."""

        def manifest_of(name: str) -> Manifest | None:
            pack = self._open_one(name, stamps[name])[1]
            return pack.manifest if pack else None

        def cover_of(name: str) -> Cover | None:
            if name not in manifests or manifests[name].library or not manifests[name].game:
                return None
            if self._keys != keys:
                self._open(stamps)
            pack = self._check(name)
            return Cover.of(pack.adventure) if pack.playable and pack.adventure else None

        with self._lock:
            stamps = self.stamps()
            manifests = {name: one for name, one in self._manifests.all(stamps, manifest_of).items() if one}
            keys = _check_keys(stamps, manifests)
            covers = self._covers.all(keys, cover_of)
        found: dict[str, list[Cover]] = {game: [] for game in games()}
        for name in sorted(manifests, key=lambda name: manifests[name].order):
            if (cover := covers[name]) and manifests[name].game in found:
                found[manifests[name].game].append(cover)
        return found

    def get(self, name: str) -> Installed | None:
        with self._lock:
            return self._check(name) if name in self._open() else None

    def find_adventure(self, game_type: type[AnyGame], adventure_id: str | None) -> Adventure:
        """Raises `PackError` for a designer's pack that has errors."""
        with suppress(loading.UnknownAdventureError):
            return loading.find_adventure(game_type, adventure_id)
        with self._lock:
            self._open()
            name = self._folder_of(game_type.box.id, adventure_id)
            if name and (errors := self._check(name).report.errors):
                raise PackError(errors)
            candidates = [self._check(name)] if name else self.all()
        return loading.pick(game_type, on_offer(game_type, candidates), adventure_id)

    def free_name(self, wanted: str, taken: Iterable[str] = ()) -> str:
        """For a new pack's folder and id alike."""
        with self._lock:
            ids = {pack.manifest.id for _, pack in self._open().values() if pack}
        shipped = {each.name for game in games().values() for each in (game.folder / "packs").iterdir()}
        used = set(map(folded, ids | shipped | set(taken)))
        stem = slug(wanted)[:40].strip("-")
        stem = stem if is_plain_name(stem) else f"my-{stem or 'pack'}"
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return next(name for name in names if folded(name) not in used and not (self.root / name).exists())

    def install(self, source: Path, *, force: bool = False, keep_both: bool = False) -> str:
        """Copy a pack here with the designer's packs that it uses, and give its folder's name.

        Where one of them differs from an installed pack of its id, `force` replaces that one, and `keep_both`
        gives the new one an id of its own.
        """
        family = [folders.open_pack(folder) for folder in with_dependencies(source)]
        manifests = {pack.manifest.id: pack.manifest for pack in family}
        contents = {pack.manifest.id: read_files(Path(str(pack.folder))) for pack in family}
        with self._lock:
            self._open()
            homes = {key: self._folder_of(each.game, key) for key, each in manifests.items()}
            clashes = {
                key: edited
                for key, home in homes.items()
                if home and (edited := differing(read_files(self.root / home), contents[key]))
            }
            if clashes and not (force or keep_both):
                key, edited = next(iter(clashes.items()))
                raise WouldOverwriteError(manifests[key].name, edited)
            new_ids: dict[str, str] = {}
            for pack in family if keep_both else ():
                # A pack that is the same as ours must still be copied if it uses one that is not.
                uses_a_clash = any(each.manifest.id in clashes for each in _used(pack, family))
                if homes[key := pack.manifest.id] and uses_a_clash:
                    homes[key] = new_ids[key] = self.free_name(key, new_ids.values())
            names = []
            for key, manifest in manifests.items():
                names.append(homes[key] or self.free_name(key, new_ids.values()))
                write_files(self.root / names[-1], _with_ids(contents[key], manifest, new_ids))
                write_schemas(self.root / names[-1], manifest.game)
        return names[0]

    def users_of(self, name: str) -> list[str]:
        """The names of the other packs that need this one, at any remove."""
        with self._lock:
            opened = {folder: pack for folder, (_, pack) in self._open().items() if pack}
        packs, needed = list(opened.values()), opened.get(name)
        return [pack.manifest.name for pack in packs if needed in _used(pack, packs)[1:]]

    def _open_one(self, name: str, stamp: Stamp) -> tuple[Stamp, Pack | None]:
        known = self._opened.get(name)
        return (
            known
            if known and known[0] == stamp
            else (stamp, next(folders.open_all([self.root / name]), None))
        )

    def _open(self, stamps: dict[str, Stamp] | None = None) -> dict[str, tuple[Stamp, Pack | None]]:
        stamps = stamps or self.stamps()
        self._opened = opened = {name: self._open_one(name, stamp) for name, stamp in stamps.items()}
        manifests = {name: pack.manifest for name, (_, pack) in opened.items() if pack}
        self._keys = _check_keys(stamps, manifests)
        self._checked = {name: each for name, each in self._checked.items() if name in opened}
        return opened

    def _folder_of(self, game: str, pack_id: str | None) -> str | None:
        """Of two with one id, the first counts."""
        for name, (_, pack) in self._opened.items():
            if pack and (pack.manifest.game, pack.manifest.id) == (game, pack_id):
                return name
        return None

    def _check(self, name: str) -> Installed:
        pack, key = self._opened[name][1], self._keys[name]
        first = self._folder_of(pack.manifest.game, pack.manifest.id) if pack else None
        if name not in self._checked or self._checked[name][0] != key:
            self._checked[name] = (key, _examine(self.root / name, pack, first))
        return self._checked[name][1]


def _check_keys(stamps: Mapping[str, Stamp], manifests: Mapping[str, Manifest]) -> dict[str, object]:
    """All that each pack's check depends on: its files, those that any pack uses, and whose its id is."""
    used = {each for manifest in manifests.values() for each in manifest.uses}
    libraries = [stamps[name] for name, manifest in manifests.items() if manifest.id in used]
    owners = {(each.game, each.id): name for name, each in reversed([*manifests.items()])}
    firsts = {name: owners[each.game, each.id] for name, each in manifests.items()}
    return {name: (stamp, firsts.get(name), libraries) for name, stamp in stamps.items()}


def on_offer(game_type: type[AnyGame], installed: Iterable[Installed]) -> list[Adventure]:
    """The adventures that come with a game, then the designers' that are fit to play."""
    own = [pack for pack in installed if pack.playable and pack.game_type is game_type]
    own.sort(key=lambda pack: pack.manifest.order if pack.manifest else 0)
    return [*loading.adventures(game_type), *(pack.adventure for pack in own if pack.adventure)]


def _used(pack: Pack, others: list[Pack]) -> list[Pack]:
    """The pack, and the others that it uses. Unlike `with_used`, it passes over any that are missing."""
    family = [pack]
    for member in family:
        family += [
            other
            for other in others
            if other.manifest.id in member.manifest.uses and other.manifest.game == pack.manifest.game
            if other not in family
        ]
    return family


def _with_ids(files: Files, manifest: Manifest, new_ids: Mapping[str, str]) -> Files:
    """With a new manifest, if the pack or one that it uses has been given a new id."""
    changed = structs.replace(manifest, uses=tuple(new_ids.get(key, key) for key in manifest.uses))
    if new_id := new_ids.get(manifest.id):
        number = new_id.rpartition("-")[2]
        changed = structs.replace(
            changed, id=new_id, name=f"{manifest.name} ({number if number.isdecimal() else 2})"
        )
    if changed == manifest:
        return files
    written = yaml.safe_dump(to_builtins(changed), allow_unicode=True, sort_keys=False).encode()
    return files | with_modelines({name: written for name in files if name.lower() in MANIFESTS})


def _examine(folder: Path, pack: Pack | None, first_with_id: str | None) -> Installed:
    report, adventure = Report(), None
    try:
        report = check_path(folder, games())
        with suppress(PackError):
            deck = loading.open_deck(folder)
            adventure = deck[0] if deck else loading.open_adventure(folder)[1]
    except Exception as error:
        # No pack may take the lobby down with it, whatever it makes a game's own checks do.
        logger.warning("The pack in %s could not be checked: %r", folder, error)
        report.errors.add(Problem(str(folder), 1, f"This pack could not be checked: {error!r}."))
    if pack:
        game_type = games().get(pack.manifest.game)
        shipped = [each.id for each in loading.adventures(game_type)] if game_type else []
        if pack.manifest.id in shipped or first_with_id != folder.name:
            rival = (
                "A pack that comes with the game"
                if pack.manifest.id in shipped
                else quote(f"{first_with_id}")
            )
            report.errors.add(pack.node("id").problem(f"{rival} has this id too. Give this one its own."))
    return Installed(folder, pack.manifest if pack else None, report, adventure)
