// The expert scheduling mode of gfx12.

let Unproved = "it only turns the hardware's own checks back on" in
def expert_scheduling_to_normal : NamedWorkaround<
  "a function that asks for the expert scheduling mode => the same without",
  Avoids<"WaitcntBrackets::updateByEvent", [201619, 203292]>>;
