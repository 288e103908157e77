// LDS and scratch addresses. The selector moves a constant into the instruction's
// offset field only when it is added last, so these rules bring constants
// outermost. Addresses that differ by a constant then share one register.

// Dynamic LDS, which is all that Triton uses, starts where the static variables
// end. Stock learns the number too late to fold it, and adds 0 to each address.
let Unproved = "the prover does not lay out LDS" in
def static_lds_size_to_constant : Rule<
  "groupstaticsize => the size, once the legalizer has placed every variable",
  (defs root:$dst),
  (match (int_amdgcn_groupstaticsize $dst), [{ return knowsStaticSize(C); }]),
  (apply [{ C.replace(${dst}, buildStaticSize(C)); }])>;

// Every LDS variable of a kernel has a constant address.
def constant_lds_base_to_offset : Rule<
  "c + v => v + c, for an LDS pointer",
  (defs root:$dst, int64_matchinfo:$c),
  (match (G_PTR_ADD $dst, $base, $v),
         [{ return isVectorLocal(C, ${dst}) && !C.constant(${v}) &&
                   matchLocalOffset(C, ${base}, 0, ${c}); }],
         (either (match [{ return !${c}; }], (apply (G_INTTOPTR $dst, $v))),
                 (match [{ return ${c}; }],
                        (apply (G_INTTOPTR GITypeOf<"$base">:$p, $v),
                               (IConstant<[{ ${c} }]> i32:$offset),
                               (G_PTR_ADD $dst, $p, $offset))))),
  (apply)>;

def inner_lds_offset_to_outer : Rule<
  "(p + c) + x => (p + x) + c, for an LDS pointer",
  (defs root:$dst, int64_matchinfo:$c),
  (match (G_PTR_ADD $inner, $p, $offset),
         (G_PTR_ADD $dst, $inner, $x),
         [{ return isVectorLocal(C, ${dst}) &&
                   matchLocalOffset(C, ${offset}, 0, ${c}); }]),
  (apply [{ C.replace(${dst}, buildOffsetSum(C, ${p}, ${x}, ${c})); }])>;

def lds_index_constant_to_offset : Rule<
  "p + ((x + c) << n) => (p + (x << n)) + (c << n), for an LDS pointer",
  (defs root:$dst, unsigned_matchinfo:$shift, int64_matchinfo:$bias),
  (match (AnyOf<[G_ADD, G_OR]> $sum, $x, $c),
         (either (match (G_SHL $offset, $sum, $n),
                        (G_PTR_ADD $dst, $p, $offset),
                        [{ ${shift} = C.constantBelow(${n}, 32).value_or(32);
                           return ${shift} < 32; }]),
                 (match (G_PTR_ADD $dst, $p, $sum),
                        [{ ${shift} = 0; return true; }])),
         [{ return isVectorLocal(C, ${dst}) &&
                   matchLocalOffset(C, ${c}, ${shift}, ${bias}) &&
                   addsOperands(C, *C.def(${sum})); }]),
  (apply [{ C.replace(${dst}, buildScaledSum(C, ${p}, ${x}, ${shift}, ${bias})); }])>;

def lds_integer_constant_to_offset : Rule<
  "inttoptr (x + c) => (inttoptr x) + c, for an LDS pointer",
  (defs root:$dst, int64_matchinfo:$bias),
  (match (G_ADD i32:$sum, $x, $c),
         (G_INTTOPTR $dst, $sum),
         [{ return isVectorLocal(C, ${dst}) &&
                   matchLocalOffset(C, ${c}, 0, ${bias}); }]),
  (apply (G_INTTOPTR GITypeOf<"$dst">:$base, $x),
         (G_PTR_ADD $dst, $base, $c))>;

// Past the 64 KiB that the offset field reaches, each access would have an add.
def far_lds_offset_to_base : Rule<
  "p + c => (p + far) + near, for an LDS pointer",
  (defs root:$dst, int64_matchinfo:$part),
  (match (G_PTR_ADD $dst, $p, i32:$c),
         [{ return isVectorLocal(C, ${dst}) && C.inVGPR(C.source(${p})) &&
                   matchFarLocalOffset(C, ${dst}, ${c}, ${part}); }]),
  (apply (Computed<[{ shareFarBase(C, ${p}, ${c}, ${part}) }]> GITypeOf<"$dst">:$base),
         (IConstant<[{ ${part} }]> i32:$near),
         (G_PTR_ADD $dst, $base, $near))>;

// The selector does not look through the copy or the cast of such a constant.
def constant_scratch_address_to_offset : Rule<
  "access (vgpr = c) => access c, in scratch memory through a buffer",
  (defs root:$access),
  (match (AnyOf<[G_LOAD, G_SEXTLOAD, G_ZEXTLOAD, G_STORE]> $value, $address):$access,
         [{ return isHiddenScratchOffset(C, ${address}); }]),
  (apply [{ C.setOperand(${address},
                         C.B.buildConstant(C.MRI.cloneVirtualRegister(${address}.getReg()),
                                           *C.constant(${address}))); }])>;

// Stock spends a register on each address. SelectionDAG does this too.
def constant_lds_address_to_offset : Rule<
  "access c => access (0 + c), in LDS",
  (defs root:$access, int64_matchinfo:$c),
  (match (AnyOf<[G_LOAD, G_SEXTLOAD, G_ZEXTLOAD, G_STORE]> $value, $address):$access,
         [{ return isVectorLocal(C, ${address}) &&
                   matchLocalOffset(C, ${address}, 0, ${c}) && ${c} &&
                   !isOffsetFromZero(C, ${address}); }]),
  (apply [{ C.setOperand(${address}, buildOffsetPointer(
                C, C.toVGPR(C.B.buildConstant(C.type(${address}), 0)), ${c})); }])>;

// si-load-store-opt pairs only accesses through one register, and runs before
// anything joins equal copies.
def repeated_lds_address_to_first : Rule<
  "ds (vgpr = s); ds (vgpr = s) => both through the first copy",
  (defs root:$access, register_matchinfo:$first),
  !con(!dag(match, [!dag(wip_match_opcode,
                         !instances<Instruction>("^DS_(READ|WRITE)_B(32|64)(_gfx9)?$"),
                         ?)], ["access"]),
       (match [{ return matchEarlierAddress(C, *${access}, ${first}); }])),
  (apply [{ C.setOperand(${access}->getOperand(${access}->getNumExplicitDefs()),
                         ${first}); }])>;

def local_addresses : GICombineGroup<[
  constant_lds_address_to_offset, constant_scratch_address_to_offset,
  lds_integer_constant_to_offset,
  lds_index_constant_to_offset, constant_lds_base_to_offset,
  inner_lds_offset_to_outer, far_lds_offset_to_base]>;
