"""The lobby's switch for each model. On fetches it in the background, and off deletes it."""

import threading
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from msgspec import Struct

from tabletale.models.catalogue import Model


class ModelStatus(Struct):
    name: str
    art: str
    title: str
    purpose: str
    state: Literal["off", "installing", "downloading", "on"]
    megabytes: int
    """What switching it on downloads, or what it takes up once it is on."""
    progress: float = 0
    """Of the download, from 0 to 1."""
    problem: str = ""


@dataclass
class _Job:
    state: Literal["off", "installing", "downloading"]
    done: int = 0
    problem: str = ""
    is_wanted: bool = True


class _SwitchedOffError(Exception):
    pass


class Switches:
    """Any thread may call these."""

    def __init__(self, data_folder: Path) -> None:
        self.data_folder = data_folder
        self._jobs: dict[str, _Job] = {}
        self._lock = threading.Lock()

    def status(self, model: Model) -> ModelStatus:
        with self._lock:
            # A copy, since the job may end while the files are looked at.
            job = replace(self._jobs.get(model.name, _Job("off")))
        is_running = job.is_wanted and job.state != "off"
        has_files, has_extra = model.is_intact(self.data_folder), model.extra.is_installed()
        status = ModelStatus(
            model.name, model.art, model.title, model.purpose, "off", round(model.size / 1e6)
        )
        if has_files and has_extra and not is_running:
            status.state = "on"
            return status
        status.megabytes = status.megabytes * (not has_files) + model.extra.megabytes * (not has_extra)
        if is_running:
            status.state, status.progress = job.state, job.done / model.size
        elif job.is_wanted:
            status.problem = job.problem
        return status

    def switch(self, model: Model, on: bool) -> None:
        # The network's libraries are slow to import, and most servers never need them.
        from tabletale.models.fetching import remove

        with self._lock:
            job = self._jobs.get(model.name)
            if job and job.state != "off":
                job.is_wanted = on
            elif on:
                job = self._jobs[model.name] = _Job("downloading")
                threading.Thread(target=self._fetch, args=(model, job), daemon=True).start()
            else:
                self._jobs.pop(model.name, None)
                remove(model, self.data_folder)

    def _fetch(self, model: Model, job: _Job) -> None:
        from tabletale.models import fetching

        def advance(done: int) -> None:
            job.done = done
            if not job.is_wanted:
                raise _SwitchedOffError

        try:
            if not model.extra.is_installed() and not fetching.can_install():
                raise fetching.DownloadError(
                    "The model needs a program that Tabletale cannot install here. Run this in a terminal, "
                    f"and then switch it on again: {fetching.install_command(model.extra)}"
                )
            if not model.is_intact(self.data_folder):
                fetching.download(model, self.data_folder, advance)
            if not model.extra.is_installed():
                advance(model.size)
                job.state = "installing"
                fetching.install(model.extra)
        except fetching.DownloadError as error:
            job.problem = str(error)
        except _SwitchedOffError:
            pass
        finally:
            with self._lock:
                if not job.is_wanted:
                    fetching.remove(model, self.data_folder)
                job.state = "off"
