"""In front of every route: headers that lock the pages down, and a check on Host and Origin."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from tabletale.web.errors import as_json
from tabletale.web.hostnames import AllowedHosts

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


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._hosts = AllowedHosts(public_url)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # A page is fetched afresh each time, since it names the version of its scripts.
                headers.setdefault("cache-control", "no-cache")
            await send(message)

        await self._choose_app(scope)(scope, receive, send_with_headers)

    def _choose_app(self, scope: Scope) -> ASGIApp:
        if scope["type"] == "lifespan":
            return self._app
        headers = Headers(scope=scope)
        refusal = self._hosts.refusal_for(headers.get("host"), headers.get("origin"))
        if refusal is None:
            return self._app
        if scope["type"] == "websocket":
            return WebSocketClose()
        if "text/html" in headers.get("accept", ""):
            return PlainTextResponse(refusal, 403)
        return as_json({"error": refusal}, 403)
