"""Succeeds if the Python that runs it can run the game. Any Python must be able to try."""

import platform
import sys
import sysconfig
from importlib.util import find_spec

# Those for which every library has a wheel.
VERSIONS = [(3, 11), (3, 12), (3, 13)]
if sys.platform == "linux" and platform.machine() == "aarch64":
    VERSIONS.remove((3, 12))

needs = [
    sys.version_info[:2] in VERSIONS,
    platform.python_implementation() == "CPython",
    sys.maxsize > 2**32,
    sysconfig.get_platform() != "win-arm64",
    not sysconfig.get_config_var("Py_GIL_DISABLED"),
    find_spec("ensurepip"),
]
sys.exit(0 if all(needs) else 1)
