package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/// The providers, against servers that the tests script.
class ProvidersIT extends Desk {
  private static final String EDIT = "{\"map\":0,\"x\":1,\"y\":2,\"tile\":46}";

  @Test
  void aLoopOnOpenAisProtocolEndsInAProposal() {
    try (var model = new FakeModel().busy(20).call("overworld_set_tile", EDIT).say("All done.")) {
      env.putAll(model.env());
      Result result = ok("agent run --prompt plant");
      assertThat(result.err()).contains("429", "trying again");
      assertThat(result.out()).contains("All done.");
      assertThat(model.requests).hasSize(3);
      ok("agent accept " + json("agent list").findValuesAsText("id").getFirst());
      assertThat(tile(0, 1, 2)).isEqualTo(46);
    }
  }
}
