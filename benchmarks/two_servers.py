"""The CPU for a tap on PostgreSQL, with one server and with two, against SQLite.

python benchmarks/two_servers.py

It is `taps.py`'s tap in The Squishy Eggs. With two servers each has two of a table's four clients, so both
must hear of every tap. The database's own CPU is counted apart.
"""

import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parents[1]))

import psutil
import uvloop
from beside import TIMED, WARM_UP, back_to_back
from recording import record
from serving import TABLETALE, parties, serve

from tabletale.table.keys import new_token
from tests.postgres import Postgres

TABLES = 100


def database_seconds():
    mine = psutil.Process().children(recursive=True)
    return sum(sum(each.cpu_times()[:4]) for each in mine if each.name() == "postgres")


async def measure(servers, scripts):
    def used():
        return sum(server.cpu_seconds for server in servers), database_seconds()

    async with parties(servers[0], scripts, servers[-1]) as seated:
        await back_to_back(seated, WARM_UP)
        before = used()
        await back_to_back(seated, TIMED)
        return [(now - then) / (TABLES * TIMED) * 1000 for now, then in zip(used(), before, strict=True)]


def main():
    with TemporaryDirectory() as scratch, Postgres() as postgres:
        folder, backup, key = Path(scratch, "recorded"), Path(scratch, "backup.zip"), new_token()
        scripts = record(folder, "squishy-eggs", TABLES, WARM_UP + TIMED)
        command = (sys.executable, "-m", "tabletale")
        subprocess.run([*command, "backup", backup, "--data", folder], check=True, capture_output=True)
        with serve(folder) as server:
            found = {"SQLite": uvloop.run(measure([server], scripts))}
        for count in (1, 2):
            database, data = ("--database", postgres.new_database()), Path(scratch, str(count))
            subprocess.run(
                [*command, "restore", backup, "--data", data, *database], check=True, capture_output=True
            )
            with ExitStack() as running:
                servers = [
                    running.enter_context(serve(data, (*TABLETALE, *database), key)) for _ in range(count)
                ]
                found[f"PostgreSQL, {count}"] = uvloop.run(measure(servers, scripts))
    print(f"{'CPU ms':20}{'servers':>10}{'database':>10}{'× SQLite':>10}")
    for name, (ours, its) in found.items():
        print(f"{name:20}{ours:>10.2f}{its:>10.2f}{(ours + its) / found['SQLite'][0]:>10.2f}")


if __name__ == "__main__":
    main()
