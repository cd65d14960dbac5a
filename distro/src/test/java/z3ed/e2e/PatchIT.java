package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.testkit.Fixture;

class PatchIT extends Desk {
  private static final Bytes COPIER_HEADER = Bytes.EMPTY.resized(512);

  @BeforeEach
  void keepTheBase() {
    write("base.sfc", Fixture.ROM);
  }

  /// Makes `name.sfc` from the base, with `name.bps` and `name.ips`.
  private Bytes hack(String name, String... edits) {
    write("edits.txt", String.join("\n", edits));
    ok("script run edits.txt --rom base.sfc --output %s.sfc".formatted(name));
    ok("patch create --base base.sfc --rom %s.sfc --output %1$s.bps".formatted(name));
    ok("patch create --base base.sfc --rom %s.sfc --output %1$s.ips".formatted(name));
    return read(folder.resolve(name + ".sfc"));
  }

  /// Its maps no longer fit, so they move to expanded space.
  private Bytes grownHack() {
    return hack(
        "grown",
        IntStream.range(0, 600)
            .mapToObj(i -> setTile(i % 20, i % 32, i / 20, i * 5))
            .toArray(String[]::new));
  }

  private void assertRomIs(Bytes expected) {
    assertThat(bytes().sha256()).isEqualTo(expected.sha256());
  }

  private static Bytes crc(Bytes file) {
    int crc = HexFormat.fromHexDigits(file.crc32());
    return Bytes.words(crc, crc >>> 16);
  }

  /// Ends a BPS or UPS patch.
  private static Bytes sealed(String hex, Bytes source, Bytes target) {
    Bytes start = Bytes.copyOf(HexFormat.of().parseHex(hex.replace(" ", "")));
    Bytes all = Bytes.join(List.of(start, crc(source), crc(target)));
    return all.concat(crc(all));
  }

  /// An IPS patch as a tool that knows nothing of copier headers makes it.
  private static Bytes ips(Bytes source, Bytes target) {
    Bytes patch = Bytes.utf8("PATCH");
    for (Range run : source.differences(target).runs()) {
      int at = run.start();
      patch =
          patch
              .concat(Bytes.of(at >> 16, at >> 8, at, run.size() >> 8, run.size()))
              .concat(target.slice(run));
    }
    return patch.concat(Bytes.utf8("EOF"));
  }

  @Test
  void aHackTravelsExactlyAndItsMovedDataStaysOutOfTheBps() {
    Bytes grown = grownHack();
    assertThat(ok("patch create --base base.sfc --rom grown.sfc --output x.ips").err())
        .contains("of the base's own data");
    assertThat(json("patch info --patch grown.bps").get("carried_bytes").asInt())
        .isLessThan(Fixture.ROM.differences(grown).size() / 4);
    for (String patch : List.of("grown.bps", "grown.ips")) {
      assertThat(ok("patch apply --patch " + patch).err()).isEmpty();
      assertRomIs(grown);
      fails("patch apply --patch " + patch, 1, "is already applied");
      ok("history undo");
    }
    fails("patch apply --patch grown.bps --no-expand", 1, "--no-expand");
    fails("patch create --base base.sfc --output x.ups", 2, "BPS and IPS");
  }

  /// Case 15.
  @Test
  void aBpsWithMetadataGrowsTheRom() {
    Bytes target = Fixture.ROM.resized(0x180000);
    // The sizes, "<x\e>", 1 MiB in place, a zero, and that zero again to the end.
    write(
        "grow.bps",
        sealed(
            "42505331 007FBE 007FDE 84 3C781B3E 7C7E7E80 81 00 7B7EFE 007FFE",
            Fixture.ROM,
            target));
    assertThat(ok("patch info --patch grow.bps").out()).contains("<x\\u001b>", "1536 KiB");
    ok("patch apply --patch grow.bps");
    assertRomIs(target);
  }

