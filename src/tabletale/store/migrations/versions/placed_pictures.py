"""Note which pictures are placed, which links are used and which seats are asked for.

Also say what `tables.edition` counts.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("pictures", sa.Column("placed", sa.Boolean, nullable=False, server_default=sa.true()))
    op.execute("ALTER TABLE tables RENAME COLUMN edition TO metadata_version")
    op.add_column("passes", sa.Column("used", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("passes", sa.Column("requested", sa.Text, nullable=False, server_default=""))
