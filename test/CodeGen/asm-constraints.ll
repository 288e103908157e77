; Each constant is printed as SelectionDAG prints it.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s
; RUN: %stock-llc -mcpu=gfx900 %s -o - | FileCheck %s

; NEEDS: constant_constraint_to_number -mcpu=gfx900
define void @constants() {
  ; CHECK: use -16{{$}}
  call void asm sideeffect "; use $0", "I"(i32 -16)
  ; CHECK: use 0{{$}}
  call void asm sideeffect "; use $0", "i"(ptr null)
  ; CHECK: use 64{{$}}
  call void asm sideeffect "; use $0", "I"(i16 64)
  ; CHECK: use 0xffff8000{{$}}
  call void asm sideeffect "; use $0", "J"(i32 -32768)
  ; CHECK: use 0xffef{{$}}
  call void asm sideeffect "; use $0", "J"(i16 -17)
  ; CHECK: use 0xc0800000{{$}}
  call void asm sideeffect "; use $0", "A"(float -4.0)
  ; CHECK: use 0x3118{{$}}
  call void asm sideeffect "; use $0", "A"(half 0xH3118)
  ; CHECK: use 0x3f00{{$}}
  call void asm sideeffect "; use $0", "A"(bfloat 0.5)
  ; CHECK: use 0x3ff0000000000000{{$}}
  call void asm sideeffect "; use $0", "A"(double 1.0)
  ; CHECK: use 0x4000{{$}}
  call void asm sideeffect "; use $0", "A"(<2 x half> splat (half 2.0))
  ; CHECK: use 0xffffffff80000000{{$}}
  call void asm sideeffect "; use $0", "B"(i64 -2147483648)
  ; CHECK: use 0xffffffef{{$}}
  call void asm sideeffect "; use $0", "B"(i32 -17)
  ; CHECK: use 0xffffffff{{$}}
  call void asm sideeffect "; use $0", "C"(i64 4294967295)
  ; CHECK: use -16{{$}}
  call void asm sideeffect "; use $0", "C"(i64 -16)
  ; CHECK: use 0x3f80000000000040{{$}}
  call void asm sideeffect "; use $0", "^DA"(i64 u0x3f80000000000040)
  ; CHECK: use 0x123456789abcdef0{{$}}
  call void asm sideeffect "; use $0", "^DB"(i64 u0x123456789abcdef0)
  ret void
}
