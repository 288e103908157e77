// The rules that run with only one LLVM.

class OnlyIn<int major, NamedRewrite rule> {
  string Name = rule.Name;
  int Number = major;
  // A table has no field of type int.
  bits<8> Major = major;
}

def VersionTable : GenericTable {
  let FilterClass = "OnlyIn";
  let CppTypeName = "VersionRow";
  let Fields = ["Name", "Major"];
}

// The faults and intrinsics that are new in LLVM 23.
foreach rule = [
  absolute_dot_addend_to_opaque, bankless_constant_to_sgpr, call_work_to_outside,
  defined_buffer_load_to_plain, half_ray_to_float_ray, inherited_flags_to_none,
  last_active_to_selects, masked_bit_move_to_steps, masked_division_to_plain,
  permuting_reduction_to_loop, scalar_bit_source_to_word,
  scalar_mask_to_low_bit, short_packed_rounding_to_long_form,
  unmapped_operation_to_old_banks, variable_splice_to_elements] in
  def : OnlyIn<23, rule>;

// These rest on operands that LLVM 23 has changed, or on a selector that does
// not know bfloat.
foreach rule = [
  bfloat_intrinsic_to_instruction, rounding_product_to_instruction,
  unmapped_bfloat_product_to_mapped, vector_splice_to_elements] in
  def : OnlyIn<22, rule>;

// These serve regbankselect.
foreach rule = [
  accumulator_input_to_vector, assembly_input_to_sgpr,
  async_lds_address_to_vector, boolean_phi_to_lane_mask,
  call_results_to_adjacent, divergent_phi_to_vgpr, edge_mask_to_definition,
  hint_to_copied_hint, inserted_element_to_copy, loop_exit_value_to_vgpr,
  uniform_chain_to_sgpr, uniform_phi_to_sgpr, whole_wave_lane_to_sgpr,
  wide_element_index_to_opaque] in
  def : OnlyIn<22, rule>;

// amdgpu-regbanklegalize makes a uniform compare scalar itself, and the planner
// marks no mask for it.
foreach rule = [scalar_mask_compare_to_scalar, uniform_mask_to_scc] in
  def : OnlyIn<22, rule>;

// LLVM 23 has no attribute that rules out NaNs.
def : OnlyIn<22, extreme_of_numbers_to_flagged>;

// LLVM 23 marks each of these opcodes as convergent.
def : OnlyIn<22, lane_reader_to_pinned>;

// LLVM 23 has their fixes, and compiles their inputs without them.
foreach rule = [
  counting_reduction_input_to_opaque, first_extreme_input_to_opaque,
  inverted_entry_mask_to_whole_wave, looped_spill_register_to_entry,
  short_argument_range_to_none, short_signed_byte_to_extract,
  weak_buffer_exchange_to_strong, wide_mul24_to_multiply,
  widened_division_to_magnitudes] in
  def : OnlyIn<22, rule>;

// LLVM 23 lowers these itself.
foreach rule = [
  fold_barrier_to_source, foreign_pointer_to_integer, inline_fill_to_fill,
  modf_to_trunc, rounding_change_to_table, rounding_query_to_table,
  wide_division_to_shifts, written_register_to_first_lane] in
  def : OnlyIn<22, rule>;
