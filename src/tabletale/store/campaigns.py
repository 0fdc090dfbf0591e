"""What the tables of a campaign share: a join code, passes and pictures."""

from collections.abc import Callable, Collection, Sequence

from msgspec import Struct, structs
from sqlalchemy import delete, insert, select, update

from tabletale.store.database import Database
from tabletale.store.metadata_versions import MetadataVersions
from tabletale.store.schema import campaigns, passes, pictures


class Pass(Struct, frozen=True):
    """The seats that a token opens. Only the token's hash is kept."""

    digest: str
    seats: tuple[str, ...]
    guest: bool
    """It was got with the join code, rather than handed out as a link when the table was created."""
    used: bool = False
    """Whether a link has been opened."""
    requested: tuple[str, ...] = ()
    """The seats for which it is waiting for a yes."""


class Campaigns:
    def __init__(self, database: Database, metadata_versions: MetadataVersions) -> None:
        self._database = database
        self._metadata_versions = metadata_versions

    def code(self, campaign: str) -> str | None:
        with self._database.read() as connection:
            code: str | None = connection.scalar(select(campaigns.c.code).filter_by(id=campaign))
            return code

    def with_code(self, code: str) -> str | None:
        with self._database.read() as connection:
            campaign: str | None = connection.scalar(select(campaigns.c.id).filter_by(code=code))
            return campaign

    def replace_code(self, campaign: str, old: str | None, new: str) -> None:
        """Compare and swap. Raises `ConflictError` if another campaign has the new one."""
        with self._database.write() as connection:
            connection.execute(update(campaigns).filter_by(id=campaign, code=old).values(code=new))

    def passes(self, campaign: str) -> list[Pass]:
        with self._database.read() as connection:
            found = connection.execute(select(passes).where(passes.c.campaign == campaign))
            return [
                Pass(
                    row.digest,
                    tuple(row.seats.split()),
                    row.guest,
                    used=row.used,
                    requested=tuple(row.requested.split()),
                )
                for row in found
            ]

    def mark_used(self, campaign: str, digest: str) -> None:
        with self._database.write() as connection:
            connection.execute(update(passes).filter_by(campaign=campaign, digest=digest).values(used=True))

    def change_passes(self, campaign: str, change: Callable[[list[Pass]], Sequence[Pass]]) -> None:
        """Add or replace the passes that `change` gives, when shown all that there are.

        Nobody else changes any in between. A pass that neither holds nor asks for a seat is forgotten.
        """
        with self._metadata_versions.bump(campaign) as connection:
            changed = change(self.passes(campaign))
            replaced = passes.c.digest.in_([each.digest for each in changed])
            connection.execute(delete(passes).filter_by(campaign=campaign).where(replaced))
            for each in changed:
                if each.seats or each.requested:
                    lists = {"seats": " ".join(each.seats), "requested": " ".join(each.requested)}
                    connection.execute(
                        insert(passes), {"campaign": campaign, **structs.asdict(each), **lists}
                    )

    def pictures(self, campaign: str) -> set[str]:
        with self._database.read() as connection:
            return set(connection.scalars(select(pictures.c.digest).where(pictures.c.campaign == campaign)))

    def add_picture(self, campaign: str, digest: str) -> None:
        with self._metadata_versions.bump(campaign) as connection:
            connection.execute(delete(pictures).filter_by(campaign=campaign, digest=digest))
            connection.execute(insert(pictures).values(campaign=campaign, digest=digest, placed=False))

    def place_pictures(self, campaign: str, digests: Collection[str]) -> None:
        """Note that these have been put on a character or a piece."""
        named = update(pictures).filter_by(campaign=campaign).where(pictures.c.digest.in_(digests))
        with self._database.write() as connection:
            connection.execute(named.values(placed=True))

    def is_placed(self, campaign: str, digest: str) -> bool:
        with self._database.read() as connection:
            return bool(
                connection.scalar(select(pictures.c.placed).filter_by(campaign=campaign, digest=digest))
            )

    def all_pictures(self) -> list[tuple[str, str]]:
        """Each as its campaign and its digest."""
        with self._database.read() as connection:
            found = connection.execute(select(pictures).order_by(pictures.c.digest))
            return [(row.campaign, row.digest) for row in found]
