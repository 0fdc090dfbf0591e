"""What the tables of a campaign share: a join code, passes and pictures."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct
from sqlalchemy import delete, insert, select, update

from tabletale.store.database import ConflictError, Database
from tabletale.store.schema import campaigns, passes, pictures


class Pass(Struct, frozen=True):
    """The seats that a token opens. Only the token's hash is kept."""

    digest: str
    seats: tuple[str, ...]
    guest: bool
    """It was got with the join code, rather than handed out when the table was laid."""


class Campaigns:
    def __init__(self, database: Database) -> None:
        self._database = database

    def code(self, campaign: str) -> str | None:
        with self._database.read() as connection:
            code: str | None = connection.scalar(select(campaigns.c.code).filter_by(id=campaign))
            return code

    def with_code(self, code: str) -> str | None:
        with self._database.read() as connection:
            campaign: str | None = connection.scalar(select(campaigns.c.id).filter_by(code=code))
            return campaign

    def set_code(self, campaign: str, code: str) -> None:
        """Raises `ConflictError` if another campaign has that code."""
        with self._database.write() as connection:
            connection.execute(update(campaigns).where(campaigns.c.id == campaign).values(code=code))

    def passes(self, campaign: str) -> list[Pass]:
        with self._database.read() as connection:
            found = connection.execute(select(passes).where(passes.c.campaign == campaign))
            return [Pass(row.digest, tuple(row.seats.split()), row.guest) for row in found]

    def save_passes(self, campaign: str, changed: Sequence[Pass]) -> None:
        """Add or replace these passes, all at once. One with no seats left is forgotten."""
        digests = [each.digest for each in changed]
        rows = [
            {"campaign": campaign, "digest": each.digest, "seats": " ".join(each.seats), "guest": each.guest}
            for each in changed
            if each.seats
        ]
        with self._database.write() as connection:
            connection.execute(
                delete(passes).filter_by(campaign=campaign).where(passes.c.digest.in_(digests))
            )
            if rows:
                connection.execute(insert(passes), rows)

    def pictures(self, campaign: str) -> set[str]:
        with self._database.read() as connection:
            return set(connection.scalars(select(pictures.c.digest).where(pictures.c.campaign == campaign)))

    def add_picture(self, campaign: str, digest: str) -> None:
        with suppress(ConflictError), self._database.write() as connection:
            connection.execute(insert(pictures).values(campaign=campaign, digest=digest))
