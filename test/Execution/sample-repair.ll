; CPUS: gfx1200
target triple = "amdgcn-amd-amdhsa"

; NEEDS: unlike_sample_loads_to_separate -mcpu=gfx1200
define float @green_minus_blue(<8 x i32> inreg %img, i32 %u, i32 %v) {
  %g = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 2, i32 %u, i32 %v, i32 2, <8 x i32> %img, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 4, i32 %u, i32 %v, i32 3, <8 x i32> %img, i32 0, i32 0)
  %r = fsub float %g, %b
  ret float %r
}

define float @samples_with_status(<8 x i32> inreg %img, i32 %u, i32 %v) {
  %a = call { float, i32 } @llvm.amdgcn.image.load.2dmsaa.sl_f32i32s.i32(i32 1, i32 %u, i32 %v, i32 0, <8 x i32> %img, i32 1, i32 0)
  %b = call { float, i32 } @llvm.amdgcn.image.load.2dmsaa.sl_f32i32s.i32(i32 1, i32 %u, i32 %v, i32 1, <8 x i32> %img, i32 1, i32 0)
  %x = extractvalue { float, i32 } %a, 0
  %y = extractvalue { float, i32 } %b, 0
  %r = fsub float %x, %y
  ret float %r
}

; NEEDS: image_load_to_own_descriptor -mcpu=gfx1200
define half @green_minus_red_halves(<8 x i32> inreg %img, i32 %u) {
  %a = call half @llvm.amdgcn.image.load.1d.f16.i32(i32 1, i32 %u, <8 x i32> %img, i32 0, i32 0)
  %b = call half @llvm.amdgcn.image.load.1d.f16.i32(i32 2, i32 %u, <8 x i32> %img, i32 0, i32 0)
  %t = fsub half %b, %a
  ret half %t
}
