; CPUS: gfx90a,gfx942
; LEVEL: 0
target triple = "amdgcn-amd-amdhsa"

; NEEDS: wide_whole_wave_value_to_words -mcpu=gfx942 -O0
define double @negated_result(double %x) {
  %whole = call double @llvm.amdgcn.strict.wwm(double %x)
  %r = fneg double %whole
  ret double %r
}

define <2 x double> @shared_input(double %x) {
  %whole = call double @llvm.amdgcn.strict.wwm(double %x)
  %size = call double @llvm.fabs(double %x)
  %first = insertelement <2 x double> poison, double %whole, i32 0
  %r = insertelement <2 x double> %first, double %size, i32 1
  ret <2 x double> %r
}

define <3 x float> @triple(<3 x float> %x) {
  %r = call <3 x float> @llvm.amdgcn.strict.wwm(<3 x float> %x)
  ret <3 x float> %r
}
