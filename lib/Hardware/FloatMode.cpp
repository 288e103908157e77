#include "Hardware/FloatMode.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/IR/Function.h"

using namespace burnish;

static bool readSwitch(const MachineFunction &MF, StringRef Name,
                       bool Default) {
  StringRef Value = MF.getFunction().getFnAttribute(Name).getValueAsString();
  return Value.empty() ? Default : Value == "true";
}

static bool isShader(CallingConv::ID Convention) {
  using namespace CallingConv;
  return is_contained({AMDGPU_VS, AMDGPU_LS, AMDGPU_HS, AMDGPU_ES, AMDGPU_GS,
                       AMDGPU_PS, AMDGPU_CS, AMDGPU_CS_Chain,
                       AMDGPU_CS_ChainPreserve},
                      Convention);
}

bool burnish::minMaxSeesSignallingNaNs(const MachineFunction &MF) {
  return hasModeBits(MF.getSubtarget()) &&
         readSwitch(MF, "amdgpu-ieee",
                    !isShader(MF.getFunction().getCallingConv()));
}

bool burnish::clampsNaNToZero(const MachineFunction &MF) {
  return !hasModeBits(MF.getSubtarget()) ||
         readSwitch(MF, "amdgpu-dx10-clamp", true);
}

static DenormalMode denormalMode(const MachineFunction &MF, unsigned Size) {
  return MF.getDenormalMode(Size == 32 ? APFloat::IEEEsingle()
                                       : APFloat::IEEEdouble());
}

bool burnish::keepsDenormals(const MachineFunction &MF, unsigned Size) {
  return denormalMode(MF, Size) == DenormalMode::getIEEE();
}

bool burnish::flushesResults(const MachineFunction &MF, unsigned Size) {
  return denormalMode(MF, Size).outputsAreZero();
}

bool burnish::flushesInputs(const MachineFunction &MF, unsigned Size) {
  return denormalMode(MF, Size).inputsAreZero();
}

bool burnish::ignoresSignedZeros(const MachineFunction &MF) {
  return readSwitch(MF, "no-signed-zeros-fp-math", false);
}

bool burnish::hasNoNaNs(const MachineFunction &MF) {
  return HasFiniteMathAttributes && readSwitch(MF, "no-nans-fp-math", false);
}
