package z3ed.api.rom;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryPatternTest {
  @ParameterizedTest
  @CsvSource({
    "dungeon/room/0x012, true",
    "DUNGEON/Room/18, true",
    "dungeon/room/$12, true",
    "dungeon, true",
    "dungeon/room/, true",
    "dungeon/room/0x01*, true",
    "*/room/*2, true",
    "d*g*n, true",
    "*, true",
    "dungeon/room/0x02*, false",
    "dungeon/room/12, false",
    "dung, false",
    "room, false",
    "dungeon/room/0x012/x, false",
    "dungeon*n, false",
    "'', false"
  })
  void namesAnEntryByItsNumberItsFolderOrStars(String pattern, boolean matches) {
    assertThat(new EntryPattern(pattern).matches("dungeon/room/0x012")).isEqualTo(matches);
  }
}
