"""The tables of the database as they are today. `migrations/` is how a database gets there."""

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

LATEST_MIGRATION = "0002"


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
    Column("body", LargeBinary, nullable=False),
)

decisions = Table(
    "decisions",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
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
