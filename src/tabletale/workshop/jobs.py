"""A `tabletale` command in a child process of low priority, so that long work never slows a table."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tabletale.table.errors import IllegalError

SECONDS_TO_STOP = 5

# A job is asked to stop by a file, since the only signal that Windows can send to one process kills it.
# SIGINT is restored because the children of a server that was started in the background ignore it.
_LAUNCHER = """
import os, runpy, signal, sys, threading, time
def watch(stop_file):
    while not os.path.exists(stop_file):
        time.sleep(0.05)
    signal.raise_signal(signal.SIGINT)
if hasattr(os, "nice"):
    os.nice(15)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=watch, args=[sys.argv.pop(1)], daemon=True).start()
runpy.run_module("tabletale", run_name="__main__")
"""


class Job:
    def __init__(self) -> None:
        self._scratch = TemporaryDirectory(prefix="tabletale-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name).resolve()
        """For its input and output. It goes when the job is closed."""
        self.stopped = False
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, arguments: list[str]) -> None:
        environment = os.environ | {"TABLETALE_PROGRESS": "json", "PYTHONIOENCODING": "utf-8"}
        with (self.folder / ".out").open("wb") as out, (self.folder / ".err").open("wb") as err:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _LAUNCHER, self.folder / ".stop", *arguments],
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                env=environment,
                start_new_session=True,
                creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
            )

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def progress(self) -> dict[str, int]:
        """The latest `done` and `of`, if it has told any."""
        with (self.folder / ".err").open("rb") as stream:
            stream.seek(max(0, stream.seek(0, os.SEEK_END) - 1000))
            for line in reversed(stream.read().splitlines()):
                if line.startswith(b'{"done"') and line.endswith(b"}"):
                    return dict(json.loads(line))
        return {}

    def result(self) -> Any:
        """The JSON that it printed, even if it failed. If there is none, its complaint is raised."""
        with suppress(ValueError):
            return json.loads((self.folder / ".out").read_bytes())
        if self.stopped:
            return None
        lines = (self.folder / ".err").read_text(encoding="utf-8", errors="replace").splitlines()
        said = [line for line in lines if not line.startswith('{"done"')]
        if not said or "Traceback (most recent call last):" in said:
            raise RuntimeError("\n".join(["A job broke off.", *said]))
        raise IllegalError(self.without_paths("\n".join(said[:20])))

    def without_paths(self, text: str) -> str:
        """A designer knows their files by name, and nothing of the scratch folder."""
        for inside in (*sorted(self.folder.iterdir()), self.folder):
            text = text.replace(f"{inside}{os.sep}", "")
        return text

    def stop(self) -> None:
        """Ask it to end, as Ctrl+C would. It may still print what it has."""
        if self._process and self.running and not self.stopped:
            self.stopped = True
            (self.folder / ".stop").touch()

    def kill(self) -> None:
        """With any workers that it has."""
        if self._process and self.running:
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def close(self) -> None:
        self.stop()
        if self._process:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(SECONDS_TO_STOP)
        self.kill()
        self._scratch.cleanup()
