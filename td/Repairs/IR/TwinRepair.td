// Convergent calls inside whole-wave code that have their like outside it.

let Unproved = "it only adds an empty statement" in
def whole_wave_twin_to_opaque : NamedWorkaround<
  "f(x) => f(opaque x), for a convergent f in whole-wave code, if code in another mode may call it too",
  Avoids<"EarlyCSE::processNode">>;
