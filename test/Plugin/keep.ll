; A kept function gets SelectionDAG's code and no warning, and the others are Burnish's.

; DEFINE: %{flags} =
; DEFINE: %{ours} = -burnish-selectiondag='ns::named,shift?'
; DEFINE: %{kept} = sed -En '/ kill:/d; /^(marked|_ZN.*|shift1|bits):/,/^.Lfunc_end/p'
; DEFINE: %{check} = %llc -mcpu=gfx1100 %{ours} \
; DEFINE:     %{flags} %s -o %t.s 2>&1 | count 0 \
; DEFINE:   && %stock-llc -mcpu=gfx1100 %{flags} -global-isel=0 %s -o %t.dag.s \
; DEFINE:   && %{kept} %t.s > %t.kept && grep -c s_setpc %t.kept | grep -qx 4 && %{kept} %t.dag.s | diff - %t.kept \
; DEFINE:   && FileCheck %s < %t.s
; RUN: %{check}
; REDEFINE: %{flags} = -global-isel-abort=2 -disable-verify
; RUN: %{check}
; REDEFINE: %{flags} = -O0
; RUN: %{check}
; This pipeline selects no call, and leaves out the LCSSA that SelectionDAG needs.
; REDEFINE: %{flags} =
; REDEFINE: %{ours} = -burnish-selectiondag='*' -new-reg-bank-select
; RUN: %if llvm-22 %{ %{check} %}
; This puts module passes into GlobalISel, so that all the functions are aside at once.
; RUN: %llc -mcpu=gfx1100 -burnish-selectiondag='*' -debugify-and-strip-all-safe %s -o - \
; RUN:   | FileCheck %s -check-prefix=ALL
; ALL:         .weak marked
; ALL-COUNT-5: .Lfunc_end{{.}}:

; RUN: %llc -mcpu=gfx1100 -burnish-selectiondag='_ZN2ns*,shift[0-5]' -pass-remarks=burnish %s -filetype=null 2>&1 \
; RUN:   | FileCheck %s -check-prefix=REMARK -implicit-check-not=kept -implicit-check-not='in {{marked|_Z|shift1}}'
; REMARK-DAG: kept marked on SelectionDAG
; REMARK-DAG: kept _ZN2ns5namedIiEEvT_ on SelectionDAG
; REMARK-DAG: kept shift1 on SelectionDAG
; REMARK-DAG: kept bits on SelectionDAG
; REMARK-DAG: applied {{.*}} in shift10

; RUN: not %llc -mcpu=gfx1100 -burnish-selectiondag='shift[' %s -filetype=null 2>&1 | FileCheck %s -check-prefix=BAD
; BAD:     error: -burnish-selectiondag: 'shift[': invalid glob pattern, unmatched '['
; BAD-NOT: {{.}}

$marked = comdat any
@llvm.used = appending global [1 x ptr] [ptr @_ZN2ns5namedIiEEvT_], section "llvm.metadata"

; The IR translator would refuse this, and a function in a comdat cannot be available_externally.
; CHECK: .weak marked
define linkonce_odr void @marked() "burnish-selectiondag" comdat {
  call void asm sideeffect "; $0", "v"(i128 1)
  ret void
}

; A uniform count leaves a divergent loop.
define internal void @_ZN2ns5namedIiEEvT_(i32 %x, ptr addrspace(1) %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 3
  %more = icmp ult i32 %next, %x
  br i1 %more, label %loop, label %exit
exit:
  store i32 %i, ptr addrspace(1) %p
  ret void
}

; Rules on IR would rewrite these.
define bfloat @shift1(float %x, bfloat %y) {
  %short = fptrunc float %x to bfloat
  %sum = fadd bfloat %short, %y
  ret bfloat %sum
}

define <2 x bfloat> @bits(<2 x bfloat> %x, <2 x bfloat> %y) "burnish-selectiondag" {
  ret <2 x bfloat> %y
}

; The pair is passed in one register, as the kept callee expects.
; CHECK-LABEL: {{^}}shift10:
; CHECK-NOT:   v_lshrrev_b32
; CHECK:       s_swappc_b64
define <2 x bfloat> @shift10(<2 x bfloat> %x) {
  %r = call <2 x bfloat> @bits(<2 x bfloat> %x, <2 x bfloat> %x)
  ret <2 x bfloat> %r
}
