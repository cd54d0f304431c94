"""Floating-point warnings. This package gives none, so silencing them has nothing to do."""

from __future__ import annotations

from contextlib import nullcontext

from ._errors import Unsupported


def seterr(all: str | None = None, **actions: str | None) -> None:
    for action in (all, *actions.values()):
        if action not in (None, "ignore", "warn"):
            raise Unsupported(f"the floating-point error action {action!r}")


def errstate(**actions: str | None) -> nullcontext[None]:
    seterr(**actions)
    return nullcontext()
