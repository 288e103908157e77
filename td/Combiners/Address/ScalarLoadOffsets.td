// The addresses of scalar loads: a base, an SGPR offset and an immediate.

def any_load : AnyOf<[G_LOAD, G_ZEXTLOAD, G_SEXTLOAD]>;

// Neither selector finds a constant behind an extension, a phi or a select.
// Before gfx9 the immediate would displace the SGPR offset.
def scalar_address_to_immediate : Rule<
  "load (p + c) => load (ptr_add p, c), for a uniform address",
  (defs root:$dst, part_matchinfo:$part),
  (match (any_load $dst, $address),
         [{ return matchScalarAddress(C, ${address}, ${part}); }]),
  (apply [{ applyScalarAddress(C, ${address}, ${part}); }])>;

// Stock widens a 32-bit address after all its adds, so that none can fold.
// SelectionDAG folds them.
def short_address_to_long : Rule<
  "load (p +nuw x +nuw c) => load (widen p + zext x + c), for a 32-bit p",
  (defs root:$dst, part_matchinfo:$part),
  (match (any_load $dst, $address),
         [{ return matchShortAddress(C, ${address}, ${part}); }]),
  (apply [{ applyShortAddress(C, ${address}, ${part}); }])>;

// The loads then do the add themselves, which saves s_add and s_addc. Other
// rules would turn zext (trunc x) back into x.
def small_offset_to_sgpr_offset : Rule<
  "ptr_add p, x => ptr_add p, (merge (low x), 0), when x fits 32 bits",
  (defs root:$address),
  (match (G_PTR_ADD $address, $base, $offset),
         [{ return C.inSGPR(${address}) && feedsOnlyScalarLoads(C, ${address}) &&
                   fitsSGPROffset(C, ${offset}); }]),
  (apply [{ auto Low = C.B.buildUnmerge(I32, ${offset}).getReg(0);
            auto Zero = C.B.buildConstant(I32, 0).getReg(0);
            C.setOperand(${offset}, C.B.buildMergeValues(I64, {Low, Zero})); }])>;
