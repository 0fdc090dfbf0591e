"""The ways in which a table says no. Each carries a sentence for a person, and nothing has changed."""


class TableError(Exception):
    """`status` is the HTTP status that fits, which the socket reports too."""

    status: int


class UnauthenticatedError(TableError):
    """The key or token is missing, wrong or revoked."""

    status = 401


class NotAllowedError(TableError):
    status = 403


class NotFoundError(TableError):
    status = 404


class StaleError(TableError):
    """It might have been fine a moment ago."""

    status = 409


class TooLargeError(TableError):
    status = 413


class MalformedError(TableError):
    status = 422


class IllegalError(TableError):
    """Well formed, but against the rules."""

    status = 422


class RateLimitedError(TableError):
    status = 429


class UnreadableSaveError(TableError):
    """The save is damaged, or needs a game or a version that is not installed."""

    status = 500
