"""The inputs. Each function builds a case of the given size, and returns the features to time on it."""

import re
import shutil
import zipfile
from pathlib import Path

from interfaces import Feature

FIXTURE = Path("fixture.sfc").absolute()
PLACE = "--map <128> --x <32> --y <32>"
SET_TILE = f"overworld set-tile {PLACE} --tile <3748>"
GET_TILE = f"overworld get-tile {PLACE}"
POKE = "rom write --offset <256> --bytes <color>"
SET_COLOR = "palette set-color --group dungeon_main --id <20> --index <90> --color <color>"
SET_ROOM = "dungeon set-room --room <296> --palette <40>"
SET_MESSAGE = "message set --id <390> --text 'Sign <n>'"
MIXED = [SET_TILE] * 6 + [SET_COLOR, SET_ROOM, SET_MESSAGE, "sprite set --sprite <200> --health <200>"]


def click(target, **more):
    return "Click", {"target": target, **more}


def tile(x, y):
    return {"x": x, "y": y, "tile_id": "<3748>"}


PAINT = click("button:Overworld"), click("Overworld/Toolset/button:DrawTile"), click("canvas:Overworld", x="<500>", y="<400>")
SET_ONE = "SetTile", {"canvas_id": "overworld", **tile("<256>", "<256>")}
SAVE = click("shortcut:Save ROM")
PROPOSE = "WriteOverworldTile", {"map_id": "<128>", "x": "<32>", "y": "<32>", "tile16_id": "<3748>"}

COLOR = Feature("palette set-color", SET_COLOR, tool=True)
TILE = Feature("overworld set-tile", SET_TILE, tool=True, grpc=(SET_ONE,), workbench=PAINT)
SAVING = Feature("Save", workbench=(SET_ONE, SAVE))
RUN = Feature("agent run", "agent run 'Place a bush at <256>,<256>'", grpc=(PROPOSE,))
ACCEPT = Feature("agent accept", "agent accept <proposal>")


def mixed(count):
    return [MIXED[line % len(MIXED)] for line in range(count)]


def make(case, rom, lines):
    case.write(f"{rom}.txt", lines)
    case.run(f"script run {rom}.txt --rom '{FIXTURE}' --output {rom}.sfc")


def whole_hack_features(case):
    """What works on all of a hack's changes. The case has hack.sfc and theirs.sfc."""
    base = f"--base '{FIXTURE}'"
    case.run(f"rom export {base} --to text")
    case.run(f"patch create {base} --output hack.bps")
    return [
        Feature("rom diff", f"rom diff --rom1 '{FIXTURE}' --rom2 hack.sfc --format json"),
        Feature("rom merge", f"rom merge {base} --theirs theirs.sfc --prefer ours --dry-run"),
        Feature("rom export", f"rom export {base} --to text<n>", once=True),
        Feature("rom import", f"rom import --from text --rom '{FIXTURE}' --dry-run", once=True),
        Feature("patch create", f"patch create {base} --output made.bps", once=True),
        Feature("patch apply", f"patch apply --patch hack.bps --rom '{FIXTURE}' --output made<n>.sfc"),
    ]


def hack(case):
    """Each tenth is 200 KiB of new assets and 500 edits. A ROM cannot be a tenth of 4 MiB, so the small one has 2."""
    tenths, pick, base, assets = case.size, case.pick, FIXTURE.read_bytes(), bytearray()
    while len(assets) < tenths * 200 << 10:
        start, values = pick(len(base)), 4 ** pick(1, 5)
        assets += base[start : start + pick(4000)] + bytes(pick(values) for _ in range(pick(4 ** pick(1, 7))))
    mib = 4 if tenths > 1 else 2
    raw = f"rom write --offset {(mib << 20) - len(assets)} --bytes {assets.hex()}"
    make(case, "hack", [f"rom expand --size {mib}M", raw, *mixed(tenths * 500)])
    make(case, "theirs", mixed(tenths * 100))
    return [
        *whole_hack_features(case),
        Feature("rom export --full", "rom export --full --to full<n>", once=True),
        Feature("rom validate", "rom validate", tool=True),
        Feature("rom read", "rom read --offset <1000000> --length 256", tool=True, grpc=(("ReadBytes", {"offset": "<1000000>", "length": 256}),)),
        Feature("overworld get-tile", GET_TILE, tool=True, grpc=(("ReadOverworldMap", {"map_id": "<128>"}),)),
        Feature("dungeon describe-room", "dungeon describe-room --room <296>", tool=True, grpc=(("ReadDungeonRoom", {"room_id": "<296>"}),)),
        Feature("dungeon render", "dungeon render --room <296> --output room.png", tool=True),
        Feature("graphics export", "graphics export --sheet <100> --to sheet.png", tool=True),
        Feature("message search", "message search --query sign", tool=True),
        TILE,
        Feature("dungeon set-room", SET_ROOM, tool=True),
        Feature("message set", SET_MESSAGE, tool=True),
        COLOR,
        SAVING,
        RUN,
    ]


