package z3ed.e2e.fuzz;

import static z3ed.e2e.fuzz.Target.require;
import static z3ed.e2e.fuzz.Target.surely;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.graphics.Compression;
import z3ed.testkit.Fixture;

/// The game's LZ format. An input is a byte for the dialect, a word for the size, and a stream.
final class Streams implements Target {
  private static final int START = 3;
  private static final int LARGEST = 0x1000;

  @Override
  public List<Bytes> seeds() {
    List<Bytes> contents =
        List.of(
            Bytes.generate(256, i -> i / 40),
            Bytes.generate(100, i -> i < 50 ? i : i % 2),
            Bytes.generate(0x600, i -> i % 23 * (i % 23) + i / 500),
            Fixture.ROM.slice(0x80000, 64));
    var seeds = new ArrayList<Bytes>();
    for (Compression dialect : Compression.values()) {
      for (Bytes content : contents) {
        seeds.add(
            Bytes.of(dialect == Compression.GRAPHICS ? 0 : 1)
                .concat(Bytes.words(content.size()))
                .concat(dialect.encode(content)));
      }
    }
    return seeds;
  }

  @Override
  public void check(Bytes input) {
    Compression dialect = Target.choice(input, List.of(Compression.GRAPHICS, Compression.MAPS));
    int size = input.u16(1) % LARGEST;
    // Any bytes are data too.
    roundTrip(dialect, input, dialect.encode(input));

    Compression.Stream stream = dialect.decode(input, START, size);
    require(
        surely(() -> dialect.measure(input, START, size)).equals(stream.stored()),
        "measuring finds the end that decoding does");
    Bytes shortest = dialect.encodeForGameOnly(stream.data());
    require(shortest.size() <= stream.stored().size(), "no stream is shorter than ours");
    roundTrip(dialect, stream.data(), shortest);
    roundTrip(dialect, stream.data(), dialect.encode(stream.data()));
  }

  private static void roundTrip(Compression dialect, Bytes data, Bytes encoded) {
    require(
        surely(() -> dialect.decode(encoded, 0, data.size()))
            .equals(new Compression.Stream(data, Range.sized(0, encoded.size()))),
        "what is encoded decodes");
  }
}
