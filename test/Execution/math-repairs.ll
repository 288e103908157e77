; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

define float @fast_log(float %x) {
  %r = call afn float @llvm.log(float %x)
  ret float %r
}

define <2 x float> @fast_log10(<2 x float> %x) {
  %r = call afn <2 x float> @llvm.log10(<2 x float> %x)
  ret <2 x float> %r
}

define float @integer_power(i8 %k, i8 %m) {
  %whole = uitofp i8 %k to float
  %x = fadd float %whole, 1.0
  %low = and i8 %m, 7
  %n = zext i8 %low to i32
  %r = call float @llvm.powi(float %x, i32 %n)
  ret float %r
}

define float @power(i8 %k, i4 %m) {
  %whole = uitofp i8 %k to float
  %x = fadd float %whole, 1.0
  %y = sitofp i4 %m to float
  %r = call float @llvm.pow(float %x, float %y)
  ret float %r
}
