; A variable's location passes through bank selection, where stock gives up.

; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s -DLOCATION='$vgpr0'
; RUN: %llc -mcpu=gfx1100 %s -o - -O0 | FileCheck %s -DLOCATION='$vgpr'
; RUN: %if llvm-22 %{ not %stock-llc -global-isel -global-isel-abort=1 -mcpu=gfx1100 %s -o - 2>&1 \
; RUN:   | FileCheck %s -check-prefix=STOCK %}

; CHECK:      v_xor_b32
; CHECK:      DEBUG_VALUE: mix:mixed <- [[LOCATION]]
; STOCK: unable to map instruction: DBG_VALUE

define i32 @mix(i32 %x, i32 %y, i32 %unread) !dbg !3 {
  ; Its location becomes the register in which it arrives.
  %short = trunc i32 %unread to i16, !dbg !6
    #dbg_value(i16 %short, !7, !DIExpression(), !6)
  %mixed = xor i32 %x, %y, !dbg !6
    #dbg_value(i32 %mixed, !4, !DIExpression(), !6)
  ret i32 %mixed, !dbg !6
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "mix.c", directory: ".")
!3 = distinct !DISubprogram(name: "mix", file: !2, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocalVariable(name: "mixed", scope: !3, file: !2, line: 2, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocation(line: 2, scope: !3)
!7 = !DILocalVariable(name: "short", scope: !3, file: !2, line: 1, type: !5)
