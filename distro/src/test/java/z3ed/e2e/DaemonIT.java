package z3ed.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.command.CommandHandler;
import z3ed.api.rom.RomCodec;

class DaemonIT extends Desk {
  @BeforeEach
  void withTheDaemon() {
    useDaemon();
  }

  private void install(Jar jar) {
    ok("plugin install " + jar.writeTo(folder.resolve("probe.jar")));
  }

  private long pid() {
    return shell("z3ed daemon status --format json").json().get("pid").asLong();
  }

  private Path addressFile() throws IOException {
    try (Stream<Path> files = Files.walk(data, 3)) {
      return files
          .filter(file -> file.toString().matches(".*/daemon-\\d+/[^/]*\\d"))
          .findFirst()
          .orElseThrow();
    }
  }

  private static void awaitEnd(long pid) throws InterruptedException {
    // One that has ended may linger as a zombie, which has no command.
    for (int i = 0;
        i < 600 && ProcessHandle.of(pid).flatMap(process -> process.info().command()).isPresent();
        i++) {
      Thread.sleep(50);
    }
    assertThat(ProcessHandle.of(pid).flatMap(process -> process.info().command())).isEmpty();
  }

  @Test
  void itStartsStopsAndSaysSo() throws InterruptedException {
    assertThat(sh("z3ed daemon status --format json")).isEqualTo("{\n  \"running\": false\n}\n");
    long pid = shell("z3ed daemon start --format json").json().get("pid").asLong();
    assertThat(pid()).isEqualTo(pid);
    sh("z3ed daemon stop");
    awaitEnd(pid);
    assertThat(sh("Z3ED_DAEMON=off z3ed --version; z3ed daemon stop; z3ed daemon status"))
        .endsWith("The daemon is not running.\n");
  }

  @Test
  void twentyFirstCallsAtOnceStartOneDaemonAndAllUseIt() {
    env.remove("Z3ED_DAEMON");
    install(
        new Jar("probe", "1").command("probe pid", "return \"\" + ProcessHandle.current().pid();"));
    String pids = sh("for i in $(seq 20); do z3ed probe pid & done; wait");
    assertThat(pids).isEqualTo((pid() + "\n").repeat(20));
    assertThat(sh("z3ed --format text probe pid open the gui or collab start"))
        .as("an argument is not taken for the command")
        .isEqualTo(pid() + "\n");
  }

  @Test
  void argumentsFolderEnvironmentAndExitCodeArriveExactly() {
    install(
        new Jar("probe", "1")
            .command(
                "probe all",
                """
                var env = new TreeMap<>(caller.env());
                env.keySet().removeAll(List.of("_", "SHLVL", "OLDPWD", "Z3ED_DAEMON"));
                caller.warn("é");
                caller.markFailed();
                return words + "\\n" + caller.cwd() + "\\n" + env;\
                """));
    String line =
        """
        mkdir -p 'a é' && ln -sfn 'a é' link && cd link && export LC_ALL=C lib=mine $'ODD=two\\nlines = é' EMPTY= BIG=$(seq 9000 | tr -d '\\n')
        z3ed probe all -- '' ' a  b ' $'x\\ny' '*' '$HOME' '\\n' '%s' 日本 2>err; echo "exit $?"; cat err\
        """;
    String cold = sh("export Z3ED_DAEMON=off; " + line);
    assertThat(cold)
        .contains(
            "[,  a  b , x\ny, *, $HOME, \\n, %s, 日本]",
            "/a é\n", "ODD=two\nlines = é", "lib=mine", "LC_ALL=C,", "exit 1\nwarning: é");
    assertThat(sh(line)).isEqualTo(cold);
    assertThat(pid()).isPositive();
  }

  @Test
  void standardInputIsPassedWholeAndOnlyWhenItIsRead() {
    var random = new Random(23);
    Bytes noise = Bytes.generate(3 * RomBytes.MIB, _ -> random.nextInt());
    write("noise", noise);
    install(
        new Jar("probe", "1")
            .service(
                CommandHandler.class,
                "Sum",
                "@Verb(\"probe sum\") @Command public class Sum implements Query<Sum.R> { @Parameters InputFile file; public record R(String text) implements Report {}"
                    + " public R run(Rom rom, Call call) { return new R(file.read(1 << 24).sha256()); } }"));
    assertThat(
            sh(
                "z3ed probe sum - <noise; cat noise | z3ed probe sum -; z3ed probe sum <(cat noise)"))
        .isEqualTo((noise.sha256() + "\n").repeat(3));
    assertThat(sh("printf 'a\\nb\\n' | while read -r line; do z3ed --version; done").lines())
        .hasSize(2);
    assertThat(
            sh(
                "(echo n; sleep 0.3; echo y) | z3ed agent run --interactive 'Place a bush at 1,1 and place a bush at 2,2'"))
        .contains("tiles(2, 2)")
        .doesNotContain("tiles(1, 1)");
  }

