"""The ways in which the database fails. Each carries a sentence for a person."""


class StoreError(Exception):
    """The database could not do what was asked."""


class ConflictError(StoreError):
    """Another writer got there first."""


class DamagedError(StoreError):
    """The database's own file is damaged."""


class OutOfReachError(StoreError):
    """The connection failed. If that was during a commit, the commit may still have been made."""
