"""Has llc apply one rule to many functions at once."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from .. import UserError, diagnostics, dialect, process
from ..rules import catalog
from ..toolchain import Toolchain
from . import firings, mir
from .seeds import Setup
from .variants.variant import Variant


@dataclass(frozen=True)
class Rewrite:
    variant: Variant
    setup: Setup
    # The MIR document that llc printed, or why it failed on a function that it had accepted.
    after: str = ""
    failure: str = ""


@dataclass
class Rewriter:
    tools: Toolchain
    rule: str
    # Edits that made invalid MIR. Each costs a start of llc, so none is tried twice.
    rejected: set[str] = field(default_factory=set)

    def rewrite(self, variants: Sequence[Variant], setup: Setup) -> list[Rewrite]:
        """The variants in which the rule fires, and those that break the pass."""
        rewrites: list[Rewrite] = []
        batches = [list(variants)]
        while batches:
            batch = [v for v in batches.pop() if self.rejected.isdisjoint(v.kinds)]
            if not batch:
                continue
            text = dialect.for_llvm(_file(batch, setup))
            llc = process.run(
                self._command(setup), stdin=text.encode(), timeout=firings.LLC_SECONDS
            )
            if llc.ok:
                fired = set(diagnostics.firings(llc.stderr))
                for name, after in mir.documents("\n" + dialect.from_llvm(llc.text)).items():
                    if (self.rule, name) in fired:
                        rewrites.append(Rewrite(batch[int(name[1:])], setup, after))
                continue
            index = _culprit(text, llc.stderr)
            if index is None and len(batch) > 1:
                batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
                continue
            culprit = batch.pop(index or 0)
            # llc reads every function before it runs a pass, so those that it read go last.
            batches.append(batch[index:] + batch[:index] if index else batch)
            cause = diagnostics.failure_cause(llc)
            if "Running pass" in llc.stderr or llc.timed_out:
                if culprit.could_reach_pass:
                    rewrites.append(Rewrite(culprit, setup, failure=cause))
            elif not culprit.kinds:
                raise UserError(f"{culprit.seed.path}: {culprit.seed.name}: {cause}")
            self.rejected.update(culprit.kinds[-1:])
        return rewrites

    def _command(self, setup: Setup) -> list[str]:
        command = [w for w in firings.llc_command(self.tools, setup) if "-only-rule=" not in w]
        # Repairs stay on, and these would be refuted in this rule's name.
        others = [r.name for r in catalog.load() if r.differs_in_model and r.name != self.rule]
        command += [f"-burnish-disable-rule={name}" for name in others]
        return [*command, f"-burnish-only-rule={self.rule}", "-simplify-mir", "-x=mir", "-o=-"]


def _definition(variant: Variant, name: str) -> str:
    """Of two attributes of one name, the later counts."""
    text = variant.seed.definition.replace(f"@{variant.seed.name}(", f"@{name}(")
    text = text or f"  define void @{name}() {{ ret void }}\n"
    end = f" {variant.function.spelled_attributes}"
    return re.sub(r"(?= (!\w+ !\d+ )*\{( ret| unreachable|\n))", end, text, count=1)


def _file(batch: Sequence[Variant], setup: Setup) -> str:
    parts = []
    if any(variant.seed.definition or variant.function.attributes for variant in batch):
        parts.append(f"--- |\n{setup.module}")
        parts += [_definition(variant, f"f{i}") for i, variant in enumerate(batch)]
        parts.append("...\n")
    for i, variant in enumerate(batch):
        parts.append(f"---\nname: f{i}\n{variant.seed.properties}body: |\n")
        parts.append(f"{variant.function.text}...\n")
    return "".join(parts)


def _culprit(text: str, messages: str) -> int | None:
    """The number of the function that llc's messages blame."""
    if named := re.search(r"(?:^- function: +|on function '@)f(\d+)", messages, re.MULTILINE):
        return int(named[1])
    if line := re.search(r"<stdin>:(\d+):", messages):
        names = re.findall(r"^name: f(\d+)", "\n".join(text.split("\n")[: int(line[1])]), re.M)
        return int(names[-1]) if names else None
    return None
