; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s --check-prefixes=GFX900
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s --check-prefixes=GFX942

define i64 @seconds(i64 %x) {
; GFX900-LABEL: {{^}}seconds:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_mov_b32 s4, 0x26d694b3
; GFX900-NEXT: v_mul_hi_u32 v3, v0, s4
; GFX900-NEXT: v_mov_b32_e32 v4, 0
; GFX900-NEXT: s_mov_b32 s6, 0x112e0be8
; GFX900-NEXT: v_mov_b32_e32 v6, v4
; GFX900-NEXT: v_mad_u64_u32 v[2:3], s[4:5], v1, s4, v[3:4]
; GFX900-NEXT: v_mov_b32_e32 v5, v2
; GFX900-NEXT: v_mad_u64_u32 v[5:6], s[4:5], v0, s6, v[5:6]
; GFX900-NEXT: v_mad_u64_u32 v[2:3], s[4:5], v1, s6, v[3:4]
; GFX900-NEXT: v_ashrrev_i32_e32 v1, 31, v1
; GFX900-NEXT: v_add_co_u32_e32 v0, vcc, v2, v6
; GFX900-NEXT: v_addc_co_u32_e32 v2, vcc, 0, v3, vcc
; GFX900-NEXT: v_and_b32_e32 v3, 0xdd296b4d, v1
; GFX900-NEXT: v_and_b32_e32 v1, 0xeed1f417, v1
; GFX900-NEXT: v_add_co_u32_e32 v0, vcc, v0, v3
; GFX900-NEXT: v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
; GFX900-NEXT: v_ashrrev_i64 v[0:1], 26, v[0:1]
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}seconds:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_mov_b32 s0, 0x26d694b3
; GFX942-NEXT: v_mul_hi_u32 v2, v0, s0
; GFX942-NEXT: v_mov_b32_e32 v3, 0
; GFX942-NEXT: v_mad_u64_u32 v[4:5], s[0:1], v1, s0, v[2:3]
; GFX942-NEXT: s_mov_b32 s2, 0x112e0be8
; GFX942-NEXT: v_mov_b32_e32 v2, v5
; GFX942-NEXT: v_mov_b32_e32 v5, v3
; GFX942-NEXT: v_mad_u64_u32 v[4:5], s[0:1], v0, s2, v[4:5]
; GFX942-NEXT: v_mad_u64_u32 v[6:7], s[0:1], v1, s2, v[2:3]
; GFX942-NEXT: v_mov_b32_e32 v2, v5
; GFX942-NEXT: v_ashrrev_i32_e32 v1, 31, v1
; GFX942-NEXT: v_lshl_add_u64 v[2:3], v[6:7], 0, v[2:3]
; GFX942-NEXT: v_and_b32_e32 v0, 0xdd296b4d, v1
; GFX942-NEXT: v_and_b32_e32 v1, 0xeed1f417, v1
; GFX942-NEXT: v_lshl_add_u64 v[0:1], v[2:3], 0, v[0:1]
; GFX942-NEXT: v_ashrrev_i64 v[0:1], 26, v[0:1]
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = sdiv i64 %x, 1000000000
  ret i64 %r
}

define i64 @negative_divisor(i64 %x) {
; GFX900-LABEL: {{^}}negative_divisor:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_mov_b32 s4, 0x88888889
; GFX900-NEXT: v_mul_hi_u32 v3, v0, s4
; GFX900-NEXT: v_mov_b32_e32 v4, 0
; GFX900-NEXT: s_mov_b32 s6, 0x88888888
; GFX900-NEXT: v_mov_b32_e32 v6, v4
; GFX900-NEXT: v_mad_u64_u32 v[2:3], s[4:5], v1, s4, v[3:4]
; GFX900-NEXT: v_mov_b32_e32 v5, v2
; GFX900-NEXT: v_mad_u64_u32 v[5:6], s[4:5], v0, s6, v[5:6]
; GFX900-NEXT: v_mad_u64_u32 v[2:3], s[4:5], v1, s6, v[3:4]
; GFX900-NEXT: v_ashrrev_i32_e32 v1, 31, v1
; GFX900-NEXT: v_add_co_u32_e32 v0, vcc, v2, v6
; GFX900-NEXT: v_addc_co_u32_e32 v2, vcc, 0, v3, vcc
; GFX900-NEXT: v_and_b32_e32 v3, 0x7777777f, v1
; GFX900-NEXT: v_and_b32_e32 v1, 0x77777777, v1
; GFX900-NEXT: v_add_co_u32_e32 v0, vcc, v0, v3
; GFX900-NEXT: v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
; GFX900-NEXT: v_ashrrev_i64 v[0:1], 3, v[0:1]
; GFX900-NEXT: v_sub_co_u32_e32 v0, vcc, 0, v0
; GFX900-NEXT: v_subb_co_u32_e32 v1, vcc, 0, v1, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}negative_divisor:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_mov_b32 s0, 0x88888889
; GFX942-NEXT: v_mul_hi_u32 v2, v0, s0
; GFX942-NEXT: v_mov_b32_e32 v3, 0
; GFX942-NEXT: v_mad_u64_u32 v[4:5], s[0:1], v1, s0, v[2:3]
; GFX942-NEXT: s_mov_b32 s2, 0x88888888
; GFX942-NEXT: v_mov_b32_e32 v2, v5
; GFX942-NEXT: v_mov_b32_e32 v5, v3
; GFX942-NEXT: v_mad_u64_u32 v[4:5], s[0:1], v0, s2, v[4:5]
; GFX942-NEXT: v_mad_u64_u32 v[6:7], s[0:1], v1, s2, v[2:3]
; GFX942-NEXT: v_mov_b32_e32 v2, v5
; GFX942-NEXT: v_ashrrev_i32_e32 v1, 31, v1
; GFX942-NEXT: v_lshl_add_u64 v[2:3], v[6:7], 0, v[2:3]
; GFX942-NEXT: v_and_b32_e32 v0, 0x7777777f, v1
; GFX942-NEXT: v_and_b32_e32 v1, 0x77777777, v1
; GFX942-NEXT: v_lshl_add_u64 v[0:1], v[2:3], 0, v[0:1]
; GFX942-NEXT: v_ashrrev_i64 v[0:1], 3, v[0:1]
; GFX942-NEXT: v_sub_co_u32_e32 v0, vcc, 0, v0
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_subb_co_u32_e32 v1, vcc, 0, v1, vcc
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = sdiv i64 %x, -15
  ret i64 %r
}