  /// Case 16.
  @Test
  void anIpsIsShiftedByItsEvidenceOrByHand() {
    Bytes hack = hack("a", setTile(5, 3, 4, 1));
    write("old.ips", ips(COPIER_HEADER.concat(Fixture.ROM), COPIER_HEADER.concat(hack)));
    assertThat(ok("patch apply --patch old.ips").out())
        .contains("with a copier header", "checksum");
    assertRomIs(hack);

    Bytes ownHeader = Bytes.utf8("mine").resized(512);
    write("hack.sfc", ownHeader.concat(Fixture.ROM));
    assertThat(ok("patch apply --patch a.ips").out()).contains("without a copier header");
    assertRomIs(ownHeader.concat(hack));

    Bytes mark = Bytes.of(0x5A, 0xA5);
    write("bare.ips", ips(Fixture.ROM, Fixture.patched(Fixture.ROM, 0x300, mark)));
    Map.of(
            "",
            0x300,
            "--patch-header no",
            0x300,
            "--patch-header yes",
            0x100,
            "--patch-header",
            0x100)
        .forEach((option, offset) -> {
          write("hack.sfc", Fixture.ROM);
          ok("patch apply --patch bare.ips " + option);
          assertRomIs(Fixture.patched(Fixture.ROM, offset, mark));
        });
  }

  /// Case 17.
  @Test
  void twoPatchesCombineOrTheirClashIsNamed() {
    hack("a", setTile(5, 3, 4, 1), "palette set-color --group hud --id 0 --index 1 --color 080000");
    hack("b", setTile(5, 20, 9, 2));
    hack("c", "palette set-color --group hud --id 0 --index 1 --color 100000");
    fails("patch apply --patch a.bps --patch c.ips", 3, "c.ips (theirs) against a.bps", "hud");
    ok("patch apply --patch a.bps --patch b.ips");
    assertThat(List.of(tile(5, 3, 4), tile(5, 20, 9))).containsExactly(1, 2);
    assertThat(json("rom info").get("checksum_ok").asBoolean()).isTrue();
    assertThat(json("patch apply --patch c.bps --base base.sfc --prefer theirs").get("conflicts"))
        .hasSize(1);
  }

  @Test
  void aProjectsOwnEditsSurviveAPatchForItsBase() {
    hack("a", setTile(5, 3, 4, 1));
    ok(setTile(5, 20, 9, 2));
    fails("patch apply --patch a.bps", 1, "is for another ROM", Fixture.ROM.crc32(), "--base");
    assertThat(ok("patch apply --patch a.ips --dry-run").err()).contains("may be for another ROM");

    ok("init project --rom base.sfc");
    env.put("Z3ED_ROM", "project/project.sfc");
    rom = folder.resolve("project/project.sfc");
    ok(setTile(5, 20, 9, 2));
    for (String patch : List.of("a.bps", "a.ips")) {
      assertThat(json("patch info --patch " + patch).get("status").asText()).isEqualTo("fits_base");
      assertThat(ok("patch apply --patch " + patch).out()).contains("the ROM's own edits");
      assertThat(List.of(tile(5, 3, 4), tile(5, 20, 9))).containsExactly(1, 2);
      fails("patch apply --patch " + patch, 1, "is already applied");
      ok("history undo");
    }
  }

  @Test
  void anIpsThatPutsBackTheBasesBytesTurnsAnotherOff() {
    Bytes on = hack("on", "rom write --offset 0x100 --bytes EA");
    write("off.ips", ips(on, Fixture.ROM));
    String base = " --base base.sfc";
    assertThat(ok("patch apply --patch on.ips --patch off.ips" + base).out()).contains("No change");
    ok("patch apply --patch on.ips" + base);
    assertThat(ok("patch apply --patch off.ips --patch on.ips" + base).out()).contains("No change");
    ok(setTile(5, 1, 1, 7));
    ok("patch apply --patch off.ips" + base);
    assertThat(bytes().u8(0x100)).isEqualTo(Fixture.ROM.u8(0x100));
    assertThat(tile(5, 1, 1)).isEqualTo(7);
    fails("patch apply --patch off.ips" + base, 1, "already applied");

    write("off.ips", ips(hack("text", "message set --id 2 --text Hi"), Fixture.ROM));
    ok("message set --id 1 --text 'Everything after this moves'");
    fails("patch apply --patch off.ips" + base, 1, "could garble", "--base");
  }

