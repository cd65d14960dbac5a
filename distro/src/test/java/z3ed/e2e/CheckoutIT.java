package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/// The checkout's `z3ed` script, over what this run of Maven has built. Its `mvnw` only reports.
class CheckoutIT extends Desk {
  @BeforeEach
  void copyTheCheckout() {
    env.put("ROOT", ROOT.toString());
    write("mvnw", "#!/bin/sh\necho Maven ran\n");
    sh(
        """
        chmod +x mvnw && mkdir api bundles distro testkit plugin-template &&
        cp -p "$ROOT/z3ed" "$ROOT/pom.xml" . && ln -s "$ROOT/distro/target" distro/target\
        """);
  }

  @Test
  void whatMavenBuiltIsNotBuiltAgain() {
    assertThat(sh("./z3ed rom info")).contains("1 MiB").doesNotContain("Maven ran");
  }

  @Test
  void aNewerSourceIsBuiltFirst() {
    sh("mkdir -p api/src/main && touch api/src/main/New.java");
    assertThat(sh("./z3ed rom info")).containsSubsequence("Maven ran", "1 MiB");
  }
}
