"""The tables of the database as they are today. `migrations/` is how a database gets there."""

import sys

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
    true,
)

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

LATEST_MIGRATION = "0002"


class _CompressedJson(TypeDecorator[bytes]):
    """A state is a quarter of its size this way. Short rows, and those of schema 0001, are plain."""

    impl = LargeBinary
    cache_ok = True
    _SHORT, _LONGEST = 500, 64_000_000

    def process_bind_param(self, value: bytes | None, dialect: object) -> bytes | None:
        return zstd.compress(value) if value and len(value) > self._SHORT else value

    def process_result_value(self, value: bytes | None, dialect: object) -> bytes | None:
        if value is None or value.startswith(b"{"):
            return value
        try:
            return zstd.ZstdDecompressor().decompress(value, self._LONGEST)
        except zstd.ZstdError:
            # Whoever reads it as JSON says which table is damaged.
            return value


class _UntrustedText(TypeDecorator[str]):
    """Text that may come from outside. PostgreSQL would refuse the whole query for a NUL in it."""

    impl = String
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: object) -> str | None:
        return value and value.replace("\0", "\ufffd")


metadata = MetaData()

blobs = Table(
    "blobs",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

campaigns = Table(
    "campaigns",
    metadata,
    Column("id", _UntrustedText(32), primary_key=True),
    Column("code", String(16), unique=True),
)

pictures = Table(
    "pictures",
    metadata,
    Column("campaign", ForeignKey("campaigns.id"), primary_key=True),
    Column("digest", ForeignKey("blobs.digest"), primary_key=True),
    # It has been put on a character or a piece, so guests may see it only for as long as it stays there.
    Column("placed", Boolean, nullable=False, server_default=true()),
)

passes = Table(
    "passes",
    metadata,
    Column("campaign", ForeignKey("campaigns.id"), primary_key=True),
    Column("digest", String(64), primary_key=True),
    Column("seats", Text, nullable=False),
    Column("guest", Boolean, nullable=False),
    Column("used", Boolean, nullable=False, server_default=false()),
    Column("requested", Text, nullable=False, server_default=""),
)

tables = Table(
    "tables",
    metadata,
    Column("id", _UntrustedText(32), primary_key=True),
    Column("campaign", ForeignKey("campaigns.id"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("name", _UntrustedText, nullable=False),
    Column("archived", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("updated_ms", BigInteger, nullable=False),
    Column("summary", LargeBinary, nullable=False),
    Column("header", LargeBinary, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
    Column("record", LargeBinary, nullable=False),
    Column("metadata_version", Integer, nullable=False),
    # Of two attempts to open a campaign's next table, only one can succeed.
    UniqueConstraint("campaign", "number"),
)

lines = Table(
    "lines",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("body", _CompressedJson, nullable=False),
)

decisions = Table(
    "decisions",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("body", _CompressedJson, nullable=False),
)

receipts = Table(
    "receipts",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("digest", String(64), primary_key=True),
    Column("revision", Integer, nullable=False),
)

phones = Table("phones", metadata, Column("digest", String(64), primary_key=True))

pairings = Table(
    "pairings",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("expires", BigInteger, nullable=False),
)

packs = Table(
    "packs",
    metadata,
    Column("folder", _UntrustedText(200), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("saved_ms", BigInteger, nullable=False),
    Column("files", LargeBinary, nullable=False),
)

host_keys = Table(
    "host_keys",
    metadata,
    Column("source", String(64), primary_key=True),
    Column("digest", String(64), nullable=False),
)

visitors = Table(
    "visitors",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("server", String(64), primary_key=True),
    Column("digests", Text, nullable=False),
)
