package z3ed.agent;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.ai.AIService;
import z3ed.api.command.Action;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;

@Verb("agent providers")
@Command(
    description =
        "List the providers of models, and say which is chosen and which are usable. Nothing is sent to a hosted one.")
public final class ListProviders implements Action<ListProviders.Listing> {
  @Mixin ProviderOptions options = new ProviderOptions();

  /// `detail` is where it is and which model it would use, or what to do.
  public record Provider(
      String name, boolean chosen, boolean usable, boolean hosted, String detail) {}

  public record Listing(List<Provider> providers, List<String> suggestions) implements Report {
    @Override
    public String text() {
      var table = new Table("Provider", "Chosen", "Usable", "Hosted", "Detail");
      providers.forEach(one ->
          table.row(
              one.name(),
              one.chosen() ? "yes" : "",
              yesNo(one.usable()),
              yesNo(one.hosted()),
              one.detail()));
      List<String> advice =
          suggestions.isEmpty()
              ? List.of("To choose one: z3ed config set ai.provider NAME")
              : suggestions;
      return table + "\n\n" + advice.stream().map(Text::oneLine).collect(joining("\n"));
    }

    private static String yesNo(boolean answer) {
      return answer ? "yes" : "no";
    }
  }

  @Override
  public Listing run(Invocation typed) {
    Invocation caller = options.apply(typed);
    Optional<AIService> chosen = chosen(caller);
    return new Listing(
        caller.services(AIService.class).stream()
            .sorted(Comparator.comparing(AIService::name))
            .map(service -> describe(service, chosen.equals(Optional.of(service)), caller))
            .toList(),
        ProviderOptions.suggestions(caller));
  }

  /// A wrong choice is when the list is needed most.
  private static Optional<AIService> chosen(Call call) {
    try {
      return Optional.of(ProviderOptions.chosen(call));
    } catch (UserError e) {
      call.warn(e.getMessage());
      return Optional.empty();
    }
  }

  private static Provider describe(AIService service, boolean chosen, Call call) {
    try {
      AIService.Readiness readiness = service.readiness(call);
      return new Provider(
          service.name(), chosen, readiness.usable(), readiness.hosted(), readiness.detail());
    } catch (UserError e) {
      call.checkCancelled();
      // Nothing says where it is, so it is not promised to be local.
      return new Provider(service.name(), chosen, false, true, e.getMessage());
    }
  }
}
