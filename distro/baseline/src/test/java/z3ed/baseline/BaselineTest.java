package z3ed.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import aQute.bnd.header.Parameters;
import aQute.bnd.osgi.Builder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselineTest {
  private static final Path RELEASED = Path.of("released-api.json.gz");

  @TempDir Path folder;

  /// With `-Drelease`, this build becomes the one that later ones are held to.
  @Test
  void eachExportedPackagesVersionTellsHowItHasChanged() throws Exception {
    Api built;
    try (Stream<Path> files = Files.walk(Path.of("../target/z3ed/bundles"))) {
      built =
          Api.of(
              files
                  .filter(file -> file.getFileName().toString().matches("(?!org\\.).*\\.jar"))
                  .sorted()
                  .toList());
    }
    assertThat(new Parameters(built.exports()))
        .containsKey("z3ed.api.command")
        .allSatisfy((name, export) -> assertThat(export.getVersion()).as(name).isNotNull());
    if (System.getProperty("release") != null) {
      built.write(RELEASED);
    }
    assertThat(built.wrongVersions(Api.read(RELEASED))).isEmpty();
  }

  @Test
  void anAdditionNeedsAMinorVersionAndABreakAMajorOne() throws Exception {
    Path file = folder.resolve("released");
    bundle("0.1.0", "public void open() {}").write(file);
    Api released = Api.read(file);

    assertThat(bundle("0.1.0", "public void open() {} void creak() {}").wrongVersions(released))
        .isEmpty();
    assertThat(
            bundle("0.1.0", "public void open() {} public void shut() {}").wrongVersions(released))
        .containsExactly("z3ed.door needs @Version(\"0.2.0\"):\n  ADDED z3ed.door.Door shut()");
    assertThat(bundle("0.2.0", "").wrongVersions(released))
        .singleElement()
        .asString()
        .contains("needs @Version(\"1.0.0\")", "REMOVED z3ed.door.Door open()");
    assertThat(bundle("1.0.0", "").wrongVersions(released)).isEmpty();
  }

  private Api bundle(String version, String members) throws Exception {
    Path classes = Files.createTempDirectory(folder, "classes");
    Path source = folder.resolve("Door.java");
    Files.writeString(source, "package z3ed.door; public class Door { " + members + " }");
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    assertThat(javac.run(System.out, System.err, "-d", classes.toString(), source.toString()))
        .isZero();
    Path jar = Path.of(classes + ".jar");
    try (var bnd = new Builder()) {
      bnd.addClasspath(classes.toFile());
      bnd.setExportPackage("z3ed.door;version=" + version);
      bnd.build().write(jar.toFile());
    }
    return Api.of(List.of(jar));
  }
}
