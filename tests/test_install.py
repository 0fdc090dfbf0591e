"""Installed outside the checkout, it has all that it needs. Nothing here asks anything of the internet:
the new environment borrows its dependencies from this one."""

import ast
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.serving import Server

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "tabletale"
OFFLINE = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and "__pycache__" not in file.parts)
    return {file.relative_to(folder) for file in files}


def as_wheel(source):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", source.parent, ".", cwd=source)
    (wheel,) = source.parent.glob("*.whl")
    return wheel


def as_git_url(source):
    if not shutil.which("git"):
        pytest.skip("This test needs git.")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-verify", "--message", "All of it"]):
        run("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(params=[as_wheel, as_git_url])
def installed(request, tmp_path):
    """The `tabletale` command of a new environment."""
    source, home = tmp_path / "source", tmp_path / "venv"
    shutil.copytree(ROOT / "src", source / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    expected = files_in(source / "src" / "tabletale")

    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": str(home), "platbase": str(home)})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = shutil.which("python", path=paths["scripts"])
    options = [*OFFLINE, "--ignore-installed", "--no-compile"]
    run(python, "-m", "pip", "install", *options, request.param(source), cwd=tmp_path)

    package = Path(run(python, "-c", "import tabletale; print(*tabletale.__path__)", cwd=tmp_path).strip())
    assert package.samefile(Path(paths["purelib"], "tabletale"))
    assert files_in(package) == expected
    return shutil.which("tabletale", path=paths["scripts"])


def test_it_serves_and_plays_with_its_art_fonts_and_packs(installed, tmp_path):
    with Server(tmp_path / "server", command=[installed]) as server:
        game = server.api("GET", "/api/games")[0]["id"]
        for path, kind in {
            "/": "text/html",
            "/static/css/base.css": "text/css",
            "/art/1F438.svg": "image/svg",
            "/fonts/nunito.ttf": "font/",
            f"/api/games/{game}/art/cover.svg": "image/svg",
            f"/api/games/{game}/rules": "application/json",
        }.items():
            response = server.http.get(path)
            assert (path, response.status_code, kind in response.headers["content-type"]) == (path, 200, True)

        table = server.api("POST", "/api/tables", {"game": game, "players": 1, "seed": 1})
        path, token = f"/api/tables/{table['id']}", table["seats"][0]["token"]
        for number in range(1000):
            update = server.api("GET", path, token=token)
            if update["outcome"]:
                break
            hint = server.api("GET", f"{path}/hint", token=token)
            server.api(
                "POST", f"{path}/actions", {"id": str(number), "prompt": update["prompt"], **hint}, token
            )
        assert update["outcome"]


def test_every_library_that_it_imports_is_declared():
    def normal(name):
        return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = (
        names for extra, names in project["optional-dependencies"].items() if extra not in ("test", "lint")
    )
    declared = {normal(name) for names in (project["dependencies"], *extras) for name in names}
    imported = set()
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
    # The voice is too large an extra to install for the tests.
    providers = {**packages_distributions(), "piper": ["piper-tts"]}
    # `compression` is in the standard library from Python 3.14, and imported only there.
    libraries = imported - sys.stdlib_module_names - {"tabletale", "compression"}
    assert "msgspec" in libraries
    assert {
        name for name in libraries if not declared & set(map(normal, providers.get(name, [name])))
    } == set()


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_every_dependency_has_one_pin_within_its_bounds(python, system):
    def wanted_here(lines):
        here = {"python_version": python, "python_full_version": f"{python}.0", "sys_platform": system}
        return [each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(here)]

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    groups = (project["dependencies"], *project["optional-dependencies"].values())
    text = (ROOT / "constraints.txt").read_text(encoding="utf-8")
    assert "://" not in text
    pins = wanted_here(line for line in text.splitlines() if not line.startswith("#"))
    for needed in wanted_here(line for group in groups for line in group):
        pinned = [str(pin.specifier) for pin in pins if pin.name == canonicalize_name(needed.name)]
        assert len(pinned) == 1, f"Remake constraints.txt for {needed}, as CONTRIBUTING.md says."
        assert pinned[0].removeprefix("==") in needed.specifier, needed


def test_the_launcher_says_what_to_do_when_it_cannot_install(tmp_path):
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    offline = os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}
    done = subprocess.run([sys.executable, tmp_path / "run.py"], env=offline, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert "Check your internet connection, and run this again." in done.stderr
    assert not list(tmp_path.glob(".venv/installed*"))