define i64 @uniform_remainder(i64 inreg %x) {
; GFX900-LABEL: {{^}}uniform_remainder:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_mul_hi_u32 s4, s16, 0x24924925
; GFX900-NEXT: s_mul_i32 s5, s17, 0x24924925
; GFX900-NEXT: s_mul_hi_u32 s6, s17, 0x24924925
; GFX900-NEXT: s_add_u32 s4, s5, s4
; GFX900-NEXT: s_addc_u32 s5, s6, 0
; GFX900-NEXT: s_mul_i32 s6, s16, 0x49249249
; GFX900-NEXT: s_mul_hi_u32 s7, s16, 0x49249249
; GFX900-NEXT: s_add_u32 s4, s6, s4
; GFX900-NEXT: s_addc_u32 s4, s7, 0
; GFX900-NEXT: s_mul_i32 s6, s17, 0x49249249
; GFX900-NEXT: s_mul_hi_u32 s7, s17, 0x49249249
; GFX900-NEXT: s_add_u32 s5, s6, s5
; GFX900-NEXT: s_addc_u32 s6, s7, 0
; GFX900-NEXT: s_add_u32 s4, s5, s4
; GFX900-NEXT: s_addc_u32 s5, s6, 0
; GFX900-NEXT: s_ashr_i32 s6, s17, 31
; GFX900-NEXT: s_and_b32 s7, s6, 0xdb6db6dd
; GFX900-NEXT: s_and_b32 s6, s6, 0xb6db6db6
; GFX900-NEXT: s_add_u32 s4, s4, s7
; GFX900-NEXT: s_addc_u32 s5, s5, s6
; GFX900-NEXT: s_ashr_i64 s[4:5], s[4:5], 1
; GFX900-NEXT: s_mul_i32 s6, s4, 7
; GFX900-NEXT: s_mul_hi_u32 s4, s4, 7
; GFX900-NEXT: s_mul_i32 s5, s5, 7
; GFX900-NEXT: s_add_i32 s5, s5, s4
; GFX900-NEXT: s_sub_u32 s4, s16, s6
; GFX900-NEXT: s_subb_u32 s5, s17, s5
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: v_mov_b32_e32 v1, s5
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}uniform_remainder:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_mul_hi_u32 s2, s0, 0x24924925
; GFX942-NEXT: s_mul_i32 s3, s1, 0x24924925
; GFX942-NEXT: s_mul_hi_u32 s4, s1, 0x24924925
; GFX942-NEXT: s_add_u32 s2, s3, s2
; GFX942-NEXT: s_addc_u32 s3, s4, 0
; GFX942-NEXT: s_mul_i32 s4, s0, 0x49249249
; GFX942-NEXT: s_mul_hi_u32 s5, s0, 0x49249249
; GFX942-NEXT: s_add_u32 s2, s4, s2
; GFX942-NEXT: s_addc_u32 s2, s5, 0
; GFX942-NEXT: s_mul_i32 s4, s1, 0x49249249
; GFX942-NEXT: s_mul_hi_u32 s5, s1, 0x49249249
; GFX942-NEXT: s_add_u32 s3, s4, s3
; GFX942-NEXT: s_addc_u32 s4, s5, 0
; GFX942-NEXT: s_add_u32 s2, s3, s2
; GFX942-NEXT: s_addc_u32 s3, s4, 0
; GFX942-NEXT: s_ashr_i32 s4, s1, 31
; GFX942-NEXT: s_and_b32 s5, s4, 0xdb6db6dd
; GFX942-NEXT: s_and_b32 s4, s4, 0xb6db6db6
; GFX942-NEXT: s_add_u32 s2, s2, s5
; GFX942-NEXT: s_addc_u32 s3, s3, s4
; GFX942-NEXT: s_ashr_i64 s[2:3], s[2:3], 1
; GFX942-NEXT: s_mul_i32 s4, s2, 7
; GFX942-NEXT: s_mul_hi_u32 s2, s2, 7
; GFX942-NEXT: s_mul_i32 s3, s3, 7
; GFX942-NEXT: s_add_i32 s2, s2, s3
; GFX942-NEXT: s_sub_u32 s0, s0, s4
; GFX942-NEXT: s_subb_u32 s1, s1, s2
; GFX942-NEXT: v_mov_b32_e32 v0, s0
; GFX942-NEXT: v_mov_b32_e32 v1, s1
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = srem i64 %x, -7
  ret i64 %r
}

define i64 @remainder_by_power(i64 %x) {
; GFX900-LABEL: {{^}}remainder_by_power:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_ashrrev_i32_e32 v2, 31, v1
; GFX900-NEXT: v_and_b32_e32 v2, 0xfff, v2
; GFX900-NEXT: v_add_co_u32_e32 v2, vcc, v0, v2
; GFX900-NEXT: v_addc_co_u32_e32 v3, vcc, 0, v1, vcc
; GFX900-NEXT: v_and_b32_e32 v2, 0xfffff000, v2
; GFX900-NEXT: v_sub_co_u32_e32 v0, vcc, v0, v2
; GFX900-NEXT: v_subb_co_u32_e32 v1, vcc, v1, v3, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}remainder_by_power:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_ashrrev_i32_e32 v2, 31, v1
; GFX942-NEXT: v_and_b32_e32 v2, 0xfff, v2
; GFX942-NEXT: v_mov_b32_e32 v3, 0
; GFX942-NEXT: v_lshl_add_u64 v[2:3], v[0:1], 0, v[2:3]
; GFX942-NEXT: v_and_b32_e32 v2, 0xfffff000, v2
; GFX942-NEXT: v_sub_co_u32_e32 v0, vcc, v0, v2
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_subb_co_u32_e32 v1, vcc, v1, v3, vcc
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = srem i64 %x, 4096
  ret i64 %r
}

define i32 @positive_dividend(i32 %x) {
; GFX900-LABEL: {{^}}positive_dividend:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshrrev_b32_e32 v0, 1, v0
; GFX900-NEXT: s_mov_b32 s4, 0x92492493
; GFX900-NEXT: v_mul_hi_u32 v0, v0, s4
; GFX900-NEXT: v_lshrrev_b32_e32 v0, 2, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}positive_dividend:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_lshrrev_b32_e32 v0, 1, v0
; GFX942-NEXT: s_mov_b32 s0, 0x92492493
; GFX942-NEXT: v_mul_hi_u32 v0, v0, s0
; GFX942-NEXT: v_lshrrev_b32_e32 v0, 2, v0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %h = lshr i32 %x, 1
  %r = sdiv i32 %h, 7
  ret i32 %r
}

