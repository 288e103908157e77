// Flags that stock's combines pass on to instructions of which they are not true.

def inherited_flags_to_none : NamedWorkaround<
  "nuw or nsw on a difference or a later sum, or disjoint on an or of variables => the same without",
  Avoids<"GIMatchTableExecutor::executeMatchTable">>;
