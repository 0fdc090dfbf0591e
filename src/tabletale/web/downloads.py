"""A file as an answer, under a name that a person chose."""

import re
from urllib.parse import quote

from starlette.responses import Response


def download(file: bytes, title: str, suffix: str, media_type: str) -> Response:
    name = "-".join(re.findall(r"\w+", title)) or "game"
    headers = {
        "content-disposition": f"attachment; filename*=UTF-8''{quote(name)}.{suffix}",
        "cache-control": "no-store",
    }
    return Response(file, headers=headers, media_type=media_type)
