"""Installs its argument, `.` or `.[dev]`, into `.venv`, at the versions of the lock file.

The set-up scripts run it with the Python of `.venv` if that one is fit, and else with another.
"""

import subprocess
import sys
import venv
from hashlib import sha256
from pathlib import Path

TOP = Path(__file__).resolve().parents[1]
VENV = TOP / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LOCK = TOP / "scripts" / "constraints.txt"


def main(target: str) -> int:
    if Path(sys.prefix).resolve() != VENV.resolve():
        venv.create(VENV, clear=True, symlinks=sys.platform != "win32")
    stamp = VENV / f"installed{target}.sha256"
    # An environment names its own folder, so one that has been moved is installed again.
    wanted = sha256(bytes(TOP) + (TOP / "pyproject.toml").read_bytes() + LOCK.read_bytes()).digest()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return 0
    print("Installing the game's libraries. This takes a minute, once.", file=sys.stderr)
    options = ["--quiet", "--disable-pip-version-check", "--prefer-binary"]
    lock = LOCK.relative_to(TOP).as_posix()
    if not (run("ensurepip") and run("pip", "install", *options, "-c", lock, "--editable", target)):
        print("The libraries could not be installed; the reason is above.", file=sys.stderr)
        return 1
    stamp.write_bytes(wanted)
    return 0


def run(*module: str) -> bool:
    """Shows the output only after a failure: a screen reader would read out every warning."""
    command = [PYTHON, "-P", "-m", *module]
    done = subprocess.run(command, cwd=TOP, input=b"", capture_output=True)
    if done.returncode:
        sys.stderr.buffer.write(done.stdout + done.stderr)
    return done.returncode == 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
