"""Turns whatever went wrong into a status and a sentence."""

import logging
from typing import TypeVar

import msgspec
from msgspec import DecodeError, ValidationError, json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from tabletale.engine.chains import EndlessChainError
from tabletale.store.errors import BadBackupError, StoreError
from tabletale.table import errors

T = TypeVar("T")

logger = logging.getLogger(__name__)

_STATUSES: dict[type[Exception], int] = {
    errors.UnauthenticatedError: 401,
    errors.NotAllowedError: 403,
    errors.NotFoundError: 404,
    errors.StaleError: 409,
    errors.TooLargeError: 413,
    errors.MalformedError: 422,
    errors.IllegalError: 422,
    EndlessChainError: 422,
    BadBackupError: 422,
    errors.RateLimitedError: 429,
    errors.UnreadableSaveError: 500,
}
_ROUTING = {404: "There is nothing at this address.", 405: "This address does not take that method."}


def parse(sent: bytes | str, kind: type[T]) -> T:
    try:
        return json.decode(sent, type=kind)
    except ValidationError as error:
        raise _senseless(error) from error
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise errors.MalformedError("That request is not JSON that can be read.") from error


def convert(parsed: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(parsed, kind)
    except ValidationError as error:
        raise _senseless(error) from error


def _senseless(error: ValidationError) -> errors.MalformedError:
    return errors.MalformedError(f"That request does not make sense: {error}.")


def explain(error: Exception) -> tuple[int, str]:
    """The HTTP status that fits, which the socket reports too, and a sentence."""
    for kind, status in _STATUSES.items():
        if isinstance(error, kind):
            return status, str(error)
    if isinstance(error, HTTPException):
        return error.status_code, _ROUTING.get(error.status_code, error.detail)
    if isinstance(error, StoreError):
        logger.error("%s", error.in_full)
        return 503, str(error)
    logger.error("A request failed.", exc_info=error)
    return 500, "Something broke inside Tabletale. The game is safe, just as it was before that tap."


def as_json(value: object, status: int = 200) -> Response:
    return Response(json.encode(value), status, {"cache-control": "no-store"}, "application/json")


async def error_response(_request: Request, error: Exception) -> Response:
    status, sentence = explain(error)
    response = as_json({"error": sentence}, status)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if status == 429:
        response.headers["retry-after"] = "60"
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response