define i16 @halved(i16 %x) {
; GFX900-LABEL: {{^}}halved:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshrrev_b16_e32 v1, 15, v0
; GFX900-NEXT: v_add_u16_e32 v0, v0, v1
; GFX900-NEXT: v_ashrrev_i16_e32 v0, 1, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}halved:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_lshrrev_b16_e32 v1, 15, v0
; GFX942-NEXT: v_add_u16_e32 v0, v0, v1
; GFX942-NEXT: v_ashrrev_i16_e32 v0, 1, v0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = sdiv i16 %x, 2
  ret i16 %r
}

define i16 @short_quotient(i16 %x) {
; GFX900-LABEL: {{^}}short_quotient:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_movk_i32 s4, 0xb6db
; GFX900-NEXT: v_mul_i32_i24_sdwa v0, sext(v0), s4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; GFX900-NEXT: v_ashrrev_i32_e32 v1, 17, v0
; GFX900-NEXT: v_lshrrev_b32_e32 v0, 31, v0
; GFX900-NEXT: v_add_u32_e32 v0, v1, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}short_quotient:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_movk_i32 s0, 0xb6db
; GFX942-NEXT: v_mul_i32_i24_sdwa v0, sext(v0), s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; GFX942-NEXT: v_ashrrev_i32_e32 v1, 17, v0
; GFX942-NEXT: v_lshrrev_b32_e32 v0, 31, v0
; GFX942-NEXT: v_add_u32_e32 v0, v1, v0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = sdiv i16 %x, -7
  ret i16 %r
}

define i48 @odd_remainder(i48 %x) {
; GFX900-LABEL: {{^}}odd_remainder:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_mov_b32 s4, 0xe353f7cf
; GFX900-NEXT: v_mul_hi_u32 v2, v0, s4
; GFX900-NEXT: v_bfe_i32 v6, v1, 0, 16
; GFX900-NEXT: v_mov_b32_e32 v3, 0
; GFX900-NEXT: s_mov_b32 s6, 0x20c49ba5
; GFX900-NEXT: v_mad_u64_u32 v[1:2], s[4:5], v6, s4, v[2:3]
; GFX900-NEXT: v_mov_b32_e32 v5, v3
; GFX900-NEXT: v_mov_b32_e32 v4, v1
; GFX900-NEXT: v_mad_u64_u32 v[4:5], s[4:5], v0, s6, v[4:5]
; GFX900-NEXT: v_mad_u64_u32 v[1:2], s[4:5], v6, s6, v[2:3]
; GFX900-NEXT: v_ashrrev_i32_e32 v3, 31, v6
; GFX900-NEXT: v_and_b32_e32 v4, 0x1cac08b1, v3
; GFX900-NEXT: v_add_co_u32_e32 v1, vcc, v1, v5
; GFX900-NEXT: v_addc_co_u32_e32 v2, vcc, 0, v2, vcc
; GFX900-NEXT: v_and_b32_e32 v3, 0xdf3b645a, v3
; GFX900-NEXT: v_add_co_u32_e32 v1, vcc, v1, v4
; GFX900-NEXT: v_addc_co_u32_e32 v2, vcc, v2, v3, vcc
; GFX900-NEXT: v_ashrrev_i64 v[2:3], 7, v[1:2]
; GFX900-NEXT: s_movk_i32 s6, 0x3e8
; GFX900-NEXT: v_mad_u64_u32 v[1:2], s[4:5], v2, s6, 0
; GFX900-NEXT: v_mad_u64_u32 v[2:3], s[4:5], v3, s6, v[2:3]
; GFX900-NEXT: v_sub_co_u32_e32 v0, vcc, v0, v1
; GFX900-NEXT: v_subb_co_u32_e32 v1, vcc, v6, v2, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}odd_remainder:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_mov_b32 s0, 0xe353f7cf
; GFX942-NEXT: v_bfe_i32 v1, v1, 0, 16
; GFX942-NEXT: v_mul_hi_u32 v2, v0, s0
; GFX942-NEXT: v_mov_b32_e32 v3, 0
; GFX942-NEXT: v_mad_u64_u32 v[4:5], s[0:1], v1, s0, v[2:3]
; GFX942-NEXT: s_mov_b32 s2, 0x20c49ba5
; GFX942-NEXT: v_mov_b32_e32 v2, v5
; GFX942-NEXT: v_mov_b32_e32 v5, v3
; GFX942-NEXT: v_mad_u64_u32 v[4:5], s[0:1], v0, s2, v[4:5]
; GFX942-NEXT: v_mad_u64_u32 v[6:7], s[0:1], v1, s2, v[2:3]
; GFX942-NEXT: v_mov_b32_e32 v2, v5
; GFX942-NEXT: v_ashrrev_i32_e32 v5, 31, v1
; GFX942-NEXT: v_lshl_add_u64 v[2:3], v[6:7], 0, v[2:3]
; GFX942-NEXT: v_and_b32_e32 v4, 0x1cac08b1, v5
; GFX942-NEXT: v_and_b32_e32 v5, 0xdf3b645a, v5
; GFX942-NEXT: v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
; GFX942-NEXT: v_ashrrev_i64 v[2:3], 7, v[2:3]
; GFX942-NEXT: s_movk_i32 s2, 0x3e8
; GFX942-NEXT: v_mad_u64_u32 v[4:5], s[0:1], v2, s2, 0
; GFX942-NEXT: v_mov_b32_e32 v2, v5
; GFX942-NEXT: v_mad_u64_u32 v[2:3], s[0:1], v3, s2, v[2:3]
; GFX942-NEXT: v_sub_co_u32_e32 v0, vcc, v0, v4
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_subb_co_u32_e32 v1, vcc, v1, v2, vcc
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = srem i48 %x, 1000
  ret i48 %r
}

define i32 @shifted_divisor(i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}shifted_divisor:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v1, 15, v1
; GFX900-NEXT: v_add_u32_e32 v1, 2, v1
; GFX900-NEXT: v_lshrrev_b32_e32 v0, v1, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}shifted_divisor:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_and_b32_e32 v1, 15, v1
; GFX942-NEXT: v_add_u32_e32 v1, 2, v1
; GFX942-NEXT: v_lshrrev_b32_e32 v0, v1, v0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %n = and i32 %y, 15
  %d = shl i32 4, %n
  %r = udiv i32 %x, %d
  ret i32 %r
}

