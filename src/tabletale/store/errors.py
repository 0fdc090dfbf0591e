"""The ways in which the database fails. Each carries a sentence for a person."""


class StoreError(Exception):
    """The database could not do what was asked."""

    @property
    def in_full(self) -> str:
        """With the database's own words, for whoever runs the server."""
        said = first_cause(self)
        return str(self) if said in str(self) else f"{self} ({said})"


class ConflictError(StoreError):
    """Another writer got there first."""


class BadBackupError(StoreError):
    """The file is not a backup that this version can restore."""


class DamagedError(StoreError):
    """The database's own file is damaged."""


class UnreachableError(StoreError):
    """The connection failed. If that was during a commit, the commit may still have been made."""


def first_cause(error: BaseException) -> str:
    """Its first line only, since PostgreSQL goes on to quote the row."""
    return first_cause(error.__cause__) if error.__cause__ else str(error).partition("\n")[0]
