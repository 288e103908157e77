; CPUS: gfx90a,gfx1030
; LEVEL: 2
target triple = "amdgcn-amd-amdhsa"

; The last byte is undefined on the other paths, so its phi stays scalar.
; NEEDS: selected_scalar_part_to_copy -mcpu=gfx90a -O2
define i32 @selected_scalar_byte(i32 %x, i32 inreg %u) {
entry:
  %odd = trunc i32 %x to i1
  br i1 %odd, label %outer, label %other
outer:
  br i1 false, label %inner, label %join
inner:
  br label %join
other:
  %byte = trunc i32 %u to i8
  %bytes = insertelement <4 x i8> zeroinitializer, i8 %byte, i32 3
  br label %join
join:
  %some = phi <4 x i8> [ %bytes, %other ], [ <i8 0, i8 poison, i8 poison, i8 poison>, %inner ], [ <i8 0, i8 poison, i8 poison, i8 poison>, %outer ]
  %is_set = phi i1 [ true, %other ], [ false, %inner ], [ false, %outer ]
  %last = extractelement <4 x i8> %some, i32 3
  %chosen = select i1 %is_set, i8 %last, i8 4
  %r = sext i8 %chosen to i32
  ret i32 %r
}
