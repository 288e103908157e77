"""The lost cases that mean nothing on their GPU, or that no front end for a GPU emits."""

import re

from .cases import Case

# The reason, the operations, and the GPUs. docs/census.md has the same list.
_EXCEPTIONS = [
    ("the GPU has no clusters", r"llvm\.amdgcn\.cluster\.", r"(?!gfx125)"),
    ("no GPU has this form", r"(half|bfloat)\b.*llvm\.amdgcn\.(div\.scale|rsq\.clamp)", ""),
    ("no code lies there", r"llvm\.amdgcn\.s\.prefetch\.inst\(ptr addrspace\([35]\)", ""),
    (
        "it is no truncation",
        r"call (float @llvm\.fptrunc\.round\((half|bfloat)|double @llvm\.fptrunc\.round)",
        "",
    ),
    (
        "it serves scalable vectors",
        r"llvm\.(stepvector|get\.active\.lane\.mask|vector\.partial\.reduce"
        r"|experimental\.(cttz\.elts|vector\.(compress|match)))",
        "",
    ),
    ("it serves a CPU's sanitizers", r"llvm\.(stackaddress|get\.dynamic\.area\.offset)", ""),
]


def excuse(case: Case, cpu: str) -> str | None:
    for reason, operations, gpus in _EXCEPTIONS:
        if re.search(operations, case.text) and re.match(gpus, cpu):
            return reason
    return None
