// amdgpu-prelegalizer-combiner takes any vector of truncated pieces of one
// unmerge for the truncation of the whole, in whatever order the pieces stand.
// It makes an unmerge of every shuffle. These rules leave it none to find, in a
// function that has a vector of narrower elements.
//
// The combine cannot be switched off instead. A release build's -disable-rule options
// take only numbers, which come from a file that LLVM does not install, and they hold
// for the whole process.

def shuffle_to_extracts : Workaround<
  "shuffle x, y => build_vector x[i], y[j], ...",
  Avoids<"CombinerHelper::matchUseVectorTruncate">,
  (defs root:$dst),
  (match (G_SHUFFLE_VECTOR $dst, $x, $y, $mask):$shuffle,
         [{ return mayBeTruncated(C, ${x}); }]),
  (apply [{ C.replace(${dst}, buildFromExtracts(C, *${shuffle})); }])>;

// A pattern cannot name a variable number of results.
def unmerge_to_extracts : Workaround<
  "a, b, ... = unmerge x => x[0], x[1], ...",
  Avoids<"CombinerHelper::matchUseVectorTruncate">,
  (defs root:$split),
  (match (wip_match_opcode G_UNMERGE_VALUES):$split,
         [{ return givesTruncatableLanes(C, *${split}); }]),
  (apply [{ replaceWithExtracts(C, *${split}); }])>;