  @Test
  void anIpsThatTurnsAnotherOffCutsAndGarblesNothing() {
    hack("on", "rom write --offset 0x100 --bytes EA", "rom expand --size 2M");
    ok("patch create --base on.sfc --rom base.sfc --output off.ips");
    String off = "patch apply --patch off.ips --base base.sfc --rom on.sfc";
    ok(off + " --dry-run");
    ok("rom write --offset 0x180000 --bytes 6B --rom on.sfc");
    fails(off, 1, "would cut off", "--base");

    // What can no longer be read shows as raw bytes, and not as entries.
    Bytes grown = grownHack();
    int at = 0x1794D;
    int last = at + 3 * 160 - 1;
    Bytes on = Bytes.generate(last + 1, i -> Fixture.ROM.u8(i) ^ (i >= at ? 1 : 0));
    write("off.ips", ips(on, Fixture.ROM.slice(0, last + 1)));
    write("on.sfc", grown);
    fails(off, 1, "could garble", "--base");
  }

  @Test
  void aPatchMayBuildOnTheOneBeforeIt() {
    hack("a", setTile(5, 3, 4, 1), setTile(6, 3, 4, 1));
    ok(setTile(5, 3, 4, tile(5, 3, 4)) + " --rom a.sfc --output b.sfc");
    for (String patch : List.of("b.bps", "b.ips")) {
      ok("patch create --base a.sfc --rom b.sfc --output " + patch);
      write("hack.sfc", Fixture.ROM);
      String both = "patch apply --base base.sfc --patch a.bps --patch " + patch;
      assertThat(ok(both).err()).doesNotContain("another ROM");
      assertRomIs(read(folder.resolve("b.sfc")));
      fails(both, 1, "are already applied");
    }
  }

  @Test
  void aUpsFromAHeaderedRomAppliesOnceAndADamagedOneNever() {
    Bytes target = Fixture.patched(Fixture.ROM, 0, Bytes.of(Fixture.ROM.u8(0) ^ 0x55));
    Bytes patch =
        sealed(
            "55505331 0003BF 0003BF 0083 55 00",
            COPIER_HEADER.concat(Fixture.ROM),
            COPIER_HEADER.concat(target));
    write("cut.ups", patch.resized(patch.size() - 1));
    fails("patch apply --patch cut.ups", 1, "cut.ups: the patch is damaged");
    write("one.ups", patch);
    ok("patch apply --patch one.ups");
    assertRomIs(target);
    fails("patch apply --patch one.ups", 1, "is already applied");
  }

  @Test
  void infoNamesTheRomAndWithItTheChanges() {
    hack(
        "a",
        setTile(5, 3, 4, 1),
        "message set --id 20 --text Hi",
        "dungeon set-room --room 7 --palette 3");
    env.remove("Z3ED_ROM");
    JsonNode bare = json("patch info --patch a.bps");
    assertThat(bare.at("/source/crc32").asText()).isEqualTo(Fixture.ROM.crc32());
    assertThat(bare.hasNonNull("changes")).isFalse();
    for (String how : List.of("--rom base.sfc", "--base base.sfc", "--rom a.sfc --base base.sfc")) {
      assertThat(json("patch info --patch a.bps " + how).get("changes").findValuesAsText("entry"))
          .containsOnly("overworld/map/0x05", "message/0x014", "dungeon/room/0x007");
    }
  }
}
