; CPUS: gfx950
target triple = "amdgcn-amd-amdhsa"

define i32 @shared_term_i32(i32 %p, i32 %q, i32 %s) {
  %any = or i32 %p, %q
  %only = xor i32 %any, %q
  %more = or i32 %only, %s
  %r = xor i32 %more, %only
  ret i32 %r
}

; NEEDS: shared_logic_to_truth_table -mcpu=gfx950
define i16 @shared_term_i16(i16 %p, i16 %q, i16 %s) {
  %any = or i16 %p, %q
  %only = xor i16 %any, %q
  %more = or i16 %only, %s
  %r = xor i16 %more, %only
  ret i16 %r
}

; The rule for shared terms also covers this, so it is off.
; NEEDS: packed_logic_to_word -mcpu=gfx950 -burnish-disable-rule=shared_logic_to_truth_table
define <2 x i16> @shared_term_v2i16(<2 x i16> %p, <2 x i16> %q, <2 x i16> %s) {
  %any = or <2 x i16> %p, %q
  %only = xor <2 x i16> %any, %q
  %more = or <2 x i16> %only, %s
  %r = xor <2 x i16> %more, %only
  ret <2 x i16> %r
}

define i64 @shared_term_i64(i64 %p, i64 %q, i64 %s) {
  %any = or i64 %p, %q
  %only = xor i64 %any, %q
  %more = or i64 %only, %s
  %r = xor i64 %more, %only
  ret i64 %r
}

define i32 @shared_complement(i32 %p, i32 %q, i32 %s) {
  %any = or i32 %p, %q
  %none = xor i32 %any, -1
  %rest = and i32 %s, %none
  %a = xor i32 %rest, %p
  %b = or i32 %none, %q
  %r = and i32 %a, %b
  ret i32 %r
}

define i32 @shared_scalar_term(i32 inreg %p, i32 inreg %q, i32 %s) {
  %both = and i32 %p, %q
  %more = or i32 %both, %s
  %r = xor i32 %more, %both
  ret i32 %r
}

define <2 x i16> @packed_majority(<2 x i16> %p, <2 x i16> %q, <2 x i16> %s) {
  %a = and <2 x i16> %p, %q
  %b = or <2 x i16> %p, %q
  %c = and <2 x i16> %b, %s
  %r = or <2 x i16> %a, %c
  ret <2 x i16> %r
}
