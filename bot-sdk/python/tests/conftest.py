"""The built `tournoi`, which the variable TOURNOI names."""

import json
import os
import subprocess

import pytest


@pytest.fixture
def tournoi(tmp_path):
    """Runs a command in the test's folder, and gives its JSON."""

    def run(*arguments):
        command = [os.environ["TOURNOI"], *map(str, arguments), "--format", "json"]
        return json.loads(subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE).stdout)

    return run


@pytest.fixture
def in_arena(tmp_path, tournoi):
    """Runs code at the top of a bot that has the test's folder. It must raise and print nothing."""

    def run(code):
        ending = "\ndef ia(jeu, joueur):\n    raise SystemExit('the end was reached')\n"
        (tmp_path / "ia.py").write_text(code + ending)
        [log] = tournoi("check", ".", "--player", 1, "--budget", "10m")["forfeits"]
        assert log["reason"] == "SystemExit: the end was reached", log["backtrace"]
        assert not log["output"], log["output"]

    return run
