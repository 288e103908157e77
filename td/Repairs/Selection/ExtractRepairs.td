// Bitfield extracts that RegBankSelect or the selector gets wrong.

// The intrinsics count the width modulo 32, as the vector instruction does.
// Stock hands the scalar instruction seven bits of it.
def extract_width_to_masked_width : Workaround<
  "amdgcn.bfe x, n, w => amdgcn.bfe x, n, w & 31",
  Avoids<"AMDGPURegisterBankInfo::applyMappingBFE", [220911]>,
  (defs root:$dst),
  (match (either (match (int_amdgcn_ubfe i32:$dst, $x, $n, $w)),
                 (match (int_amdgcn_sbfe i32:$dst, $x, $n, $w))),
         [{ return C.Facts.unsignedBits(${w}) > 5; }]),
  (apply [{ C.setOperand(${w},
                         C.B.buildAnd(I32, ${w}, C.B.buildConstant(I32, 31))); }])>;

// On both units stock takes the sign from the low half.
def wide_sign_extension_to_high_half : Workaround<
  "sext_inreg x, w => (low x, sext_inreg (high x), w - 32), for w > 32",
  Avoids<"AMDGPURegisterBankInfo::applyMappingImpl">,
  (defs root:$dst),
  (match (G_SEXT_INREG i64:$dst, $x, $w),
         [{ return ${w}.getImm() > 32; }]),
  (apply [{ C.replace(${dst}, buildHighSignExtension(C, ${x}, ${w}.getImm())); }])>;

// Stock selects these to a 32-bit extract of width 32, which gives 0.
def whole_register_extract_to_shift : Workaround<
  "bfx x, n, w => ext (trunc (x >> n)), when w is 32 or the size",
  Avoids<"AMDGPURegisterBankInfo::applyMappingBFE", [215457, 220653, 220911]>,
  (defs root:$dst),
  (match (extract $dst, $x, $n, $w),
         [{ return fillsWholeRegisters(C, ${dst}, ${w}); }]),
  (apply [{ C.replace(${dst}, buildExtractAsShift(C, ${dst})); }])>;

// Bank selection leaves the result undefined for a variable width, and gives 0
// for 32.
def wide_extract_call_to_shifts : Workaround<
  "amdgcn.bfe.i64 x, n, w => ext ((x >> n) & (2^w - 1))",
  Avoids<"AMDGPURegisterBankInfo::applyMappingBFE", [215457, 217461, 220911]>,
  (defs root:$dst),
  (match (either (match (int_amdgcn_ubfe i64:$dst, $x, $n, $w):$call),
                 (match (int_amdgcn_sbfe i64:$dst, $x, $n, $w):$call)),
         [{ return C.constantBelow(${w}, 64).value_or(0) % 32 == 0; }]),
  (apply [{ C.replace(${dst}, buildWideExtract(C, cast<GIntrinsic>(*${call}))); }])>;
