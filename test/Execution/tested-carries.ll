; CPUS: gfx900
target triple = "amdgcn-amd-amdhsa"

define i32 @any_carry(i32 %x, i32 %y, i32 inreg %u, i32 inreg %w) {
  %sum = call { i32, i1 } @llvm.uadd.with.overflow(i32 %x, i32 %y)
  %carry = extractvalue { i32, i1 } %sum, 1
  %lanes = call i64 @llvm.amdgcn.ballot(i1 %carry)
  %any = icmp ne i64 %lanes, 0
  %chosen = select i1 %any, i32 %u, i32 %w
  %again = call i1 @llvm.amdgcn.inverse.ballot(i64 %lanes)
  %r = select i1 %again, i32 %chosen, i32 %x
  ret i32 %r
}
