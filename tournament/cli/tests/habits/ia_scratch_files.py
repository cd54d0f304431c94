"""Keeps files during a game, and finds none from another."""

import glob
import json
import logging
import os
import pickle
import shelve
import shutil
import tempfile
from pathlib import Path

import tournoi

assert os.listdir() == [Path(__file__).name] and not os.path.exists("/etc/passwd")
logging.basicConfig(filename="debug.log", level=logging.INFO)
os.makedirs("cache/deep", exist_ok=True)
JOURNAL = Path(__file__).parent / "cache" / "journal.txt"


def ia(jeu, joueur):
    turn = len(tournoi.history()) // 2 + 1
    with open("cache\\journal.txt", "a") as file:
        file.write("à moi\n")
    logging.info("turn")
    assert JOURNAL.read_text() == "à moi\n" * turn and os.path.getsize(JOURNAL) == 7 * turn
    assert Path("debug.log").read_text().count("turn") == turn

    with open("table.tmp", "wb") as file:
        pickle.dump(jeu, file)
    os.replace("table.tmp", "cache/table.bin")
    with open("cache/table.bin", "r+b") as file:
        assert pickle.load(file) == jeu
    assert (
        glob.glob("*/*.bin") == [str(path) for path in Path().rglob("*.bin")] == ["cache/table.bin"]
    )

    with tempfile.NamedTemporaryFile("w+") as file, tempfile.TemporaryDirectory() as folder:
        json.dump(jeu, file)
        file.flush()
        assert json.loads(Path(shutil.copy(file.name, folder)).read_text()) == jeu
    assert not os.path.exists(file.name) and not os.path.exists(folder)
    with open(os.devnull, "w") as nowhere, shelve.open("cache/shelf") as shelf:
        shelf["turns"] = shelf.get("turns", 0) + 1
        print(Path("DEBUG.log").read_text(), file=nowhere)
        assert shelf["turns"] == turn
    return tournoi.legal_moves()[0]
