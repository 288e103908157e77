// The accesses and fences that tail merging takes for equal.

let Unproved = "it only adds a label" in
def unlike_ordered_access_to_labelled : NamedWorkaround<
  "an atomic access or a fence with the opcode of one that is ordered otherwise => the same, with a label",
  Avoids<"BranchFolder::TryTailMergeBlocks", [199892, 208300]>>;
