package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import z3ed.api.store.Json;

/// The two archives, unpacked where their user cannot write, and run through a link.
class ArchivesIT extends Desk {
  private static final String WITH_RUNTIME = "my programs/with runtime";
  private static final String ANY_SYSTEM = "my programs/any system";

  @BeforeEach
  void findThem() {
    env.put("TARGET", ROOT.resolve("distro/target").toString());
  }

  @AfterEach
  void stopTheirDaemonAndUnlock() {
    var _ = shell(asUser("./z3ed daemon stop"));
    sh("chmod -R u+w .");
  }

  @Test
  void eachRunsTheDemoAndAPluginAndStartsQuickly() {
    require("unzip");
    sh(
        """
        set -e
        mkdir -p unpacked 'my programs' && mkdir -m 777 user && chmod 755 . ..
        tar -xzf "$TARGET"/z3ed-*.tar.gz -C unpacked && mv unpacked/* '%s'
        unzip -q "$TARGET"/z3ed-*-any-system.zip -d unpacked && mv unpacked/* '%s'
        chmod -R a-w 'my programs'\
        """
            .formatted(WITH_RUNTIME, ANY_SYSTEM));
    new Jar("greeter", "1.0.0")
        .command(
            "greeter hello",
            "return System.getProperty(\"java.home\") + new javax.sql.rowset.serial.SerialBlob(new byte[7]).length();")
        .writeTo(folder.resolve("greeter.jar"));
    sh("chmod a+r greeter.jar");
    Path runtime = folder.resolve(WITH_RUNTIME).resolve("runtime");

    // The one that needs a Java gets that of the other, as the user may be unable to reach ours.
    env.put("THEIR_JAVA", runtime.toString());
    runsFrom(ANY_SYSTEM, runtime);
    env.put("THEIR_JAVA", "/nowhere");
    runsFrom(WITH_RUNTIME, runtime);

    String loaded =
        "Z3ED_JAVA_OPTS=-Xlog:class+load:file=loaded ./z3ed --version && grep 'launcher.Kernel ' loaded";
    assertThat(user(loaded)).contains("launcher.jar");
    user("Z3ED_DAEMON= YAZE_APP_DATA_DIR=$PWD/untouched ./z3ed doctor && ! ls untouched");
    // The training is over once its folder has gone, and so has that of one that was killed.
    user(
        """
        own=data/z3ed/daemon-$EUID
        mkdir $own/training.aot1 && touch -d '2 hours ago' $own/training.aot1 || exit
        Z3ED_DAEMON= ./z3ed daemon status
        for _ in $(seq 3000); do { ls $own/*.aot && ! ls -d $own/training*; } &>/dev/null && exit; sleep 0.1; done
        cat $own/*.aot.log; ls $own; false\
        """);
    assertThat(user(loaded)).contains("shared objects file");
    // The JVM itself would go on with the old classes.
    sh("touch -t 209901010000 '" + WITH_RUNTIME + "/bundles/api.jar'");
    assertThat(user(loaded)).contains("launcher.jar");
  }

  private void runsFrom(String archive, Path runtime) {
    sh("rm -rf user/* && ln -s '../%s/bin/z3ed' user/z3ed".formatted(archive));
    assertThat(user("./z3ed demo && ls z3ed-demo")).contains("demo.sfc", "diff.png");
    assertThat(user("./z3ed plugin install ../greeter.jar && ./z3ed greeter hello"))
        .endsWith(runtime + "7\n");
    assertThat(user("./z3ed daemon stop")).isEqualTo("Stopped the daemon.\n");

    Path home = folder.resolve(archive);
    assertThat(home.resolve("licenses/felix/LICENSE")).content().contains("Apache License");
    assertThat(home.resolve("bin/z3ed.cmd")).content().doesNotContainPattern("[^\r]\n");
  }

  @ParameterizedTest
  @CsvSource({"tar -xOzf z3ed-*.tar.gz --wildcards, true", "unzip -p z3ed-*-any-system.zip, false"})
  void eachHasItsBillOfMaterials(String extract, boolean withRuntime) {
    require("unzip");
    assumeTrue(
        Files.exists(ROOT.resolve("distro/target/bom.json")) || System.getenv("CI") != null,
        "Maven makes no bill offline");
    JsonNode bill =
        Json.parse(sh("cd \"$TARGET\" && " + extract + " '*/sbom.cdx.json'"), "the bill");
    List<String> names = bill.get("components").findValuesAsText("name");
    assertThat(names)
        .contains("api", "picocli", "netty-common", "flatlaf-fonts-inter", "pngencoder")
        .doesNotContain("jspecify", "junit-jupiter", "gson");
    assertThat(names.contains("OpenJDK")).isEqualTo(withRuntime);
    assertThat(bill.toString()).doesNotContain("repository_url", "distribution-intake");
  }

  private String user(String script) {
    env.put("SCRIPT", script);
    return sh(asUser("eval \"$SCRIPT\""));
  }

  /// Permissions do not hold for root, so root hands over to nobody.
  private static String asUser(String line) {
    return """
    cd user || exit
    [ "$EUID" != 0 ] || as='setpriv --reuid=65534 --regid=65534 --clear-groups'
    HOME=$PWD YAZE_APP_DATA_DIR=$PWD/data JAVA_HOME=$THEIR_JAVA Z3ED_DAEMON=lazy Z3ED_ROM= $as bash -c '%s'\
    """
        .formatted(line);
  }
}