define i32 @uniform_signed_divisor(i32 inreg %x, i32 inreg %y) {
; GFX900-LABEL: {{^}}uniform_signed_divisor:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_and_b32 s4, s17, 19
; GFX900-NEXT: s_lshl_b32 s4, 0x1000, s4
; GFX900-NEXT: s_abs_i32 s5, s4
; GFX900-NEXT: v_cvt_f32_u32_e32 v0, s5
; GFX900-NEXT: s_sub_i32 s7, 0, s5
; GFX900-NEXT: s_abs_i32 s6, s16
; GFX900-NEXT: v_rcp_iflag_f32_e32 v0, v0
; GFX900-NEXT: v_mul_f32_e32 v0, 0x4f7ffffe, v0
; GFX900-NEXT: v_cvt_u32_f32_e32 v0, v0
; GFX900-NEXT: v_readfirstlane_b32 s8, v0
; GFX900-NEXT: s_mul_i32 s7, s7, s8
; GFX900-NEXT: s_mul_hi_u32 s7, s8, s7
; GFX900-NEXT: s_add_i32 s8, s8, s7
; GFX900-NEXT: s_mul_hi_u32 s7, s6, s8
; GFX900-NEXT: s_mul_i32 s8, s7, s5
; GFX900-NEXT: s_sub_i32 s6, s6, s8
; GFX900-NEXT: s_add_i32 s9, s7, 1
; GFX900-NEXT: s_sub_i32 s8, s6, s5
; GFX900-NEXT: s_cmp_ge_u32 s6, s5
; GFX900-NEXT: s_cselect_b32 s7, s9, s7
; GFX900-NEXT: s_cselect_b32 s6, s8, s6
; GFX900-NEXT: s_add_i32 s8, s7, 1
; GFX900-NEXT: s_cmp_ge_u32 s6, s5
; GFX900-NEXT: s_cselect_b32 s5, s8, s7
; GFX900-NEXT: s_xor_b32 s4, s16, s4
; GFX900-NEXT: s_ashr_i32 s4, s4, 31
; GFX900-NEXT: s_xor_b32 s5, s5, s4
; GFX900-NEXT: s_sub_i32 s4, s5, s4
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}uniform_signed_divisor:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_and_b32 s1, s1, 19
; GFX942-NEXT: s_lshl_b32 s1, 0x1000, s1
; GFX942-NEXT: s_abs_i32 s2, s1
; GFX942-NEXT: v_cvt_f32_u32_e32 v0, s2
; GFX942-NEXT: s_sub_i32 s4, 0, s2
; GFX942-NEXT: s_abs_i32 s3, s0
; GFX942-NEXT: v_rcp_iflag_f32_e32 v0, v0
; GFX942-NEXT: s_nop 0
; GFX942-NEXT: v_mul_f32_e32 v0, 0x4f7ffffe, v0
; GFX942-NEXT: v_cvt_u32_f32_e32 v0, v0
; GFX942-NEXT: s_nop 0
; GFX942-NEXT: v_readfirstlane_b32 s5, v0
; GFX942-NEXT: s_mul_i32 s4, s4, s5
; GFX942-NEXT: s_mul_hi_u32 s4, s5, s4
; GFX942-NEXT: s_add_i32 s5, s5, s4
; GFX942-NEXT: s_mul_hi_u32 s4, s3, s5
; GFX942-NEXT: s_mul_i32 s5, s4, s2
; GFX942-NEXT: s_sub_i32 s3, s3, s5
; GFX942-NEXT: s_add_i32 s6, s4, 1
; GFX942-NEXT: s_sub_i32 s5, s3, s2
; GFX942-NEXT: s_cmp_ge_u32 s3, s2
; GFX942-NEXT: s_cselect_b32 s4, s6, s4
; GFX942-NEXT: s_cselect_b32 s3, s5, s3
; GFX942-NEXT: s_add_i32 s5, s4, 1
; GFX942-NEXT: s_cmp_ge_u32 s3, s2
; GFX942-NEXT: s_cselect_b32 s2, s5, s4
; GFX942-NEXT: s_xor_b32 s0, s0, s1
; GFX942-NEXT: s_ashr_i32 s0, s0, 31
; GFX942-NEXT: s_xor_b32 s1, s2, s0
; GFX942-NEXT: s_sub_i32 s0, s1, s0
; GFX942-NEXT: v_mov_b32_e32 v0, s0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %n = and i32 %y, 19
  %d = shl i32 4096, %n
  %r = sdiv i32 %x, %d
  ret i32 %r
}

define i32 @correction_step(i32 %x, i32 inreg %d) {
; GFX900-LABEL: {{^}}correction_step:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_subrev_u32_e32 v1, s16, v0
; GFX900-NEXT: v_min_u32_e32 v0, v0, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}correction_step:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_subrev_u32_e32 v1, s0, v0
; GFX942-NEXT: v_min_u32_e32 v0, v0, v1
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %small = icmp ult i32 %x, %d
  %step = select i1 %small, i32 0, i32 %d
  %r = sub i32 %x, %step
  ret i32 %r
}

define i32 @constant_step(i32 %x) {
; GFX900-LABEL: {{^}}constant_step:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_add_u32_e32 v1, -10, v0
; GFX900-NEXT: v_min_u32_e32 v0, v0, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}constant_step:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_add_u32_e32 v1, -10, v0
; GFX942-NEXT: v_min_u32_e32 v0, v0, v1
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %large = icmp ugt i32 %x, 9
  %less = add i32 %x, -10
  %r = select i1 %large, i32 %less, i32 %x
  ret i32 %r
}

define i32 @small_high_product(i32 %x) {
; GFX900-LABEL: {{^}}small_high_product:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshrrev_b32_e32 v0, 8, v0
; GFX900-NEXT: v_mul_hi_u32_u24_e32 v0, 0xb31159, v0
; GFX900-NEXT: v_lshrrev_b32_e32 v0, 6, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}small_high_product:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_lshrrev_b32_e32 v0, 8, v0
; GFX942-NEXT: v_mul_hi_u32_u24_e32 v0, 0xb31159, v0
; GFX942-NEXT: v_lshrrev_b32_e32 v0, 6, v0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %h = lshr i32 %x, 8
  %r = udiv i32 %h, 23423
  ret i32 %r
}

