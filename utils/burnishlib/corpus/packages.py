"""Fetches packages from Debian and conda-forge into a folder, which needs no privilege."""

import shutil
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from .. import UserError, process


@dataclass(frozen=True)
class CondaPackage:
    name: str
    request: tuple[str, ...]  # for `micromamba create`

    def root(self, cache: Path) -> Path:
        return cache / f"conda-{self.name}"

    def record(self, cache: Path) -> Path:
        """An environment cannot be moved into place, so this file says that it is whole."""
        return cache / f"conda-{self.name}.built"


Package = str | CondaPackage
"""A name alone is that of a Debian package."""


def require_micromamba(cache: Path, needed: Iterable[Package]) -> None:
    missing = [p.name for p in needed if isinstance(p, CondaPackage) and not _has(cache, p)]
    if missing and not shutil.which("micromamba"):
        raise UserError(
            f"no micromamba on the PATH: install it, to fetch {' and '.join(missing)} "
            "from conda-forge"
        )


def _has(cache: Path, package: CondaPackage) -> bool:
    return package.record(cache).exists() and package.root(cache).exists()


def _environment(cache: Path, package: CondaPackage) -> Path:
    root = package.root(cache)
    if not _has(cache, package):
        cache.mkdir(parents=True, exist_ok=True)
        package.record(cache).unlink(missing_ok=True)
        shutil.rmtree(root, ignore_errors=True)
        channel = ("--override-channels", "-c", "conda-forge")
        done = process.run(["micromamba", "create", "-y", "-p", root, *channel, *package.request])
        if not done.ok:
            raise UserError(f"cannot fetch {package.name} from conda-forge: {done.cause}")
        package.record(cache).touch()
    return root


def unpacked(cache: Path, package: Package) -> Path:
    """The folder with the package's files. One that was left unfinished is never given."""
    if isinstance(package, CondaPackage):
        return _environment(cache, package)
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
