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
    UniqueConstraint,
)

LATEST_MIGRATION = "0001"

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
    Column("id", String(32), primary_key=True),
    Column("code", String(16), unique=True),
)

pictures = Table(
    "pictures",
    metadata,
    Column("campaign", ForeignKey("campaigns.id"), primary_key=True),
    Column("digest", ForeignKey("blobs.digest"), primary_key=True),
)

passes = Table(
    "passes",
    metadata,
    Column("campaign", ForeignKey("campaigns.id"), primary_key=True),
    Column("digest", String(64), primary_key=True),
    Column("seats", Text, nullable=False),
    Column("guest", Boolean, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("campaign", ForeignKey("campaigns.id"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("archived", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("updated_ms", BigInteger, nullable=False),
    Column("summary", LargeBinary, nullable=False),
    Column("header", LargeBinary, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
    Column("record", LargeBinary, nullable=False),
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
