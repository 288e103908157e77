; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-asm-operands %s | FileCheck %s

define { i128, i32 } @wide_assembly_operand_to_tuple(ptr addrspace(8) %p) {
; CHECK-LABEL: define {{.*}}@wide_assembly_operand_to_tuple(
; CHECK-SAME: ptr addrspace(8) %p)
; CHECK-NEXT: [[R0:%[0-9]+]] = ptrtoint ptr addrspace(8) %p to i128
; CHECK-NEXT: [[R1:%[0-9]+]] = bitcast i128 [[R0]] to <4 x i32>
; CHECK-NEXT: [[R2:%[0-9]+]] = call { <4 x i32>, i32 } asm "; $0 $1 $2", "=v,=v,s"(<4 x i32> [[R1]])
; CHECK-NEXT: [[R3:%[0-9]+]] = extractvalue { <4 x i32>, i32 } [[R2]], 0
; CHECK-NEXT: [[R4:%[0-9]+]] = bitcast <4 x i32> [[R3]] to i128
; CHECK-NEXT: [[R5:%[0-9]+]] = insertvalue { i128, i32 } poison, i128 [[R4]], 0
; CHECK-NEXT: [[R6:%[0-9]+]] = extractvalue { <4 x i32>, i32 } [[R2]], 1
; CHECK-NEXT: [[R7:%[0-9]+]] = insertvalue { i128, i32 } [[R5]], i32 [[R6]], 1
; CHECK-NEXT: ret { i128, i32 } [[R7]]
  %r = call { i128, i32 } asm "; $0 $1 $2", "=v,=v,s"(ptr addrspace(8) %p)
  ret { i128, i32 } %r
}

define i64 @wide_assembly_operand_to_tuple__not_long(ptr %p) {
; CHECK-LABEL: define {{.*}}@wide_assembly_operand_to_tuple__not_long(
; CHECK-SAME: ptr %p)
; CHECK-NEXT: %r = call i64 asm "; $0 $1", "=v,v"(ptr %p)
; CHECK-NEXT: ret i64 %r
  %r = call i64 asm "; $0 $1", "=v,v"(ptr %p)
  ret i64 %r
}
