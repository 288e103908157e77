; CPUS: gfx1100
target triple = "amdgcn-amd-amdhsa"

define i32 @from_any_lane(i32 %v, i32 %lane) "target-features"="+wavefrontsize64" {
  %r = call i32 @llvm.amdgcn.wave.shuffle(i32 %v, i32 %lane)
  ret i32 %r
}
