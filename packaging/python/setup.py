"""Builds the extension with the project's Makefile, and puts it inside the package."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent
# A source package carries the project's files in a folder of its own.
ROOT = HERE / "project" if (HERE / "project").is_dir() else HERE.parents[1]
SUFFIX = {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")


class BuildWithMake(build_ext):
    def get_ext_filename(self, name: str) -> str:
        return os.path.join(*name.split(".")) + SUFFIX

    def build_extension(self, extension: Extension) -> None:
        library = Path(self.build_lib, self.get_ext_filename(extension.name))
        library.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as build:
            subprocess.run(["make", "-C", ROOT, f"BUILD={build}"], check=True)
            shutil.copy(Path(build, library.name), library)
        shutil.copy(ROOT / "LICENSE", library.parent)


class SourceWithProject(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        project = Path(base_dir, "project")
        shutil.copytree(ROOT / "ext", project / "ext")
        for name in ("Makefile", "VERSION", "LICENSE"):
            shutil.copy(ROOT / name, project)


def wheel_for_any_python() -> type:
    """The library depends on the platform, but not on Python's version or ABI."""

    class Wheel(Distribution().get_command_class("bdist_wheel")):  # type: ignore[misc]
        def get_tag(self) -> tuple[str, str, str]:
            return "py3", "none", super().get_tag()[2]

    return Wheel


setup(
    version=(ROOT / "VERSION").read_text().strip(),
    ext_modules=[Extension("sqlite_sudoku.sudoku", sources=[])],
    cmdclass={
        "build_ext": BuildWithMake,
        "sdist": SourceWithProject,
        "bdist_wheel": wheel_for_any_python(),
    },
)
