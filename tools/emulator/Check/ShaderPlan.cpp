// Trials of a shader: one wave's worth of work-items with seeded registers.

#include "Check/Plan.h"
#include "Machine/Wave.h"
#include "Support.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/IR/Function.h"

using namespace burnish;
using namespace llvm;

constexpr unsigned NumShaderTrials = 20;
constexpr uint64_t ShaderStepLimit = 60'000;

static unsigned waveSize(const Function &Shader, unsigned Generation,
                         unsigned Asked) {
  StringRef Features =
      Shader.getFnAttribute("target-features").getValueAsString();
  if (Generation < 10 || (!Asked && Features.contains("+wavefrontsize64")))
    return 64;
  return Asked ? Asked : 32;
}

static uint32_t floatMode(const Function &Shader, unsigned Generation) {
  auto Keeps = [&](const fltSemantics &Format) {
    DenormalMode Mode = Shader.getDenormalMode(Format);
    return uint32_t(!Mode.inputsAreZero()) | uint32_t(!Mode.outputsAreZero())
                                                 << 1;
  };
  auto Says = [&](StringRef Attribute, StringRef Value) {
    return Generation < 12 &&
           Shader.getFnAttribute(Attribute).getValueAsString() == Value;
  };
  return Keeps(APFloat::IEEEsingle()) * Wave::KeepInputDenormals32 |
         Keeps(APFloat::IEEEdouble()) * Wave::KeepInputDenormals |
         !Says("amdgpu-dx10-clamp", "false") * Wave::ClampNaNToZero |
         Says("amdgpu-ieee", "true") * Wave::Ieee;
}

Plan burnish::planShader(const Subject &S, uint64_t Seed, References Reference,
                         unsigned WaveSize) {
  Plan Result;
  for (unsigned Index = 0; Index < NumShaderTrials; ++Index) {
    Trial T(*S.Kernel);
    T.Seed = mix(Seed, Index);
    T.Kind = std::array{Filling::Floats, Filling::Floats, Filling::Bits,
                        Filling::SmallIntegers}[Index % 4];
    T.How.StepLimit = ShaderStepLimit;
    T.How.Shader = {waveSize(*S.Kernel, Reference[0]->generation(), WaveSize),
                    floatMode(*S.Kernel, Reference[0]->generation())};
    T.How.GroupSize[0] = T.How.Shader->WaveSize;
    // Any scalar may be a pointer, so all are aligned like one.
    Random Dice(T.Seed);
    for (unsigned Register = 0; Register < ShaderStart::NumInputs; ++Register) {
      uint32_t Word =
          Dice.next() & Dice.oneOf<uint32_t>({0xfffffff0, 0x3030, 0x30});
      append_range(T.Blocks[address::Arguments],
                   bit_cast<std::array<uint8_t, 4>>(Word));
    }
    if (S.Kernel->getCallingConv() == CallingConv::AMDGPU_CS) {
      // The first VGPR is the work-item's id, and the next two are zero.
      std::vector<uint8_t> &Ids = T.Blocks[address::Inputs];
      Ids.resize(3 * ShaderStart::VectorStride);
      for (unsigned Item = 0; Item < T.How.GroupSize[0]; ++Item)
        Ids[4 * Item] = Item;
    }
    T.Explain = [Index](const Trial &Ran, Memory &Actual, uint64_t Address) {
      return "seeded registers number " + std::to_string(Index) + "; " +
             Ran.explainStore(Actual, Address);
    };
    addByReference(Result, std::move(T), Reference);
  }
  return Result;
}
