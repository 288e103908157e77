// Trials of a shader: one wave, with its arguments in their registers.

#include "Check/Plan.h"
#include "Check/Rows.h"
#include "llvm/IR/Function.h"

using namespace burnish;
using namespace llvm;

constexpr unsigned NumShaderTrials = 20;
constexpr uint64_t ShaderStepLimit = 60'000;

Plan burnish::planShader(const Subject &S, uint64_t Seed,
                         References Reference) {
  const Variant &V = S.Variants[0];
  unsigned WaveSize =
      waveSizeOf(*Reference[0], V.Code->getName(), V.Convention.Features);
  Sampler Samples(*V.Code, Seed);
  Plan Result;
  for (unsigned Index = 0; Index < NumShaderTrials; ++Index) {
    Trial T = makeRowTrial(S, V, WaveSize, Samples.next());
    T.Kind = std::array{Filling::Floats, Filling::Floats, Filling::Bits,
                        Filling::SmallIntegers}[Index % 4];
    T.How.StepLimit = ShaderStepLimit;
    Samples.setTame(true);
    for (unsigned Row = 0; Row < WaveSize; ++Row)
      drawRow(S, Samples, T, Row);
    addByReference(Result, std::move(T), Reference);
  }
  return Result;
}