define i24 @odd_funnel_left(i24 %x, i24 %y, i24 %n) {
; GFX900-LABEL: {{^}}odd_funnel_left:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v3, v0
; GFX900-NEXT: v_and_b32_e32 v0, 0xffffff, v2
; GFX900-NEXT: s_mov_b32 s4, 0xaaaaaab
; GFX900-NEXT: v_mul_hi_u32 v2, v0, s4
; GFX900-NEXT: v_mul_u32_u24_e32 v2, 24, v2
; GFX900-NEXT: v_sub_u32_e32 v0, v0, v2
; GFX900-NEXT: v_lshlrev_b32_e32 v2, 8, v1
; GFX900-NEXT: v_lshlrev_b64 v[0:1], v0, v[2:3]
; GFX900-NEXT: v_mov_b32_e32 v0, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}odd_funnel_left:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v3, v0
; GFX942-NEXT: v_and_b32_e32 v0, 0xffffff, v2
; GFX942-NEXT: s_mov_b32 s0, 0xaaaaaab
; GFX942-NEXT: v_mul_hi_u32 v2, v0, s0
; GFX942-NEXT: v_mul_u32_u24_e32 v2, 24, v2
; GFX942-NEXT: v_sub_u32_e32 v0, v0, v2
; GFX942-NEXT: v_lshlrev_b32_e32 v2, 8, v1
; GFX942-NEXT: v_lshlrev_b64 v[0:1], v0, v[2:3]
; GFX942-NEXT: v_mov_b32_e32 v0, v1
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = call i24 @llvm.fshl(i24 %x, i24 %y, i24 %n)
  ret i24 %r
}

define i24 @odd_funnel_right(i24 %x, i24 %y, i24 %n) {
; GFX900-LABEL: {{^}}odd_funnel_right:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v3, 0xffffff, v2
; GFX900-NEXT: s_mov_b32 s4, 0xaaaaaab
; GFX900-NEXT: v_mul_hi_u32 v3, v3, s4
; GFX900-NEXT: v_lshlrev_b32_e32 v1, 8, v1
; GFX900-NEXT: v_mul_u32_u24_e32 v3, 24, v3
; GFX900-NEXT: v_sub_u32_e32 v2, v2, v3
; GFX900-NEXT: v_add_u32_e32 v2, 8, v2
; GFX900-NEXT: v_alignbit_b32 v0, v0, v1, v2
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}odd_funnel_right:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_and_b32_e32 v3, 0xffffff, v2
; GFX942-NEXT: s_mov_b32 s0, 0xaaaaaab
; GFX942-NEXT: v_mul_hi_u32 v3, v3, s0
; GFX942-NEXT: v_mul_u32_u24_e32 v3, 24, v3
; GFX942-NEXT: v_sub_u32_e32 v2, v2, v3
; GFX942-NEXT: v_lshlrev_b32_e32 v1, 8, v1
; GFX942-NEXT: v_add_u32_e32 v2, 8, v2
; GFX942-NEXT: v_alignbit_b32 v0, v0, v1, v2
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = call i24 @llvm.fshr(i24 %x, i24 %y, i24 %n)
  ret i24 %r
}

define <2 x i8> @byte_funnels(<2 x i8> %x, <2 x i8> %y, <2 x i8> %n) {
; GFX900-LABEL: {{^}}byte_funnels:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v2, 0xff, v2
; GFX900-NEXT: v_and_b32_e32 v3, 0xff, v3
; GFX900-NEXT: v_and_b32_e32 v4, 7, v4
; GFX900-NEXT: v_lshl_or_b32 v0, v0, 8, v2
; GFX900-NEXT: v_and_b32_e32 v2, 7, v5
; GFX900-NEXT: v_lshl_or_b32 v1, v1, 8, v3
; GFX900-NEXT: v_lshlrev_b32_e32 v0, v4, v0
; GFX900-NEXT: v_lshlrev_b32_e32 v1, v2, v1
; GFX900-NEXT: v_lshrrev_b32_e32 v0, 8, v0
; GFX900-NEXT: v_lshrrev_b32_e32 v1, 8, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}byte_funnels:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_and_b32_e32 v2, 0xff, v2
; GFX942-NEXT: v_and_b32_e32 v3, 0xff, v3
; GFX942-NEXT: v_and_b32_e32 v4, 7, v4
; GFX942-NEXT: v_lshl_or_b32 v0, v0, 8, v2
; GFX942-NEXT: v_and_b32_e32 v2, 7, v5
; GFX942-NEXT: v_lshl_or_b32 v1, v1, 8, v3
; GFX942-NEXT: v_lshlrev_b32_e32 v0, v4, v0
; GFX942-NEXT: v_lshlrev_b32_e32 v1, v2, v1
; GFX942-NEXT: v_lshrrev_b32_e32 v0, 8, v0
; GFX942-NEXT: v_lshrrev_b32_e32 v1, 8, v1
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x i8> @llvm.fshl(<2 x i8> %x, <2 x i8> %y, <2 x i8> %n)
  ret <2 x i8> %r
}

define i16 @half_rotation(i16 %x, i16 %n) {
; GFX900-LABEL: {{^}}half_rotation:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_sub_u16_e32 v2, 0, v1
; GFX900-NEXT: v_lshlrev_b16_e32 v1, v1, v0
; GFX900-NEXT: v_lshrrev_b16_e32 v0, v2, v0
; GFX900-NEXT: v_or_b32_e32 v0, v1, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}half_rotation:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_sub_u16_e32 v2, 0, v1
; GFX942-NEXT: v_lshlrev_b16_e32 v1, v1, v0
; GFX942-NEXT: v_lshrrev_b16_e32 v0, v2, v0
; GFX942-NEXT: v_or_b32_e32 v0, v1, v0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = call i16 @llvm.fshl(i16 %x, i16 %x, i16 %n)
  ret i16 %r
}

