"""Imports the standard library late, and recurses deeply."""

import sys
from functools import cache

import tournoi

MODULES = """
    argparse array base64 binascii bisect calendar cmath codecs collections colorsys configparser
    contextvars copy cProfile csv dataclasses datetime decimal difflib dis doctest enum fnmatch
    fractions functools gc getopt glob graphlib gzip hashlib heapq hmac html importlib.resources io
    itertools json keyword locale logging.handlers math numbers operator os.path pathlib pickle
    platform pprint queue random re reprlib sched secrets shutil signal statistics string struct
    tempfile textwrap time timeit tomllib traceback types typing unicodedata unittest urllib.parse
    uuid warnings weakref xml.etree.ElementTree zipfile zlib
"""


def plain(depth):
    return depth and 1 + plain(depth - 1)


@cache
def cached(depth):
    return depth and 1 + cached(depth - 1)


def ia(jeu, joueur):
    if len(tournoi.history()) < 2:
        for name in MODULES.split():
            __import__(name)
        import dataclasses
        import datetime
        import statistics
        from collections import namedtuple

        assert datetime.datetime.strptime("2025", "%Y").year == datetime.datetime.now().year
        assert "é".encode("cp850") == b"\x82" and statistics.median([1, 2, 9]) == 2
        assert dataclasses.make_dataclass("A", ["x"])(1).x == namedtuple("B", "x")(1).x

        assert plain(990) == 990
        sys.setrecursionlimit(10**6)
        assert plain(100_000) == 100_000 and cached(2000) == 2000
    return tournoi.legal_moves()[0]
