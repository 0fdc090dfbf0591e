import pytest
from typer.testing import CliRunner

from tabletale.cli import app


@pytest.fixture
def tabletale():
    def run(*arguments, typed=""):
        return CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)

    return run
