"""The whole site, as one ASGI application."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import WebSocketRoute

from tabletale.web import (
    backup_routes,
    balance_routes,
    delete_routes,
    guest_routes,
    host_routes,
    keep_routes,
    maker_routes,
    model_routes,
    public_routes,
    remote_routes,
    seat_routes,
    sketch_routes,
    workshop_routes,
)
from tabletale.web.calls import Services
from tabletale.web.errors import error_response
from tabletale.web.security import SecurityMiddleware
from tabletale.web.sockets import serve_socket
from tabletale.web.windows import ignore_registry_media_types


def build_app(services: Services) -> Starlette:
    ignore_registry_media_types()
    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{table}/socket", serve_socket),
            *seat_routes.ROUTES,
            *guest_routes.ROUTES,
            *host_routes.ROUTES,
            *remote_routes.ROUTES,
            *delete_routes.ROUTES,
            *backup_routes.ROUTES,
            *model_routes.ROUTES,
            *keep_routes.ROUTES,
            *workshop_routes.ROUTES,
            *maker_routes.ROUTES,
            *sketch_routes.ROUTES,
            *balance_routes.ROUTES,
            *public_routes.ROUTES,
        ],
        middleware=[
            Middleware(SecurityMiddleware, services.public_url),
            Middleware(GZipMiddleware, compresslevel=5),
        ],
        exception_handlers={HTTPException: error_response},
    )
    app.state.services = services
    return app
