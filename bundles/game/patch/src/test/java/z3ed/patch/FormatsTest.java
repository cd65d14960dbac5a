package z3ed.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.testkit.Fixture;

/// The patches here are spelled out by hand from the formats' rules.
class FormatsTest {
  private static final Bytes SOURCE = Bytes.utf8("abcdefgh");

  private final Random random = new Random(15);

  /// Words are hexadecimal, or text after a quote.
  private static Bytes spell(String words) {
    return Bytes.join(
        Stream.of(words.split(" "))
            .map(word ->
                word.startsWith("'")
                    ? Bytes.utf8(word.substring(1))
                    : Bytes.copyOf(HexFormat.of().parseHex(word)))
            .toList());
  }

  private static Bytes checked(String words, String target) {
    return CheckedPatch.withFooter(spell(words), SOURCE, Bytes.utf8(target));
  }

  private static void refuses(Bytes patch, String message) {
    assertThatThrownBy(() -> Patch.parse(patch).apply(SOURCE))
        .isInstanceOf(UserError.class)
        .hasMessageContaining(message);
  }

  @Test
  void numbersHaveOneSpelling() {
    Map.of("80", 0, "FF", 127, "0080", 128, "7FFF", 16_511, "000080", 16_512, "007FBE", 0x100000)
        .forEach((hex, value) ->
            assertThat(new PatchReader(spell(hex), 0, hex.length() / 2).number())
                .isEqualTo((long) value));
  }

  @Test
  void bpsHasFourKindsOfPieceAndMetadata() {
    // Two in place, "X", three from 5, two from 8 - 7, and five from the target's 6.
    Bytes patch = checked("'BPS1 88 8D 82 'hi 84 81 'X 8A 8A 86 8F 93 8C", "abXfghbcbcbcb");
    var bps = (Bps) Patch.parse(patch);
    assertThat(bps.apply(SOURCE).latin1()).isEqualTo("abXfghbcbcbcb");
    assertThat(bps.metadata().latin1()).isEqualTo("hi");
    assertThat(bps.source()).isEqualTo(new Identity(8, "aeef2a50"));
    assertThat(patch.slice(patch.size() - 12, 4)).isEqualTo(spell("502AEFAE"));
  }

  @Test
  void aBpsThatBreaksItsRulesIsDamaged() {
    refuses(checked("'BPS1 88 89 80 A0", ""), "reads outside its source");
    refuses(checked("'BPS1 88 82 80 86 83", ""), "reads outside its source");
    refuses(checked("'BPS1 88 82 80 80 83 82", ""), "not written yet");
    refuses(checked("'BPS1 88 82 80 88", ""), "past the end of its result");
    refuses(checked("'BPS1 88 82 80 80", ""), "before its result is whole");
    refuses(checked("'BPS1 88 82 80 85 'X", ""), "cut short");
    refuses(checked("'BPS1 88 82 7F7F7F7FFF", ""), "cut short");
    refuses(checked("'BPS1 88 82 80 84", "ba"), "checksum that it promises");
    refuses(checked("'BPS1 88 00000000000000000080", ""), "too large");
    refuses(checked("'BPS1 88 0000008F 80", ""), "over the limit of 8 MiB");
  }

  @Test
  void anyCutOrFlippedByteIsNoticed() {
    Bytes whole = Bps.create(SOURCE, Bytes.utf8("abcXYZdefgh"));
    for (int at = 4; at < whole.size(); at++) {
      refuses(whole.resized(at), "damaged");
      refuses(RomBytes.of(whole).with(at, Bytes.of(~whole.u8(at))), "damaged");
    }
  }

  @Test
  void upsSkipsAPlaceAtEachZeroAndGoesOneWay() {
    Patch grows = Patch.parse(checked("'UPS1 88 8B 81 20 00 80 2020 00 84 'Z 00", "aBcDEfgh\0\0Z"));
    Bytes target = grows.apply(SOURCE);
    assertThat(target.latin1()).isEqualTo("aBcDEfgh\0\0Z");
    assertThatThrownBy(() -> grows.apply(target)).hasMessageContaining("for another file");
    assertThat(Patch.parse(checked("'UPS1 88 86 86 'gh 00", "abcdef")).apply(SOURCE).latin1())
        .isEqualTo("abcdef");
    refuses(checked("'UPS1 88 88 81 20", "aBcdefgh"), "cut short");
  }

  @Test
  void ipsRecordsApplyInOrderAndMayGrowOrCut() {
    String records = "'PATCH 00000A 0001 'Z 000001 0000 0004 '- 000002 0001 '+ 'EOF";
    Map.of("", "a-+--fgh\0\0Z", " 000003", "a-+", " 000020", "a-+--fgh\0\0Z")
        .forEach((cut, target) ->
            assertThat(Patch.parse(spell(records + cut)).apply(SOURCE).latin1()).isEqualTo(target));
  }

  @Test
  void anIpsThatBreaksItsRulesIsRefused() {
    refuses(spell("'PATCH"), "cut short");
    refuses(spell("'PATCH 000001 0005 'ab"), "cut short");
    refuses(spell("'PATCH 000001 0000 0000 00 'EOF"), "a run of no bytes");
    refuses(spell("'PATCH 'EOF 0A"), "1 byte after its end");
    refuses(spell("'PATCH FFFFFF 0001 00 'EOF"), "over the limit of 8 MiB");
    refuses(spell("'PATCH" + " 0000000000FFFF00".repeat(5000) + " 'EOF"), "limit of 256 MiB");
  }

  @Test
  void noIpsRecordStartsAtTheOffsetThatSpellsItsEnd() {
    RomBytes source = RomBytes.of(Bytes.EMPTY.resized(0x470000));
    Bytes noise = Bytes.generate(0x10010, at -> 1 + at % 255);
    for (Bytes change : List.of(noise, Bytes.generate(noise.size(), _ -> 7))) {
      for (int start : new int[] {0x454F46, 0x454F46 - 0xFFFF}) {
        Bytes target = source.with(start, change);
        assertThat(Patch.parse(Ips.create(source, target)).apply(source).equals(target)).isTrue();
      }
    }
  }

  @Test
  void createdPatchesGiveTheirTargets() {
    for (int round = 0; round < 1000; round++) {
      Bytes source = lumpy();
      Bytes target = source.resized(random.nextInt(200)).concat(lumpy());
      assertThat(Patch.parse(Bps.create(source, target)).apply(source)).isEqualTo(target);
      assertThat(Patch.parse(Ips.create(source, target)).apply(source)).isEqualTo(target);
    }
  }

  private Bytes lumpy() {
    var parts = new ArrayList<Bytes>();
    for (int count = random.nextInt(12); count > 0; count--) {
      int values = 1 << (4 * random.nextInt(3));
      parts.add(Bytes.generate(random.nextInt(30), _ -> random.nextInt(values)));
    }
    return Bytes.join(parts);
  }

  @Test
  void saysWhatANonPatchIs() {
    refuses(Bytes.EMPTY, "empty");
    refuses(spell("'PK 0304"), "unpack it first");
    refuses(spell("D6C3C400"), "xdelta");
    refuses(Bytes.utf8("\n<!DOCTYPE html>"), "web page");
    refuses(Fixture.ROM, "it is a ROM");
  }
}
