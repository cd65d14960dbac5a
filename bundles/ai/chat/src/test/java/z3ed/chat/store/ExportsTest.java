package z3ed.chat.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import z3ed.api.store.Json;
import z3ed.chat.api.Remark;
import z3ed.chat.api.Remark.Kind;
import z3ed.chat.api.SavedChat;

class ExportsTest {
  @Test
  void yazesHistoryComesAndGoesWithoutItsKeys() {
    SavedChat chat =
        YazeHistory.read(
            Json.parse(
                """
                {"version": 3, "agent_config": {"gemini_api_key": "hush"}, "messages": [
                  {"sender": "user", "message": "Rooms?", "timestamp": "2025-10-04T12:00:00.5+00:00"},
                  {"sender": "agent", "message": "[TOOL RESULT]", "is_internal": true},
                  7,
                  {"message": "These:", "warnings": ["old"],
                   "table_data": {"headers": ["a|b"], "rows": [[5]]}}]}
                """,
                "it"));
    assertThat(chat.remarks())
        .extracting(Remark::kind)
        .containsExactly(Kind.USER, Kind.RESULT, Kind.AGENT, Kind.WARNING);
    assertThat(chat.remarks().get(2).text()).isEqualTo("These:\n\n| a\\|b |\n| --- |\n| 5 |");
    JsonNode json = YazeHistory.json(chat);
    assertThat(json.toString()).contains("2025-10-04T12:00:00.500Z").doesNotContain("hush");
    assertThat(YazeHistory.read(json).remarks())
        .startsWith(chat.remarks().subList(0, 3).toArray(Remark[]::new));
  }

  @Test
  void aReplyCannotLeaveItsBlockInMarkdown() {
    assertThat(MarkdownExport.of(SavedChat.of(List.of(new Remark(Kind.AGENT, "```\n<img>")))))
        .endsWith("````text\n```\n<img>\n````\n");
  }
}
