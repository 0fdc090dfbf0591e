"""The ways in which a table says no."""


class TableError(Exception):
    """Carries a sentence for a person. Nothing has changed."""


class UnauthenticatedError(TableError):
    """The key or token is missing, wrong or revoked."""


class NotAllowedError(TableError):
    """The caller is known, but may not do this."""


class NotFoundError(TableError):
    """There is no such table, seat, code or picture."""


class StaleError(TableError):
    """It might have been fine a moment ago."""


class TooLargeError(TableError):
    """What was sent is past a limit on size."""


class MalformedError(TableError):
    """What was sent cannot be understood."""


class IllegalError(TableError):
    """Well formed, but against the rules."""


class RateLimitedError(TableError):
    """It has been asked for too often, and may work later."""


class UnreadableSaveError(TableError):
    """The save is damaged, or needs a game or a version that is not installed."""
