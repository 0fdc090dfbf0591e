"""The client's files, from memory, under an address that changes with their content.

So a browser keeps them for good. There a module or a stylesheet holds all that it imports, so that nothing
waits for a chain of requests. With no version in its address, a module is served as it is written.
"""

import gzip
import re
from functools import lru_cache
from hashlib import sha256
from mimetypes import guess_type
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from tabletale.web.linking import beside, link

STATIC = Path(__file__).parent / "static"

_FOR_GOOD = "public, max-age=31536000, immutable"
_MOST_KEPT = 64
_CLASSIC_SCRIPT = "lib/failures.js"
_CSS_IMPORT = re.compile(r'@import "([^"]+)";')


class ClientFiles:
    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files
        self.version = sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]
        self._root = f"/static/@{self.version}/"
        self.compressed = lru_cache(maxsize=_MOST_KEPT)(self._compress)

    def page(self, name: str) -> str:
        return self._text(name).replace('"/static/', f'"{self._root}')

    def _compress(self, name: str, linked: bool, after: str) -> bytes | None:
        if name not in self._files:
            return None
        body = self._files[name]
        if name.endswith(".css"):
            body = self._stylesheet(name).encode()
        elif linked and name.endswith(".js") and name != _CLASSIC_SCRIPT:
            known = after.endswith(".js") and after in self._files
            body = link(name, self._text, self._root, after if known else "").encode()
        return gzip.compress(body, 6)

    def _text(self, name: str) -> str:
        return self._files[name].decode()

    def _stylesheet(self, name: str) -> str:
        return _CSS_IMPORT.sub(lambda found: self._stylesheet(beside(name, found[1])), self._text(name))


@lru_cache(maxsize=1)
def _read(listing: tuple[tuple[Path, int], ...]) -> ClientFiles:
    return ClientFiles({file.relative_to(STATIC).as_posix(): file.read_bytes() for file, _ in listing})


_current: ClientFiles | None = None


def look_again() -> ClientFiles:
    """Done for each page, so that an upgrade or a developer's edit shows at the next reload."""
    global _current
    _current = _read(tuple((file, file.stat().st_mtime_ns) for file in sorted(STATIC.rglob("*.*"))))
    return _current


async def serve_file(request: Request) -> Response:
    files = _current or look_again()
    version, _, rest = request.path_params["path"].partition("/")
    versioned = version.startswith("@")
    name = rest if versioned else request.path_params["path"]
    if (body := files.compressed(name, versioned, request.query_params.get("after", ""))) is None:
        raise HTTPException(404)
    headers = {"vary": "Accept-Encoding"} | (
        {"cache-control": _FOR_GOOD} if version == f"@{files.version}" else {}
    )
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["content-encoding"] = "gzip"
    else:
        body = gzip.decompress(body)
    return Response(body, headers=headers, media_type=guess_type(name)[0])
