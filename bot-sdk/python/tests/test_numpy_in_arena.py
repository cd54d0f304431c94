"""The generated cases again, in the sandbox itself, where integers in C have 32 bits."""

import inspect
import json
import os
import subprocess
import warnings

import numpy_compare
from numpy_compare import Cases, outcome, real
from test_numpy_generated import EXACT

BOT = """
import copy, json, math, operator, pickle
import numpy as ours
from typing import Any
class Board(list): pass
{}
def ia(jeu, joueur):
    compared = 0
    for snippet, expected in json.load(open("cases.json")):
        try:
            found = repr(outcome(ours, snippet, True))
        except ours._errors.Unsupported:
            continue
        if found != expected and (found, expected) != (repr(IndexError), repr(ValueError)):
            print(snippet, expected, found, sep="\\n  ")
        else:
            compared += 1
    raise SystemExit(compared)
"""


def test_same_answers_in_the_sandbox(tmp_path):
    snippets = [snippet for one in EXACT for snippet in Cases(one).fill(one, 20)]
    # Python's own hash of a number follows the size of a word.
    snippets = [snippet for snippet in snippets if "hash(" not in snippet]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        cases = [(snippet, repr(outcome(real, snippet, True))) for snippet in snippets]
    (tmp_path / "cases.json").write_text(json.dumps(cases))
    shared = "\n".join(inspect.getsource(one) for one in (numpy_compare.describe, outcome))
    (tmp_path / "ia.py").write_text(BOT.format(shared))

    options = ["--player", "1", "--budget", "10m", "--format", "json"]
    command = [os.environ["TOURNOI"], "check", tmp_path / "ia.py", *options]
    [report] = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)["forfeits"]
    assert not report["output"], report["output"]
    assert int(report["reason"].removeprefix("SystemExit: ")) > 0.9 * len(cases)
