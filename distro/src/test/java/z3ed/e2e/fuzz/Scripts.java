package z3ed.e2e.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static z3ed.e2e.fuzz.Target.require;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.store.AtomicFile;
import z3ed.launcher.Kernel;
import z3ed.testkit.Fixture;

/// Scripts, and so the options of every query and edit, through the real dispatcher on a real file.
final class Scripts implements Target {
  /// A script that could name a file outside the scratch folder is not run.
  private static final Pattern WAY_OUT = Pattern.compile("[/\\\\~]|\\.[\"'“”‘’]*\\.|\\b[a-zA-Z]:");

  private final Kernel kernel;
  private final Path folder;
  private final Path rom;

  private record Result(int exit, String err) {}

  Scripts() {
    try {
      kernel = new Kernel(Path.of("target/z3ed").toRealPath());
      Runtime.getRuntime().addShutdownHook(new Thread(kernel::removeStorage));
      Path scratch = Files.createDirectories(Path.of("target/fuzz/scratch")).toRealPath();
      folder = Files.createTempDirectory(scratch, "scripts");
    } catch (IOException | org.osgi.framework.BundleException e) {
      throw new AssertionError(e);
    }
    rom = folder.resolve("hack.sfc");
    AtomicFile.create(rom, Fixture.ROM);
  }

  @Override
  public List<Bytes> seeds() {
    return Text.resource(Scripts.class, "scripts.txt")
        .transform(all -> Stream.of(all.split("\n\n", -1)))
        .map(Bytes::utf8)
        .toList();
  }

  @Override
  public void check(Bytes input) {
    if (WAY_OUT.matcher(new String(input.toArray(), UTF_8)).find()) {
      throw new UserError("it may name a file elsewhere");
    }
    Result result = run("script run -", input);
    if (result.exit() == 0 && !Fixture.ROM.isContentOf(rom)) {
      require(run("history undo", Bytes.EMPTY).exit() == 0, "a script can be undone");
    }
    if (!Fixture.ROM.isContentOf(rom)) {
      AtomicFile.write(rom, Fixture.ROM);
      throw new AssertionError("the ROM has changed: " + result);
    } else if (result.exit() != 0) {
      require(result.err().contains("error: "), "a failure is explained");
      throw new UserError(result.err());
    }
  }

  private Result run(String command, Bytes input) {
    var err = new ByteArrayOutputStream();
    try {
      int exit =
          kernel.run(
              Words.split(command + " --rom hack.sfc --verbose"),
              folder,
              Map.of("HOME", folder.toString(), "YAZE_APP_DATA_DIR", folder + "/data"),
              new ByteArrayInputStream(input.toArray()),
              OutputStream.nullOutputStream(),
              err);
      return new Result(exit, err.toString(UTF_8));
    } catch (org.osgi.framework.BundleException e) {
      throw new AssertionError(e);
    }
  }
}
