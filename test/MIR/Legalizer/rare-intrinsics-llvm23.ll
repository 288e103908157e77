; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-rare-intrinsics %s | FileCheck %s
; REQUIRES: llvm-23

define i32 @last_active_to_selects(<2 x i32> %x, <2 x i1> %m, i32 %y) {
; CHECK-LABEL: define {{.*}}@last_active_to_selects(
; CHECK-SAME: <2 x i32> %x, <2 x i1> %m, i32 %y)
; CHECK-NEXT: [[R0:%[0-9]+]] = extractelement <2 x i1> %m, i64 0
; CHECK-NEXT: [[R1:%[0-9]+]] = extractelement <2 x i32> %x, i64 0
; CHECK-NEXT: [[R2:%[0-9]+]] = select i1 [[R0]], i32 [[R1]], i32 %y
; CHECK-NEXT: [[R3:%[0-9]+]] = extractelement <2 x i1> %m, i64 1
; CHECK-NEXT: [[R4:%[0-9]+]] = extractelement <2 x i32> %x, i64 1
; CHECK-NEXT: [[R5:%[0-9]+]] = select i1 [[R3]], i32 [[R4]], i32 [[R2]]
; CHECK-NEXT: ret i32 [[R5]]
  %r = call i32 @llvm.experimental.vector.extract.last.active(<2 x i32> %x, <2 x i1> %m, i32 %y)
  ret i32 %r
}

define i32 @last_active_to_selects__not_scalable(<vscale x 2 x i32> %x, <vscale x 2 x i1> %m, i32 %y) {
; CHECK-LABEL: define {{.*}}@last_active_to_selects__not_scalable(
; CHECK-SAME: <vscale x 2 x i32> %x, <vscale x 2 x i1> %m, i32 %y)
; CHECK-NEXT: %r = call i32 @llvm.experimental.vector.extract.last.active.nxv2i32(<vscale x 2 x i32> %x, <vscale x 2 x i1> %m, i32 %y)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.experimental.vector.extract.last.active(<vscale x 2 x i32> %x, <vscale x 2 x i1> %m, i32 %y)
  ret i32 %r
}

define <2 x i8> @masked_division_to_plain(<2 x i8> %x, <2 x i8> %y, <2 x i1> %m) {
; CHECK-LABEL: define {{.*}}@masked_division_to_plain(
; CHECK-SAME: <2 x i8> %x, <2 x i8> %y, <2 x i1> %m)
; CHECK-NEXT: [[R0:%[0-9]+]] = select <2 x i1> %m, <2 x i8> %y, <2 x i8> splat (i8 1)
; CHECK-NEXT: [[R1:%[0-9]+]] = sdiv <2 x i8> %x, [[R0]]
; CHECK-NEXT: ret <2 x i8> [[R1]]
  %r = call <2 x i8> @llvm.masked.sdiv(<2 x i8> %x, <2 x i8> %y, <2 x i1> %m)
  ret <2 x i8> %r
}

define <2 x i8> @masked_division_to_plain__remainder(<2 x i8> %x, <2 x i8> %y, <2 x i1> %m) {
; CHECK-LABEL: define {{.*}}@masked_division_to_plain__remainder(
; CHECK-SAME: <2 x i8> %x, <2 x i8> %y, <2 x i1> %m)
; CHECK-NEXT: [[R0:%[0-9]+]] = select <2 x i1> %m, <2 x i8> %y, <2 x i8> splat (i8 1)
; CHECK-NEXT: [[R1:%[0-9]+]] = urem <2 x i8> %x, [[R0]]
; CHECK-NEXT: ret <2 x i8> [[R1]]
  %r = call <2 x i8> @llvm.masked.urem(<2 x i8> %x, <2 x i8> %y, <2 x i1> %m)
  ret <2 x i8> %r
}

define <2 x i8> @masked_division_to_plain__not_a_load(ptr %p, <2 x i8> %y, <2 x i1> %m) {
; CHECK-LABEL: define {{.*}}@masked_division_to_plain__not_a_load(
; CHECK-SAME: ptr %p, <2 x i8> %y, <2 x i1> %m)
; CHECK-NEXT: %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr align 2 %p, <2 x i1> %m, <2 x i8> %y)
; CHECK-NEXT: ret <2 x i8> %r
  %r = call <2 x i8> @llvm.masked.load(ptr align 2 %p, <2 x i1> %m, <2 x i8> %y)
  ret <2 x i8> %r
}

