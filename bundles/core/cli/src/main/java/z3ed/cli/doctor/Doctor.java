package z3ed.cli.doctor;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Checkup;
import z3ed.api.command.Checkup.Health;
import z3ed.api.command.Checkup.Sign;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.cli.config.KnownSettings;

@Verb("doctor")
@OwnProcess
@Command(
    description = {
      "Check Java, the data folder, settings, plugins, the daemon, the provider and the ROM.",
      "It says how to fix each fault, changes nothing and prints no key. Exits with 1 on a fault."
    })
public final class Doctor implements Action<Doctor.Diagnosis> {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  public record Check(String subject, Health health, String text, List<String> fixes) {}

  public record Diagnosis(boolean healthy, List<Check> checks) implements Report {
    @Override
    public String text() {
      var table = new Table();
      for (Check check : checks) {
        table.row(check.health(), check.subject(), check.text());
        check.fixes().forEach(fix -> table.row("", "", "fix: " + fix));
      }
      return "%s\n\n%s, %s.".formatted(table, count(Health.FAULT), count(Health.WARNING));
    }

    private String count(Health health) {
      return Numbers.count(
          (int) checks.stream().filter(check -> check.health() == health).count(),
          health.toString());
    }
  }

  @Override
  public Diagnosis run(Invocation caller) {
    UnaryOperator<String> hide = KnownSettings.of(caller).hiding(caller);
    var checks = new ArrayList<Check>();
    for (Checkup checkup :
        caller.services(Checkup.class).stream()
            .sorted(Comparator.comparingInt(Checkup::place))
            .toList()) {
      for (Sign sign : examine(checkup, caller)) {
        String text = hide.apply(sign.text());
        // One damaged file fails all who read it.
        checks.add(
            checks.stream()
                .filter(earlier -> earlier.health() == Health.FAULT && earlier.text().equals(text))
                .findFirst()
                .map(cause ->
                    new Check(
                        checkup.subject(),
                        Health.WARNING,
                        "not checked, for the fault under " + cause.subject(),
                        List.of()))
                .orElseGet(() ->
                    new Check(
                        checkup.subject(),
                        sign.health(),
                        text,
                        sign.fixes().stream().map(hide).toList())));
      }
    }
    boolean healthy = checks.stream().noneMatch(check -> check.health() == Health.FAULT);
    if (!healthy) {
      caller.markFailed();
    }
    return new Diagnosis(healthy, checks);
  }

  /// Whatever one checkup does, the others have their turn.
  private static List<Sign> examine(Checkup checkup, Invocation caller) {
    var task = new FutureTask<>(() -> List.copyOf(checkup.examine(caller)));
    Thread.ofPlatform().daemon().start(task);
    String bug =
        "if %s is a plugin's, `z3ed plugin disable` turns that off"
            .formatted(checkup.getClass().getName());
    try {
      return task.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      return List.of(
          e.getCause() instanceof UserError error
              ? Sign.fault(error, "mend that, and run `z3ed doctor` again")
              : Sign.fault("the check itself failed: " + e.getCause(), bug));
    } catch (TimeoutException _) {
      return List.of(
          Sign.fault(
              "no answer in %d seconds".formatted(PATIENCE.toSeconds()),
              "see whether the server or drive that it uses is stuck",
              bug));
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    } finally {
      task.cancel(true);
    }
  }
}
