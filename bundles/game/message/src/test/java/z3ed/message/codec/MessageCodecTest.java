package z3ed.message.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Usage;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Draft;
import z3ed.message.Font;
import z3ed.message.Message;
import z3ed.message.Script;
import z3ed.testkit.Bench;
import z3ed.testkit.CodecLaws;
import z3ed.testkit.Fixture;

class MessageCodecTest {
  private static final int FIRST = 0x0E0000;
  private static final int SECOND = 0x075F40;
  private static final Set<Integer> WITH_ARGUMENT =
      Set.of(0x6B, 0x6C, 0x6D, 0x6E, 0x77, 0x78, 0x79, 0x7A);

  private final Bench bench = new Bench(new MessageCodec(), new FontCodec());

  private record Stored(int offset, Bytes bytes) {}

  /// What `CreateMessagePointers` does.
  private static List<Stored> walk(RomBytes rom) {
    var found = new ArrayList<Stored>();
    int start = rom.follow(0x0753F5, rom.u8(0x0753EF));
    for (int at = start; rom.u8(at) != 0xFF; ) {
      int code = rom.u8(at);
      at += WITH_ARGUMENT.contains(code) ? 2 : 1;
      if (code == 0x7F) {
        assertThat(at / 0x8000).as("the pointer has 16 bits").isEqualTo(start / 0x8000);
        found.add(new Stored(start, rom.slice(start, at - start)));
        start = at;
      } else if (code == 0x80) {
        start = second(rom);
        at = start;
      }
    }
    return found;
  }

  private static int second(RomBytes rom) {
    return rom.follow(0x075437, rom.u8(0x07543C));
  }

  /// What the game copies to its buffer.
  private static Bytes expanded(RomBytes rom, Bytes stored) {
    var out = new ByteArrayOutputStream();
    for (int at = 0; at < stored.size() - 1; at++) {
      int code = stored.u8(at);
      int pointer = 0x074703 + 2 * (code - 0x88);
      if (code >= 0x88) {
        out.writeBytes(
            rom.slice(new Range(rom.follow(pointer, 0x0E), rom.follow(pointer + 2, 0x0E)))
                .toArray());
      } else {
        out.write(code);
        if (WITH_ARGUMENT.contains(code)) {
          out.write(stored.u8(++at));
        }
      }
    }
    return Bytes.copyOf(out.toByteArray());
  }

  /// Digits are in no word of the dictionary, so it takes 16 bytes for each line.
  private static Message filler(int lines) {
    return Message.of("[V]123456789012345".repeat(lines));
  }

  private RomBytes set(RomBytes rom, int id, Message message) {
    return bench.edit(rom, tx -> tx.put(Message.key(id), message));
  }

  @Test
  void everyMessageIsAsExpected() {
    Rom rom = bench.open(Fixture.ROM);
    assertThat(rom.keys(Message.class).stream().map(key -> rom.get(key).text().toString()))
        .hasSize(397)
        .isEqualTo(Fixture.expected("/text/messages").findValuesAsText("text"));
    assertThat(rom.get(Font.KEY).widths())
        .isEqualTo(Fixture.expected("/text/widths").valueStream().map(JsonNode::asInt).toList());
    assertThat(bench.validate(Fixture.ROM)).isEmpty();
    assertThat(new MessageCodec().open(Fixture.ROM).usage())
        .extracting(Usage::free)
        .containsExactly(214, 1505);
  }

