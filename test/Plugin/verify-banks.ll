; The check passes, and notices when the repair that it guards is off.
; RUN: %llc -mcpu=gfx1100 -burnish-verify-banks %s -o /dev/null
; RUN: not %llc -mcpu=gfx1100 -burnish-verify-banks -burnish-disable-rule=divergent_phi_to_vgpr \
; RUN:   %s -o /dev/null 2>&1 | FileCheck %s

; CHECK: -burnish-verify-banks: in pick, an SGPR holds the divergent value {{.*}} G_PHI
define i32 @pick(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %r = phi i32 [ 7, %entry ], [ 9, %then ]
  ret i32 %r
}
