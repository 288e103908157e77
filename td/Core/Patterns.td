// Opcode sets, patterns and match data that several families use.

def right_shift : AnyOf<[G_LSHR, G_ASHR]>;
def extract : AnyOf<[G_UBFX, G_SBFX]>;
def mad64 : AnyOf<[G_AMDGPU_MAD_U64_U32, G_AMDGPU_MAD_I64_I32]>;
def float_min : AnyOf<[G_FMINNUM, G_FMINNUM_IEEE]>;
def float_max : AnyOf<[G_FMAXNUM, G_FMAXNUM_IEEE]>;

// The two results of a rule whose match data $signed chooses between them.
class BySign<dag signed, dag unsigned> {
  dag Either = (either (match [{ return ${signed}; }], (apply signed)),
                       (match [{ return !${signed}; }], (apply unsigned)));
}

// The 64-bit product of $a and $b. The result's $sum adds $addend to it.
defvar product_with_addend = !dag(either,
  !foreach(op, mad64.Opcodes,
           (match (op $product, $carry, $a, $b, 0),
                  (apply (op i64:$sum, i1:$overflow, $a, $b, $addend)))), ?);

defvar load_intrinsic =
  (match (wip_match_opcode G_INTRINSIC, G_INTRINSIC_W_SIDE_EFFECTS,
                           G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS):$load);

defvar packed_float_instruction = (either
  (match (AnyOf<[V_PK_ADD_F32, V_PK_MUL_F32]> $dst, $xmods, $x, $ymods, $y,
             $clamp, $sel, $selhi, $neg, $neghi)),
  (match (V_PK_FMA_F32 $dst, $xmods, $x, $ymods, $y, $zmods, $z,
             $clamp, $sel, $selhi, $neg, $neghi)));

def float_matchinfo : GIDefMatchData<"std::optional<APFloat>">;
def hidden_use_matchinfo : GIDefMatchData<"MachineOperand *">;
def opcode_matchinfo : GIDefMatchData<"unsigned">;
def part_matchinfo : GIDefMatchData<"ConstantPart">;
def readers_matchinfo : GIDefMatchData<"Readers">;
def signedness_matchinfo : GIDefMatchData<"bool">;

defvar scalar_buffer_load =
  (match (int_amdgcn_s_buffer_load $dst, $rsrc, $offset, $policy):$load);
