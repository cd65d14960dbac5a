package z3ed.teampanel;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import z3ed.api.UserError;
import z3ed.session.api.Line;

class WordingTest {
  @Test
  void anErrorNamesThePanelsControlsInPlaceOfCommands() {
    UserError worded =
        Wording.inPanel(
            Line.unseated(new UserError("no seat"))
                .hint("name the unedited one with --base")
                .hint("ask the host to `z3ed net remove` it")
                .hint("`z3ed plugin enable local` turns it on"));
    assertThat(worded.hints())
        .containsExactly(
            "name the unedited one with the Base ROM field",
            "ask the host to remove it",
            "`z3ed plugin enable local` turns it on");
    assertThat(worded.details()).containsKey(Line.UNSEATED);
  }
}
