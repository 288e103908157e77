"""A test function with some edits."""

from collections.abc import Callable
from dataclasses import dataclass

from ..mir import Function
from ..seeds import Seed


@dataclass(frozen=True)
class Edit:
    """Edits of one `kind` tend to be all valid or all invalid MIR."""

    kind: str
    apply: Callable[[], Function]
    # Whether it may give types or banks that the passes before a late stage never leave.
    may_be_illegal: bool = False


@dataclass(frozen=True)
class Variant:
    seed: Seed
    function: Function
    kinds: tuple[str, ...] = ()
    could_reach_pass: bool = True

    def edited(self, edit: Edit) -> "Variant":
        illegal = edit.may_be_illegal and self.seed.has_property("legalized")
        kinds = (*self.kinds, edit.kind)
        return Variant(self.seed, edit.apply(), kinds, self.could_reach_pass and not illegal)
