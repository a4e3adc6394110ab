"""Load the sqlite-sudoku extension into a sqlite3 connection."""

import sqlite3
from pathlib import Path

__all__ = ["load", "loadable_path"]


def loadable_path() -> str:
    """Return the path of the extension's library, for `.load` or another driver."""
    (library,) = Path(__file__).resolve().parent.glob("sudoku.*")
    return str(library)


def load(connection: sqlite3.Connection) -> None:
    """Add the sudoku functions to `connection`, and leave extension loading switched off."""
    if not hasattr(connection, "enable_load_extension"):
        raise sqlite3.NotSupportedError(
            "this Python's sqlite3 module cannot load extensions; use the Python of Debian,"
            " Homebrew or conda-forge, or build one with --enable-loadable-sqlite-extensions"
        )
    connection.enable_load_extension(True)
    try:
        connection.load_extension(loadable_path())
    finally:
        connection.enable_load_extension(False)