define <vscale x 2 x i32> @masked_division_to_plain__not_scalable(<vscale x 2 x i32> %x, <vscale x 2 x i32> %y, <vscale x 2 x i1> %m) {
; CHECK-LABEL: define {{.*}}@masked_division_to_plain__not_scalable(
; CHECK-SAME: <vscale x 2 x i32> %x, <vscale x 2 x i32> %y, <vscale x 2 x i1> %m)
; CHECK-NEXT: %r = call <vscale x 2 x i32> @llvm.masked.udiv.nxv2i32(<vscale x 2 x i32> %x, <vscale x 2 x i32> %y, <vscale x 2 x i1> %m)
; CHECK-NEXT: ret <vscale x 2 x i32> %r
  %r = call <vscale x 2 x i32> @llvm.masked.udiv(<vscale x 2 x i32> %x, <vscale x 2 x i32> %y, <vscale x 2 x i1> %m)
  ret <vscale x 2 x i32> %r
}

define i4 @masked_bit_move_to_steps(i4 %x, i4 %m) {
; CHECK-LABEL: define {{.*}}@masked_bit_move_to_steps(
; CHECK-SAME: i4 %x, i4 %m)
; CHECK-NEXT: [[R0:%[0-9]+]] = freeze i4 %x
; CHECK-NEXT: [[R1:%[0-9]+]] = freeze i4 %m
; CHECK-NEXT: [[R2:%[0-9]+]] = xor i4 [[R1]], -1
; CHECK-NEXT: [[R3:%[0-9]+]] = shl i4 [[R2]], 1
; CHECK-NEXT: [[R4:%[0-9]+]] = xor i4 [[R2]], [[R3]]
; CHECK-NEXT: [[R5:%[0-9]+]] = shl i4 [[R4]], 2
; CHECK-NEXT: [[R6:%[0-9]+]] = xor i4 [[R4]], [[R5]]
; CHECK-NEXT: [[R7:%[0-9]+]] = and i4 [[R6]], [[R1]]
; CHECK-NEXT: [[R8:%[0-9]+]] = xor i4 [[R1]], [[R7]]
; CHECK-NEXT: [[R9:%[0-9]+]] = lshr i4 [[R7]], 1
; CHECK-NEXT: [[R10:%[0-9]+]] = or i4 [[R8]], [[R9]]
; CHECK-NEXT: [[R11:%[0-9]+]] = xor i4 [[R6]], -1
; CHECK-NEXT: [[R12:%[0-9]+]] = and i4 [[R2]], [[R11]]
; CHECK-NEXT: [[R13:%[0-9]+]] = shl i4 [[R12]], 1
; CHECK-NEXT: [[R14:%[0-9]+]] = xor i4 [[R12]], [[R13]]
; CHECK-NEXT: [[R15:%[0-9]+]] = shl i4 [[R14]], 2
; CHECK-NEXT: [[R16:%[0-9]+]] = xor i4 [[R14]], [[R15]]
; CHECK-NEXT: [[R17:%[0-9]+]] = and i4 [[R16]], [[R10]]
; CHECK-NEXT: [[R18:%[0-9]+]] = xor i4 [[R10]], [[R17]]
; CHECK-NEXT: [[R19:%[0-9]+]] = lshr i4 [[R17]], 2
; CHECK-NEXT: [[R20:%[0-9]+]] = or i4 [[R18]], [[R19]]
; CHECK-NEXT: [[R21:%[0-9]+]] = xor i4 [[R16]], -1
; CHECK-NEXT: [[R22:%[0-9]+]] = and i4 [[R12]], [[R21]]
; CHECK-NEXT: [[R23:%[0-9]+]] = and i4 [[R0]], [[R1]]
; CHECK-NEXT: [[R24:%[0-9]+]] = and i4 [[R23]], [[R7]]
; CHECK-NEXT: [[R25:%[0-9]+]] = xor i4 [[R23]], [[R24]]
; CHECK-NEXT: [[R26:%[0-9]+]] = lshr i4 [[R24]], 1
; CHECK-NEXT: [[R27:%[0-9]+]] = or i4 [[R25]], [[R26]]
; CHECK-NEXT: [[R28:%[0-9]+]] = and i4 [[R27]], [[R17]]
; CHECK-NEXT: [[R29:%[0-9]+]] = xor i4 [[R27]], [[R28]]
; CHECK-NEXT: [[R30:%[0-9]+]] = lshr i4 [[R28]], 2
; CHECK-NEXT: [[R31:%[0-9]+]] = or i4 [[R29]], [[R30]]
; CHECK-NEXT: ret i4 [[R31]]
  %r = call i4 @llvm.pext(i4 %x, i4 %m)
  ret i4 %r
}

