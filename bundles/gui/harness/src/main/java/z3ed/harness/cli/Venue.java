package z3ed.harness.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.store.Json;
import z3ed.harness.script.Runner;
import z3ed.harness.script.Suite;
import z3ed.harness.script.SuiteResult;

/// The options that say where steps run: on a workbench that is running, or on one of their own.
final class Venue {
  @Mixin Endpoint endpoint;

  @Option(
      names = "--headless",
      description = "Use a workbench of its own, off screen, on a copy of the ROM.")
  boolean headless;

  @Option(names = "--launch", description = "The same, in a window.")
  boolean launch;

  @Option(
      names = "--in-place",
      description = "With either: open the ROM itself, so that Save changes it.")
  boolean inPlace;

  boolean isOwn() {
    return headless || launch;
  }

  boolean isThrowaway() {
    return isOwn() && !inPlace;
  }

  SuiteResult run(Invocation caller, Suite suite, boolean stopAtFailure, Reporting reporting) {
    if (isOwn() && endpoint.isGiven()) {
      throw UserError.usage(
          "--headless and --launch use a workbench of their own, so leave out the host and port");
    } else if (!isOwn() && (inPlace || reporting.screenshots != null)) {
      throw UserError.usage("--in-place and --screenshots need --headless or --launch");
    }
    reporting.check();
    var limit = endpoint.timeout();
    SuiteResult result =
        on(
            caller,
            reporting.pictures(caller),
            driver ->
                reporting.run(
                    caller,
                    suite,
                    listener -> new Runner(driver, limit, stopAtFailure, listener),
                    !headless));
    reporting.conclude(caller, List.of(result));
    return result;
  }

  private SuiteResult on(
      Invocation caller, Path pictures, Function<HarnessTransport.Driver, SuiteResult> work) {
    if (isThrowaway()) {
      try (var copy = Throwaway.of(caller, caller.romFile())) {
        SuiteResult result = copy.operate(headless, pictures, work);
        if (copy.wasSaved()) {
          caller.warn(
              "the steps saved to a copy, which is gone; with --in-place they change the ROM");
        }
        return result;
      }
    } else if (isOwn()) {
      try (var own = OwnWorkbench.open(caller, caller.requireRom(), headless, pictures)) {
        return work.apply(own);
      }
    }
    try (var harness = connect(caller)) {
      return work.apply(harness);
    }
  }

  /// The running workbench, which has answered.
  HarnessTransport.Connection connect(Invocation caller) {
    HarnessTransport.Connection harness = endpoint.connect(caller);
    try {
      var _ = harness.perform("Ping", Json.object());
      return harness;
    } catch (UserError e) {
      harness.close();
      throw e.hint("with --headless, this needs no running workbench");
    }
  }
}
