"""Note which pictures have been put on something, and say what `tables.edition` counts."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("pictures", sa.Column("placed", sa.Boolean, nullable=False, server_default=sa.true()))
    op.execute("ALTER TABLE tables RENAME COLUMN edition TO metadata_version")
