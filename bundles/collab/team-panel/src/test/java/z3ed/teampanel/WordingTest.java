package z3ed.teampanel;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import z3ed.api.UserError;
import z3ed.session.api.Line;

class WordingTest {
  @Test
  void anErrorLeavesOutCommandsForWhichThePanelHasControls() {
    UserError worded =
        Wording.inPanel(
            Line.unseated(new UserError("no seat"))
                .hint("ask the host to remove it")
                .hint("the host does that with `z3ed net remove NAME`")
                .hint("`z3ed plugin enable local` turns it on"));
    assertThat(worded.hints())
        .containsExactly("ask the host to remove it", "`z3ed plugin enable local` turns it on");
    assertThat(worded.details()).containsKey(Line.UNSEATED);
  }
}
