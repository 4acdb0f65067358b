"""The scripts, in a clone that asks for Windows line ends, with a stand-in for Python that installs nothing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SAMPLE = "tests/released/format-1/questions/wurm.yaml"
STAND_IN = """#!/bin/sh
echo "${0##*/} $*"
if [ "$2" = venv ]; then
  mkdir -p "$3/bin"
  for name in python pytest cardproof; do cp "$0" "$3/bin/$name"; done
fi
"""

pytestmark = pytest.mark.skipif(sys.platform == "win32" or not shutil.which("git"), reason="needs bash and git")


@pytest.fixture
def clone(tmp_path, saved, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GIT_")]:  # a hook's would lead to the real repository
        monkeypatch.delenv(name)
    source, clone = tmp_path / "source", tmp_path / "a clone"
    shutil.copytree(ROOT / "scripts", source / "scripts")
    for name in (".gitattributes", "pyproject.toml", SAMPLE):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, source / name)
    for command in (["init", "-q"], ["add", "."], ["checkout-index", "--all", f"--prefix={clone}/"]):
        subprocess.run(["git", "-c", "core.autocrlf=true", *command], cwd=source, check=True)
    (python := saved(STAND_IN, "python")).chmod(0o755)
    monkeypatch.setenv("PYTHON", str(python))
    return clone


def said_by(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=True).stdout


def test_both_scripts_run_and_the_released_samples_keep_their_bytes(clone):
    assert said_by(clone / "scripts/cardproof", "rules").endswith("cardproof rules\n")
    assert said_by(clone / "scripts/test", "-x").splitlines()[-1].startswith("pytest ")
    assert (clone / SAMPLE).read_bytes() == (ROOT / SAMPLE).read_bytes()


@pytest.mark.parametrize("script", ["scripts/cardproof", "scripts/test"])
def test_a_script_installs_again_only_when_the_dependencies_may_have_changed(clone, script):
    assert ["pip install" in said_by(clone / script) for _ in range(2)] == [True, False]
    project = clone / "pyproject.toml"
    project.write_bytes(project.read_bytes().replace(b"dependencies = [", b'dependencies = ["another",'))
    assert ["pip install" in said_by(clone / script) for _ in range(2)] == [True, False]
