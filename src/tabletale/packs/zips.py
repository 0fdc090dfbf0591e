"""What `zipfile` takes on trust, and a stranger's archive can lie about."""

from copy import copy
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

MOST_LISTED = 50_000


def is_crowded(data: bytes) -> bool:
    """Judged by counting signatures, since merely opening an archive of a million files takes a gigabyte."""
    return data.count(b"PK\x01\x02") > MOST_LISTED


def is_as_it_claims(archive: ZipFile, part: ZipInfo) -> bool:
    """Whether it unpacks to just its stated size, as it must before another library is let read it."""
    # The other methods cannot be unpacked a little at a time.
    if part.compress_type > ZIP_DEFLATED:
        return False
    longer, size = copy(part), 0
    longer.file_size += 1
    with archive.open(longer) as stream:
        while chunk := stream.read(1 << 20):
            size += len(chunk)
    return size == part.file_size
