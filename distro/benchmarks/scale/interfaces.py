"""The ways into z3ed. Each times the features that it has on one case, and yields (feature, column, figure)."""

import itertools
import json
import os
import random
import re
import shlex
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

RUNS = (int(os.environ.get("RUNS", 31)) + 6) // 7
SCRIPT_LINES = 10
PLUGIN_LIST = Path(os.environ["YAZE_APP_DATA_DIR"], "z3ed/plugins/plugins.json")
WARM, ALLOCATED, COLD, RESIDENT = "Warm", "Allocated, MiB", "Cold", "Resident, MiB"
SCRIPT, MCP, GRPC, WORKBENCH = "Script", "MCP", "gRPC", "Workbench"


@dataclass
class Feature:
    """In commands and requests, <n> differs in each run, <N> is a random number below N, and <proposal> is a pending one."""

    name: str
    command: str = ""
    before: str = ""  # A command that each run needs first, which is not timed.
    tool: bool = False  # Whether scripts and MCP have the command.
    warm: bool = True  # Whether the daemon takes it.
    once: bool = False  # Whether it is too slow to repeat, or does its work only the first time.
    grpc: tuple = ()  # Calls, of which the last is timed.
    workbench: tuple = ()  # Likewise.


class Case:
    """An input at one size: a folder with the ROM hack.sfc, and proposals of its own."""

    counter = itertools.count(1)

    def __init__(self, name, size):
        self.size, self.folder, self.pick = size, Path(f"{name}-{size}").absolute(), random.Random(name).randrange
        self.folder.mkdir()
        self.has_plugins = False
        self.env = os.environ | {
            "Z3ED_ROM": "hack.sfc",
            "YAZE_PROPOSAL_ROOT": str(self.folder / "proposals"),
            "YAZE_SANDBOX_ROOT": str(self.folder / "sandboxes"),
        }

    def fill(self, text):
        if "<proposal>" in text:
            made = self.run("palette set-color --group armors --id <5> --index <15> --color <color> --sandbox")
            text = text.replace("<proposal>", re.search(r"proposal-[-\dT]+", made)[0])
        text = text.replace("<n>", str(next(self.counter))).replace("<color>", f"{self.pick(1 << 24):06X}")
        return re.sub(r'"<(\d+)>"|<(\d+)>', lambda limit: str(self.pick(int(limit[1] or limit[2]))), text)

    def prepare(self, feature):
        """The command for one run, with what it needs done."""
        before, command = self.fill(f"{feature.before}\n{feature.command}").split("\n")
        if before:
            self.run(before)
        return command

    def write(self, name, lines):
        (self.folder / name).write_text("".join(self.fill(line) + "\n" for line in lines))

    def start(self, command, env=None, **streams):
        return subprocess.Popen(["z3ed", *shlex.split(command)], cwd=self.folder, env=self.env | (env or {}), text=True, **streams)

    def time(self, command, **env):
        """Milliseconds, and the most MiB that were resident."""
        command = self.fill(command)
        with open(self.folder / "out", "w") as out:
            start = time.perf_counter()
            process = self.start(command, env, stdin=subprocess.DEVNULL, stdout=out, stderr=out)
            resident = reap(process)
            elapsed = since(start)
        if process.returncode:
            sys.exit(f"error: `z3ed {command[:200]}` failed in {self.folder.name}:\n{(self.folder / 'out').read_text()[-2000:]}")
        return elapsed, resident

    def run(self, command, **env):
        self.time(command, **env)
        return (self.folder / "out").read_text()

    def run_each(self, commands, **env):
        self.write("each.txt", commands)
        self.run("probe each each.txt", **env)


def since(start):
    return (time.perf_counter() - start) * 1000


def reap(process):
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))


def runs(feature):
    return range(1 if feature.once else RUNS)


@contextmanager
def without_probe(case):
    """Any plugin makes a new process start all bundles, which most users' commands do not."""
    aside = PLUGIN_LIST if case.has_plugins else PLUGIN_LIST.with_name("aside")
    PLUGIN_LIST.rename(aside)
    yield
    aside.rename(PLUGIN_LIST)