  @Test
  void whatADaemonCannotDoForACallerRunsInAProcessOfItsOwn() throws IOException {
    sh("z3ed --version; umask 077; z3ed palette export hud 0 private.pal");
    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(folder.resolve("private.pal"))))
        .isEqualTo("rw-------");
    sh("z3ed " + setTile(0, 0, 0, 1));
    assertThat(sh("TZ=Asia/Tokyo z3ed history list"))
        .isEqualTo(sh("TZ=Asia/Tokyo Z3ED_DAEMON=off z3ed history list"))
        .isNotEqualTo(sh("TZ=UTC z3ed history list"));
    assertThat(sh("YAZE_APP_DATA_DIR=hack.sfc/nowhere z3ed --version")).startsWith("z3ed ");
  }

  @Test
  void aRomThatChangesBehindItsBackIsReadAfresh() throws IOException {
    String before = sh("z3ed palette show armors 0");
    FileTime time = Files.getLastModifiedTime(rom);
    patch(0x0DD308, Bytes.words(0x001F));
    Files.setLastModifiedTime(rom, time);
    assertThat(sh("z3ed palette show armors 0")).isNotEqualTo(before).contains("#FF0000");
  }

  /// Starts `line` as a terminal would, and returns once the command has made the file `begun`.
  private Process begin(String line) throws IOException, InterruptedException {
    Process launcher =
        process(List.of("bash", "-c", "exec " + line)).redirectErrorStream(true).start();
    while (!Files.deleteIfExists(folder.resolve("begun"))) {
      assertThat(launcher.isAlive()).isTrue();
      Thread.sleep(20);
    }
    return launcher;
  }

  private static Jar slowEdit(String wait) {
    return new Jar("probe", "1")
        .service(
            CommandHandler.class,
            "Slow",
            """
            @Verb("probe slow") @Command public class Slow implements Edit {
              public void run(Transaction tx, Call call) {
                tx.poke(0x100, Bytes.utf8("late"));
                java.io.File folder = call.project().root().toFile();
                try { new java.io.File(folder, "begun").createNewFile(); } catch (java.io.IOException e) { throw new RuntimeException(e); }
                while (%s) { Thread.onSpinWait(); }
              }
            }\
            """
                .formatted(wait));
  }

  @ParameterizedTest
  @CsvSource({"INT, 130", "TERM, 143", "KILL, 137"})
  void aSignalCancelsTheCommandAndNothingIsWritten(String signal, int exit) throws Exception {
    install(slowEdit("!Thread.interrupted()"));
    // The command clears its interrupt, as careless code does.
    // A build that runs in the background ignores INT, and its children would too.
    Process launcher = begin("perl -e '$SIG{INT} = \"DEFAULT\"; exec @ARGV' z3ed probe slow");
    long pid = pid();
    sh("kill -s " + signal + " " + launcher.pid());
    assertThat(launcher.waitFor()).isEqualTo(exit);
    assertThat(sh("z3ed " + setTile(0, 0, 0, 1))).contains("step 1 ");
    assertThat(bytes().has(0x100, Bytes.utf8("late"))).isFalse();
    assertThat(pid()).isEqualTo(pid);
  }

  @Test
  void aCommandThatIgnoresCancellingTakesItsDaemonWithIt() throws Exception {
    install(slowEdit("folder.exists()"));
    Process launcher = begin("z3ed probe slow");
    long pid = pid();
    launcher.destroy();
    awaitEnd(pid);
    assertThat(sh("z3ed " + setTile(0, 0, 0, 1))).contains("step 1 ");
  }

  @Test
  void halfAScriptIsNeverRun() throws Exception {
    sh("z3ed --version");
    Process launcher = process(List.of(LAUNCHER.toString(), "script", "run", "-")).start();
    // More than a pipe holds, so the edit is on its way once this is written.
    String half = setTile(0, 0, 0, 1) + "\n" + "# and so on\n".repeat(100_000);
    launcher.getOutputStream().write(half.getBytes(UTF_8));
    launcher.getOutputStream().flush();
    // Its helper dies first, so the daemon sees the input end.
    launcher.children().forEach(ProcessHandle::destroyForcibly);
    assertThat(launcher.waitFor()).isEqualTo(1);
    assertThat(sh("z3ed " + setTile(0, 1, 1, 1))).contains("step 1 (1 change");
  }

  @Test
  void aDaemonThatDiesMidCommandIsAnErrorAndNeverASecondRun() throws Exception {
    install(slowEdit("folder.exists()"));
    Process launcher = begin("z3ed probe slow");
    ProcessHandle.of(pid()).orElseThrow().destroyForcibly();
    assertThat(new String(launcher.getInputStream().readAllBytes(), UTF_8))
        .startsWith("error: the daemon died");
    assertThat(launcher.waitFor()).isEqualTo(1);
    assertThat(folder.resolve("begun")).doesNotExist();
    assertThat(sh("z3ed rom validate; z3ed daemon status")).contains("No faults", "is running");
  }

  @Test
  void aCommandInFlightFinishesOnTheOldVersionWhileNewOnesGetTheNew() throws Exception {
    install(
        slowEdit("!new java.io.File(folder, \"go\").exists()")
            .command("probe version", "return \"old\";"));
    Process launcher = begin("z3ed probe slow");
    install(new Jar("probe", "2").command("probe version", "return \"new\";"));
    assertThat(sh("z3ed probe version")).isEqualTo("new\n");
    write("go", "");
    assertThat(launcher.waitFor()).isZero();
    assertThat(bytes().has(0x100, Bytes.utf8("late"))).isTrue();
  }

  @Test
  void aPluginThatIsMendedWorksAgainInTheDaemon() {
    install(new Jar("probe", "1").command("probe it", "return \"here\";"));
    assertThat(sh("rm ../data/z3ed/plugins/*.jar; z3ed --version")).contains("install it again");
    assertThat(sh("z3ed plugin install probe.jar >/dev/null; z3ed probe it")).isEqualTo("here\n");
  }

  @Test
  void whateverAPluginThrowsIsOneErrorThatNamesItsClass() {
    install(new Jar("probe", "1").command("probe it", "throw new Error(\"boom\");"));
    for (String daemon : List.of("on", "off")) {
      Result result = shell("Z3ED_DAEMON=" + daemon + " z3ed probe it");
      assertThat(result.out().lines()).hasSize(2).last().asString().contains("plugin.C0");
      assertThat(result.exit()).isEqualTo(1);
    }
  }

  @Test
  void aPluginSeesWhatIsExportedOnDemandAndNothingElseOnTheClassPath() {
    install(
        new Jar("probe", "1")
            .command(
                "probe it",
                """
                var seen = new StringBuilder();
                for (String name : new String[] {"z3ed.agent.api.Agents", "z3ed.workspace.Session", "z3ed.launcher.Main"}) {
                  try {
                    seen.append(Class.forName(name).getSimpleName());
                  } catch (ClassNotFoundException e) {
                    seen.append(" hidden");
                  }
                }
                return seen.toString();
                """));
    assertThat(sh("Z3ED_DAEMON=off z3ed probe it")).isEqualTo("Agents hidden hidden\n");
  }

  @Test
  void aCopyOfTheDistributionRunsItsOwnBundles() {
    assertThat(
            sh(
                "cp -a '"
                    + LAUNCHER.getParent().getParent()
                    + "' copy && rm copy/bundles/on-demand/eval.jar && Z3ED_DAEMON=off copy/bin/z3ed plugin list"))
        .contains("palette")
        .doesNotContain("eval");
  }

  @Test
  void onlyItsOwnerCanUseIt() throws IOException {
    sh("z3ed --version");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(addressFile())))
        .isEqualTo("rw-------");
    String[] address = Text.read(addressFile()).split(" ", -1);
    // With no secret, and with only the one that a stranger on an old port could have heard.
    String guess = "0".repeat(address[1].length());
    for (String hello : List.of(guess, address[1])) {
      try (var socket =
          new Socket(InetAddress.ofLiteral("127.0.0.1"), Integer.parseInt(address[0]))) {
        socket
            .getOutputStream()
            .write(
                String.join("\0", hello, guess, "", "/", "1", "--version", "0", "", "0022\n")
                    .getBytes(UTF_8));
        assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
            .isEqualTo(hello.equals(address[1]) ? address[2] : "");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aStrangerOnThePortLearnsNothingAndTheCommandStillRuns(boolean answers) throws Exception {
    sh("z3ed --version");
    String[] address = Text.read(addressFile()).split(" ", -1);
    long pid = pid();
    ProcessHandle.of(pid).orElseThrow().destroyForcibly();
    awaitEnd(pid);
    var heard = new ByteArrayOutputStream();
    Thread stranger;
    try (ServerSocket port = takeOver(Integer.parseInt(address[0]))) {
      stranger =
          Thread.ofPlatform()
              .start(() -> {
                while (!port.isClosed()) {
                  try (Socket caller = port.accept()) {
                    caller
                        .getOutputStream()
                        .write((answers ? address[1] + "\0t1forged\0x0\0" : "").getBytes(UTF_8));
                    caller.getInputStream().transferTo(heard);
                  } catch (IOException _) {
                    // The launcher has hung up, or the test is over.
                  }
                }
              });
      assertThat(sh("MY_SECRET=hush z3ed rom validate")).isEqualTo("No faults.\n");
    }
    stranger.join();
    assertThat(heard.toString(UTF_8)).isNotEmpty().matches("(" + address[1] + "\0)+");
  }

  /// A killed process's last thread may hold its port a little longer.
  private static ServerSocket takeOver(int port) throws IOException, InterruptedException {
    for (int tries = 0; ; tries++) {
      try {
        return new ServerSocket(port, 5, InetAddress.ofLiteral("127.0.0.1"));
      } catch (java.net.BindException e) {
        if (tries == 200) {
          throw e;
        }
        Thread.sleep(50);
      }
    }
  }

  @Test
  void itLeavesWhenIdleOrWhenItsDataFolderGoes() throws Exception {
    assertThat(sh("z3ed daemon serve --rounds 1 --idle 1")).contains("not running");
    sh("z3ed --version");
    long pid = pid();
    Files.move(data, home.resolve("moved"));
    awaitEnd(pid);
  }

  @Test
  void aHundredSwapsLeakNoClassLoader() {
    var versions = new ArrayList<Path>();
    for (String version : List.of("0", "1")) {
      Jar jar =
          new Jar("probe", version)
              .command(
                  "probe version",
                  "caller.service(Workspace.class).validate(caller.romFile().bytes(), caller); return \"v"
                      + version
                      + "\";")
              .service(
                  RomCodec.class,
                  "Mine",
                  """
                  public class Mine implements RomCodec<Mine.Value> {
                    public record Value(int value) {}
                    public String name() { return "mine"; }
                    public Class<Value> type() { return Value.class; }
                    public Decoded<Value> open(RomBytes rom) {
                      return new Decoded<>() {
                        public List<Key<Value>> keys() { return List.of(new Key<>("mine", Value.class)); }
                        public Value read(Key<Value> key) { return new Value(rom.u8(0x100)); }
                        public Ranges claims() { return Ranges.of(Range.sized(0x100, 1)); }
                        public void write(SortedMap<Key<Value>, Value> changed, RomWriter out) {}
                      };
                    }
                  }\
                  """);
      versions.add(jar.writeTo(folder.resolve(version + ".jar")));
    }
    sh("z3ed --version");
    long pid = pid();
    for (int swap = 0; swap < 100; swap++) {
      ok("plugin install " + versions.get(swap % 2));
      assertThat(
              sh(
                  "z3ed probe version --format json; z3ed agent describe --resource probe; z3ed rom write --offset 0x100 --bytes 00 --dry-run"))
          .contains("v" + swap % 2, "mine, value");
    }
    assertThat(pid()).isEqualTo(pid);
    // A class is listed for as long as its loader lives. The histogram collects garbage first.
    String jcmd = "\"$JAVA_HOME/bin/jcmd\" " + pid;
    // A compilation in flight holds the classes that it has met, but a leak outlasts every try.
    Supplier<Long> alive =
        () ->
            sh(jcmd + " GC.class_histogram >/dev/null; " + jcmd + " VM.class_hierarchy")
                .lines()
                .filter(line -> line.contains("plugin.Mine/"))
                .count();
    assertThat(Stream.generate(alive).limit(10).filter(count -> count == 1).findFirst())
        .isPresent();
  }
}