define i4 @masked_bit_move_to_steps__deposit(i4 %x, i4 %m) {
; CHECK-LABEL: define {{.*}}@masked_bit_move_to_steps__deposit(
; CHECK-SAME: i4 %x, i4 %m)
; CHECK-NEXT: [[R0:%[0-9]+]] = freeze i4 %x
; CHECK-NEXT: [[R1:%[0-9]+]] = freeze i4 %m
; CHECK-NEXT: [[R2:%[0-9]+]] = xor i4 [[R1]], -1
; CHECK-NEXT: [[R3:%[0-9]+]] = shl i4 [[R2]], 1
; CHECK-NEXT: [[R4:%[0-9]+]] = xor i4 [[R2]], [[R3]]
; CHECK-NEXT: [[R5:%[0-9]+]] = shl i4 [[R4]], 2
; CHECK-NEXT: [[R6:%[0-9]+]] = xor i4 [[R4]], [[R5]]
; CHECK-NEXT: [[R7:%[0-9]+]] = and i4 [[R6]], [[R1]]
; CHECK-NEXT: [[R8:%[0-9]+]] = xor i4 [[R1]], [[R7]]
; CHECK-NEXT: [[R9:%[0-9]+]] = lshr i4 [[R7]], 1
; CHECK-NEXT: [[R10:%[0-9]+]] = or i4 [[R8]], [[R9]]
; CHECK-NEXT: [[R11:%[0-9]+]] = xor i4 [[R6]], -1
; CHECK-NEXT: [[R12:%[0-9]+]] = and i4 [[R2]], [[R11]]
; CHECK-NEXT: [[R13:%[0-9]+]] = shl i4 [[R12]], 1
; CHECK-NEXT: [[R14:%[0-9]+]] = xor i4 [[R12]], [[R13]]
; CHECK-NEXT: [[R15:%[0-9]+]] = shl i4 [[R14]], 2
; CHECK-NEXT: [[R16:%[0-9]+]] = xor i4 [[R14]], [[R15]]
; CHECK-NEXT: [[R17:%[0-9]+]] = and i4 [[R16]], [[R10]]
; CHECK-NEXT: [[R18:%[0-9]+]] = xor i4 [[R10]], [[R17]]
; CHECK-NEXT: [[R19:%[0-9]+]] = lshr i4 [[R17]], 2
; CHECK-NEXT: [[R20:%[0-9]+]] = or i4 [[R18]], [[R19]]
; CHECK-NEXT: [[R21:%[0-9]+]] = xor i4 [[R16]], -1
; CHECK-NEXT: [[R22:%[0-9]+]] = and i4 [[R12]], [[R21]]
; CHECK-NEXT: [[R23:%[0-9]+]] = shl i4 [[R0]], 2
; CHECK-NEXT: [[R24:%[0-9]+]] = xor i4 [[R0]], [[R23]]
; CHECK-NEXT: [[R25:%[0-9]+]] = and i4 [[R24]], [[R17]]
; CHECK-NEXT: [[R26:%[0-9]+]] = xor i4 [[R0]], [[R25]]
; CHECK-NEXT: [[R27:%[0-9]+]] = shl i4 [[R26]], 1
; CHECK-NEXT: [[R28:%[0-9]+]] = xor i4 [[R26]], [[R27]]
; CHECK-NEXT: [[R29:%[0-9]+]] = and i4 [[R28]], [[R7]]
; CHECK-NEXT: [[R30:%[0-9]+]] = xor i4 [[R26]], [[R29]]
; CHECK-NEXT: [[R31:%[0-9]+]] = and i4 [[R30]], [[R1]]
; CHECK-NEXT: ret i4 [[R31]]
  %r = call i4 @llvm.pdep(i4 %x, i4 %m)
  ret i4 %r
}

