"""Downloads and unpacks Debian packages. Nothing is installed, so no privilege is needed."""

import tempfile
from pathlib import Path

from .. import UserError, process


def unpacked(cache: Path, package: str) -> Path:
    """The folder with the package's files. It appears whole or not at all."""
    root = cache / package
    if not root.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as name:
            scratch = Path(name)
            download = process.run(["apt-get", "download", package], cwd=scratch)
            if not download.ok:
                raise UserError(f"cannot download {package}: {download.cause}")
            process.output_of(["dpkg", "-x", max(scratch.glob("*.deb")), scratch / "files"])
            (scratch / "files").rename(root)
    return root
