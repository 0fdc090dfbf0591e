"""The client's files, from memory, under an address that changes with their content.

So a browser keeps them for good. A page names every module that it will need, and a stylesheet holds those
that it imports, so that nothing waits for a chain of requests.
"""

import gzip
import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from mimetypes import guess_type
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

STATIC = Path(__file__).parent / "static"

_FOR_GOOD = "public, max-age=31536000, immutable"
_MODULE = re.compile(r'<script type="module" src="/static/([^"]+)">')
_JS_IMPORT = re.compile(r'^(?:import|export|\})[^"\n]*?\bfrom "(\.[^"]+)"|^import "(\.[^"]+)"', re.MULTILINE)
_CSS_IMPORT = re.compile(r'@import "([^"]+)";')


class ClientFiles:
    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files
        self.version = sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]
        self._compressed: dict[str, bytes] = {}

    def page(self, name: str) -> str:
        html = self._text(name)
        needed: dict[str, None] = {}
        for entry in _MODULE.findall(html):
            self._gather(entry, needed)
        preloads = "".join(f'<link rel="modulepreload" href="/static/{module}">' for module in needed)
        return html.replace("</head>", f"{preloads}</head>").replace(
            '"/static/', f'"/static/@{self.version}/'
        )

    def compressed(self, name: str) -> bytes | None:
        if name in self._files and name not in self._compressed:
            body = self._stylesheet(name).encode() if name.endswith(".css") else self._files[name]
            self._compressed[name] = gzip.compress(body, 6)
        return self._compressed.get(name)

    def _text(self, name: str) -> str:
        return self._files[name].decode()

    def _gather(self, module: str, found: dict[str, None]) -> None:
        if module not in found:
            found[module] = None
            for imported in self._imports(module):
                self._gather(imported, found)

    def _imports(self, module: str) -> Iterator[str]:
        for paths in _JS_IMPORT.findall(self._text(module)):
            yield _beside(module, "".join(paths))

    def _stylesheet(self, name: str) -> str:
        return _CSS_IMPORT.sub(lambda found: self._stylesheet(_beside(name, found[1])), self._text(name))


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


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
    name = rest if version.startswith("@") else request.path_params["path"]
    if (body := files.compressed(name)) is None:
        raise HTTPException(404)
    headers = {"vary": "Accept-Encoding"} | (
        {"cache-control": _FOR_GOOD} if version == f"@{files.version}" else {}
    )
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["content-encoding"] = "gzip"
    else:
        body = gzip.decompress(body)
    return Response(body, headers=headers, media_type=guess_type(name)[0])
