package z3ed.harness.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.store.AtomicFile;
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
      try (var copies = new Rehearsal(caller, caller.romFile(), headless, caller.cwd(), pictures)) {
        SuiteResult result = work.apply(copies);
        if (copies.wasSaved()) {
          caller.warn(
              "the steps saved to a copy, which is gone; with --in-place they change the ROM");
        }
        return result;
      }
    } else if (isOwn()) {
      try (var own =
          OwnWorkbench.open(
              caller, OwnWorkbench.inPlace(caller, caller.requireRom(), headless), pictures)) {
        return work.apply(own);
      }
    }
    try (var harness = connect(caller)) {
      caller.namedRom().ifPresent(rom -> requireOpen(caller, rom, harness));
      return work.apply(harness);
    }
  }

  /// Whoever names a ROM does not mean the steps to edit another.
  private static void requireOpen(Invocation caller, Path rom, HarnessTransport.Driver harness) {
    Optional<Path> open =
        filename(harness).map(File::new).filter(File::isAbsolute).map(File::toPath);
    if (open.isEmpty()) {
      caller.warn("--rom is not heeded: the steps work on whichever ROM the workbench has open");
    } else if (!AtomicFile.resolve(open.get()).equals(AtomicFile.resolve(rom))) {
      throw UserError.usage("the workbench has %s open, and not %s".formatted(open.get(), rom))
          .hint("with --headless or --launch, the steps run on a copy of the ROM that you name");
    }
  }

  /// Whether the running workbench is z3ed's, as far as it tells.
  boolean isOurs(Invocation caller) {
    try (var harness = connect(caller)) {
      return filename(harness).isPresent();
    }
  }

  /// yaze's widgets have no values.
  private static Optional<String> filename(HarnessTransport.Driver harness) {
    try {
      return new Discovery()
          .find(harness)
          .widgets()
          .filter(widget -> widget.path().endsWith("input:Filename") && !widget.value().isEmpty())
          .map(Discovery.Widget::value)
          .findFirst();
    } catch (UserError _) {
      // Introspection is off.
      return Optional.empty();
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
