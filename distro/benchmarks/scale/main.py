"""Times each input at both sizes, prints a Markdown table for it, and judges the growth."""

import sys
import time
from collections import defaultdict

import inputs
import interfaces
from interfaces import ALLOCATED, COLD, GRPC, MCP, RESIDENT, SCRIPT, WARM, WORKBENCH, Case

LIMIT = 12
TIMES, MEMORY = (WARM, COLD, SCRIPT, MCP, GRPC, WORKBENCH), (ALLOCATED, RESIDENT)


def table(heads, rows, numbers):
    rule = ["--:" if column in numbers else "---" for column in range(len(heads))]
    print("| " + " | ".join(heads) + " |", "|" + "|".join(rule) + "|", *("| " + " | ".join(row) + " |" for row in rows), "", sep="\n", flush=True)


def figure(value):
    return f"{value:.1f}" if value < 10 else f"{value:,.0f}"


def measure(size, build):
    """By feature and column, the small figure and the large."""
    figures = defaultdict(lambda: defaultdict(list))
    for case in Case(build.__name__, size), Case(build.__name__, size * 10):
        features = build(case)
        for interface in interfaces.ALL:
            for name, column, value in interface(case, features):
                figures[name][column].append(value)
    return figures


def judge(title, figures, what, columns):
    growth, name, column = max((row[column][1] / row[column][0], name, column) for name, row in figures.items() for column in columns if column in row)
    return f"{title}: {what}", f"{name} ({column.split(',')[0]})", str(LIMIT), f"{growth:.1f}", "met" if growth <= LIMIT else "MISSED"


def main(chosen):
    known = [build.__name__ for _, _, build in inputs.ALL]
    if not set(chosen) <= set(known):
        sys.exit("error: the inputs are " + ", ".join(known))
    print("\nEach cell has the small input's figure, then the large one's. Times are in milliseconds.\n")
    verdicts = []
    for title, size, build in inputs.ALL:
        if build.__name__ in (chosen or known):
            start = time.monotonic()
            figures = measure(size, build)
            columns = [column for column in TIMES + MEMORY if any(column in row for row in figures.values())]
            rows = [[name, *(" → ".join(map(figure, row.get(column, []))) for column in columns)] for name, row in figures.items()]
            table([title, *columns], rows, range(1, len(columns) + 1))
            print(f"That took {time.monotonic() - start:.0f} s.\n", file=sys.stderr, flush=True)
            verdicts += judge(build.__name__, figures, "time", TIMES), judge(build.__name__, figures, "memory", MEMORY)
    table(["Ten times the input", "What grows most", "Limit", "Measured", "Result"], verdicts, (2, 3))
    return any(verdict[-1] != "met" for verdict in verdicts)


sys.exit(main(sys.argv[1:]))
