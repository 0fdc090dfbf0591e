"""The host's paired phones, and the codes that pair them. Both are kept as hashes."""

from sqlalchemy import delete, insert, select

from tabletale.store.database import Database
from tabletale.store.schema import pairings, phones


class Phones:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> set[str]:
        with self._database.read() as connection:
            return set(connection.scalars(select(phones.c.digest)))

    def offer_pairing(self, code_digest: str, expires: int) -> None:
        """Make this the only code that pairs a phone."""
        with self._database.write() as connection:
            connection.execute(delete(pairings))
            connection.execute(insert(pairings).values(digest=code_digest, expires=expires))

    def pair(self, code_digest: str, key_digest: str, now: int) -> bool:
        """Use up the code, if it is still good, and remember the phone's key."""
        spend = delete(pairings).where(pairings.c.digest == code_digest, pairings.c.expires > now)
        with self._database.write() as connection:
            spent = connection.execute(spend).rowcount == 1
            if spent:
                connection.execute(insert(phones).values(digest=key_digest))
            return spent

    def forget_all(self) -> None:
        with self._database.write() as connection:
            connection.execute(delete(pairings))
            connection.execute(delete(phones))
