// The helpers of td/Combiners/Float/FloatClasses.td.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATCLASSES_H
#define BURNISH_COMBINERS_FLOAT_FLOATCLASSES_H

#include "Core/CombineContext.h"

namespace burnish {

struct ClassTest {
  Register Value;
  FPClassTest Classes = fcNone;
};

bool matchJoinedClassTests(CombineContext &C, const MachineInstr &Logic,
                           ClassTest &Joined);
Register buildClassTest(CombineContext &C, const ClassTest &Test);

bool matchPlainClassTest(CombineContext &C, const MachineInstr &MI,
                         ClassTest &Test);
Register buildPlainClassTest(CombineContext &C, const ClassTest &Test);

} // namespace burnish

#endif