define i128 @long_funnel(i128 %x, i128 %y, i128 %n) {
; GFX900-LABEL: {{^}}long_funnel:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v9, 64, v8
; GFX900-NEXT: v_cmp_ne_u32_e32 vcc, 0, v9
; GFX900-NEXT: v_cndmask_b32_e32 v4, v4, v6, vcc
; GFX900-NEXT: v_cndmask_b32_e32 v5, v5, v7, vcc
; GFX900-NEXT: v_cndmask_b32_e32 v6, v6, v0, vcc
; GFX900-NEXT: v_cndmask_b32_e32 v7, v7, v1, vcc
; GFX900-NEXT: v_cndmask_b32_e32 v0, v0, v2, vcc
; GFX900-NEXT: v_cndmask_b32_e32 v1, v1, v3, vcc
; GFX900-NEXT: v_lshlrev_b64 v[2:3], 1, v[6:7]
; GFX900-NEXT: v_lshlrev_b64 v[9:10], 1, v[0:1]
; GFX900-NEXT: v_bfi_b32 v11, v8, 0, 63
; GFX900-NEXT: v_lshlrev_b64 v[2:3], v11, v[2:3]
; GFX900-NEXT: v_lshrrev_b64 v[4:5], v8, v[4:5]
; GFX900-NEXT: v_lshlrev_b64 v[9:10], v11, v[9:10]
; GFX900-NEXT: v_lshrrev_b64 v[6:7], v8, v[6:7]
; GFX900-NEXT: v_or_b32_e32 v0, v2, v4
; GFX900-NEXT: v_or_b32_e32 v1, v3, v5
; GFX900-NEXT: v_or_b32_e32 v2, v9, v6
; GFX900-NEXT: v_or_b32_e32 v3, v10, v7
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}long_funnel:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_and_b32_e32 v9, 64, v8
; GFX942-NEXT: v_cmp_ne_u32_e32 vcc, 0, v9
; GFX942-NEXT: v_bfi_b32 v9, v8, 0, 63
; GFX942-NEXT: s_nop 0
; GFX942-NEXT: v_cndmask_b32_e32 v4, v4, v6, vcc
; GFX942-NEXT: v_cndmask_b32_e32 v5, v5, v7, vcc
; GFX942-NEXT: v_cndmask_b32_e32 v6, v6, v0, vcc
; GFX942-NEXT: v_cndmask_b32_e32 v7, v7, v1, vcc
; GFX942-NEXT: v_cndmask_b32_e32 v2, v0, v2, vcc
; GFX942-NEXT: v_cndmask_b32_e32 v3, v1, v3, vcc
; GFX942-NEXT: v_lshlrev_b64 v[0:1], 1, v[6:7]
; GFX942-NEXT: v_lshlrev_b64 v[0:1], v9, v[0:1]
; GFX942-NEXT: v_lshrrev_b64 v[4:5], v8, v[4:5]
; GFX942-NEXT: v_lshlrev_b64 v[2:3], 1, v[2:3]
; GFX942-NEXT: v_or_b32_e32 v0, v0, v4
; GFX942-NEXT: v_or_b32_e32 v1, v1, v5
; GFX942-NEXT: v_lshlrev_b64 v[2:3], v9, v[2:3]
; GFX942-NEXT: v_lshrrev_b64 v[4:5], v8, v[6:7]
; GFX942-NEXT: v_or_b32_e32 v2, v2, v4
; GFX942-NEXT: v_or_b32_e32 v3, v3, v5
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = call i128 @llvm.fshr(i128 %x, i128 %y, i128 %n)
  ret i128 %r
}

define i32 @mixed_rotations(i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}mixed_rotations:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_xor_b32_e32 v0, v0, v1
; GFX900-NEXT: v_alignbit_b32 v0, v0, v0, 27
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}mixed_rotations:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_xor_b32_e32 v0, v0, v1
; GFX942-NEXT: v_alignbit_b32 v0, v0, v0, 27
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %a = call i32 @llvm.fshl(i32 %x, i32 %x, i32 5)
  %b = call i32 @llvm.fshl(i32 %y, i32 %y, i32 5)
  %r = xor i32 %a, %b
  ret i32 %r
}

define i32 @field_of_field(i32 inreg %x) {
; GFX900-LABEL: {{^}}field_of_field:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_bfe_i32 s4, s16, 0x50007
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}field_of_field:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_bfe_i32 s0, s0, 0x50007
; GFX942-NEXT: v_mov_b32_e32 v0, s0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %a = call i32 @llvm.amdgcn.ubfe.i32(i32 %x, i32 4, i32 12)
  %r = call i32 @llvm.amdgcn.sbfe.i32(i32 %a, i32 3, i32 5)
  ret i32 %r
}

define i32 @lowest_bit(i32 %x) {
; GFX900-LABEL: {{^}}lowest_bit:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_ffbl_b32_e32 v0, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}lowest_bit:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_ffbl_b32_e32 v0, v0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %none = icmp eq i32 %x, 0
  %n = call i32 @llvm.cttz(i32 %x, i1 true)
  %r = select i1 %none, i32 -1, i32 %n
  ret i32 %r
}

define i8 @highest_bit_of_byte(i8 %x) {
; GFX900-LABEL: {{^}}highest_bit_of_byte:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshlrev_b32_e32 v0, 24, v0
; GFX900-NEXT: v_ffbh_u32_e32 v0, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}highest_bit_of_byte:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_lshlrev_b32_e32 v0, 24, v0
; GFX942-NEXT: v_ffbh_u32_e32 v0, v0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %none = icmp eq i8 %x, 0
  %n = call i8 @llvm.ctlz(i8 %x, i1 false)
  %r = select i1 %none, i8 -1, i8 %n
  ret i8 %r
}

define i8 @saturated_byte(i8 %x, i8 %y) {
; GFX900-LABEL: {{^}}saturated_byte:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_add_u16_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GFX900-NEXT: v_min_u16_e32 v0, 0xff, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}saturated_byte:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_add_u16_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GFX942-NEXT: v_min_u16_e32 v0, 0xff, v0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = call i8 @llvm.uadd.sat(i8 %x, i8 %y)
  ret i8 %r
}

define i32 @scaled_digit(i32 %x) {
; GFX900-LABEL: {{^}}scaled_digit:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v1, 2
; GFX900-NEXT: v_lshlrev_b32_sdwa v0, v1, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_2
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}scaled_digit:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v1, 2
; GFX942-NEXT: v_lshlrev_b32_sdwa v0, v1, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_2
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %s = lshr i32 %x, 14
  %r = and i32 %s, 1020
  ret i32 %r
}

