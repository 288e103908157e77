// Loads shrink to the lanes that are used. A dead lane costs bandwidth and a
// register, and a wait when that register is reused before the load is done.
//
// These match an opcode, not a shape: there are hundreds of image intrinsics,
// and what decides is the whole function's use of the result.

def kept_matchinfo : GIDefMatchData<"KeptLanes">;

class NarrowingRule<string identity, dag load, string matcher, string applier>
  : Rule<
  identity,
  (defs root:$load, kept_matchinfo:$kept),
  !con(load,
       !dag(match, ["return " # matcher # "(C, *${load}, ${kept});"], ?)),
  !dag(apply, [applier # "(C, *${load}, ${kept});"], ?)>;

// Stock takes these for side effects, so it keeps them.
def unused_load_to_undef : Rule<
  "image or buffer load with no lane used => undef",
  (defs root:$load),
  !con(load_intrinsic, (match [{ return isUnusedLoad(C, *${load}); }])),
  (apply [{ replaceWithUndef(C, *${load}); }])>;

// SelectionDAG does this too, but within a block and not for D16.
def image_load_to_used_channels : NarrowingRule<
  "image load or sample, dmask => the same with only the used dmask bits",
  load_intrinsic, "matchUnusedChannels", "narrowImageLoad">;

def format_load_to_used_channels : NarrowingRule<
  "format or typed buffer load => the same without unused trailing channels",
  load_intrinsic, "matchUnusedFormatLanes", "narrowBufferLoad">;

// Each dword is checked against the buffer's range by itself, so the rest read
// what they read before.
def buffer_load_to_used_dwords : NarrowingRule<
  "raw, struct or scalar buffer load => the same without unused end dwords",
  load_intrinsic, "matchUnusedBufferDwords", "narrowBufferLoad">;

// The legalizer splits vector arithmetic, and the folds that follow can free a
// channel, such as one that is multiplied by zero.
def legal_image_load_to_used_channels : NarrowingRule<
  "image load or sample, dmask => the same with only the used dmask bits",
  (match (wip_match_opcode G_AMDGPU_INTRIN_IMAGE_LOAD):$load),
  "matchUnusedChannels", "narrowImageLoad">;

// A scalar buffer load has no 3-dword form before gfx12, but with a divergent
// offset it has become a vector load, which does.
def widened_buffer_load_to_three_dwords : NarrowingRule<
  "4-dword buffer load => 3-dword load, when the last dword is unused",
  (match (wip_match_opcode G_AMDGPU_BUFFER_LOAD):$load),
  "matchUnusedLastDword", "narrowBufferLoad">;

// SelectionDAG does this only when a single element is used.
def load_to_used_dwords : NarrowingRule<
  "load p => load (p + 4 * first used dword), up to the last used dword",
  (match (G_LOAD $dst, $pointer):$load),
  "matchUnusedLoadDwords", "narrowPlainLoad">;

def intrinsic_narrowing : GICombineGroup<[
  unused_load_to_undef, image_load_to_used_channels,
  format_load_to_used_channels, buffer_load_to_used_dwords]>;

def banked_narrowing : GICombineGroup<[
  legal_image_load_to_used_channels, widened_buffer_load_to_three_dwords,
  load_to_used_dwords]>;
