"""The host's switches for the optional models."""

from tabletale.models.catalogue import MODELS
from tabletale.models.switches import ModelStatus
from tabletale.table.errors import NotFoundError
from tabletale.web.calls import ApiCall, host_only, route
from tabletale.web.host_routes import Switch


def list_models(call: ApiCall) -> list[ModelStatus]:
    return [call.services.models.status(model) for model in MODELS.values()]


def switch_model(call: ApiCall) -> list[ModelStatus]:
    if call.path("model") not in MODELS:
        raise NotFoundError("There is no such model.")
    call.services.models.switch(MODELS[call.path("model")], call.json(Switch).on)
    return list_models(call)


ROUTES = [
    route("GET", "/api/host/models", list_models, guard=host_only),
    route("PUT", "/api/host/models/{model}", switch_model, guard=host_only),
]
