"""A PostgreSQL of the tests' own: in a private folder, on a free loopback port, and never as root."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from tests.serving import free_port


def find_programs():
    """The folder that holds `initdb`, if there is one. Debian keeps it off the path."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found and os.name == "posix" else None


class Postgres:
    def __init__(self):
        self._programs = find_programs()
        self._folder = Path(tempfile.mkdtemp(prefix="tabletale-postgres-"))
        self._port, password = free_port(), secrets.token_hex(8)
        self._url = f"postgresql://tabletale:{password}@127.0.0.1:{self._port}/postgres"
        self._as = {"cwd": self._folder, "env": {"LC_ALL": "C"}}
        (self._folder / "password").write_text(password)
        if os.geteuid() == 0:
            self._as |= {"user": "nobody", "group": 65534, "extra_groups": []}
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, "nobody")
        options = ["--username=tabletale", "--pwfile=password", "--auth=md5", "--encoding=UTF8", "--no-sync"]
        subprocess.run(
            [self._programs / "initdb", *options, "data"], check=True, capture_output=True, **self._as
        )

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        import psycopg

        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self._port), "-k", "", "-B", "16MB"]
        with (self._folder / "log").open("ab") as log:
            self._process = subprocess.Popen([self._programs / "postgres", *options], stderr=log, **self._as)
        deadline = time.monotonic() + 120
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                return self.connect().close()
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise AssertionError(f"PostgreSQL did not start:\n{(self._folder / 'log').read_text()}")

    def crash(self):
        """Its immediate shutdown, after which it must recover from its log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def connect(self, url=None):
        import psycopg

        return psycopg.connect(url or self._url, autocommit=True)

    def new_database(self):
        """The URL of an empty schema, which is much quicker to make than a database."""
        name = f"club_{secrets.token_hex(6)}"
        with self.connect() as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{self._url}?options=-csearch_path%3D{name}"
