package z3ed.testkit;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.GZIPInputStream;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.store.Json;

/// A generated 1 MiB image with the US layout, and what it holds.
///
/// It has data tables and the operands that point to them: no program, and nothing from the game.
/// It is as awkward as the clean game, with full tables, shared streams and a few spare bytes. Its
/// writer shares no code with z3ed, so it is an independent check of the codecs.
public final class Fixture {
  public static final RomBytes ROM = RomBytes.of(unzip("packed.sfc.gz"));

  private Fixture() {}

  /// The expected content at a JSON pointer, such as `/maps/maps/5/sha256`.
  public static JsonNode expected(String pointer) {
    return Expected.JSON.requiredAt(pointer);
  }

  private static final class Expected {
    static final JsonNode JSON =
        Json.parse(Text.decode(unzip("packed.json.gz"), "fixture"), "fixture");
  }

  /// `rom` with `bytes` at `offset`, as another tool would write them.
  public static RomBytes patched(Bytes rom, int offset, Bytes bytes) {
    return RomBytes.of(rom).with(offset, bytes);
  }

  private static Bytes unzip(String name) {
    try (var in = new GZIPInputStream(requireNonNull(Fixture.class.getResourceAsStream(name)))) {
      return Bytes.copyOf(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
