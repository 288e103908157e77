// Sums and products that stock can fuse once they are written otherwise.
// SelectionDAG does these too.

let DiffersInModel = true,
    Unproved = "the prover neither regroups a sum nor contracts one" in {
// The last product of a chain has no addend, and the last sum no product. Stock
// joins them only in a chain of two.
def addend_to_innermost_product : Rule<
  "(a * b + ... + c * d) + e => a * b + ... + (c * d + e), given reassoc and contract",
  (defs root:$dst, GIDefMatchData<"ProductChain">:$links),
  (match (either
           (match (Commuted<[G_FADD]> $dst, $chain, $e,
                                      (MIFlags FmReassoc, FmContract))),
           (match (G_FSUB $dst, $chain, $e, (MIFlags FmReassoc, FmContract)))),
         [{ return !C.def(${e}, TargetOpcode::G_FMUL) &&
                   matchProductChain(C, ${chain}, ${links}); }]),
  (apply [{ C.replace(${dst}, buildWithInnerAddend(C, ${links})); }])>;

// An infinite x would give a NaN where y is 0, and a sum of 0 may change its
// sign.
let Predicates = [Has<"Gfx9Insts">] in
def unit_offset_factor_to_fma : Rule<
  "(y + 1) * x => fma y, x, x; so too with other signs, given contract, ninf and nsz",
  (defs root:$dst),
  (match (Commuted<[G_FADD, G_FSUB]> $sum, $y, $one, (MIFlags FmContract)),
         (Commuted<[G_FMUL]> $dst, $sum, $x,
                             (MIFlags FmContract, FmNoInfs, FmNsz)),
         [{ return isUnitOfEitherSign(C, ${one}) && C.hasOneUse(${sum}); }]),
  (apply [{ C.replace(${dst}, buildDistributed(C, ${dst}, ${x}, ${y}, ${one})); }])>;
}

// As a product it fuses with the sum that reads it, or becomes the output
// modifier of the product that it reads.
def doubled_value_to_product : Rule<
  "x + x => x * 2, next to an operation that it can join",
  (defs root:$dst),
  (match (G_FADD $dst, $x, $y):$old,
         [{ return C.source(${x}) == C.source(${y}) &&
                   isCheaperAsProduct(C, *${old}); }]),
  (apply (FConstant<"2.0"> GITypeOf<"$dst">:$two),
         (G_FMUL $dst, $x, $two, (MIFlags $old)))>;

def float_sums : GICombineGroup<[
  doubled_value_to_product, addend_to_innermost_product,
  unit_offset_factor_to_fma]>;