  @Test
  void randomEditsAgreeWithAModelWhileTheBanksBalanceMoveAndReturn() {
    var random = new Random(21);
    RomBytes rom = Fixture.ROM;
    List<Stored> before = walk(rom);
    var model =
        new ArrayList<>(before.stream().map(m -> expanded(Fixture.ROM, m.bytes())).toList());
    var splits = new HashSet<Long>();
    var homes = new ArrayList<Boolean>();
    for (int round = 0; round < 160; round++) {
      int id = round % 40 == 39 ? model.size() : random.nextInt(model.size());
      boolean growing = round / 40 % 2 == 0;
      Script other = new Script(model.get(random.nextInt(model.size())));
      if (!growing && id < model.size()) {
        id = model.indexOf(Collections.max(model, Comparator.comparingInt(Bytes::size)));
      }
      Message message =
          Message.of(
              "[SFX:%02X]".formatted(List.of(0x7F, 0x80, 0xFF).get(round % 3))
                  + (growing ? other + filler(random.nextInt(12)).text().toString() : ""));
      rom = set(rom, id, message);
      if (id == model.size()) {
        model.add(Bytes.EMPTY);
      }
      model.set(id, message.text().codes());
      List<Stored> after = walk(rom);
      assertThat(after).hasSameSizeAs(model);
      for (int i = 0; i < model.size(); i++) {
        assertThat(expanded(rom, after.get(i).bytes())).isEqualTo(model.get(i));
        assertThat(i == id || after.get(i).bytes().equals(before.get(i).bytes())).isTrue();
      }
      before = after;
      splits.add(after.stream().filter(m -> m.offset() / 0x8000 == FIRST / 0x8000).count());
      if (homes.isEmpty() || homes.getLast() != (second(rom) == SECOND)) {
        homes.add(second(rom) == SECOND);
      }
    }
    assertThat(splits).hasSizeGreaterThan(5);
    assertThat(homes).startsWith(true, false, true);
    assertThat(bench.diff(Fixture.ROM, rom))
        .allMatch(change -> change.entry().startsWith("message/"));
  }

  @Test
  void aBankMovesOnlyWhenBothAreFullAndSaysSo() {
    RomBytes full = set(Fixture.ROM, 0, filler(100));
    assertThat(full.size()).isEqualTo(RomBytes.MIB);
    Draft draft = bench.draft(full, true);
    draft.put(Message.key(0), filler(110));
    RomBytes moved = draft.finish();
    assertThat(draft.notes()).anyMatch(note -> note.contains("ZScream, will misread"));
    assertThat(second(moved)).isGreaterThan(RomBytes.MIB);
    assertThat(moved.isAll(0xFF, new Range(SECOND, 0x077400))).isTrue();

    Draft fixed = bench.draft(full, false);
    fixed.put(Message.key(0), filler(110));
    assertThatThrownBy(fixed::finish).hasMessageMatching(".*bank: \\d+ bytes needed, 5312 free");
    assertThatThrownBy(() ->
            bench.edit(
                moved,
                tx -> IntStream.range(1, 11).forEach(i -> tx.put(Message.key(i), filler(200)))))
        .hasMessageMatching("no room for the messages: \\d+ more bytes needed, \\d+ free");
  }

  @Test
  void editsOfNeighboursMerge() {
    RomBytes theirs = set(Fixture.ROM, 0x167, filler(70));
    RomBytes ours = set(Fixture.ROM, 0x166, filler(71));
    RomBytes merged = bench.edit(ours, tx -> tx.merge(Fixture.ROM, theirs, null));
    assertThat(bench.diff(Fixture.ROM, merged))
        .extracting(Change::after)
        .containsExactly(filler(71).text(), filler(70).text());
    RomBytes clashing = set(Fixture.ROM, 0x166, filler(1));
    assertThatThrownBy(() -> bench.edit(ours, tx -> tx.merge(Fixture.ROM, clashing, null)))
        .hasMessageContaining("1 conflict");
  }

  @Test
  void anEditorsLeftoversAreRoomButAPatchIsNot() {
    // Text of an earlier save, and a routine, each after the second bank.
    RomBytes stale = Fixture.ROM.with(0x076E20, Bytes.of(0x1A, 0x88, 0x7F, 0x1B, 0x7F));
    RomBytes grown = set(stale, 0, filler(100));
    assertThat(second(grown)).isEqualTo(SECOND);
    assertThat(bench.diff(stale, grown)).hasSize(1);

    Bytes routine = Bytes.of(0xA9, 0x01, 0x85, 0x10, 0x6B);
    RomBytes patched = Fixture.ROM.with(0x076E20, routine);
    RomBytes moved = set(patched, 0, filler(100));
    assertThat(moved.has(0x076E20, routine)).isTrue();
    assertThat(bench.diff(patched, moved)).hasSize(1);
  }

