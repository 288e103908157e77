"""LLVM's C interface. To start llc for each case that SelectionDAG refuses would take minutes."""

import ctypes
import os
import signal
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from .cases import TRIPLES, Case, module

LAYOUT = (
    "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32"
    "-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256"
    "-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
)


class Library:
    def __init__(self, llvm: Path) -> None:
        self.api = api = ctypes.CDLL(str(llvm / "lib/libLLVM.so"))
        for part in "TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser":
            getattr(api, f"LLVMInitializeAMDGPU{part}")()
        for name in (
            "LLVMContextCreate",
            "LLVMCreateMemoryBufferWithMemoryRangeCopy",
            "LLVMCreateTargetMachine",
        ):
            getattr(api, name).restype = type("Handle", (ctypes.c_void_p,), {})
        self.context = api.LLVMContextCreate()

    def parse(self, case: Case) -> ctypes.c_void_p | None:
        text, parsed = (
            f'target datalayout = "{LAYOUT}"\n{module([[case]])}'.encode(),
            ctypes.c_void_p(),
        )
        buffer = self.api.LLVMCreateMemoryBufferWithMemoryRangeCopy(
            text, ctypes.c_size_t(len(text)), b"case"
        )
        failed = self.api.LLVMParseIRInContext(
            self.context, buffer, ctypes.byref(parsed), ctypes.byref(ctypes.c_char_p())
        )
        return None if failed else parsed

    def is_valid(self, case: Case) -> bool:
        if not (parsed := self.parse(case)):
            return False
        broken = self.api.LLVMVerifyModule(parsed, 2, None)  # LLVMReturnStatusAction
        self.api.LLVMDisposeModule(parsed)
        return not broken

    def selected_by_dag(self, cases: list[Case], cpu: str, features: str) -> list[Case]:
        """Those that SelectionDAG compiles. Children try them, so that a crash ends only one."""
        api, machines, target, message = self.api, {}, ctypes.c_void_p(), ctypes.c_char_p()
        for host, triple in TRIPLES.items():
            api.LLVMGetTargetFromTriple(triple.encode(), ctypes.byref(target), None)
            machines[host] = api.LLVMCreateTargetMachine(
                target, triple.encode(), cpu.encode(), features.encode(), 2, 2, 0
            )

        def compile_case(case: Case) -> None:
            api.LLVMTargetMachineEmitToMemoryBuffer(
                machines[case.host],
                self.parse(case),
                1,
                ctypes.byref(message),
                ctypes.byref(ctypes.c_void_p()),
            )

        for host in TRIPLES:  # builds the subtarget once, before any fork
            compile_case(Case("", "fence acquire", (), (), host))
        verdicts = b""
        while len(verdicts) < len(cases):
            read_end, write_end = os.pipe()
            if not (child := os.fork()):
                self.serve(map(compile_case, cases[len(verdicts) :][:100]), write_end)
            os.close(write_end)
            with os.fdopen(read_end, "rb") as pipe:
                verdicts += pipe.read()
            verdicts += b"n" if os.waitpid(child, 0)[1] else b""
        return [case for case, verdict in zip(cases, verdicts) if verdict == ord("y")]

    def serve(self, compilations: Iterator[None], pipe: int) -> NoReturn:
        """Writes y or n for each. A fatal error's handler may not return, so it does the rest."""
        severities: list[int] = []

        def work() -> NoReturn:
            signal.setitimer(signal.ITIMER_PROF, 2)
            for _ in compilations:
                os.write(pipe, b"n" if 0 in severities else b"y")  # 0 is LLVMDSError
                severities.clear()
                signal.setitimer(signal.ITIMER_PROF, 2)
            os._exit(0)

        def fatal(_reason: bytes) -> None:
            os.write(pipe, b"n")
            severities.clear()
            work()

        def note(info: int, _context: int) -> None:
            severities.append(self.api.LLVMGetDiagInfoSeverity(ctypes.c_void_p(info)))

        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        on_fatal = ctypes.CFUNCTYPE(None, ctypes.c_char_p)(fatal)
        on_note = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)(note)
        self.api.LLVMInstallFatalErrorHandler(on_fatal)
        self.api.LLVMContextSetDiagnosticHandler(self.context, on_note, None)
        work()
