; CPUS: gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: wave_shuffle_to_half_permutes -mcpu=gfx1100
define i32 @from_any_lane(i32 %v, i32 %lane) "target-features"="+wavefrontsize64" {
  %r = call i32 @llvm.amdgcn.wave.shuffle(i32 %v, i32 %lane)
  ret i32 %r
}
