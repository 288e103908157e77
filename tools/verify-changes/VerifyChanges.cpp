// Loaded into llc by `burnish verify`, this makes -verify-machineinstrs skip a
// function that no pass has changed since it was last verified. Most passes
// change nothing, and the verifier takes three quarters of llc's time.

#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/LiveStacks.h"
#include "llvm/CodeGen/LiveVariables.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/PassInfo.h"
#include "llvm/Target/RegisterTargetPassConfigCallback.h"
#include <list>

using namespace llvm;

namespace {

/// A hash of what the verifier reads of a function.
class Fingerprint {
public:
  explicit Fingerprint(const MachineFunction &MF);

  template <typename... Ts> void add(Ts... Words) {
    (mix(uint64_t(Words)), ...);
  }
  uint64_t value() const { return Hash; }

private:
  void mix(uint64_t Word) {
    Hash = (rotl(Hash, 23) ^ Word) * 0x9e3779b97f4a7c15;
  }
  void addBlock(const MachineBasicBlock &MBB);
  void addOperand(const MachineOperand &MO);

  const MachineRegisterInfo &MRI;
  uint64_t Hash = 1;
};

class ChangeVerifier : public MachineFunctionPass {
public:
  static char ID;

  ChangeVerifier(std::string Banner, uint64_t &LastVerified)
      : MachineFunctionPass(ID), Banner(std::move(Banner)),
        LastVerified(LastVerified) {}

  StringRef getPassName() const override {
    return "Verify changed machine code";
  }
  void getAnalysisUsage(AnalysisUsage &AU) const override;
  bool runOnMachineFunction(MachineFunction &MF) override;

private:
  std::string Banner;
  uint64_t &LastVerified;
};

/// Passes everything on to the real pass manager, but for stock's verifiers.
class VerifierReplacer : public legacy::PassManagerBase {
public:
  explicit VerifierReplacer(PassManagerBase &Real) : Real(Real) {}
  void add(Pass *P) override;

private:
  PassManagerBase &Real;
  std::string Banner;
  uint64_t LastVerified = 0;
};

// No hook reaches the verifiers, which go straight to TargetPassConfig's
// private manager. An explicit instantiation may name a private member.
PassManagerBase *&managerOf(TargetPassConfig &Config);
template <auto Member> struct ManagerAccess {
  friend PassManagerBase *&managerOf(TargetPassConfig &Config) {
    return Config.*Member;
  }
};
template struct ManagerAccess<&TargetPassConfig::PM>;

} // namespace

Fingerprint::Fingerprint(const MachineFunction &MF) : MRI(MF.getRegInfo()) {
  using Property = MachineFunctionProperties::Property;
  for (unsigned P = 0; P <= unsigned(Property::LastProperty); ++P)
    add(MF.getProperties().hasProperty(Property(P)));
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  add(MF.getFunctionNumber(), MRI.getNumVirtRegs(), MRI.reservedRegsFrozen(),
      Frame.getNumObjects(), Frame.getStackSize(), Frame.adjustsStack(),
      Frame.isCalleeSavedInfoValid());
  if (MRI.reservedRegsFrozen())
    for (uint64_t Word : MRI.getReservedRegs().getData())
      add(Word);
  for (const MachineBasicBlock &MBB : MF)
    addBlock(MBB);
}

void Fingerprint::addBlock(const MachineBasicBlock &MBB) {
  add(&MBB, MBB.getNumber(), MBB.getCallFrameSize(), MBB.succ_size());
  for (const MachineBasicBlock *Other : MBB.successors())
    add(Other);
  for (const MachineBasicBlock *Other : MBB.predecessors())
    add(Other);
  for (const auto &LiveIn : MBB.liveins_dbg())
    add(LiveIn.PhysReg.id(), LiveIn.LaneMask.getAsInteger());
  for (const MachineInstr &MI : MBB.instrs()) {
    add(&MI, MI.getOpcode(), MI.getFlags());
    for (const MachineMemOperand *Access : MI.memoperands())
      add(Access, Access->getFlags(),
          Access->getMemoryType().getUniqueRAWLLTData());
    for (const MachineOperand &MO : MI.operands())
      addOperand(MO);
  }
}

void Fingerprint::addOperand(const MachineOperand &MO) {
  if (!MO.isReg())
    return add(MO.getType(), MO.isImm() ? MO.getImm() : size_t(hash_value(MO)));
  Register Reg = MO.getReg();
  add(Reg.id(), MO.getSubReg(), MO.isDef(), MO.isImplicit(), MO.isKill(),
      MO.isDead(), MO.isUndef(), MO.isEarlyClobber(), MO.isTied(),
      MO.isInternalRead());
  if (Reg.isVirtual())
    add(MRI.getRegClassOrRegBank(Reg).getOpaqueValue(),
        MRI.getType(Reg).getUniqueRAWLLTData());
  else if (Reg)
    add(MO.isRenamable());
}

char ChangeVerifier::ID = 0;

void ChangeVerifier::getAnalysisUsage(AnalysisUsage &AU) const {
  AU.addUsedIfAvailable<LiveStacksWrapperLegacy>();
  AU.addUsedIfAvailable<LiveVariablesWrapperPass>();
  AU.addUsedIfAvailable<SlotIndexesWrapperPass>();
  AU.addUsedIfAvailable<LiveIntervalsWrapperPass>();
  AU.setPreservesAll();
  MachineFunctionPass::getAnalysisUsage(AU);
}

bool ChangeVerifier::runOnMachineFunction(MachineFunction &MF) {
  if (MF.getProperties().hasFailsVerification())
    return false;
  // The verifier checks these too, so one that is computed anew is a change.
  Fingerprint Now(MF);
  Now.add(getAnalysisIfAvailable<LiveStacksWrapperLegacy>(),
          getAnalysisIfAvailable<LiveVariablesWrapperPass>(),
          getAnalysisIfAvailable<SlotIndexesWrapperPass>(),
          getAnalysisIfAvailable<LiveIntervalsWrapperPass>());
  if (std::exchange(LastVerified, Now.value()) != Now.value())
    MF.verify(this, Banner.c_str(), &errs());
  return false;
}

void VerifierReplacer::add(Pass *P) {
  const PassInfo *Info = Pass::lookupPassInfo(P->getPassID());
  if (Info && Info->getPassArgument() == "machineverifier") {
    delete P;
    return Real.add(new ChangeVerifier(Banner, LastVerified));
  }
  Banner = ("After " + P->getPassName()).str();
  Real.add(P);
}

static const RegisterTargetPassConfigCallback Callback(
    [](TargetMachine &, PassManagerBase &PM, TargetPassConfig *Config) {
      static std::list<VerifierReplacer> Replacers;
      managerOf(*Config) = &Replacers.emplace_back(PM);
    });
