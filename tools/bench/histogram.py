"""How many ratios fall between each two powers of two, as an SVG chart."""

from collections import Counter
from collections.abc import Sequence
from math import floor, log2

BAR, HEIGHT, MARGIN, TOP = 56, 180, 40, 56


def render(ratios: Sequence[float], title: str) -> str:
    counts = Counter(floor(log2(ratio)) for ratio in ratios)
    powers = range(min(counts), max(counts) + 2)
    width, floor_y = max(480, 2 * MARGIN + BAR * (len(powers) - 1)), TOP + HEIGHT
    parts = [f'<text x="{width // 2}" y="24">{title}</text>']
    for index, power in enumerate(powers):
        x, count = MARGIN + BAR * index, counts[power]
        label = 2**power if power >= 0 else f"1/{2**-power}"
        parts.append(f'<text x="{x}" y="{floor_y + 20}">{label}</text>')
        if count:
            y = floor_y - max(1, HEIGHT * count // max(counts.values()))
            colour = "#0072b2" if power < 0 else "#d55e00"
            parts.append(f'<path d="M{x + 1} {floor_y}V{y}h{BAR - 2}V{floor_y}" fill="{colour}"/>')
            parts.append(f'<text x="{x + BAR // 2}" y="{y - 6}">{count}</text>')
    body = "\n".join(parts)
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{floor_y + 36}"
  role="img" font-family="sans-serif" font-size="13" text-anchor="middle">
<title>{title}</title>
<rect width="100%" height="100%" fill="white"/>
{body}
</svg>
"""
