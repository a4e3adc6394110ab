"""Load the sqlite-sudoku extension into a connection of sqlite3 or APSW."""

import sqlite3
from pathlib import Path
from typing import Protocol, Union

__all__ = ["load", "loadable_path"]

# Older releases of APSW write the names without underscores.
METHODS = [("enable_load_extension", "load_extension"), ("enableloadextension", "loadextension")]


class ApswConnection(Protocol):
    def loadextension(self, filename: str) -> None:
        ...


def loadable_path() -> str:
    """Return the path of the extension's library, for `.load` or another driver."""
    (library,) = Path(__file__).resolve().parent.glob("sudoku.*")
    return str(library)


def load(connection: Union[sqlite3.Connection, ApswConnection]) -> None:
    """Add the sudoku functions to `connection`, and leave extension loading switched off."""
    for names in METHODS:
        if hasattr(connection, names[0]):
            enable, load_extension = (getattr(connection, name) for name in names)
            break
    else:
        raise sqlite3.NotSupportedError(
            f"{type(connection).__module__}.{type(connection).__name__} cannot load extensions."
            " Pass a connection of sqlite3 or APSW. If it is one, this Python's sqlite3 module"
            " cannot load extensions; use the Python of Debian, Homebrew or conda-forge, or build"
            " one with --enable-loadable-sqlite-extensions"
        )
    enable(True)
    try:
        load_extension(loadable_path())
    finally:
        enable(False)
