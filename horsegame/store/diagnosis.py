"""Why SQLite could not open or write a file, which its own errors do not say."""

import os
import sys
from pathlib import Path

from horsegame.store.whole_file import journal_of, try_making_a_file

LONGEST_PATH = 1032 if sys.platform == "win32" else 504
"""Bytes. SQLite's limit is 1,040 on Windows and 512 elsewhere, and it keeps 8 for "-journal"."""
READ_ONLY = "it or its folder is read-only"


def why_too_long(path: Path) -> str:
    """Say that a path is longer than SQLite can open, or return nothing if it is not."""
    length = len(os.fsencode(os.path.realpath(path)))
    if length > LONGEST_PATH:
        return f"its path is too long ({length} bytes, and the limit is {LONGEST_PATH})"
    return ""


def why_not_opened(path: Path) -> str:
    """Find the cause of SQLITE_CANTOPEN, without opening the file."""
    if too_long := why_too_long(path):
        return too_long
    if path.is_dir():
        return "it is a folder"
    if not os.access(path, os.R_OK, effective_ids=os.access in os.supports_effective_ids):
        return "you do not have permission to read it"
    # What is left is a shortage of descriptors, or trouble with the journal.
    try:
        try_making_a_file(path.parent)
        journal_of(path).lstat()
    except FileNotFoundError:
        return "SQLite cannot open it"
    except PermissionError:
        return READ_ONLY
    except OSError as error:
        return str(error.strerror)
    return f"SQLite cannot open {journal_of(path).name}"
