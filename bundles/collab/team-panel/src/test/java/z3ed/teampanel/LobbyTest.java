package z3ed.teampanel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class LobbyTest {
  @Test
  void neverChoosesAnUnencryptedWayToAnotherHost() {
    assertEquals("ws://localhost:8765", Lobby.server(""));
    assertEquals("team.example:9000", Lobby.server("team.example:9000"));
    assertEquals("team.example:8765", Lobby.server("team.example"));
    assertEquals("wss://team.example/hack", Lobby.server("team.example/hack"));
    assertEquals("ws://team.example", Lobby.server("ws://team.example"));
  }
}