def edits(case):
    make(case, "hack", mixed(case.size))
    make(case, "theirs", mixed(case.size // 2))
    case.write("asking.txt", [GET_TILE if line % 2 else SET_TILE for line in range(case.size)])
    case.write("poking.txt", [(SET_TILE, POKE, GET_TILE)[line % 3] for line in range(case.size)])
    on_fixture, height = f"--rom '{FIXTURE}'", case.size // 100
    proposal = re.search(r"proposal-[-\dT]+", case.run(f"script run hack.txt {on_fixture} --sandbox"))[0]
    tiles = "SetTiles", {"canvas_id": "overworld", "tiles": [{**tile(x, y), "tile_id": "<4>"} for x in range(100, 200) for y in range(height)]}
    return [
        Feature("script run", f"script run hack.txt {on_fixture} --output made<n>.sfc", once=True),
        Feature("script run, half of it queries", f"script run asking.txt {on_fixture} --dry-run", once=True),
        Feature("script run, with raw writes too", f"script run poking.txt {on_fixture} --dry-run", once=True),
        Feature("agent diff", f"agent diff {proposal} {on_fixture}"),
        Feature("agent accept", f"agent accept {proposal} --rom theirs.sfc --prefer ours --dry-run"),
        *whole_hack_features(case),
        Feature("overworld fill", f"overworld fill --map 64 --x 0 --y 0 --width 100 --height {height} --tile <3748>", tool=True, grpc=(tiles,)),
        Feature("Save", workbench=(tiles, SAVE)),
    ]


def proposals(case):
    shutil.copy(FIXTURE, case.folder / "hack.sfc")
    case.run_each([SET_COLOR + " --sandbox"] * case.size)
    return [
        Feature("agent list", "agent list"),
        Feature("Open Agent Proposals", workbench=(click("menu:Debug→Agent Proposals"),), once=True),
        Feature("agent diff, the latest", "agent diff"),
        RUN,
        ACCEPT,
        COLOR,
        SAVING,
    ]


def history(case):
    shutil.copy(FIXTURE, case.folder / "hack.sfc")
    case.run_each(f"rom write --offset 0x100 --bytes {step:04X}" if step % 2 else SET_COLOR for step in range(case.size))
    return [
        COLOR,
        Feature("history undo", "history undo", before=SET_COLOR),
        Feature("history restore, the middle", f"history restore {case.size // 2} --dry-run"),
        ACCEPT,
        SAVING,
        Feature("history list", "history list", grpc=(("ListSnapshots", {}),)),
        Feature("Open the History panel", workbench=(click("button:History"),), once=True),
        Feature("Paint a tile, with that open", workbench=PAINT),
        Feature("Save, with that open", workbench=SAVING.workbench),
    ]


def links(case):
    shutil.copy(FIXTURE, case.folder / "hack.sfc")
    (case.folder / "shared").mkdir()
    code = re.search(r'"code" *: *"(\w+)"', case.run("net host --at ./shared --name host --format json"))[1]
    case.run_each([SET_COLOR, "net sync"] * case.size)
    copy = f"script run none.txt --rom '{FIXTURE}' --output late<n>.sfc"
    case.write("none.txt", ["rom info"])
    return [
        Feature("net join", f"net join {code} --at ./shared --rom late<n>.sfc --name late<n>", before=copy, once=True),
        Feature("net sync, one edit", "net sync", before=SET_COLOR),
        Feature("net status", "net status"),
    ]


def plugins(case):
    shutil.copy(FIXTURE, case.folder / "hack.sfc")
    services = {"command.CommandHandler": "Show", "workspace.PolicyEvaluator": "Policy", "rom.RomCodec": "Codec"}
    for name in (f"plugin{number}" for number in range(case.size)):
        with zipfile.ZipFile(case.folder / f"{name}.jar", "w") as jar:
            for file in Path("classes", name).iterdir():
                jar.write(file, f"{name}/{file.name}")
            for service, supplier in services.items():
                jar.writestr(f"META-INF/services/z3ed.api.{service}", f"{name}.Plugin${supplier}")
    case.run_each((f"plugin install plugin{number}.jar" for number in range(case.size)), Z3ED_DAEMON="off")
    case.has_plugins = True
    return [
        Feature("A plugin's command", "plugin0 show", tool=True),
        TILE,
        Feature("rom validate", "rom validate"),
        Feature("plugin list", "plugin list"),
        Feature("plugin install", "plugin install plugin0.jar", warm=False),
        SAVING,
    ]


# The title, the small size, and the builder. Plugins come last, since they stay.
ALL = [
    ("A hack of 4 MiB, against one with a tenth of its changes", 1, hack),
    ("10,000 edits, against 1,000", 1000, edits),
    ("1,000 proposals, against 100", 100, proposals),
    ("10,000 history steps, against 1,000", 1000, history),
    ("200 sync links, against 20", 20, links),
    ("50 plugins, against 5", 5, plugins),
]
