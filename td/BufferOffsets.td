// The offsets of buffer accesses. The hardware adds the parts of an offset
// without wrapping, so a constant moves only where the IR's sum cannot wrap.
// "+nuw" is such a sum; findConstantPart finds them, in any block.

defvar scalar_buffer_load =
  (match (int_amdgcn_s_buffer_load $dst, $rsrc, $offset, $policy):$load);
// A pattern that names an intrinsic cannot have an operand more than it.
defvar scalar_buffer_load_imm =
  (match (G_INTRINSIC $dst, $id, $rsrc, $offset, $policy, $imm):$load,
         [{ return isScalarBufferLoad(*${load}); }]);

// This is also how the IR's s.buffer.load.imm arrives, so it is always on.
// Stock would fold a c that is no multiple of 4, and read the wrong dword.
def nuw_add_to_load_immediate : Repair<
  "s.buffer.load (add nuw x, c) => s.buffer.load.imm x, c",
  (defs root:$dst),
  !con((match (G_ADD $offset, $x, $c, (MIFlags NoUWrap))), scalar_buffer_load,
       (match [{ return C.constant(${c}).has_value(); }])),
  (apply [{ moveToImmediate(C, ${offset}, ${x},
                            C.constant(${c})->getZExtValue()); }])>;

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
  (apply [{ moveToImmediate(C, ${offset}, C.B.buildConstant(S32, 0),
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

// When bank selection makes a scalar load a vector one, it spreads any add over
// the three offsets of that. It does not look through a freeze, which is free.
def wrapping_offset_to_opaque : Repair<
  "s_buffer_load (x + y) => s_buffer_load (freeze (x + y)), when it may wrap",
  (defs root:$dst),
  (match (G_ADD $offset, $x, $y),
         (AnyOf<[G_AMDGPU_S_BUFFER_LOAD,
                 G_AMDGPU_S_BUFFER_LOAD_UBYTE, G_AMDGPU_S_BUFFER_LOAD_SBYTE,
                 G_AMDGPU_S_BUFFER_LOAD_USHORT, G_AMDGPU_S_BUFFER_LOAD_SSHORT]>
             $dst, $rsrc, $offset, $policy),
         [{ return isUnsafeToSplit(C, ${offset}); }]),
  (apply [{ C.setOperand(${offset}, buildOpaque(C, ${offset})); }])>;

// BaseBuilder's hint has seen the sum past stock's combiners by now, and the
// new bank selection has no rule for it. A constant base keeps its hint, or the
// sum would be folded.
def empty_hint_to_source : Repair<
  "assert_align x, 1 => x",
  (defs root:$dst),
  (match (G_ASSERT_ALIGN $dst, $x, $align),
         [{ return ${align}.getImm() == 1 && !C.constant(${x}) &&
                   !isFrozen(C, ${dst}); }]),
  (apply [{ C.replace(${dst}, ${x}); }])>;

def buffer_offsets : GICombineGroup<[
  nuw_add_to_load_immediate, constant_part_to_load_immediate,
  large_offset_to_load_immediate, constant_part_to_buffer_offset]>;