define <vscale x 2 x i32> @masked_bit_move_to_steps__not_scalable(<vscale x 2 x i32> %x, <vscale x 2 x i32> %m) {
; CHECK-LABEL: define {{.*}}@masked_bit_move_to_steps__not_scalable(
; CHECK-SAME: <vscale x 2 x i32> %x, <vscale x 2 x i32> %m)
; CHECK-NEXT: %r = call <vscale x 2 x i32> @llvm.pext.nxv2i32(<vscale x 2 x i32> %x, <vscale x 2 x i32> %m)
; CHECK-NEXT: ret <vscale x 2 x i32> %r
  %r = call <vscale x 2 x i32> @llvm.pext(<vscale x 2 x i32> %x, <vscale x 2 x i32> %m)
  ret <vscale x 2 x i32> %r
}

define <2 x i32> @variable_splice_to_elements(<2 x i32> %x, <2 x i32> %y, i32 %n) {
; CHECK-LABEL: define {{.*}}@variable_splice_to_elements(
; CHECK-SAME: <2 x i32> %x, <2 x i32> %y, i32 %n)
; CHECK-NEXT: [[R0:%[0-9]+]] = shufflevector <2 x i32> %x, <2 x i32> %y, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
; CHECK-NEXT: [[R1:%[0-9]+]] = add i32 %n, 0
; CHECK-NEXT: [[R2:%[0-9]+]] = extractelement <4 x i32> [[R0]], i32 [[R1]]
; CHECK-NEXT: [[R3:%[0-9]+]] = insertelement <2 x i32> poison, i32 [[R2]], i64 0
; CHECK-NEXT: [[R4:%[0-9]+]] = add i32 %n, 1
; CHECK-NEXT: [[R5:%[0-9]+]] = extractelement <4 x i32> [[R0]], i32 [[R4]]
; CHECK-NEXT: [[R6:%[0-9]+]] = insertelement <2 x i32> [[R3]], i32 [[R5]], i64 1
; CHECK-NEXT: ret <2 x i32> [[R6]]
  %r = call <2 x i32> @llvm.vector.splice.left(<2 x i32> %x, <2 x i32> %y, i32 %n)
  ret <2 x i32> %r
}

define <2 x i32> @variable_splice_to_elements__right(<2 x i32> %x, <2 x i32> %y, i32 %n) {
; CHECK-LABEL: define {{.*}}@variable_splice_to_elements__right(
; CHECK-SAME: <2 x i32> %x, <2 x i32> %y, i32 %n)
; CHECK-NEXT: [[R0:%[0-9]+]] = shufflevector <2 x i32> %x, <2 x i32> %y, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
; CHECK-NEXT: [[R1:%[0-9]+]] = sub i32 2, %n
; CHECK-NEXT: [[R2:%[0-9]+]] = add i32 [[R1]], 0
; CHECK-NEXT: [[R3:%[0-9]+]] = extractelement <4 x i32> [[R0]], i32 [[R2]]
; CHECK-NEXT: [[R4:%[0-9]+]] = insertelement <2 x i32> poison, i32 [[R3]], i64 0
; CHECK-NEXT: [[R5:%[0-9]+]] = add i32 [[R1]], 1
; CHECK-NEXT: [[R6:%[0-9]+]] = extractelement <4 x i32> [[R0]], i32 [[R5]]
; CHECK-NEXT: [[R7:%[0-9]+]] = insertelement <2 x i32> [[R4]], i32 [[R6]], i64 1
; CHECK-NEXT: ret <2 x i32> [[R7]]
  %r = call <2 x i32> @llvm.vector.splice.right(<2 x i32> %x, <2 x i32> %y, i32 %n)
  ret <2 x i32> %r
}

define <vscale x 2 x i32> @variable_splice_to_elements__not_scalable(<vscale x 2 x i32> %x, <vscale x 2 x i32> %y, i32 %n) {
; CHECK-LABEL: define {{.*}}@variable_splice_to_elements__not_scalable(
; CHECK-SAME: <vscale x 2 x i32> %x, <vscale x 2 x i32> %y, i32 %n)
; CHECK-NEXT: %r = call <vscale x 2 x i32> @llvm.vector.splice.left.nxv2i32(<vscale x 2 x i32> %x, <vscale x 2 x i32> %y, i32 %n)
; CHECK-NEXT: ret <vscale x 2 x i32> %r
  %r = call <vscale x 2 x i32> @llvm.vector.splice.left(<vscale x 2 x i32> %x, <vscale x 2 x i32> %y, i32 %n)
  ret <vscale x 2 x i32> %r
}
