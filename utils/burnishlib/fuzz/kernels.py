"""Kernels, whose work-items hand values to each other through LDS between barriers."""

from collections.abc import Callable

from . import addresses, lds_loads, matrices, products, promises
from .builder import Builder
from .values import I32, Type, Value

_POINTER_SPACING = 4096
_ARGUMENT_SPACING = 64


def _barrier(b: Builder) -> None:
    b.do('fence syncscope("workgroup") release')
    b.do("call void @llvm.amdgcn.s.barrier()")
    b.do('fence syncscope("workgroup") acquire')


def _exchange(b: Builder, x: Value, items: int) -> Value:
    """Gives what another work-item has for `x`."""
    x = x if x.type.bits % 8 == 0 and x.type.size <= 256 else b.convert(x, I32)
    ty, name, item = x.type, b.fresh(f"@{b.name}.shared"), addresses.item(b)
    b.globals.append(f"{name} = internal addrspace(3) global [{items} x {ty}] poison")

    def slot(index: Value) -> str:
        return "ptr addrspace(3) " + b.define(
            f"getelementptr {ty}, ptr addrspace(3) {name}, {index}"
        )

    b.do(f"store {x}, {slot(item)}")
    _barrier(b)
    other = b.either(b.op("add", item, b.either(1, 32, 33, 64)), b.operand(I32))
    found = b.emit(ty, f"load {ty}, {slot(b.op('urem', other, items))}")
    _barrier(b)
    return found


def _rounds(b: Builder, x: Value, items: int) -> Value:
    """Exchanges in a loop whose trips all work-items agree on."""
    b.parameters["%rounds"] = "i32 inreg"
    last, x = b.op("and", Value(I32, "%rounds"), 3), b.convert(x, I32)
    entry, head, done = b.block, b.fresh("round"), b.fresh("done")
    b.do(f"br label %{head}")
    b.start(head)
    line, index, total = len(b.lines), b.phi([(Value(I32, "0"), entry)]), b.phi([(x, entry)])
    following = b.op("add", b.op("mul", total, 3), _exchange(b, total, items))
    b.extend_phi(line, b.op("add", index, 1), head)
    b.extend_phi(line + 1, following, head)
    b.do(f"br {b.op('icmp ult', index, last)}, label %{head}, label %{done}")
    b.start(done)
    return following


def _through_tile(b: Builder, x: Value, items: int) -> Value:
    tile, size = lds_loads.fill(b, x, items)
    _barrier(b)
    return lds_loads.read(b, x, tile, size)


def _take_arguments(b: Builder) -> None:
    """Each work-item loads its own value of a divergent parameter, or steps its own pointer."""
    lines, kept = ["%self = call i32 @llvm.amdgcn.workitem.id.x()"], {}
    for name, declared in b.parameters.items():
        if declared.endswith(" inreg"):
            kept[name] = declared.removesuffix(" inreg")
        elif declared.startswith("ptr"):
            kept[f"{name}.all"] = declared
            step = f"getelementptr [{_POINTER_SPACING} x i8], {declared} {name}.all, i32 %self"
            lines.append(f"{name} = {step}")
        else:
            kept[f"{name}.all"] = pointer = "ptr addrspace(1)"
            step = f"getelementptr [{_ARGUMENT_SPACING} x i8], {pointer} {name}.all, i32 %self"
            lines += [f"{name}.own = {step}", f"{name} = load {declared}, {pointer} {name}.own"]
    b.parameters = kept
    b.prologue[:0] = (f"  {line}" for line in lines)


def kernel(b: Builder, body: Callable[[], Value], more: Callable[[Type], Value]) -> str:
    """`body` emits the first statements, and `more` some that follow an exchange."""
    items, inputs = b.either(addresses.KERNEL_ITEMS, 96, 64, 64, 37), list(b.scope)
    multiplies = "matrices" in b.features and not products.TRAITS.isdisjoint(b.features)
    loads_tiles = "lds-loads" in b.features and "loads-to-lds" in b.features
    if multiplies or loads_tiles:
        items = b.either(addresses.KERNEL_ITEMS, 64, 64)
    result = body()
    if loads_tiles:
        result = _through_tile(b, result, items)
    if multiplies:
        matrices.chain(b, result)
    for _ in range(b.either(0, 1, 1, 2)):
        b.scope = [*inputs, result]
        received = (_rounds if b.chance(0.25) else _exchange)(b, result, items)
        b.scope = [*inputs, received]
        result = b.op("fadd" if received.type.real else "xor", received, more(received.type))
    result = result if result.type.bits % 8 == 0 else b.convert(result, I32)
    b.do(f"store {result}, ptr addrspace(1) {addresses.parameter(b, 'result', 1, False)}")
    _take_arguments(b)
    if "attributes" in b.features:
        promises.decorate(b, None)
    size = f'"amdgpu-flat-work-group-size"="{items},{items}"'
    return b.finish(
        "amdgpu_kernel void", "void", size + (matrices.attributes(b) if multiplies else "")
    )
