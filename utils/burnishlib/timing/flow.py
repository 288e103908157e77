"""The blocks of a listing, nested in its loops and in an order in which a wave can run them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import networkx

_LABEL = re.compile(r"\.LBB\w+")
_NO_FALL_THROUGH = ("s_branch", "s_endpgm", "s_setpc", "s_set_pc", "s_add_pc")
ENDS_BLOCK = ("s_cbranch", *_NO_FALL_THROUGH)

# Loops inside this many others count as straight code, which bounds the work.
MAX_DEPTH = 6


@dataclass
class Block:
    label: str = ""
    lines: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Loop:
    """`label` is its header's, or else the first in it. The outermost loops have a `depth` of 1."""

    label: str
    depth: int
    body: list["Block | Loop"]


Region = list[Block | Loop]


def lines(region: Region) -> Iterator[str]:
    for part in region:
        yield from part.lines if isinstance(part, Block) else lines(part.body)


def loops(region: Region) -> Iterator[Loop]:
    """Each loop comes before those inside it."""
    for part in region:
        if isinstance(part, Loop):
            yield part
            yield from loops(part.body)


def _blocks(listing: str) -> list[Block]:
    blocks = [Block()]
    for line in filter(str.strip, listing.splitlines()):
        if not line.startswith(" "):
            blocks.append(Block(line.rstrip(":")))
            continue
        blocks[-1].lines.append(line.strip())
        if blocks[-1].lines[-1].startswith(ENDS_BLOCK):
            blocks.append(Block())
    return [block for block in blocks if block.label or block.lines]


def _graph(blocks: list[Block]) -> networkx.DiGraph:
    places = {block.label: index for index, block in enumerate(blocks)}
    graph = networkx.DiGraph()
    graph.add_nodes_from(range(len(blocks)))
    for index, block in enumerate(blocks):
        # A long branch names its target some instructions before its end.
        targets = _LABEL.findall("\n".join(block.lines))
        graph.add_edges_from((index, places[label]) for label in targets if label in places)
        jumps = block.lines and block.lines[-1].startswith(_NO_FALL_THROUGH)
        if not jumps and index + 1 < len(blocks):
            graph.add_edge(index, index + 1)
    return graph


def _nest(graph: networkx.DiGraph, blocks: list[Block], depth: int) -> Region:
    cycles = networkx.condensation(graph)
    members = networkx.get_node_attributes(cycles, "members")
    region: Region = []
    for cycle in networkx.lexicographical_topological_sort(cycles, lambda c: min(members[c])):
        inside = sorted(members[cycle])
        if depth == MAX_DEPTH or len(inside) == 1 and not graph.has_edge(*inside, *inside):
            region += [blocks[index] for index in inside]
            continue
        entries = [i for i in inside if not members[cycle].issuperset(graph.predecessors(i))]
        header = (entries or inside)[0]
        body = graph.subgraph(inside).copy()
        body.remove_edges_from(list(body.in_edges(header)))
        label = next((blocks[i].label for i in (header, *inside) if blocks[i].label), "")
        region.append(Loop(label, depth + 1, _nest(body, blocks, depth + 1)))
    return region


def parse(listing: str) -> Region:
    blocks = _blocks(listing)
    return _nest(_graph(blocks), blocks, 0)
