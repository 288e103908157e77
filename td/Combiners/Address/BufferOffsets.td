// The offsets of buffer accesses. The hardware adds the parts of an offset
// without wrapping, so a constant moves only where the IR's sum cannot wrap.
// "+nuw" is such a sum; findConstantPart finds them, in any block.

// A pattern that names an intrinsic cannot have an operand more than it.
defvar scalar_buffer_load_imm =
  (match (G_INTRINSIC $dst, $id, $rsrc, $offset, $policy, $imm):$load,
         [{ return isScalarBufferLoad(*${load}); }]);

// Saves the scalar or vector add, and lets neighbours share x. SelectionDAG
// finds only an add nuw or a disjoint or in the load's own block.
def constant_part_to_load_immediate : Rule<
  "s.buffer.load (x +nuw c) => s.buffer.load.imm x, c",
  (defs root:$load, part_matchinfo:$part),
  (match (either scalar_buffer_load, scalar_buffer_load_imm),
         [{ return matchScalarBufferOffset(C, ${offset}, ${part}); }]),
  (apply [{ moveToImmediate(C, ${offset}, buildBase(C, ${part}),
                            ${part}.Constant); }])>;

// Stock gives each such load a move of its own.
def large_offset_to_load_immediate : Rule<
  "s.buffer.load c => s.buffer.load.imm 0, c, when the field cannot hold c",
  (defs root:$dst),
  !con(scalar_buffer_load,
       (match [{ return isLargeConstantOffset(C, ${offset}); }])),
  (apply [{ moveToImmediate(C, ${offset}, C.B.buildConstant(I32, 0),
                            C.constant(${offset})->getZExtValue()); }])>;

// TableGen gives the wrong opcode for an intrinsic that only touches memory, so
// these go by shape. A store has its data where a load has its result, and a
// typed access has a format more.
defvar access = G_INTRINSIC_W_SIDE_EFFECTS;

defvar buffer_access = (either
  (match (access $data, $id, $rsrc, $offset, $soffset, $policy):$root),
  (match (access $data, $id, $rsrc, $offset, $soffset, $format, $policy):$root),
  (match (access $data, $id, $rsrc, $index, $offset, $soffset, $policy):$root),
  (match (access $data, $id, $rsrc, $index, $offset, $soffset, $format,
                 $policy):$root),
  (match (access $data, $status, $id, $rsrc, $index, $offset, $soffset,
                 $policy):$root));

// Stock folds only an add that is the last step. The scalar offset stays as it
// is, since it takes another part in range checks and swizzling.
def constant_part_to_buffer_offset : Rule<
  "buffer access at (x +nuw c) => buffer access at (add nuw x, c)",
  (defs root:$root, part_matchinfo:$part),
  (match buffer_access,
         [{ return matchBufferOffset(C, ${offset}, ${part}); }]),
  (apply [{ applyBufferOffset(C, ${offset}, ${part}); }])>;

def buffer_offsets : GICombineGroup<[
  constant_part_to_load_immediate, large_offset_to_load_immediate,
  constant_part_to_buffer_offset]>;