define i64 @far_shift(i64 %x, i64 %y) {
; GFX900-LABEL: {{^}}far_shift:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshrrev_b32_e32 v0, v2, v1
; GFX900-NEXT: v_mov_b32_e32 v1, 0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}far_shift:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_lshrrev_b32_e32 v0, v2, v1
; GFX942-NEXT: v_mov_b32_e32 v1, 0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %low = and i64 %y, 31
  %n = or i64 %low, 32
  %r = lshr i64 %x, %n
  ret i64 %r
}

define i32 @low_half_of_sum(i64 %x, i64 %y, i64 %z) {
; GFX900-LABEL: {{^}}low_half_of_sum:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mad_u64_u32 v[0:1], s[4:5], v0, v2, v[4:5]
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}low_half_of_sum:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mad_u64_u32 v[0:1], s[0:1], v0, v2, v[4:5]
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %p = mul i64 %x, %y
  %s = add i64 %p, %z
  %r = trunc i64 %s to i32
  ret i32 %r
}

define i64 @positive_index(i32 %x) {
; GFX900-LABEL: {{^}}positive_index:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshrrev_b32_e32 v0, 1, v0
; GFX900-NEXT: v_mov_b32_e32 v1, 0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}positive_index:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_lshrrev_b32_e32 v0, 1, v0
; GFX942-NEXT: v_mov_b32_e32 v1, 0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %h = lshr i32 %x, 1
  %r = sext i32 %h to i64
  ret i64 %r
}

define i64 @wide_product(i64 %x, i64 %y) {
; GFX900-LABEL: {{^}}wide_product:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v4, v0
; GFX900-NEXT: v_mov_b32_e32 v5, v1
; GFX900-NEXT: v_mad_u64_u32 v[0:1], s[4:5], v4, v2, 0
; GFX900-NEXT: v_mad_u64_u32 v[3:4], s[4:5], v4, v3, v[1:2]
; GFX900-NEXT: v_mad_u64_u32 v[1:2], s[4:5], v5, v2, v[3:4]
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}wide_product:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mul_lo_u32 v4, v1, v2
; GFX942-NEXT: v_mul_lo_u32 v3, v3, v0
; GFX942-NEXT: v_mad_u64_u32 v[0:1], s[0:1], v0, v2, 0
; GFX942-NEXT: v_add3_u32 v1, v4, v3, v1
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = mul i64 %x, %y
  ret i64 %r
}

define i64 @negative_factor(i64 inreg %x) {
; GFX900-LABEL: {{^}}negative_factor:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_mul_hi_u32 s5, s16, -9
; GFX900-NEXT: s_sub_i32 s5, s5, s16
; GFX900-NEXT: s_mul_i32 s6, s17, -9
; GFX900-NEXT: s_mul_i32 s4, s16, -9
; GFX900-NEXT: s_add_i32 s6, s6, s5
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: v_mov_b32_e32 v1, s6
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}negative_factor:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_mul_i32 s1, s1, -9
; GFX942-NEXT: s_mul_i32 s2, s0, -9
; GFX942-NEXT: s_mul_hi_u32 s3, s0, -9
; GFX942-NEXT: s_sub_i32 s0, s1, s0
; GFX942-NEXT: s_add_i32 s3, s3, s0
; GFX942-NEXT: v_mov_b32_e32 v0, s2
; GFX942-NEXT: v_mov_b32_e32 v1, s3
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = mul i64 %x, -9
  ret i64 %r
}

define i16 @incremented_factor(i16 %x, i16 %y) {
; GFX900-LABEL: {{^}}incremented_factor:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mad_legacy_u16 v0, v0, v1, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}incremented_factor:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mad_legacy_u16 v0, v0, v1, v1
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %n = add i16 %x, 1
  %r = mul i16 %n, %y
  ret i16 %r
}

define i32 @row_and_column(i32 %x, i32 %y, i32 %z, i32 %w) {
; GFX900-LABEL: {{^}}row_and_column:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mad_u64_u32 v[0:1], s[4:5], v0, v1, v[2:3]
; GFX900-NEXT: v_lshl_add_u32 v0, v3, 1, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}row_and_column:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mad_u64_u32 v[0:1], s[0:1], v0, v1, v[2:3]
; GFX942-NEXT: v_lshl_add_u32 v0, v3, 1, v0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %p = mul i32 %x, %y
  %s = add i32 %p, %z
  %h = shl i32 %w, 1
  %r = add i32 %s, %h
  ret i32 %r
}

define i32 @hash_step(i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}hash_step:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_sub_u32_e32 v1, v1, v0
; GFX900-NEXT: v_lshl_add_u32 v0, v0, 5, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}hash_step:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v2, v1
; GFX942-NEXT: v_mad_u64_u32 v[0:1], s[0:1], v0, 31, v[2:3]
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %p = mul i32 %x, 31
  %r = add i32 %p, %y
  ret i32 %r
}

define i32 @product_of_parts(i32 %x, i32 %y, i32 %z) {
; GFX900-LABEL: {{^}}product_of_parts:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mul_i32_i24_sdwa v0, v0, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
; GFX900-NEXT: v_add_u32_e32 v0, v0, v2
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}product_of_parts:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mul_i32_i24_sdwa v0, v0, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
; GFX942-NEXT: v_add_u32_e32 v0, v0, v2
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %a = and i32 %x, 255
  %b = ashr i32 %y, 16
  %p = mul i32 %a, %b
  %r = add i32 %p, %z
  ret i32 %r
}

define i32 @scalar_xnor(i32 inreg %x, i32 inreg %y) {
; GFX900-LABEL: {{^}}scalar_xnor:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_xnor_b32 s4, s16, s17
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}scalar_xnor:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_xnor_b32 s0, s0, s1
; GFX942-NEXT: v_mov_b32_e32 v0, s0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %n = xor i32 %x, -1
  %r = xor i32 %n, %y
  ret i32 %r
}

define i32 @flipped_bits(i32 inreg %x) {
; GFX900-LABEL: {{^}}flipped_bits:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_andn2_b32 s4, 40, s16
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}flipped_bits:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_andn2_b32 s0, 40, s0
; GFX942-NEXT: v_mov_b32_e32 v0, s0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %f = xor i32 %x, 63
  %r = and i32 %f, 40
  ret i32 %r
}

