"""The IR evaluator on whole waves, against values that were worked out by hand.

A case is IR that computes %r in work-item %i, and a Python function that gives the same, or None
where the IR leaves it open. The evaluator checks code that stores those values from a table.
"""

import json
import subprocess
from dataclasses import dataclass
from typing import Callable

import pytest

from burnishlib.toolchain import HSA_TRIPLE, Toolchain

OPEN = None
JUNK = 0x7EADBEEF
BARRIER = "call void @llvm.amdgcn.s.barrier()"
HELPERS = """
@lds = internal addrspace(3) global [128 x i32] poison
@counter = internal addrspace(1) global i32 5
@pointer = internal addrspace(1) global ptr addrspace(1) @counter
define internal i32 @triangle(i32 %n) {
  %more = icmp ne i32 %n, 0
  br i1 %more, label %down, label %end
down:
  %m = sub i32 %n, 1
  %rest = call i32 @triangle(i32 %m)
  %sum = add i32 %rest, %n
  ret i32 %sum
end:
  ret i32 0
}
define internal i32 @together(i32 %n) {
  %r = call i32 @llvm.amdgcn.ballot(i1 true)
  ret i32 %r
}
define internal i32 @scalar(i32 inreg %n) { ret i32 %n }
"""


@dataclass
class Case:
    ir: str
    expected: Callable | str  # Or why there is no outcome.
    items: int = 32


def call(name, operands, result="%r", ty="i32"):
    return f"{result} = call {ty} @llvm.amdgcn.{name}({operands})\n"


def in_odd_lanes(ir):
    """The even lanes get 99."""
    return f"""br label %if  if: br i1 %odd, label %then, label %join
        then: {ir.replace("%r ", "%inner ")} br label %join
        join: %r = phi i32 [99, %if], [%inner, %then]\n"""


def odd(value):
    return lambda i: value(i) if i % 2 else 99


def dpp(control, rows=15, banks=15, zero=0, value="%i"):
    return call(
        "update.dpp", f"i32 77, i32 {value}, i32 {control}, i32 {rows}, i32 {banks}, i1 {zero}"
    )


def buffer(size):
    operands = f"ptr addrspace(1) %spare, i16 0, i64 {size}, i32 0"
    return call("make.buffer.rsrc", operands, "%buffer", "ptr addrspace(8)")


# Lane i runs the body i % 4 + 1 times.
LOOP = """br label %before  before: %last = and i32 %i, 3  br label %loop
    loop: %n = phi i32 [0, %before], [%next, %loop]
      {} %next = add i32 %n, 1  %again = icmp ult i32 %n, %last
      br i1 %again, label %loop, label %after
    after: {}"""
ALL = call("ballot", "i1 true")
FILL = (
    "%own = getelementptr i32, ptr addrspace(3) @lds, i32 %i  store i32 %i, ptr addrspace(3) %own"
)
FIRST = "%r = load i32, ptr addrspace(3) @lds"
THIRD = "%p = getelementptr i32, ptr addrspace(3) @lds, i32 3  %r = load i32, ptr addrspace(3) %p"
ZEROED = f"store i32 0, ptr addrspace(3) @lds  {BARRIER}"
ADD = "atomicrmw add ptr addrspace(3) @lds, i32 %i monotonic"
WHOLE = call("set.inactive", "i32 %i, i32 1000", "%all")

