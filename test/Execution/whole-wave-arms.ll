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

; machine-cse shares the zero of the phi with the DPP move.
; NEEDS: whole_wave_phi_input_to_move -mcpu=gfx1030
define i64 @constant_shared_with_a_phi(i32 %x) {
entry:
  %negative = icmp slt i32 %x, -256
  br i1 %negative, label %arm, label %join
arm:
  %all = call i64 @llvm.amdgcn.set.inactive(i64 5188146770730811392, i64 0)
  %moved = call i64 @llvm.amdgcn.update.dpp(i64 4294836224, i64 %all, i32 320, i32 1, i32 9, i1 true)
  %sum = add i64 %all, %moved
  %whole = call i64 @llvm.amdgcn.strict.wwm(i64 %sum)
  %square = mul i64 %whole, %whole
  %pair = insertelement <2 x i64> zeroinitializer, i64 %square, i32 0
  br label %join
join:
  %chosen = phi <2 x i64> [ splat (i64 65536), %entry ], [ %pair, %arm ]
  %r = extractelement <2 x i64> %chosen, i32 0
  ret i64 %r
}

; NEEDS: whole_wave_loop_result_to_move -mcpu=gfx1030
; NEEDS: whole_wave_loop_result_to_move -mcpu=gfx1030 -O0
define i32 @read_after_a_loop(i32 %x, i32 %n) {
entry:
  %rounds = and i32 %n, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %v = xor i32 %x, %i
  %set = call i32 @llvm.amdgcn.set.inactive(i32 %v, i32 0)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %rounds
  br i1 %again, label %loop, label %done
done:
  %lane = call i32 @llvm.amdgcn.readlane(i32 %set, i32 31)
  %all = call i32 @llvm.amdgcn.strict.wwm(i32 %lane)
  call void asm sideeffect "", "v"(i32 %all)
  ret i32 %set
}

; Only a load, a store and the end of the mode name the tuple.
; NEEDS: strict_value_to_vgprs -mcpu=gfx950
define i32 @tuple_that_is_only_moved(ptr addrspace(8) inreg %buffer, ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %offset = shl i32 %lane, 4
  %tuple = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  %third = extractelement <4 x i32> %tuple, i32 2
  %r = call i32 @llvm.amdgcn.strict.wwm(i32 %third)
  store <4 x i32> %tuple, ptr addrspace(1) %out
  ret i32 %r
}

; The words are joined after the loop, for a whole-wave reader and an ordinary one.
; NEEDS: whole_wave_loop_result_to_move -mcpu=gfx1030
define <2 x i32> @tuple_read_after_a_loop(i32 %x, i32 %n) {
entry:
  %last = and i32 %n, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %mixed = xor i32 %x, %i
  %low = call i32 @llvm.amdgcn.set.inactive(i32 %mixed, i32 0)
  %high = call i32 @llvm.amdgcn.set.inactive(i32 %i, i32 1)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %last
  br i1 %again, label %loop, label %done
done:
  %half = insertelement <2 x i32> poison, i32 %low, i32 0
  %pair = insertelement <2 x i32> %half, i32 %high, i32 1
  %all = call <2 x i32> @llvm.amdgcn.strict.wwm(<2 x i32> %pair)
  call void asm sideeffect "", "v"(<2 x i32> %all)
  %wide = bitcast <2 x i32> %pair to i64
  %shifted = lshr i64 %wide, 3
  %r = bitcast i64 %shifted to <2 x i32>
  ret <2 x i32> %r
}
