"""Fails, before anything is downloaded, if this Python is too old for numpy's build tool."""

import platform
import sys

OLDEST = (3, 10)

if sys.version_info < OLDEST:
    sys.exit(f"This is Python {platform.python_version()}.")
