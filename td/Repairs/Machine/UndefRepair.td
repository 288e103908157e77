// Inputs that detect-dead-lanes marks as undefined.

let Unproved = "it changes only what is never read" in
def unread_input_to_undefined : NamedWorkaround<
  "{x, undef y} => {x, undef}, for a y from another block",
  Avoids<"SIOptimizeVGPRLiveRange::run", [218342]>>;
