package z3ed.server.ai;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.server.core.Assistant;
import z3ed.server.core.Limiter;
import z3ed.server.core.Refusal;
import z3ed.server.core.Settings;

/// Puts members' queries to the operator's model, within what the operator will pay for.
public final class Queries implements Assistant, AutoCloseable {
  private static final int LONGEST_ANSWER = 32_000;
  private static final int AT_ONCE = 8;
  private static final String SPENT = "AI quota exceeded. Please try again later.";

  private final boolean enabled;
  private final Optional<Model> model;
  private final Limiter ofSession;
  private final Limiter ofAddress;
  private final Limiter ofAll;
  private final int seconds;
  private final Consumer<String> log;
  private final Semaphore places = new Semaphore(AT_ONCE);
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("collab-ai").daemon().factory());

  public Queries(Settings settings, Invocation operator) {
    enabled = settings.flag("ENABLE_AI_AGENT", true);
    // A key or a provider is set for the operator's own use, until they say otherwise.
    boolean lends = settings.flag("ENABLE_AI_AGENT", false);
    model =
        settings
            .text("AI_AGENT_ENDPOINT")
            .filter(_ -> enabled)
            .<Model>map(Endpoint::new)
            .or(() -> lends ? Provider.chosen(operator) : Optional.empty());
    int hourly = settings.number("AI_MAX_QUERIES_PER_HOUR", 20);
    ofSession = new Limiter(hourly, Duration.ofHours(1));
    ofAddress = new Limiter(hourly, Duration.ofHours(1));
    ofAll = new Limiter(settings.number("AI_MAX_QUERIES_PER_DAY", 500), Duration.ofDays(1));
    seconds = settings.number("AI_TIMEOUT_SECONDS", 60);
    log = operator::warn;
    if (model.orElse(null) instanceof Provider provider) {
      log.accept(
          "members' AI queries go to %s, up to %d a day".formatted(provider.name(), ofAll.most()));
    } else if (model.isEmpty() && lends) {
      log.accept(
          "members' AI queries are refused, as no model is chosen; see: z3ed agent providers");
    } else if (model.isEmpty()
        && enabled
        && settings.text("GEMINI_API_KEY").or(() -> settings.text("GOOGLE_API_KEY")).isPresent()) {
      log.accept(
          "members' AI queries are refused; to spend your key on them, set ENABLE_AI_AGENT=true");
    }
  }

  public boolean enabled() {
    return enabled;
  }

  /// `external`, or a provider's name.
  public Optional<String> provider() {
    return model.map(Model::name);
  }

  @Override
  public CompletableFuture<String> ask(
      String sessionCode, String username, String address, String query) {
    Model asked =
        model.orElseThrow(() ->
            new Refusal(
                "unavailable",
                enabled
                    ? "AI agent key/endpoint not configured"
                    : "AI agent not configured on server"));
    if (!places.tryAcquire()) {
      throw new Refusal("rate_limited", "AI agent is busy. Please try again later.")
          .with("retry_after_ms", 5000);
    }
    try {
      ofAddress.take(address, SPENT);
      ofSession.take(sessionCode, SPENT);
      ofAll.take(this, SPENT);
      return CompletableFuture.supplyAsync(
              () -> inTime(asked, () -> asked.answer(sessionCode, username, query)), threads)
          .whenComplete((_, _) -> places.release());
    } catch (RuntimeException e) {
      places.release();
      throw e;
    }
  }

  /// Why a call failed tells of the operator's addresses and accounts, so members do not hear it.
  private String inTime(Model asked, Callable<String> call) {
    String failed = asked.name().equals("gemini") ? "Gemini error: " : "AI agent error: ";
    try {
      return shortened(threads.invokeAny(List.of(call), seconds, TimeUnit.SECONDS));
    } catch (TimeoutException _) {
      return failed + "no answer within " + Numbers.count(seconds, "second");
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      log.accept(
          "an AI query failed: "
              + (cause instanceof UserError error
                  ? Text.oneLine(error.getMessage())
                  : cause.getClass().getName()));
      return failed + "the request failed; the server's log says why";
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return failed + "the server is shutting down";
    }
  }

  private static String shortened(String answer) {
    return answer.codePointCount(0, answer.length()) <= LONGEST_ANSWER
        ? answer
        : answer.substring(0, answer.offsetByCodePoints(0, LONGEST_ANSWER)) + " [cut short]";
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
