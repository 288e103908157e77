// A load that depends on nothing moves up to join its kind. The scheduler keeps
// close to the order it is given, and each separate group costs a wait. The
// loads in a group can also merge.

def anchor_matchinfo : GIDefMatchData<"MachineInstr *">;

// SelectionDAG groups these on some GPUs.
def descriptor_load_to_group : Rule<
  "load p; image access; invariant scalar load (p + c) => both loads first",
  (defs root:$load, anchor_matchinfo:$anchor),
  (match (G_LOAD $dst, $pointer):$load,
         [{ return findEarlierScalarLoad(C, *${load}, ${anchor}); }]),
  (apply [{ moveScalarLoad(C, *${load}, *${anchor}); }])>;

// SelectionDAG sees one block, so each branch loads its constants and waits for
// them again. The early load must be one that happens anyway, or lie between two
// that do.
def buffer_constant_to_group : Rule<
  "s.buffer.load r, c => the same, beside a dominating load of r at c +- 4",
  (defs root:$load, anchor_matchinfo:$anchor),
  (match (wip_match_opcode G_INTRINSIC):$load,
         [{ return findDominatingNeighbour(C, *${load}, ${anchor}); }]),
  (apply [{ moveBufferConstant(C, *${load}, *${anchor}); }])>;
