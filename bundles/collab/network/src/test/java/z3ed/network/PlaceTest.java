package z3ed.network;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.api.UserError;

/// Only reads addresses, and connects to none.
class PlaceTest {
  @Test
  void understandsAddressesAsPeopleTypeThem() {
    Map.of(
            " localhost:8765 ", "ws://localhost:8765",
            "[::1]:8765", "ws://[::1]:8765",
            "192.168.1.5:9000", "ws://192.168.1.5:9000",
            "team.example:443", "wss://team.example",
            "team.example:8765", "wss://team.example:8765",
            "HTTP://Team.example:8765/", "ws://team.example:8765",
            "https://team.example/hack", "wss://team.example/hack",
            "WSS://team.example:1", "wss://team.example:1")
        .forEach((typed, kept) -> {
          assertEquals(kept, Place.of(typed).toString());
          assertEquals(kept, Place.of(kept).toString());
        });
  }

  @Test
  void refusesOthersWithoutRepeatingThem() {
    for (String typed :
        List.of(
            "",
            "ftp://team.example",
            "ws://ann:sesame@team.example",
            "a:b",
            "a:99999",
            "ws://a/?key=sesame")) {
      assertEquals(
          "that is not a server's address",
          assertThrows(UserError.class, () -> Place.of(typed), typed).getMessage());
    }
  }

  @Test
  void knowsWhenAPasswordWouldBeSeen() {
    assertEquals(
        List.of("192.168.1.5", "ws://team.example", "ws://localhost.example"),
        Stream.of(
                "localhost",
                "127.0.0.1",
                "[::1]",
                "192.168.1.5",
                "ws://team.example",
                "ws://localhost.example",
                "team.example")
            .filter(typed -> Place.of(typed).isExposed())
            .toList());
  }
}
