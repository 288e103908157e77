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
  "trunc (ext (trunc i) + s) => trunc i + trunc s",
  (defs root:$dst),
  (match (either (match (G_SHL $raised, $i, 32), (right_shift $again, $raised, 32)),
                 (match (G_AND $again, $i, 0xffffffff)),
                 (match (AnyOf<[G_SEXT, G_ZEXT]> $again, i32:$low),
                        (G_TRUNC $low, $i))),
         (Commuted<[G_ADD]> i64:$sum, $again, $s),
         (G_TRUNC i32:$dst, $sum),
         [{ return C.type(${i}) == S64 && isHighHalfUnread(C, ${sum}); }]),
  (apply (LowHalf<"i"> i32:$counter),
         (LowHalf<"s"> i32:$step),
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

def counter_sum_to_counter : Rule<
  "i + c => a counter from start + c, when nothing else reads i",
  (defs root:$dst, counter_matchinfo:$counter),
  (match (G_ADD i32:$dst, $i, $c),
         [{ return matchCounter(C, ${dst}, ${counter}); }],
         [{ return isOnlyReader(C, ${dst}, ${counter}); }]),
  (apply [{ replaceCounter(C, ${dst}, ${counter}); }])>;
}

def counters_pre_legalizer : GICombineGroup<[
  wide_phi_to_narrow, truncated_step_to_narrow]>;

def counters_post_legalizer : GICombineGroup<[
  counter_product_to_counter, counter_sum_to_counter]>;
