package z3ed.harness;

import java.util.*;
import z3ed.api.Numbers;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Setting;
import z3ed.workbench.api.Launch;

/// What Preferences → Automation holds.
public record HarnessSettings(boolean enabled, int port, boolean introspection) {
  static final Setting ENABLED =
      Setting.of(
              "harness.enabled",
              "Whether the workbench lets programs on this machine operate it.",
              "false")
          .checkedBy(Setting::flag);
  static final Setting PORT =
      Setting.of(
              "harness.port",
              "The port that the workbench's harness listens on, and that `agent test` looks at.",
              "50052",
              "Z3ED_HARNESS_PORT")
          .checkedBy((_, caller) -> port(caller));
  static final Setting INTROSPECTION =
      Setting.of(
              "harness.introspection",
              "Whether the harness lists widgets, and suggests them.",
              "true")
          .checkedBy(Setting::flag);

  /// Tells `z3ed config` of them.
  @Service(Setting.Source.class)
  public static final class Declared implements Setting.Source {
    @Override
    public List<Setting> settings() {
      return List.of(ENABLED, PORT, INTROSPECTION);
    }
  }

  /// Throws [UserError] for a value that makes no sense.
  static HarnessSettings of(Call call) {
    return new HarnessSettings(ENABLED.flag(call), port(call), INTROSPECTION.flag(call));
  }

  static HarnessSettings usual() {
    return new HarnessSettings(false, port(Objects.requireNonNull(PORT.fallback())), true);
  }

  /// Where a workbench listens, and so where its clients look, unless told otherwise.
  public static int port(Call call) {
    return port(call.setting(PORT).orElseThrow());
  }

  static int port(String text) {
    try {
      return Numbers.within("it", Numbers.parse(text), 0, 65535);
    } catch (UserError e) {
      throw e.in("the setting " + PORT.key());
    }
  }

  /// These, but for what the command line asked for.
  HarnessSettings overriddenBy(Launch launch) {
    return new HarnessSettings(
        enabled || launch.harness(),
        Objects.requireNonNullElse(launch.port(), port),
        introspection);
  }

  /// These, with whatever differs between `before` and `after` as it is after.
  HarnessSettings following(HarnessSettings before, HarnessSettings after) {
    return new HarnessSettings(
        before.enabled == after.enabled ? enabled : after.enabled,
        before.port == after.port ? port : after.port,
        after.introspection);
  }
}
