"""Builds the extension with the project's Makefile, and puts it inside the package."""

import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parents[2]


class BuildWithExtension(build_py):
    def run(self) -> None:
        super().run()
        package = Path(self.build_lib, "sqlite_sudoku")
        with tempfile.TemporaryDirectory() as build:
            subprocess.run(["make", "-C", ROOT, f"BUILD={build}"], check=True)
            (library,) = Path(build).glob("sudoku.*")
            shutil.copy(library, package)
        shutil.copy(ROOT / "LICENSE", package)


setup(
    version=(ROOT / "VERSION").read_text().strip(),
    cmdclass={"build_py": BuildWithExtension},
    # The library depends on the platform, but not on Python's version or ABI.
    options={"bdist_wheel": {"plat_name": sysconfig.get_platform()}},
)
