; CPUS: gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: wave_shuffle_to_half_permutes -mcpu=gfx1100
define i32 @from_any_lane(i32 %v, i32 %lane) "target-features"="+wavefrontsize64" {
  %r = call i32 @llvm.amdgcn.wave.shuffle(i32 %v, i32 %lane)
  ret i32 %r
}

; NEEDS: wave_shuffle_to_permute -mcpu=gfx1100
define i32 @shuffled_twice(i32 %v, i32 %lane) {
  %once = call i32 @llvm.amdgcn.wave.shuffle(i32 %v, i32 %lane)
  %r = call i32 @llvm.amdgcn.wave.shuffle(i32 %once, i32 %lane)
  ret i32 %r
}
