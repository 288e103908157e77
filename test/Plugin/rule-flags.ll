; DEFINE: %{run} = %llc -mcpu=gfx1100 %s -o - -pass-remarks=burnish 2>&1
; DEFINE: %{check} = FileCheck %s --implicit-check-not=masked_shift_to_ubfx \
; DEFINE:   --implicit-check-not=masked_amount_to_amount --implicit-check-not=extract_width_to
; RUN: %{run} | %{check} -check-prefixes=FIELD,AMOUNT,REPAIR
; RUN: %{run} -burnish-disable-rule=masked_shift_to_ubfx | %{check} -check-prefixes=SHIFT,AMOUNT,REPAIR
; RUN: %{run} -burnish-disable-rule=masked_amount_to_amount,extract_width_to_masked_width \
; RUN:   | %{check} -check-prefix=FIELD
; RUN: %{run} -burnish-only-rule=masked_shift_to_ubfx | %{check} -check-prefixes=FIELD,REPAIR
; RUN: %{run} -burnish-disable-optimizations | %{check} -check-prefixes=SHIFT,REPAIR
; RUN: %{run} -O0 | %{check} -check-prefixes=SHIFT,REPAIR
; RUN: sed 's/{ nounwind }/{ noinline optnone }/' %s | %llc -mcpu=gfx1100 -pass-remarks=burnish 2>&1 \
; RUN:   | %{check} -check-prefixes=SHIFT,REPAIR

; DEFINE: %{refuse} = %llc -mcpu=gfx1100 %s -filetype=null 2>&1
; RUN: not %{refuse} -burnish-disable-rule=masked_shift_to_ubfx,masked_shift_to_ubxf \
; RUN:   | FileCheck %s -check-prefix=UNKNOWN -DFLAG=disable
; RUN: not %{refuse} -burnish-only-rule=masked_shift_to_ubxf | FileCheck %s -check-prefix=UNKNOWN -DFLAG=only
; UNKNOWN: -burnish-[[FLAG]]-rule: there is no rule 'masked_shift_to_ubxf'; did you mean 'masked_shift_to_ubfx'?
; UNKNOWN-NOT: {{.}}

; FIELD-DAG: applied masked_shift_to_ubfx in field
; FIELD-DAG: v_bfe_u32
; SHIFT-DAG: v_lshrrev_b32
define i32 @field(i32 %x, i32 %n) #0 {
  %shifted = lshr i32 %x, %n
  %field = and i32 %shifted, 255
  ret i32 %field
}

; AMOUNT-DAG: applied masked_amount_to_amount in amount
define i32 @amount(i32 %x, i32 %n, i32 %m) #0 {
  %offset = and i32 %n, 31
  %field = call i32 @llvm.amdgcn.sbfe.i32(i32 %x, i32 %offset, i32 3)
  ret i32 %field
}

; REPAIR-DAG: applied extract_width_to_masked_width in repaired
define amdgpu_ps i32 @repaired(i32 inreg %x, i32 inreg %w) #0 {
  %field = call i32 @llvm.amdgcn.ubfe.i32(i32 %x, i32 1, i32 %w)
  ret i32 %field
}

attributes #0 = { nounwind }
