"""Writes the files that a user asks for, without harming what is already there."""

import os
from pathlib import Path

from . import UserError
from .inputs import SUFFIXES


def check_writable(path: Path) -> None:
    """Finds a wrong path before the work whose results were to go there."""
    if path.suffix.lower() in SUFFIXES:
        raise UserError(f"{path}: will not write a report under the name of a source file")
    if path.is_dir():
        raise UserError(f"{path}: is a folder")
    if not path.parent.is_dir():
        raise UserError(f"{path}: its folder does not exist")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise UserError(f"{path}: is not writable")


def write(path: Path, content: bytes) -> None:
    """Replaces a file whole or not at all."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".burnish-{os.urandom(6).hex()}.tmp")
        try:
            draft.write_bytes(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error
