"""Builds the wheel of burnish_triton for pip, and notes in it where this Burnish's plugin is."""

import base64
import hashlib
import os
import sys
import zipfile
from pathlib import Path

_HERE = Path(__file__).resolve().parent
# Python runs this line whenever it starts.
_STARTUP = (
    "import os; (os.environ.get('BURNISH_TRITON') or os.environ.get('BURNISH_TRITON_SAVE')) "
    "and __import__('burnish_triton.startup')\n"
)
_METADATA = """Metadata-Version: 2.1
Name: burnish-triton
Version: {}
Summary: Makes Triton compile its AMD kernels through Burnish
License: Apache-2.0 WITH LLVM-exception
Requires-Python: >=3.10
"""
_WHEEL = "Wheel-Version: 1.0\nGenerator: burnish\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def _record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
    return f"{name},sha256={digest.decode()},{len(content)}\n"


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    sys.path.insert(0, str(_HERE.parent))
    from burnishlib import layout

    stem = f"burnish_triton-{layout.version()}"
    sources = sorted(_HERE.glob("burnish_triton/*.py"))
    files = {f"burnish_triton/{path.name}": path.read_bytes() for path in sources} | {
        "burnish_triton/plugin-path": os.fsencode(layout.plugin_path()),
        "burnish_triton.pth": _STARTUP.encode(),
        f"{stem}.dist-info/METADATA": _METADATA.format(layout.version()).encode(),
        f"{stem}.dist-info/WHEEL": _WHEEL.encode(),
    }
    record = f"{stem}.dist-info/RECORD"
    files[record] = "".join([*map(_record_line, files, files.values()), f"{record},,\n"]).encode()
    path = Path(wheel_directory, f"{stem}-py3-none-any.whl")
    with zipfile.ZipFile(path, "w") as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
    return path.name
