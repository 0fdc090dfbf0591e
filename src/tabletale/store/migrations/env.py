"""Alembic runs this file to migrate the connection that `Database` hands it."""

from alembic import context

# The context is empty when the file is merely imported, as it is by a search for doctests.
if hasattr(context, "config"):
    context.configure(connection=context.config.attributes["connection"])
    context.run_migrations()
