package z3ed.chat.store;

import java.util.StringJoiner;
import java.util.regex.Pattern;
import z3ed.api.Text;
import z3ed.api.Times;
import z3ed.chat.api.Remark;
import z3ed.chat.api.SavedChat;

/// A conversation as a document. What was said stands in code blocks, so that no viewer takes it
/// for HTML, fetches a picture that it names, or shows it as another speaker's.
final class MarkdownExport {
  private static final Pattern TICKS = Pattern.compile("`+");

  private MarkdownExport() {}

  static String of(SavedChat chat) {
    var parts = new StringJoiner("\n\n", "", "\n").add("# Conversation " + chat.id());
    for (Remark remark : chat.remarks()) {
      parts
          .add(
              switch (remark.kind()) {
                case USER -> "## You, " + Times.local(remark.time());
                case AGENT -> "**Agent**";
                case QUESTION -> "**The agent asks**";
                case CALL -> "*Call*";
                case RESULT, OUTPUT -> "*Result*";
                case REFUSAL -> "*The call failed*";
                case PROPOSAL -> "**Proposal**";
                case NOTE -> "*Note*";
                case WARNING -> "**Warning**";
                case ERROR -> "**Error**";
              })
          .add(fenced("text", remark.text()));
    }
    if (!chat.spending().model().isEmpty()) {
      parts.add("## Usage").add(fenced("text", chat.spending().summary()));
    }
    return parts.toString();
  }

  static String fenced(String language, String text) {
    int longest =
        TICKS.matcher(text).results().mapToInt(run -> run.end() - run.start()).max().orElse(0);
    String fence = "`".repeat(Math.max(3, longest + 1));
    return fence
        + language
        + "\n"
        + Text.inert(text.replace("\r\n", "\n").replace("\t", "    "))
        + "\n"
        + fence;
  }
}