WAVE32 = {
    "ballot": Case(call("ballot", "i1 %odd"), lambda i: 0xAAAAAAAA),
    "ballot_of_a_partial_wave": Case(ALL, lambda i: 0xFFFFFFFF if i < 32 else 31, 37),
    "ballot_in_a_branch": Case(in_odd_lanes(ALL), odd(lambda i: 0xAAAAAAAA)),
    "ballot_in_a_callee": Case(
        in_odd_lanes("%r = call i32 @together(i32 0)"), odd(lambda i: 0xAAAAAAAA)
    ),
    "ballot_of_the_last_trip": Case(
        LOOP.format(ALL, ""), lambda i: (0xFFFFFFFF, 0xEEEEEEEE, 0xCCCCCCCC, 0x88888888)[i % 4]
    ),
    "lanes_wait_after_a_loop": Case(LOOP.format("", ALL), lambda i: 0xFFFFFFFF),
    "ballot_in_a_loop_with_two_entries": Case(
        f"""br i1 %odd, label %a, label %b  a: {ALL} br i1 false, label %b, label %done
        b: br label %a  done:""",
        lambda i: OPEN,
    ),
    "compare": Case(call("icmp", "i32 %i, i32 5, i32 36"), lambda i: 31),
    "inverse_ballot": Case(
        call("inverse.ballot", "i32 6", "%b", "i1") + "%r = zext i1 %b to i32",
        lambda i: i in (1, 2),
    ),
    "first_lane": Case(in_odd_lanes(call("readfirstlane", "i32 %i")), odd(lambda i: 1)),
    "read_lane": Case(call("readlane", "i32 %i, i32 9"), lambda i: 9 + i // 32 * 32, 64),
    "read_inactive_lane": Case(
        in_odd_lanes(call("readlane", "i32 %i, i32 8")), odd(lambda i: OPEN)
    ),
    "read_divergent_lane": Case(call("readlane", "i32 %i, i32 %i"), lambda i: OPEN),
    "write_lane": Case(call("writelane", "i32 50, i32 3, i32 %i"), lambda i: 50 if i == 3 else i),
    "count_lower_bits": Case(call("mbcnt.lo", "i32 6, i32 10"), lambda i: 10 + (i > 1) + (i > 2)),
    "sum": Case(in_odd_lanes(call("wave.reduce.add", "i32 %i, i32 0")), odd(lambda i: 256)),
    "difference": Case(call("wave.reduce.sub", "i32 %i, i32 0"), lambda i: -496),
    "quad_reversed": Case(dpp(0b00011011), lambda i: i ^ 3),
    "row_left": Case(dpp(0x102), lambda i: i + 2 if i % 16 < 14 else 77),
    "row_right_with_zero": Case(dpp(0x113, zero=1), lambda i: i - 3 if i % 16 > 2 else 0),
    "row_and_bank_masks": Case(dpp(0x140, 2, 1), lambda i: 47 - i if 16 <= i < 20 else 77),
    "dpp_from_inactive": Case(in_odd_lanes(dpp(0x111)), odd(lambda i: 77)),
    "dpp8": Case(call("mov.dpp8", f"i32 %i, i32 {0o01234567}"), lambda i: i ^ 7),
    "other_row": Case(
        call("permlanex16", "i32 0, i32 %i, i32 u0x11111111, i32 u0x22222222, i1 0, i1 0"),
        lambda i: (17, 18, 1, 2)[i // 8],
    ),
    "swizzle": Case(
        call("ds.swizzle", f"i32 %i, i32 {4 << 10 | 1 << 5 | 15}"), lambda i: (i % 16 | 1) ^ 4
    ),
    "pull": Case(call("ds.bpermute", "i32 28, i32 %i"), lambda i: 7),
    "push": Case(
        "%to = mul i32 %i, 8\n" + call("ds.permute", "i32 %to, i32 %i"),
        lambda i: 0 if i % 2 else i // 2,
        16,
    ),
    "whole_wave": Case(
        in_odd_lanes(
            WHOLE + dpp(0x111, value="%all").replace("%r", "%d") + call("strict.wwm", "i32 %d")
        ),
        odd(lambda i: 1000),
    ),
    "whole_wave_past_the_group": Case(
        WHOLE + call("readlane", "i32 %all, i32 31", "%l") + call("strict.wwm", "i32 %l"),
        lambda i: 1000,
        5,
    ),
    "whole_wave_without_a_value": Case(
        in_odd_lanes(dpp(0x111).replace("%r", "%d") + call("strict.wwm", "i32 %d")),
        odd(lambda i: OPEN),
    ),
    "phi_into_a_whole_wave": Case(
        in_odd_lanes("%r = add i32 %i, 1") + call("strict.wwm", "i32 %r", "%w"), lambda i: OPEN
    ),
    "phi_behind_set_inactive": Case(
        in_odd_lanes("%r = add i32 %i, 1")
        + call("set.inactive", "i32 %r, i32 0", "%all")
        + call("strict.wwm", "i32 %all", "%w"),
        odd(lambda i: i + 1),
    ),
    "barrier": Case(f"{FILL} {BARRIER} {THIRD}", lambda i: 3, 70),
    "fence_orders_one_wave": Case(
        f"{FILL} fence seq_cst {THIRD}", lambda i: 3 if i < 32 else OPEN, 64
    ),
    "read_after_write": Case(f"{FILL} {THIRD}", lambda i: 3 if i == 3 else OPEN),
    "read_before_write": Case(
        f"{ZEROED} {FIRST} store i32 -1, ptr addrspace(3) @lds", lambda i: OPEN
    ),
    "equal_writes": Case(f"{ZEROED} {FIRST}", lambda i: 0),
    "unequal_writes": Case(
        f"store i32 %i, ptr addrspace(3) @lds {BARRIER} {FIRST}", lambda i: OPEN
    ),
    "atomic_sum": Case(f"{ZEROED} {ADD} {BARRIER} {FIRST}", lambda i: 780, 40),
    "atomic_result": Case(f"{ZEROED} %r = {ADD}", lambda i: OPEN),
    "atomics_of_two_kinds": Case(
        f"{ZEROED} {ADD} {ADD.replace('add p', 'xor p')} {BARRIER} {FIRST}", lambda i: OPEN
    ),
    "weak_exchange": Case(
        f"""{FILL} %x = cmpxchg weak ptr addrspace(3) %own, i32 4, i32 40 monotonic monotonic
        %ok = extractvalue {{i32, i1}} %x, 1  %now = load i32, ptr addrspace(3) %own
        %r = select i1 %ok, i32 %now, i32 -1""",
        lambda i: 40 if i == 4 else -1,
    ),
    "fat_pointer": Case(
        f"""{buffer(40)} %fat = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
        %p = getelementptr i32, ptr addrspace(7) %fat, i32 %i
        store i32 6, ptr addrspace(7) %p  %r = load i32, ptr addrspace(7) %p
        store i32 poison, ptr addrspace(1) %mine""",
        lambda i: 6 if i < 10 else 0,
    ),
    "recursion": Case("%r = call i32 @triangle(i32 %i)", lambda i: i * (i + 1) // 2),
    "variables": Case(
        """%p = load ptr addrspace(1), ptr addrspace(1) @pointer
        atomicrmw add ptr addrspace(1) %p, i32 2 monotonic
        %r = load i32, ptr addrspace(1) @counter""",
        lambda i: 7,
        1,
    ),
    "long_fill": Case(
        """%a = alloca [2000 x i32], addrspace(5)
        call void @llvm.memset(ptr addrspace(5) %a, i8 3, i32 8000, i1 0)
        %p = getelementptr i32, ptr addrspace(5) %a, i32 1999
        %r = load i32, ptr addrspace(5) %p""",
        lambda i: 0x03030303,
        2,
    ),
    "tied_assembly": Case('%r = call i32 asm "; nothing", "=v,0"(i32 %i)', lambda i: i),
    "assembly": Case('%r = call i32 asm "v_xor_b32 $0, 5, $1", "=v,v"(i32 %i)', lambda i: i ^ 5),
    "divergent_scalar_operand": Case('%r = call i32 asm "", "=s,0"(i32 %i)', lambda i: OPEN),
    "program_counter": Case(
        call("s.getpc", "", "%pc", "i64") + "%r = trunc i64 %pc to i32", lambda i: OPEN
    ),
    "ignored_poison_from_another_lane": Case(
        """%d = call noundef i32 @llvm.amdgcn.update.dpp(
            i32 poison, i32 %i, i32 273, i32 15, i32 15, i1 0)
        %r = select i1 %odd, i32 %d, i32 99""",
        odd(lambda i: i - 1),
    ),
    "pointer_in_memory": Case(
        """%p = load ptr addrspace(1), ptr addrspace(1) %spare
        %v = load volatile <4 x i32>, ptr addrspace(1) %p, align 16  %r = add i32 %i, 1""",
        lambda i: i + 1,
    ),
    "divergent_inreg": Case("%r = call i32 @scalar(i32 inreg %i)", "undefined"),
    "broken_range": Case("%r = call range(i32 0, 9) i32 @triangle(i32 %i)", "undefined"),
    "divergent_barrier": Case(in_odd_lanes(f"{BARRIER} %r = add i32 %i, 0"), "only some lanes"),
    "unknown_assembly": Case('%r = call i32 asm "v_bfrev_b32 $0, 1", "=v"()', "inline assembly"),
}
WAVE64 = {
    "high_half_of_a_ballot": Case(
        call("ballot", "i1 true", "%b", "i64") + "%s = lshr i64 %b, 32  %r = trunc i64 %s to i32",
        lambda i: 255,
        40,
    ),
    "other_half": Case(call("permlane64", "i32 %i"), lambda i: i ^ 32, 64),
    "shuffle": Case(call("wave.shuffle", "i32 %i, i32 8"), lambda i: 8, 64),
    "pull_across_halves": Case(
        call("ds.bpermute", "i32 28, i32 %i"), lambda i: 7 if i < 32 else OPEN, 64
    ),
}


def values_of(case):
    return [0 if isinstance(case.expected, str) else case.expected(i) for i in range(case.items)]


def by_evaluation(case):
    """A branch on each value that has to be known keeps an open one from passing."""
    known = sum((value is not OPEN) << i for i, value in enumerate(values_of(case)))
    return f"""%odd = trunc i32 %i to i1
        {case.ir}
        %wide = zext i32 %i to i128  %bits = lshr i128 {known}, %wide
        %known = trunc i128 %bits to i1  %decides = select i1 %known, i32 %r, i32 0
        switch i32 %decides, label %store []
        store:"""


def by_table(case):
    values = ", ".join(f"i32 {JUNK if v is OPEN else int(v)}" for v in values_of(case))
    return f"""%table = alloca [{case.items} x i32], addrspace(5)
        store [{case.items} x i32] [{values}], ptr addrspace(5) %table
        %entry = getelementptr i32, ptr addrspace(5) %table, i32 %i
        %r = load i32, ptr addrspace(5) %entry"""


def module(cases, body_of):
    text = f'target triple = "{HSA_TRIPLE}"\n'
    for name, case in cases.items():
        text += f"""define amdgpu_kernel void @{name}(
              ptr addrspace(1) %out, ptr addrspace(1) %spare)
              "amdgpu-flat-work-group-size"="{case.items},{case.items}"
              !reqd_work_group_size !{{i32 {case.items}, i32 1, i32 1}} {{
            %i = call i32 @llvm.amdgcn.workitem.id.x()
            %mine = getelementptr i32, ptr addrspace(1) %spare, i32 %i
            {body_of(case)}
            %result = getelementptr i32, ptr addrspace(1) %out, i32 %i
            store i32 %r, ptr addrspace(1) %result
            ret void }}\n"""
    return text + HELPERS * (body_of is by_evaluation)


def emulate(text, *arguments):
    command = [Toolchain().program("burnish-emulator"), "-", *arguments]
    done = subprocess.run(command, input=text, text=True, stdout=subprocess.PIPE, check=True)
    return [record for record in map(json.loads, done.stdout.splitlines()) if "status" in record]


@pytest.fixture(scope="module")
def verdicts(tmp_path_factory):
    found = {}
    for size, cases in {32: WAVE32, 64: WAVE64}.items():
        folder = tmp_path_factory.mktemp("waves")
        emulate(module(cases, by_table), "-o", folder / "tables.bc")
        target = ["-mcpu=gfx1100", f"-mattr=+wavefrontsize{size}", "-filetype=obj"]
        subprocess.run([Toolchain().llc, *target, folder / "tables.bc"], check=True)
        records = emulate(module(cases, by_evaluation), folder / "tables.o")
        found.update(zip(cases, records, strict=True))
    return found


@pytest.mark.parametrize("name", [*WAVE32, *WAVE64])
def test_each_lane_gets_the_value_worked_out_by_hand(verdicts, name):
    case, verdict = {**WAVE32, **WAVE64}[name], verdicts[name]
    expected = "left every result open" if set(values_of(case)) == {OPEN} else case.expected
    if isinstance(expected, str):
        assert verdict["status"] == "needs-reference"
        assert expected in verdict["detail"]
    else:
        assert (verdict["status"], verdict["detail"]) == ("match", "")