define i32 @odd_index(i32 inreg %x, i32 inreg %y) {
; GFX900-LABEL: {{^}}odd_index:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_lshl1_add_u32 s4, s16, s17
; GFX900-NEXT: s_add_i32 s4, s4, 1
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}odd_index:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_lshl1_add_u32 s0, s0, s1
; GFX942-NEXT: s_add_i32 s0, s0, 1
; GFX942-NEXT: v_mov_b32_e32 v0, s0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %s = shl i32 %x, 1
  %i = or i32 %s, 1
  %r = add i32 %i, %y
  ret i32 %r
}

define i32 @scalar_choice(i32 inreg %x) {
; GFX900-LABEL: {{^}}scalar_choice:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_cmp_lt_u32 s16, 9
; GFX900-NEXT: s_cselect_b32 s4, 4, 0
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}scalar_choice:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_cmp_lt_u32 s0, 9
; GFX942-NEXT: s_cselect_b32 s0, 4, 0
; GFX942-NEXT: v_mov_b32_e32 v0, s0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %c = icmp ult i32 %x, 9
  %r = select i1 %c, i32 4, i32 0
  ret i32 %r
}

define i64 @scalar_halves(i64 inreg %x) {
; GFX900-LABEL: {{^}}scalar_halves:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_xor_b32 s4, s16, 0xabcdeef0
; GFX900-NEXT: s_xor_b32 s5, s17, 0x12345678
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: v_mov_b32_e32 v1, s5
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}scalar_halves:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_xor_b32 s0, s0, 0xabcdeef0
; GFX942-NEXT: s_xor_b32 s1, s1, 0x12345678
; GFX942-NEXT: v_mov_b32_e32 v0, s0
; GFX942-NEXT: v_mov_b32_e32 v1, s1
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = xor i64 %x, 1311768467750121200
  ret i64 %r
}

define amdgpu_kernel void @stored_bounds(ptr addrspace(1) %out, i32 %x) {
; GFX900-LABEL: {{^}}stored_bounds:
; GFX900: .end_amd_kernel_code_t
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_load_dword s2, s[8:9], 0x8
; GFX900-NEXT: s_load_dwordx2 s[0:1], s[8:9], 0x0
; GFX900-NEXT: v_mov_b32_e32 v1, 0
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX900-NEXT: v_med3_i32 v0, s2, -3, 17
; GFX900-NEXT: global_store_dword v1, v0, s[0:1]
; GFX900-NEXT: s_endpgm
; GFX942-LABEL: {{^}}stored_bounds:
; GFX942: .end_amd_kernel_code_t
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_load_dword s2, s[4:5], 0x8
; GFX942-NEXT: s_load_dwordx2 s[0:1], s[4:5], 0x0
; GFX942-NEXT: v_mov_b32_e32 v1, 0
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: v_med3_i32 v0, s2, -3, 17
; GFX942-NEXT: global_store_dword v1, v0, s[0:1]
; GFX942-NEXT: s_endpgm
  %a = call i32 @llvm.smax(i32 %x, i32 -3)
  %b = call i32 @llvm.smin(i32 %a, i32 17)
  store i32 %b, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @stored_extensions(ptr addrspace(1) %out, <2 x i32> %x) {
; GFX900-LABEL: {{^}}stored_extensions:
; GFX900: .end_amd_kernel_code_t
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_load_dwordx4 s[0:3], s[8:9], 0x0
; GFX900-NEXT: v_mov_b32_e32 v4, 0
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX900-NEXT: s_ashr_i32 s4, s2, 31
; GFX900-NEXT: s_ashr_i32 s5, s3, 31
; GFX900-NEXT: v_mov_b32_e32 v0, s2
; GFX900-NEXT: v_mov_b32_e32 v2, s3
; GFX900-NEXT: v_mov_b32_e32 v1, s4
; GFX900-NEXT: v_mov_b32_e32 v3, s5
; GFX900-NEXT: global_store_dwordx4 v4, v[0:3], s[0:1]
; GFX900-NEXT: s_endpgm
; GFX942-LABEL: {{^}}stored_extensions:
; GFX942: .end_amd_kernel_code_t
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_load_dwordx4 s[0:3], s[4:5], 0x0
; GFX942-NEXT: v_mov_b32_e32 v4, 0
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: s_ashr_i32 s5, s2, 31
; GFX942-NEXT: s_mov_b32 s4, s2
; GFX942-NEXT: s_ashr_i32 s7, s3, 31
; GFX942-NEXT: s_mov_b32 s6, s3
; GFX942-NEXT: v_mov_b64_e32 v[0:1], s[4:5]
; GFX942-NEXT: v_mov_b64_e32 v[2:3], s[6:7]
; GFX942-NEXT: global_store_dwordx4 v4, v[0:3], s[0:1]
; GFX942-NEXT: s_endpgm
  %e = sext <2 x i32> %x to <2 x i64>
  store <2 x i64> %e, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @stored_double(ptr addrspace(1) %out) {
; GFX900-LABEL: {{^}}stored_double:
; GFX900: .end_amd_kernel_code_t
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_load_dwordx2 s[0:1], s[8:9], 0x0
; GFX900-NEXT: v_mov_b32_e32 v0, 0
; GFX900-NEXT: v_mov_b32_e32 v1, 2.0
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX900-NEXT: global_store_dwordx2 v0, v[0:1], s[0:1]
; GFX900-NEXT: s_endpgm
; GFX942-LABEL: {{^}}stored_double:
; GFX942: .end_amd_kernel_code_t
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_load_dwordx2 s[0:1], s[4:5], 0x0
; GFX942-NEXT: v_mov_b64_e32 v[0:1], 2.0
; GFX942-NEXT: v_mov_b32_e32 v2, 0
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: global_store_dwordx2 v2, v[0:1], s[0:1]
; GFX942-NEXT: s_endpgm
  store double 2.0, ptr addrspace(1) %out
  ret void
}

define i32 @field_of_shared_shift(i32 %x) {
; GFX900-LABEL: {{^}}field_of_shared_shift:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshrrev_b32_e32 v1, 5, v0
; GFX900-NEXT: v_bfe_u32 v0, v0, 8, 6
; GFX900-NEXT: v_xor_b32_e32 v0, v1, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}field_of_shared_shift:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_lshrrev_b32_e32 v1, 5, v0
; GFX942-NEXT: v_bfe_u32 v0, v0, 8, 6
; GFX942-NEXT: v_xor_b32_e32 v0, v1, v0
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %high = lshr i32 %x, 5
  %field = call i32 @llvm.amdgcn.ubfe.i32(i32 %high, i32 3, i32 6)
  %r = xor i32 %high, %field
  ret i32 %r
}
