// The repair of si-wqm for code with debug values.

let Unproved = "it adds no instruction that runs" in
def debug_run_to_spaced : NamedWorkaround<
  "debug value; debug value => debug value; empty KILL; debug value, while si-wqm runs",
  Avoids<"SIWholeQuadMode::prepareInsertion">>;
