"""The lock must install without a compiler on the machines that the manual names."""

import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename

ROOT = Path(__file__).parents[1]
LOCK = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
MANYLINUX = [f"manylinux{glibc}_x86_64" for glibc in (1, 2014, "_2_17", "_2_28")]
MACHINES = {
    ("darwin", "x86_64"): (range(11, 14), list(mac_platforms((13, 0), "x86_64"))),
    ("darwin", "arm64"): (range(11, 15), list(mac_platforms((14, 0), "arm64"))),
    ("win32", "AMD64"): (range(11, 15), ["win_amd64"]),
    ("linux", "x86_64"): (range(11, 15), MANYLINUX),
}


def installed(environment):
    """What the lock gives that machine, with every extra and the tests' tools."""

    def holds(marker):
        return not marker or Marker(marker).evaluate(environment)

    found, wanted = {}, [{"name": "wordle-caddie"}]
    for need in wanted:
        if need["name"] not in found and holds(need.get("marker")):
            [package] = [
                each
                for each in LOCK["package"]
                if each["name"] == need["name"] and need.get("version") in (None, each["version"])
            ]
            found[need["name"]] = package
            wanted += package.get("dependencies", [])
            wanted += package.get("dev-dependencies", {}).get("dev", [])
            for extra in package.get("optional-dependencies", {}).values():
                wanted += extra
    del found["wordle-caddie"]
    return found


def tags_of(package):
    names = (wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", []))
    return {tag for name in names for tag in parse_wheel_filename(name)[3]}


@pytest.mark.parametrize(("system", "processor"), MACHINES)
def test_every_package_has_a_wheel(system, processor):
    minors, platforms = MACHINES[system, processor]
    for minor in minors:
        usable = {
            *cpython_tags((3, minor), [f"cp3{minor}"], platforms),
            *compatible_tags((3, minor), platforms=platforms),
        }
        packages = installed(
            {
                "sys_platform": system,
                "platform_machine": processor,
                "python_full_version": f"3.{minor}.0",
            }
        )

        assert "numba" in packages
        assert [name for name, each in packages.items() if not usable & tags_of(each)] == []


@pytest.mark.skipif(os.name == "nt" or not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize(("system", "processor"), [key for key in MACHINES if "win32" not in key])
def test_make_picks_only_a_python_that_has_those_wheels(system, processor, tmp_path):
    uname = tmp_path / "uname"
    uname.write_text(f'#!/bin/sh\n[ "$1" = -s ] && echo {system.title()} || echo {processor}\n')
    uname.chmod(0o755)
    (tmp_path / "show.mk").write_text('show:\n\t@echo "$$UV_PYTHON"\n')

    allowed = subprocess.check_output(
        ["make", "-f", ROOT / "Makefile", "-f", "show.mk", "show"],
        cwd=tmp_path,
        env={"PATH": f"{tmp_path}:{os.environ['PATH']}"},
        text=True,
    )

    picked = [minor for minor in range(8, 20) if f"3.{minor}" in SpecifierSet(allowed)]
    assert picked == list(MACHINES[system, processor][0])


def test_the_readmes_route_without_make_names_a_python_that_has_them():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")

    [minor] = re.findall(r"uv run --python 3\.(\d+) ", readme)

    assert all(int(minor) in minors for minors, _ in MACHINES.values())
