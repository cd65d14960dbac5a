package z3ed.harness.script;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import z3ed.api.UserError;
import z3ed.api.store.Json;

/// Against a harness that behaves as yaze's does: each step is queued, and "succeeds" at once.
class RunnerTest {
  private final List<String> clicked = new ArrayList<>();
  private int polls;

  private JsonNode yaze(String operation, JsonNode request) {
    return switch (operation) {
      case "Click" -> {
        clicked.add(request.get("target").asText());
        polls = 0;
        yield Json.object().put("success", true).put("message", "Queued click").put("test_id", "t");
      }
      case "GetTestStatus" -> {
        String target = clicked.getLast();
        boolean fails =
            target.startsWith("bad")
                || (target.equals("flaky") && Collections.frequency(clicked, target) == 1);
        yield Json.object()
            .put(
                "status",
                "TEST_STATUS_"
                    + (polls++ == 0 || target.equals("stuck")
                        ? "RUNNING"
                        : target.equals("never") ? "TIMEOUT" : fails ? "FAILED" : "PASSED"))
            .put("error_message", target + (fails ? " not found" : " clicked"));
      }
      case "Wait" -> {
        clicked.add("never");
        polls = 1;
        yield Json.object().put("success", true).put("message", "Queued wait").put("test_id", "t");
      }
      case "Screenshot" -> Json.object().put("file_path", "failure.png");
      default -> throw new UserError("no " + operation);
    };
  }

  private static Script clicks(String... targets) {
    return new Script(
        targets[0],
        Stream.of(targets)
            .map(target -> Step.of("Click", Json.object().put("target", target)).orElseThrow())
            .toList());
  }

  private static Suite.Group group(String target, String... dependsOn) {
    return new Suite.Group(target, List.of(dependsOn), Suite.of(clicks(target)).tests());
  }

  private SuiteResult run(Suite suite, boolean stop) {
    return new Runner(this::yaze, Duration.ofMinutes(1), stop, Runner.Listener.NONE).run(suite);
  }

  @Test
  void aQueuedStepIsFollowedToItsOutcome() {
    SuiteResult result = run(Suite.of(clicks("good", "bad", "last")), false);
    assertThat(result.success()).isFalse();
    assertThat(result.tests().getFirst().message()).isEqualTo("step 2: bad not found");
    assertThat(result.tests().getFirst().steps())
        .extracting(StepResult::screenshot)
        .containsExactly(null, "failure.png", null);
    clicked.clear();
    run(Suite.of(clicks("good", "bad", "last")), true);
    assertThat(clicked).containsExactly("good", "bad");
  }

  @Test
  void aStepThatNeverEndsUsesUpTheTestsTime() {
    var suite =
        new Suite("s", Duration.ofMillis(50), 0, Suite.of(clicks("stuck", "next")).groups());
    assertThat(run(suite, false).tests().getFirst().message()).contains("ran out of time");
    assertThat(clicked).containsExactly("stuck");
  }

  @Test
  void aWaitThatWasCutShortHasNotTimedOutAsExpected() {
    Step wait =
        Step.of("Wait", Json.object().put("condition", "visible:A").put("timeout_ms", 600_000))
            .orElseThrow()
            .expecting(new Expectation(false, true, ""));
    assertThat(run(Suite.of(new Script("s", List.of(wait))), false).tests().getFirst().message())
        .contains("ran out of time during");
  }

  @Test
  void aSuiteRetriesAndSkipsWhatDependsOnAFailure() throws Exception {
    String odd = "bad<&\"]]>\u0001\uD800";
    SuiteResult result =
        run(
            new Suite(
                "s",
                null,
                1,
                List.of(
                    group("flaky"),
                    group(odd, "flaky"),
                    group("c", odd),
                    group("d", "c"),
                    group("e"))),
            true);
    assertThat(clicked).containsExactly("flaky", "flaky", odd, odd, "e");
    assertThat(result.score().passed()).isEqualTo(2);
    assertThat(result.score().total()).isEqualTo(5);

    Document xml =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(JunitXml.of(List.of(result)).toArray()));
    assertThat(
            XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(
                    "concat(//@tests, //@failures, count(//skipped), ' ', //failure/@message)",
                    xml))
        .isEqualTo("512 step 1: bad<&\"]]>\\u0001\uFFFD not found");
  }
}
