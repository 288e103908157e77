#include "Machine/Program.h"
#include "Machine/Decoder.h"
#include "Support.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ELFObjectFile.h"

using namespace burnish;
using namespace llvm;
using namespace llvm::object;

template <typename T> static T valueOf(Expected<T> Result) {
  if (!Result)
    throw Unsupported(toString(Result.takeError()));
  return std::move(*Result);
}

Program::Program(const std::string &Path, std::string Features)
    : Features(std::move(Features)) {
  OwningBinary<ObjectFile> File = valueOf(ObjectFile::createObjectFile(Path));
  const ObjectFile &Object = *File.getBinary();
  if (!Object.isELF() ||
      !Triple(Triple::getArchTypeName(Object.getArch())).isAMDGCN())
    throw Unsupported(Path + " is not an AMDGPU object");
  Cpu = Object.tryGetCPUName().value_or("");
  if (!to_integer(StringRef(Cpu).substr(3, Cpu.size() - 5), Generation) ||
      Generation < 9 || Generation > 12 || StringRef(Cpu).starts_with("gfx125"))
    throw Unsupported("the interpreter does not cover " + Cpu);
  load(Object);
}

bool Program::hasFeature(StringRef Name, StringRef Own) const {
  bool IsOn = false;
  for (StringRef List : {Own, StringRef(Features)})
    for (StringRef Feature : split(List, ','))
      if (Feature.ltrim("+-") == Name)
        IsOn = !Feature.starts_with("-");
  return IsOn;
}

bool Program::hasFlatScratch(StringRef Own) const {
  return Generation >= 11 || is_contained({"gfx942", "gfx950"}, cpu()) ||
         hasFeature("enable-flat-scratch", Own);
}

uint64_t Program::place(ArrayRef<uint8_t> Bytes) {
  size_t Offset = alignTo(Image.size(), 256);
  Image.resize(Offset);
  append_range(Image, Bytes);
  return address::Code + Offset;
}

void Program::load(const ObjectFile &Object) {
  DenseMap<uint64_t, uint64_t> Starts;
  // Data goes first, so that its addresses do not depend on the code's size.
  for (bool IsText : {false, true})
    for (ELFSectionRef Section : Object.sections())
      if (Section.getFlags() & ELF::SHF_ALLOC &&
          Section.getType() != ELF::SHT_NOTE && Section.isText() == IsText)
        Starts[Section.getIndex()] =
            Section.isBSS()
                ? place(std::vector<uint8_t>(Section.getSize()))
                : place(arrayRefFromStringRef(valueOf(Section.getContents())));

  auto AddressOf = [&](SymbolRef S) -> uint64_t {
    section_iterator Section = valueOf(S.getSection());
    if (Section != Object.section_end())
      return Starts.lookup(Section->getIndex()) + valueOf(S.getValue());
    return valueOf(S.getName()) == "SCRATCH_RSRC_DWORD1"
               ? address::ScratchBuffer >> 32
               : 0;
  };
  for (ELFSymbolRef S : Object.symbols())
    Symbols[valueOf(S.getName())] = {AddressOf(S), S.getSize()};
  for (SectionRef Section : Object.sections()) {
    section_iterator Patched = valueOf(Section.getRelocatedSection());
    if (Patched == Object.section_end() ||
        !Starts.contains(Patched->getIndex()))
      continue;
    for (ELFRelocationRef R : Section.relocations()) {
      uint64_t Place = Starts[Patched->getIndex()] + R.getOffset();
      bool HasAddend = ELFSectionRef(Section).getType() == ELF::SHT_RELA;
      relocate(R.getType(), Place, AddressOf(*R.getSymbol()),
               HasAddend ? valueOf(R.getAddend())
                         : int32_t(support::endian::read32le(
                               &Image[Place - address::Code])));
    }
  }
  Steps.resize(Image.size() / 4);
}

void Program::relocate(uint64_t Type, uint64_t Place, uint64_t Target,
                       int64_t Addend) {
  using namespace ELF;
  auto IsOneOf = [&](std::initializer_list<uint64_t> Types) {
    return is_contained(Types, Type);
  };
  if (IsOneOf({R_AMDGPU_GOTPCREL32_LO, R_AMDGPU_GOTPCREL32_HI}))
    Target = place(bit_cast<std::array<uint8_t, 8>>(Target));
  uint64_t Value = Target + Addend;
  if (!IsOneOf({R_AMDGPU_ABS32, R_AMDGPU_ABS32_LO, R_AMDGPU_ABS32_HI,
                R_AMDGPU_ABS64}))
    Value -= Place;
  if (IsOneOf({R_AMDGPU_ABS32_HI, R_AMDGPU_REL32_HI, R_AMDGPU_GOTPCREL32_HI}))
    Value >>= 32;
  std::memcpy(&Image[Place - address::Code], &Value,
              IsOneOf({R_AMDGPU_ABS64, R_AMDGPU_REL64}) ? 8 : 4);
}

const Program::Symbol *Program::find(StringRef Name) const {
  auto Found = Symbols.find(Name);
  return Found == Symbols.end() ? nullptr : &Found->second;
}

const Program::Step *Program::fetch(uint64_t Address, unsigned WaveSize) {
  uint64_t Offset = Address - address::Code;
  if (Offset / 4 >= Steps.size())
    return nullptr;
  std::unique_ptr<Step> &Slot = Steps[Offset / 4];
  if (!Slot) {
    auto [Run, Size] =
        decode(image().drop_front(Offset), Cpu, Generation, WaveSize);
    Slot = std::make_unique<Step>(Step{std::move(Run), Size});
  }
  return Slot.get();
}

double Program::coverage(const Symbol &Function) const {
  uint64_t Ran = 0;
  for (const auto &Slot : ArrayRef(Steps).slice(
           (Function.Address - address::Code) / 4, Function.Size / 4))
    Ran += Slot ? Slot->Size : 0;
  return Function.Size ? double(Ran) / double(Function.Size) : 0;
}
