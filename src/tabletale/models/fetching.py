"""Puts a model in the data folder, and what runs it in this Python."""

import hashlib
import importlib
import logging
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from http.client import HTTPException
from importlib.util import find_spec
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

from tabletale.models.catalogue import Extra, Model, ModelFile

logger = logging.getLogger(__name__)

HUB = "https://huggingface.co"
PATIENCE_SECONDS = 30
INSTALL_SECONDS = 900
_CHUNK = 256 * 1024


class DownloadError(Exception):
    """Carries a sentence for a person. Nothing half-fetched is left."""


def download(model: Model, data_folder: Path, advance: Callable[[int], None]) -> None:
    """`advance` is told how many bytes have come so far. It may raise, to stop."""
    folder = model.folder(data_folder)
    try:
        data_folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f"{model.name}-unfinished-", dir=folder.parent) as scratch:
            (staged := Path(scratch, "model")).mkdir()
            done = 0
            for file in model.files:
                with (staged / file.name).open("wb") as saved:
                    for chunk in _checked_chunks(model, file):
                        saved.write(chunk)
                        advance(done := done + len(chunk))
                    saved.flush()
                    os.fsync(saved.fileno())
            shutil.rmtree(folder, ignore_errors=True)
            staged.rename(folder)
    except OSError as error:
        raise DownloadError(f"The model cannot be saved in {folder.parent} ({error.strerror}).") from error
    remove(model, data_folder, keep=folder)


def remove(model: Model, data_folder: Path, keep: Path | None = None) -> None:
    """Its older revisions go too, and whatever a download left when the power failed."""
    for folder in model.folder(data_folder).parent.glob(f"{model.name}-*"):
        if folder != keep:
            shutil.rmtree(folder, ignore_errors=True)


def _checked_chunks(model: Model, file: ModelFile) -> Iterator[bytes]:
    hub = os.environ.get("HF_ENDPOINT", "").rstrip("/") or HUB
    digest, size = hashlib.sha256(), 0
    try:
        url = f"{hub}/{model.repository}/resolve/{model.revision}/{file.path}"
        with urlopen(url, timeout=PATIENCE_SECONDS) as response:
            while size <= file.size and (chunk := response.read1(_CHUNK)):
                digest.update(chunk)
                size += len(chunk)
                yield chunk
    except HTTPError as error:
        error.close()
        raise DownloadError(
            f"{hub} would not send {file.name} (error {error.code}). Try again later."
        ) from error
    except (OSError, HTTPException, ValueError) as error:
        raise DownloadError(
            f"The download from {hub} failed ({getattr(error, 'reason', error)}). "
            "Check the internet connection, and try again."
        ) from error
    if digest.hexdigest() != file.sha256:
        raise DownloadError(
            f"{file.name} from {hub} was cut short or is not the right file. Try again later."
        )


def install_command(extra: Extra) -> str:
    """What a person can type to install an extra into this very Python."""
    if find_spec("pip"):
        words = [sys.executable, "-m", "pip", "install", extra.requirement]
    else:
        words = ["uv", "pip", "install", "--python", sys.executable, extra.requirement]
    if os.name == "nt":
        return " ".join(f'"{word}"' if set(word) & set(" <>") else word for word in words)
    return shlex.join(words)


def can_install() -> bool:
    """Only into a virtual environment, such as the one that run.py makes. The system's Python is not ours."""
    return sys.prefix != sys.base_prefix and find_spec("pip") is not None


def install(extra: Extra) -> None:
    command = [
        sys.executable,
        "-P",
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-input",
        "--disable-pip-version-check",
    ]
    try:
        subprocess.run(
            [*command, "--only-binary=:all:", extra.requirement],
            check=True,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=INSTALL_SECONDS,
        )
    except (OSError, subprocess.SubprocessError) as error:
        logger.warning("pip could not install %s: %s", extra.requirement, getattr(error, "stderr", error))
        raise DownloadError(
            "The program that runs the model could not be installed. "
            "Check the internet connection, and try again. "
            f"To see the reason, run this in a terminal: {install_command(extra)}"
        ) from error
    importlib.invalidate_caches()
