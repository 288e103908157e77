#include "Scheduling/IssueOrderParities.h"

using namespace burnish;

Parities::Parities(unsigned ValueCount) {
  for (unsigned Value = 0; Value <= ValueCount; ++Value)
    Links.push_back({Value, false});
}

Parities::Link Parities::find(unsigned Value) const {
  Link Found = {Value, false};
  while (Links[Found.To].To != Found.To)
    Found = {Links[Found.To].To, Found.Differs != Links[Found.To].Differs};
  return Found;
}

bool Parities::separate(ArrayRef<std::pair<unsigned, unsigned>> Pairs) {
  SmallVector<unsigned, 4> Joined;
  for (auto [First, Second] : Pairs) {
    Link A = find(First), B = find(Second);
    if (A.To != B.To) {
      // The class of the even numbers is the last, and so stays a leader.
      auto [Follower, Leader] = std::minmax(A.To, B.To);
      Links[Follower] = {Leader, A.Differs == B.Differs};
      Joined.push_back(Follower);
    } else if (A.Differs == B.Differs) {
      for (unsigned Follower : Joined)
        Links[Follower] = {Follower, false};
      return false;
    }
  }
  return true;
}

std::optional<bool> Parities::isOdd(unsigned Value) const {
  Link Found = find(Value);
  return Found.To == even() ? std::optional(Found.Differs) : std::nullopt;
}

void Parities::decide(unsigned Value, bool IsOdd) {
  if (Link Found = find(Value); Found.To != even())
    Links[Found.To] = {even(), Found.Differs != IsOdd};
}
