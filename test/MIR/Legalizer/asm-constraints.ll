; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx900 -burnish-asm-constraints %s | FileCheck %s

define void @constant_constraint_to_number(i32 %x) {
; CHECK-LABEL: define {{.*}}@constant_constraint_to_number(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 -16)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 64)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 4294934528)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 65519)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 3229614080)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 12568)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 16128)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 4607182418800017408)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 16384)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 -2147483648)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 4294967279)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 4294967295)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 -16)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 4575657221408424000)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 1311768467463790320)
; CHECK-NEXT: call void asm sideeffect "use $0", "n"(i64 3)
; CHECK-NEXT: %r = call i32 asm "v_lshl_add_u32 $0, $1, $2, $3", "=v,v,n,0"(i32 %x, i64 4, i32 %x)
; CHECK-NEXT: ret void
  call void asm sideeffect "use $0", "I"(i32 -16)
  call void asm sideeffect "use $0", "I"(i16 64)
  call void asm sideeffect "use $0", "J"(i32 -32768)
  call void asm sideeffect "use $0", "J"(i16 -17)
  call void asm sideeffect "use $0", "A"(float -4.0)
  call void asm sideeffect "use $0", "A"(half 0xH3118)
  call void asm sideeffect "use $0", "A"(bfloat 0.5)
  call void asm sideeffect "use $0", "A"(double 1.0)
  call void asm sideeffect "use $0", "A"(<2 x half> splat (half 2.0))
  call void asm sideeffect "use $0", "B"(i64 -2147483648)
  call void asm sideeffect "use $0", "B"(i32 -17)
  call void asm sideeffect "use $0", "C"(i64 4294967295)
  call void asm sideeffect "use $0", "C"(i64 -16)
  call void asm sideeffect "use $0", "^DA"(i64 u0x3f80000000000040)
  call void asm sideeffect "use $0", "^DB"(i64 u0x123456789abcdef0)
  call void asm sideeffect "use $0", "vI"(i32 3)
  %r = call i32 asm "v_lshl_add_u32 $0, $1, $2, $3", "=v,v,I,0"(i32 %x, i32 4, i32 %x)
  ret void
}

define void @constant_constraint_to_number__not_unmet(i32 %x) {
; CHECK-LABEL: define {{.*}}@constant_constraint_to_number__not_unmet(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: call void asm sideeffect "use $0", "I"(i32 65)
; CHECK-NEXT: call void asm sideeffect "use $0", "J"(i32 32768)
; CHECK-NEXT: call void asm sideeffect "use $0", "A"(float 3.000000e+00)
; CHECK-NEXT: call void asm sideeffect "use $0", "A"(bfloat 0xR3C00)
; CHECK-NEXT: call void asm sideeffect "use $0", "A"(<2 x i16> <i16 1, i16 2>)
; CHECK-NEXT: call void asm sideeffect "use $0", "B"(i64 2147483648)
; CHECK-NEXT: call void asm sideeffect "use $0", "C"(i64 -17)
; CHECK-NEXT: call void asm sideeffect "use $0", "^DA"(i64 279172874304)
; CHECK-NEXT: call void asm sideeffect "use $0", "vI"(i32 65)
; CHECK-NEXT: call void asm sideeffect "use $0", "I"(i32 %x)
; CHECK-NEXT: ret void
  call void asm sideeffect "use $0", "I"(i32 65)
  call void asm sideeffect "use $0", "J"(i32 32768)
  call void asm sideeffect "use $0", "A"(float 3.0)
  call void asm sideeffect "use $0", "A"(bfloat 0xR3C00)
  call void asm sideeffect "use $0", "A"(<2 x i16> <i16 1, i16 2>)
  call void asm sideeffect "use $0", "B"(i64 2147483648)
  call void asm sideeffect "use $0", "C"(i64 -17)
  call void asm sideeffect "use $0", "^DA"(i64 u0x4100000040)
  call void asm sideeffect "use $0", "vI"(i32 65)
  call void asm sideeffect "use $0", "I"(i32 %x)
  ret void
}
