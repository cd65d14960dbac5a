package z3ed.agent;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.ai.Spending;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;

@Verb("agent usage")
@Command(
    description =
        "Sum the calls, tokens and cost of all requests to models, with or without a proposal.")
public final class ShowUsage implements Action<ShowUsage.Sums> {
  @Option(names = "--days", paramLabel = "N", description = "Only the last N days.")
  @Nullable Integer days;

  /// `cost` counts the requests whose model had a price at the time.
  public record Sums(
      List<Spending> models,
      int requests,
      int calls,
      long inputTokens,
      long outputTokens,
      @Nullable Double cost)
      implements Report {
    @Override
    public String text() {
      if (models.isEmpty()) {
        return "No model has been used.";
      }
      var table = new Table("Provider", "Model", "Calls", "Tokens in", "Tokens out", "Cost");
      models.forEach(sum ->
          table.row(
              sum.provider(),
              sum.model(),
              sum.calls(),
              sum.inputTokens(),
              sum.outputTokens(),
              money(sum.cost())));
      table.row(
          "all", Numbers.count(requests, "request"), calls, inputTokens, outputTokens, money(cost));
      return table
          + (cost != null
              ? ""
              : "\nFor costs, set the price of a million tokens: z3ed config set price.MODEL.input 3, and likewise .output");
    }

    private static @Nullable String money(@Nullable Double amount) {
      return amount == null ? null : String.format(Locale.ROOT, "%.4f", amount);
    }
  }

  @Override
  public Sums run(Invocation caller) {
    Instant since =
        days == null
            ? Instant.MIN
            : Instant.now().minus(Duration.ofDays(Numbers.within("--days", days, 1, 36_500)));
    List<Spending> all =
        Ledger.read(caller).stream()
            .filter(line -> line.time().isAfter(since))
            .map(Ledger.Line::spent)
            .toList();
    var byModel = new TreeMap<String, Spending>();
    all.forEach(
        spent -> byModel.merge(spent.provider() + " " + spent.model(), spent, Spending::plus));
    Spending total = all.stream().reduce(Spending.none(""), Spending::plus);
    return new Sums(
        List.copyOf(byModel.values()),
        all.size(),
        total.calls(),
        total.inputTokens(),
        total.outputTokens(),
        total.cost());
  }
}
