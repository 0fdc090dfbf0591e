"""Which names are this server's own, and which pages.

Another site's page can call this server directly, and then its Origin gives it away. Or it can point its own
name at this computer, and then its Host does. So only names that no stranger can own are answered to.
"""

import re
import socket
from urllib.parse import urlsplit

_HOST = re.compile(r"(?:(?P<address>\[[0-9a-f:.]+]|\d+(?:\.\d+){3})|(?P<name>[\w.-]+?)\.?)(?::\d+)?")
_ALWAYS = ("localhost", "tabletale.test")
_UNREGISTRABLE_SUFFIXES = (".localhost", ".local")
# What home routers add to a computer's name. None of them can be registered.
_HOME_DOMAINS = ("", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
_USUAL_PORTS = {"http": ":80", "https": ":443"}


class AllowedHosts:
    def __init__(self, public_url: str | None, computer: str | None = None) -> None:
        computer = (computer or socket.gethostname()).lower()
        short = computer.partition(".")[0]
        self._names = {*_ALWAYS, computer, *(short + domain for domain in _HOME_DOMAINS)}
        self._public_origin = _normalize_origin(public_url) if public_url else None
        if self._public_origin:
            self._names.add(urlsplit(self._public_origin).hostname or "")

    def refusal_for(self, host: str | None, origin: str | None) -> str | None:
        """Why a request with these headers is not answered. A script may leave either out; a page cannot."""
        if host is not None and not self._is_allowed_host(host.lower()):
            return (
                "Tabletale does not answer to this name. Open the link that it printed when it started, or "
                "start it with --public-url and the address that you want to use."
            )
        if origin is not None and not self._is_allowed_origin(origin.lower(), (host or "").lower()):
            return "Another website is not allowed to play at this table."
        return None

    def _is_allowed_host(self, host: str) -> bool:
        parts = _HOST.fullmatch(host)
        if parts is None:
            return False
        return (
            bool(parts["address"])
            or parts["name"] in self._names
            or parts["name"].endswith(_UNREGISTRABLE_SUFFIXES)
        )

    def _is_allowed_origin(self, origin: str, host: str) -> bool:
        return origin in (f"http://{host}", f"https://{host}", self._public_origin)


def _normalize_origin(url: str) -> str:
    """
    >>> _normalize_origin("https://Spiele.Müller.example:443")
    'https://spiele.xn--mller-kva.example'
    """
    parts = urlsplit(url.lower())
    place = parts.netloc.removesuffix(_USUAL_PORTS[parts.scheme])
    labels = (
        each if each.isascii() else f"xn--{each.encode('punycode').decode()}" for each in place.split(".")
    )
    return f"{parts.scheme}://{'.'.join(labels)}"
