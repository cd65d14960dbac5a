package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import z3ed.api.Bytes;
import z3ed.api.Words;
import z3ed.testkit.Fixture;

class PlayIT extends Desk {
  private Path emulator(String name, String script) {
    Path file = write(name, "#!/bin/sh\n" + script + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file;
  }

  private Path play(String options) {
    return Path.of(json("play " + options).get("copy").asText());
  }

  @Test
  void theEmulatorGetsACopyAndSavedGamesLast() {
    Path program =
        emulator(
            "../My Games/snes emu",
            "echo \"$DISPLAY|$1|$2|$#\"; echo ruin >>\"$2\"; printf + >>\"${2%.sfc}.srm\"");
    rom = write("my $hack.smc", Bytes.generate(512, _ -> 0).concat(Fixture.ROM));
    Bytes before = bytes();
    write("my $hack.srm", "old");
    env.putAll(Map.of("Z3ED_ROM", rom.toString(), "DISPLAY", ":77"));
    ok("config set emulator.program " + Words.quote(program.toString()));
    ok("config set emulator.arguments \"'full screen'\"");

    Path copy = play("");
    assertThat(copy).startsWith(data).hasFileName("my _hack.sfc");
    assertThat(copy.resolveSibling("emulator.log")).hasContent(":77|full screen|" + copy + "|2");
    assertThat(play("")).isEqualTo(copy);
    assertThat(read(copy)).isEqualTo(Fixture.ROM.concat(Bytes.utf8("ruin\n")));

    env.put("Z3ED_EMULATOR_ARGUMENTS", "--rom={rom} {rom}");
    Path proposed = play("--proposal-id " + propose(setTile(0, 1, 1, 2)));
    assertThat(
            json("overworld get-tile --map 0 --x 1 --y 1 --rom " + Words.quote(proposed.toString()))
                .get("tile")
                .asInt())
        .isEqualTo(2);
    assertThat(proposed.resolveSibling("emulator.log"))
        .hasContent(":77|--rom=%s|%1$s|2".formatted(proposed));
    assertThat(proposed.resolveSibling("my _hack.srm")).hasContent("old+++");
    assertThat(copy.resolveSibling("my _hack.srm")).hasContent("old++");
    assertThat(folder.resolve("my $hack.srm")).hasContent("old");
    assertThat(bytes()).isEqualTo(before);
    fails("play --proposal-id ../..", 1, "there is no proposal");
  }

  @Test
  void onlyTheUserNamesTheProgramAndStartsIt() {
    fails("play", 1, "no emulator is set", "config set emulator.program");
    emulator("snes", "exit 0");
    env.put("PATH", ".:");
    for (String name : List.of("snes", "./snes")) {
      fails("config set emulator.program " + name, 2, "not a whole path");
      env.put("Z3ED_EMULATOR", name);
      fails("play", 1, "not a whole path");
    }
    fails("config set emulator.program " + rom, 2, "is not a program");

    env.putAll(
        Map.of(
            "Z3ED_EMULATOR", "snes", "PATH", ".:" + emulator("../bin/snes", "exit 3").getParent()));
    fails("play", 1, "ended with code 3", "emulator.log");
    write("script.txt", "play\n");
    assertThat(run("script run script.txt").err()).contains("play").doesNotContain("code 3");
  }

  @Test
  @Timeout(120)
  void theEmulatorEndsWithZ3edUnlessItIsDetached() throws Exception {
    env.put(
        "Z3ED_EMULATOR",
        emulator(
                "../snes",
                "/bin/sleep 600 & echo $! >\"$HOME/pid.new\"; /bin/mv \"$HOME/pid.new\" \"$HOME/pid\"; wait")
            .toString());
    Process z3ed = process(List.of(LAUNCHER.toString(), "play")).start();
    ProcessHandle child = started();
    z3ed.destroy();
    z3ed.waitFor();
    // An orphan that nobody reaps stays on the list of processes, but runs no program.
    while (child.info().command().isPresent()) {
      Thread.sleep(10);
    }

    long script = json("play --detach").get("pid").asLong();
    child = started();
    assertThat(child.parent().map(ProcessHandle::pid)).contains(script);
    child.destroy();
  }

  private ProcessHandle started() throws IOException, InterruptedException {
    Path file = home.resolve("pid");
    while (!Files.exists(file)) {
      Thread.sleep(10);
    }
    long pid = Long.parseLong(Files.readString(file).strip());
    Files.delete(file);
    return ProcessHandle.of(pid).orElseThrow();
  }
}
