package z3ed.server.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class FramesTest {
  private static final String SWORD = "\uD83D\uDDE1";

  @Test
  void textLeavesInTheBytesThatItCameIn() {
    // The odd start puts an emoji across each of the writer's buffers.
    for (String start : List.of("", "a")) {
      byte[] frame =
          "{\"%s\":\"%s\"}"
              .formatted(SWORD.repeat(256), start + SWORD.repeat(50_000))
              .getBytes(UTF_8);
      assertThat(Arrays.equals(Frames.encode(Frames.decode(frame)), frame)).isTrue();
    }
  }

  @Test
  void halfAnEmojiCanBeReadBack() {
    for (String half :
        List.of(
            "\\ud83d",
            "\\ud83dx",
            "\\udde1x",
            "\\ud83d\\ud83d\\udde1",
            "\\udde1\\ud83d",
            "\\ud83d\\\"")) {
      ObjectNode frame = Frames.decode("{\"text\":\"%s\"}".formatted(half).getBytes(UTF_8));
      assertThat(Frames.decode(Frames.encode(frame))).as(half).isEqualTo(frame);
    }
  }

  @Test
  void aKeyTooLongToRememberIsRefused() {
    assertThatThrownBy(
            () -> Frames.decode("{\"%s\":1}".formatted("k".repeat(1025)).getBytes(UTF_8)))
        .hasMessage("Invalid message format");
  }
}
