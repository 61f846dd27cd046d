import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

TOP = Path(__file__).parents[2]
PROJECT = tomllib.loads((TOP / "pyproject.toml").read_text("utf-8"))["project"]


@pytest.fixture
def checkout(tmp_path):
    """The scripts, with a .venv whose Python cannot run the game, and no Python on the path."""
    shutil.copytree(TOP / "scripts", tmp_path / "scripts")
    (tmp_path / "scripts" / "install.py").write_text("import sys; print(sys.executable)")
    (tmp_path / ".venv" / "bin").mkdir(parents=True)
    (tmp_path / ".venv" / "bin" / "python").symlink_to(shutil.which("false"))
    (tmp_path / "tools").mkdir()
    return tmp_path


def set_up(checkout):
    command = [shutil.which("bash"), "-euc", "source scripts/setup.sh; install_python ."]
    path = {"PATH": str(checkout / "tools")}
    return subprocess.run(
        command, input="y\n", text=True, capture_output=True, cwd=checkout, env=path
    )


@pytest.mark.needs("posix")
def test_an_unfit_environment_gives_way_to_a_fit_python(checkout):
    (checkout / "tools" / "python3").symlink_to(sys.executable)
    assert set_up(checkout).stderr.strip() == str(checkout / "tools" / "python3")


@pytest.mark.needs("posix")
def test_no_python_is_fetched_with_nobody_there_to_agree(checkout):
    uv = checkout / "tools" / "uv"
    uv.write_text("#!/bin/sh\n: > fetched\n")
    uv.chmod(0o755)
    done = set_up(checkout)
    assert (done.returncode, (checkout / "fetched").exists()) == (1, False)
    assert "needs Python 3.11, 3.12 or 3.13" in done.stderr


def test_the_lock_file_is_in_step_with_the_dependencies():
    lines = (TOP / "scripts" / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    locked = {
        canonicalize_name(pin.name): str(pin.specifier).removeprefix("==")
        for pin in pins
        if pin.marker.evaluate()
    }
    for wanted in map(
        Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["dev"]
    ):
        if wanted.name != "pip" and (not wanted.marker or wanted.marker.evaluate()):
            assert locked[canonicalize_name(wanted.name)] in wanted.specifier, "run scripts/lock"


def test_every_dependency_has_its_licence_listed():
    listed = set(re.findall(r"`(.+?)`", (TOP / "docs" / "licences.md").read_text("utf-8")))
    assert {Requirement(each).name for each in PROJECT["dependencies"]} - listed == set()
