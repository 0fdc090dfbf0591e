"""What stands in front of every route: headers that lock the pages down, and a check on Origin."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from tabletale.web.refusals import as_json

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


class Shield:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_host = urlsplit(public_url).netloc.lower() if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # Kept, but checked on each use, so that an upgrade never mixes old and new scripts.
                headers.setdefault("cache-control", "no-cache")
            await send(message)

        await self._answerer(scope)(scope, receive, send_with_headers)

    def _answerer(self, scope: Scope) -> ASGIApp:
        if scope["type"] == "lifespan" or scope.get("method") in ("GET", "HEAD") or self._is_ours(scope):
            return self._app
        if scope["type"] == "websocket":
            return WebSocketClose()
        return as_json({"error": "Another website is not allowed to play at this table."}, 403)

    def _is_ours(self, scope: Scope) -> bool:
        """A script sends no Origin. A browser always does, and another site cannot forge it."""
        headers = Headers(scope=scope)
        origin = headers.get("origin")
        if origin is None:
            return True
        return origin.lower().partition("://")[2] in (headers.get("host", "").lower(), self._public_host)
