// The counters of loops: phis that start at one value and add another each time.

// `for (int i = get_global_id(0); ...; i += get_global_size(0))` gets a counter
// of 64 bits, which also hides it from loop-reduce.
let Unproved = "control flow" in
def wide_phi_to_narrow : Rule<
  "phi64 x, y => anyext (phi32 (trunc x), (trunc y)), when the high half is unread",
  (defs root:$dst),
  (match (G_PHI i64:$dst, GIVariadic<1, 0>:$inputs):$phi,
         [{ return isHighHalfUnread(C, ${dst}); }]),
  (apply [{ C.replace(${dst}, buildNarrowPhi(C, *${phi})); }])>;

// The step of such a counter, which extends it again first.
def truncated_step_to_narrow : Rule<
  "trunc (ext i + s) => i + trunc s",
  (defs root:$dst),
  (match (either (match (G_SHL $raised, $i, 32), (right_shift $again, $raised, 32),
                        (apply (LowHalf<"i"> i32:$counter))),
                 (match (AnyOf<[G_SEXT, G_ZEXT]> $again, i32:$counter))),
         (Commuted<[G_ADD]> i64:$sum, $again, $s),
         (G_TRUNC i32:$dst, $sum),
         [{ return isHighHalfUnread(C, ${sum}); }]),
  (apply (LowHalf<"s"> i32:$step),
         (G_ADD $dst, $counter, $step))>;

def counter_matchinfo : GIDefMatchData<"Counter">;

let Unproved = "it needs induction over the trips of a loop" in {
def counter_product_to_counter : Rule<
  "(i + c) * k => a counter from (start + c) * k by step * k",
  (defs root:$dst, counter_matchinfo:$counter),
  (match (Commuted<[G_MUL]> i32:$dst, $i, $k),
         [{ return matchCounter(C, ${i}, ${counter}) &&
                   isInvariant(C, ${k}, ${counter}); }],
         [{ return isCheaperAsCounter(C, ${dst}, ${counter}); }]),
  (apply [{ C.replace(${dst}, buildCounter(C, ${counter}, ${k})); }])>;

// The lanes keep their offsets, and the scalar unit moves the base for all.
let Predicates = [Has<"FlatGlobalInsts">] in
def advancing_address_to_base : Rule<
  "a pointer from s + v by t => (a pointer from s by t) + v, when v has at most 32 bits",
  (defs root:$dst, counter_matchinfo:$counter),
  (match (G_PHI $dst, GIVariadic<1, 0>:$inputs),
         [{ return matchAdvancingAddress(C, ${dst}, ${counter}); }],
         [{ return isCheaperInBase(C, ${counter}); }]),
  (apply [{ C.replace(${dst}, buildAdvancingBase(C, ${counter})); }])>;

def counter_sum_to_counter : Rule<
  "i + c => a counter from start + c, when nothing else reads i",
  (defs root:$dst, counter_matchinfo:$counter),
  (match (G_ADD i32:$dst, $i, $c),
         [{ return matchCounter(C, ${dst}, ${counter}); }],
         [{ return isOnlyReader(C, ${dst}, ${counter}); }]),
  (apply [{ replaceCounter(C, ${dst}, ${counter}); }])>;
}

def counters_pre_legalizer : GICombineGroup<[
  wide_phi_to_narrow, truncated_step_to_narrow, advancing_address_to_base]>;

def counters_post_legalizer : GICombineGroup<[
  counter_product_to_counter, counter_sum_to_counter]>;
