"""Where a call's time went."""

import dataclasses

_OPS_SHOWN = 6


@dataclasses.dataclass(frozen=True)
class Step:
    """One step of a plan, summed over every time that it ran."""

    label: str
    ops: list[str]
    """The ops whose work it does, each with its line or name."""
    calls: int
    seconds: float
    flops: int


@dataclasses.dataclass(frozen=True, repr=False)
class Profile:
    """The steps of one call, in the order in which each first ran. It prints as a table."""

    steps: tuple[Step, ...]

    @property
    def seconds(self) -> float:
        return sum(step.seconds for step in self.steps)

    def __repr__(self) -> str:
        total, lines = self.seconds, ["       ms      %    calls  step"]
        for step in self.steps:
            ops = ", ".join(step.ops[:_OPS_SHOWN]) + (", ..." if step.ops[_OPS_SHOWN:] else "")
            share = 100 * step.seconds / total if total else 0
            figures = f"{step.seconds * 1e3:9.3f} {share:6.1f} {step.calls:8}"
            lines.append(f"{figures}  {step.label} ({ops})")
        return "\n".join([*lines, f"{total * 1e3:9.3f} in all"])
