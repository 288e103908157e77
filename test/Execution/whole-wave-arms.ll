; CPUS: gfx950,gfx1030
target triple = "amdgcn-amd-amdhsa"

; machine-cse makes one lane count before the branch.
; NEEDS: whole_wave_input_to_live_through -mcpu=gfx950
define i16 @count_in_both_arms(i32 %unused, i32 %x) {
entry:
  %low = trunc i32 %x to i8
  %positive = icmp ule i8 %low, 127
  br i1 %positive, label %plain, label %whole
plain:
  %count = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %count)
  %short = trunc i32 %lane to i16
  ret i16 %short
whole:
  %again = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %early = icmp ult i32 %again, 20
  %chosen = select i1 %early, i64 0, i64 4294967282
  %all = call i64 @llvm.amdgcn.strict.wwm(i64 %chosen)
  %cut = trunc i64 %all to i16
  ret i16 %cut
}
