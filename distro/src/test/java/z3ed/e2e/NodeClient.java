package z3ed.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import z3ed.api.store.AtomicFile;

/// A script of `src/test`, beside the packages that it needs.
final class NodeClient {
  private NodeClient() {}

  /// npm runs in the user's own home, with their settings.
  static Path install(String folder) throws IOException, InterruptedException {
    Path project = Desk.ROOT.resolve("distro/target/" + folder + "-client");
    Files.createDirectories(project);
    for (String name : List.of("package.json", "client.mjs")) {
      AtomicFile.write(
          project.resolve(name), Desk.read(Desk.ROOT.resolve("distro/src/test", folder, name)));
    }
    Process npm =
        new ProcessBuilder(
                "npm", "install", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund")
            .directory(project.toFile())
            .redirectErrorStream(true)
            .start();
    String said = new String(npm.getInputStream().readAllBytes(), UTF_8);
    assertThat(npm.waitFor()).as(said).isZero();
    return project.resolve("client.mjs");
  }
}