  @Test
  void textThatEndsInTheFirstBankGrowsIntoTheSecond() {
    RomBytes single = Fixture.ROM.with(0x0E7F29, Bytes.of(0xFF));
    assertThat(walk(set(single, 0, filler(1)))).hasSize(359).allMatch(m -> m.offset() >= FIRST);
    assertThat(walk(set(single, 0, filler(50)))).hasSize(359).anyMatch(m -> m.offset() == SECOND);
  }

  @Test
  void banksThatAnotherToolMovedAreFoundAndGrow() {
    RomBytes rom =
        RomBytes.of(Fixture.ROM.resized(2 * RomBytes.MIB))
            .with(0x158000, Fixture.ROM.slice(SECOND, 0x14C0))
            .with(0x075437, Bytes.words(0x8000))
            .with(0x07543C, Bytes.of(0xAB));
    RomBytes grown = set(rom, 396, filler(200));
    assertThat(walk(grown).subList(0, 396))
        .extracting(Stored::bytes)
        .isEqualTo(walk(Fixture.ROM).stream().limit(396).map(Stored::bytes).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "0x075436, 0x5C, yaze's expanded bank",
    "0x0753EA, 0x02, length of the command 0x7F",
    "0x0746E8, 0x00, reads the dictionary",
    "0x076E1E, 0x80, would hang",
    "0x0E0003, 0x83, message 0x001: the byte 0x83",
    "0x0E0003, 0xF0, no usable word [D:68]"
  })
  void whatCannotBeReadIsNamed(int offset, int value, String message) {
    assertThat(bench.validate(Fixture.ROM.with(offset, Bytes.of(value))))
        .singleElement()
        .asString()
        .contains(message);
  }

  @Test
  void overflowIsAFaultUnlessItMayBeIntended() {
    // In the fixture's font an a has 6 pixels, an H has 7 and a space 4.
    RomBytes rom = set(Fixture.ROM, 0, Message.of("a".repeat(27) + "H"));
    assertThat(bench.validate(rom)).isEmpty();
    assertThatThrownBy(() -> set(rom, 0, Message.of("a".repeat(26) + "HH")))
        .hasMessageContaining("170 pixels wide, and 168 fit");
    assertThatThrownBy(() -> set(rom, 0, filler(224))).hasMessageContaining("3585 bytes");
    for (String text : List.of("a".repeat(22) + "[L]", "a".repeat(28) + " ", "[NONO]", "[P:02]")) {
      assertThat(bench.validate(set(rom, 0, Message.of(text))))
          .extracting(Finding::severity)
          .containsExactly(Finding.Severity.WARNING);
    }
    // Another tool's overflow does not block an edit of the message's other lines.
    RomBytes wide = rom.with(FIRST, Bytes.of(0x07));
    assertThat(bench.validate(wide))
        .extracting(Finding::severity)
        .containsExactly(Finding.Severity.FAULT);
    assertThat(
            bench.validate(
                set(wide, 0, Message.of("Hi[2]" + bench.open(wide).get(Message.key(0)).text()))))
        .isEqualTo(bench.validate(wide));
    assertThatThrownBy(() -> set(rom, 398, filler(1))).hasMessageContaining("from 0 to 397");
  }

  @Test
  void bothKeepTheLawsOfCodecs() {
    CodecLaws.check(
        new MessageCodec(),
        Fixture.ROM,
        (_, random) ->
            Message.of(
                List.of("", " 12 ", "[W:02]no", "null", "\"a\", 'b'").get(random.nextInt(5))));
    CodecLaws.check(
        new FontCodec(),
        Fixture.ROM,
        (font, random) ->
            new Font(
                font.widths(), font.pixels().with(random.nextInt(128), random.nextInt(128), 3)));
  }
}
