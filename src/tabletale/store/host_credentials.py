"""The host's credentials, all hashed: paired phones, the codes that pair them, and each server's key."""

from sqlalchemy import delete, insert, select

from tabletale.store.database import Database
from tabletale.store.metadata_versions import MetadataVersions
from tabletale.store.schema import host_keys, pairings, phones


class HostCredentials:
    def __init__(self, database: Database, metadata_versions: MetadataVersions) -> None:
        self._database = database
        self._metadata_versions = metadata_versions

    def paired_phones(self) -> set[str]:
        with self._database.read() as connection:
            return set(connection.scalars(select(phones.c.digest)))

    def offer_pairing(self, code_digest: str, expires: int) -> None:
        """Make this the only code that pairs a phone."""
        with self._database.write_exclusive() as connection:
            connection.execute(delete(pairings))
            connection.execute(insert(pairings).values(digest=code_digest, expires=expires))

    def pair(self, code_digest: str, key_digest: str, expiring: range) -> bool:
        """Use up the code, if it expires within this range, and remember the phone's key."""
        good = (pairings.c.digest == code_digest) & pairings.c.expires.between(expiring[0], expiring[-1])
        # Read first, so that a wrong guess costs no write.
        with self._database.read() as connection:
            if connection.scalar(select(pairings.c.digest).where(good)) is None:
                return False
        with self._metadata_versions.bump(None) as connection:
            spent = connection.execute(delete(pairings).where(good)).rowcount == 1
            if spent:
                connection.execute(insert(phones).values(digest=key_digest))
            return spent

    def withdraw_pairing(self) -> None:
        """A server that starts cannot tell a code's age, since the clock may have been put back."""
        with self._database.read() as connection:
            if connection.scalar(select(pairings.c.digest)) is None:
                return
        with self._database.write() as connection:
            connection.execute(delete(pairings))

    def forget_phones(self) -> None:
        with self._metadata_versions.bump(None) as connection:
            connection.execute(delete(pairings))
            connection.execute(delete(phones))

    def host_keys(self) -> set[str]:
        with self._database.read() as connection:
            return set(connection.scalars(select(host_keys.c.digest)))

    def share_host_key(self, digest: str, source: str | None) -> None:
        """Replace the key that came from this source before. With no source, replace every key."""
        replaced = delete(host_keys) if source is None else delete(host_keys).filter_by(source=source)
        if source is None and self.host_keys() == {digest}:
            return
        with self._metadata_versions.bump(None) as connection:
            connection.execute(replaced)
            connection.execute(insert(host_keys).values(source=source or "", digest=digest))
