package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import z3ed.testkit.Fixture;

/// A desk that can be given something in each of z3ed's stores.
@Tag("once")
abstract class Furnished extends Gui {

  /// Returns the id of the proposal that is pending.
  String furnish() {
    env.put("YAZE_USER_NAME", "host");
    write("clean.sfc", Fixture.ROM);
    write(".yaze/project.json", "{\"version\": 1, \"rom\": \"hack.sfc\", \"base\": \"clean.sfc\"}");
    ok("config set agent.max_turns 7");
    ok("label set --type room --id 5 --name Vault");
    ok("overworld save-stamp hedge --map 0 --x 0 --y 0 --width 2 --height 2");
    assertThat(home.resolve("shared").toFile().mkdir()).isTrue();
    ok("net host --at ../shared");
    ok(Member.setColor(2, "#F80000"));
    ok("history mark first");
    ok("agent accept --proposal-id " + propose(Member.setColor(3, "#00F800")));
    ok("net sync");
    ok("net say hello");
    ok("rom export --to text");
    ok("agent learn --preference style=dark");
    ok("agent todo create plant trees");
    ok("agent simple-chat 'describe map 0'");
    ok("policy record --suite smoke --passed 2 --total 2");
    String pending = propose(Member.setColor(4, "#0000F8"));
    ok("agent diff --proposal-id " + pending);
    ok("proposal submit --proposal-id " + pending);
    return pending;
  }
}
