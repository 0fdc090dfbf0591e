"""Create the first tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

# A trigger tells the other servers of a commit without a query of its own. store/cluster.py listens.
_ANNOUNCE = """
CREATE FUNCTION announce() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify(
        'tabletale', replace(current_setting('application_name'), ' ', '') || ' changed ' || NEW.id
    );
    RETURN NULL;
END $$
"""


def _key(name: str, *kind: Any) -> sa.Column[Any]:
    return sa.Column(name, *kind, primary_key=True)


def _required(name: str, *kind: Any) -> sa.Column[Any]:
    return sa.Column(name, *kind, nullable=False)


def upgrade() -> None:
    op.create_table("blobs", _key("digest", sa.String(64)), _required("body", sa.LargeBinary))
    op.create_table("campaigns", _key("id", sa.String(32)), sa.Column("code", sa.String(16), unique=True))
    op.create_table(
        "pictures",
        _key("campaign", sa.String(32), sa.ForeignKey("campaigns.id")),
        _key("digest", sa.String(64), sa.ForeignKey("blobs.digest")),
    )
    op.create_table(
        "passes",
        _key("campaign", sa.String(32), sa.ForeignKey("campaigns.id")),
        _key("digest", sa.String(64)),
        _required("seats", sa.Text),
        _required("guest", sa.Boolean),
    )
    op.create_table(
        "tables",
        _key("id", sa.String(32)),
        _required("campaign", sa.String(32), sa.ForeignKey("campaigns.id")),
        _required("number", sa.Integer),
        _required("name", sa.String),
        _required("archived", sa.Boolean),
        _required("revision", sa.Integer),
        _required("updated_ms", sa.BigInteger),
        _required("summary", sa.LargeBinary),
        _required("header", sa.LargeBinary),
        _required("snapshot", sa.LargeBinary),
        _required("record", sa.LargeBinary),
        _required("edition", sa.Integer),
        sa.UniqueConstraint("campaign", "number"),
    )
    for name in ("lines", "decisions"):
        op.create_table(
            name,
            _key("table_id", sa.String(32), sa.ForeignKey("tables.id")),
            _key("number", sa.Integer),
            _required("body", sa.LargeBinary),
        )
    op.create_table(
        "receipts",
        _key("table_id", sa.String(32), sa.ForeignKey("tables.id")),
        _key("digest", sa.String(64)),
        _required("revision", sa.Integer),
    )
    op.create_table("phones", _key("digest", sa.String(64)))
    op.create_table("pairings", _key("digest", sa.String(64)), _required("expires", sa.BigInteger))
    op.create_table(
        "packs",
        _key("folder", sa.String(200)),
        _key("number", sa.Integer),
        _required("saved_ms", sa.BigInteger),
        _required("files", sa.LargeBinary),
    )
    op.create_table("host_keys", _key("source", sa.String(64)), _required("digest", sa.String(64)))
    op.create_table(
        "visitors",
        _key("table_id", sa.String(32), sa.ForeignKey("tables.id")),
        _key("server", sa.String(64)),
        _required("digests", sa.Text),
    )
    if op.get_bind().dialect.name == "postgresql":
        op.execute(_ANNOUNCE)
        op.execute("CREATE TRIGGER announce AFTER UPDATE ON tables FOR EACH ROW EXECUTE FUNCTION announce()")