def warm(case, features):
    for feature in (feature for feature in features if feature.command and feature.warm):
        times, allocated = [], []
        for _ in runs(feature):
            command = case.prepare(feature)
            start = int(case.run("probe allocated"))
            times.append(case.time(command)[0])
            allocated.append((int(case.run("probe allocated")) - start) / (1 << 20))
        yield feature.name, WARM, median(times)
        yield feature.name, ALLOCATED, median(allocated)


def script(case, features):
    for feature in (feature for feature in features if feature.tool):
        times = []
        for _ in runs(feature):
            case.write("lines.txt", [feature.command] * SCRIPT_LINES)
            times.append(case.time("script run lines.txt --dry-run")[0] / SCRIPT_LINES)
        yield feature.name, SCRIPT, median(times)


def cold(case, features):
    with without_probe(case):
        for feature in (feature for feature in features if feature.command):
            elapsed, resident = case.time(case.prepare(feature), Z3ED_DAEMON="off")
            yield feature.name, COLD, elapsed
            yield feature.name, RESIDENT, resident


def tool_call(command):
    verb, *options = re.split(r" --", command)
    values = {name.replace("-", "_"): shlex.split(value)[0] for name, value in (option.split(" ", 1) for option in options)}
    return {"name": re.sub("[ -]", "_", verb), "arguments": values}


def mcp(case, features):
    def ask(method, params):
        start = time.perf_counter()
        print(json.dumps({"jsonrpc": "2.0", "id": next(case.counter), "method": method, "params": params}), file=server.stdin, flush=True)
        line = server.stdout.readline()
        elapsed, answer = since(start), json.loads(line)
        if "result" not in answer or answer["result"].get("isError"):
            sys.exit(f"error: {params} failed in {case.folder.name}: {line[:2000]}")
        return elapsed

    if not any(feature.tool for feature in features):
        return
    with without_probe(case), case.start("mcp", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        started = ask("initialize", {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "benchmark", "version": "1"}})
        print(json.dumps({"jsonrpc": "2.0", "method": "notifications/initialized"}), file=server.stdin)
        yield "Start", MCP, started + ask("tools/list", {})
        for feature in (feature for feature in features if feature.tool):
            yield feature.name, MCP, median(ask("tools/call", tool_call(case.fill(feature.command))) for _ in runs(feature))
        server.stdin.close()
        yield "MCP server", RESIDENT, reap(server)


def workbench(case, features):
    def logged(prefix):
        deadline = time.monotonic() + 120
        while not (found := re.search(re.escape(prefix) + r"(\d+)\D", log.read_text())):
            if window.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"error: the workbench never logged '{prefix}':\n{log.read_text()}")
            time.sleep(0.05)
        return int(found[1])

    if not any(feature.grpc or feature.workbench for feature in features):
        return
    log = case.folder / "log"
    with open(log, "w") as errors:
        launched = {"LAUNCHED": str(int(time.time() * 1000))}
        window = case.start("gui --headless --enable-test-harness --test-harness-port 0", launched, stderr=errors)
    try:
        port = logged("The harness listens on 127.0.0.1:")
        yield "Start", WORKBENCH, logged("first map: ")
        for feature in features:
            for column, calls in (GRPC, feature.grpc), (WORKBENCH, feature.workbench):
                if calls:
                    repeated = ",".join(case.fill(json.dumps(call)) for _ in runs(feature) for call in calls)
                    (case.folder / "calls.json").write_text('{"calls": [%s]}' % repeated)
                    times = case.run(f"probe calls calls.json --port {port}").split()
                    yield feature.name, column, median(map(float, times[len(calls) - 1 :: len(calls)]))
        window.terminate()
        yield "Workbench", RESIDENT, reap(window)
    finally:
        window.kill()


ALL = warm, script, cold, mcp, workbench
