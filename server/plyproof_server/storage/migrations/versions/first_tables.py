"""Reviews, their backlog of audits, fingerprints and disagreements; on PostgreSQL, the queue."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("token_hash", sa.LargeBinary, nullable=False),
        sa.Column("submission_hash", sa.LargeBinary),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("reason", sa.String),
        sa.Column("regraded", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("document", sa.LargeBinary),
    )
    op.create_table(
        "backlog",
        sa.Column("number", _SERIAL, primary_key=True),
        sa.Column("review_id", sa.String, nullable=False, unique=True),
        sa.Column("client", sa.String, nullable=False),
        sa.Column("turn", sa.BigInteger, nullable=False),
        sa.Column("opened", sa.Boolean, nullable=False),
        sa.Column("place", sa.BigInteger, nullable=False),
        sa.Column("owner", sa.String),
    )
    op.create_index("backlog_by_client", "backlog", ["client", "turn"])
    op.create_index("backlog_by_turn", "backlog", ["turn"])
    op.create_index("backlog_in_order", "backlog", ["owner", "place", "number"])
    op.create_table(
        "fingerprints",
        sa.Column("search", sa.LargeBinary, primary_key=True),
        sa.Column("lines", sa.LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "disagreements",
        sa.Column("number", _SERIAL, primary_key=True),
        sa.Column("id", sa.String, nullable=False, unique=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("document", sa.LargeBinary, nullable=False),
    )
    if op.get_bind().dialect.name == "postgresql":
        from procrastinate.schema import SchemaManager

        op.get_bind().exec_driver_sql(SchemaManager.get_schema().replace("%", "%%"))
