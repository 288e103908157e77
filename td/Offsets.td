// Constants move from the offsets of buffer accesses and scalar loads into the
// instructions' own offset fields.

def part_matchinfo : GIDefMatchData<"ConstantPart">;

include "BufferOffsets.td"
include "Legalizer.td"
include "ScalarLoadOffsets.td"

def offsets_pre_legalizer : GICombineGroup<[
  buffer_offsets, scalar_address_to_immediate, short_address_to_long]>;
def offsets_post_legalizer : GICombineGroup<[
  empty_hint_to_source, wrapping_offset_to_opaque]>;
def offsets_post_regbank : GICombineGroup<[
  small_offset_to_sgpr_offset, misaligned_offset_to_opaque]>;
