package z3ed.workspace.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;

/// The steps in the text of a `steps` file. Every line is checked, but most commands want only the
/// last, so one is parsed when it is asked for.
final class StepLines extends AbstractList<Step> implements RandomAccess {
  /// A tab and a CRC32.
  private static final int SEAL = 9;

  private final byte[] text;
  private final IntFunction<UserError> unreadable;
  private final List<@Nullable Step> parsed = new ArrayList<>();

  /// Where each step's line starts, and then where the rest does.
  private int[] starts = new int[64];

  private final int read;
  private final boolean damaged;

  /// Reads from `start` up to the first line that is damaged or has no line feed.
  ///
  /// @param unreadable the error for the number of a line that is whole, but holds no step
  StepLines(byte[] text, int start, IntFunction<UserError> unreadable) {
    this.text = text;
    this.unreadable = unreadable;
    int end = lineEnd(start);
    for (; end < text.length && isWhole(start, end); end = lineEnd(start)) {
      if (size() + 1 == starts.length) {
        starts = Arrays.copyOf(starts, starts.length * 2);
      }
      starts[size()] = start;
      parsed.add(null);
      start = end + 1;
    }
    read = size();
    starts[read] = start;
    damaged = end < text.length;
  }

  private int lineEnd(int at) {
    while (at < text.length && text[at] != '\n') {
      at++;
    }
    return at;
  }

  /// Whether that line has the next number, and the checksum that it names.
  private boolean isWhole(int start, int end) {
    if (end - start <= SEAL || text[end - SEAL] != '\t') {
      return false;
    }
    var crc = new CRC32();
    crc.update(text, start, end - SEAL - start);
    return number(start, end, 10) == size() && number(end - SEAL + 1, end, 16) == crc.getValue();
  }

  /// The digits up to a tab or `end`, or -1 if there is anything else.
  private long number(int at, int end, int radix) {
    long number = 0;
    for (; at < end && text[at] != '\t'; at++) {
      int digit = Character.digit(text[at], radix);
      if (digit < 0) {
        return -1;
      }
      number = number * radix + digit;
    }
    return number;
  }

  /// Whether a line that has its line feed follows the steps that were read.
  boolean isDamaged() {
    return damaged;
  }

  /// Where the steps that were read end.
  int end() {
    return starts[read];
  }

  /// A whole last line with no line feed. Ask before any step is added.
  Optional<Step> unfinished() {
    return isWhole(end(), text.length) ? Optional.of(parse(end(), text.length)) : Optional.empty();
  }

  @Override
  public int size() {
    return parsed.size();
  }

  @Override
  public Step get(int number) {
    Step step = parsed.get(number);
    if (step == null) {
      step = parse(starts[number], starts[number + 1] - 1);
      parsed.set(number, step);
    }
    return step;
  }

  @Override
  public boolean add(Step step) {
    return parsed.add(step);
  }

  private Step parse(int start, int end) {
    try {
      return step(new String(text, start, end - start, UTF_8).split("\t", -1));
    } catch (IllegalArgumentException | IndexOutOfBoundsException _) {
      throw unreadable.apply((int) number(start, end, 10));
    }
  }

  private static Step step(String[] f) {
    return new Step(
        Integer.parseInt(f[0]),
        Instant.EPOCH.plus(Long.parseLong(f[1]), ChronoUnit.MICROS),
        f[2],
        new Step.Extent(Long.parseLong(f[3]), Integer.parseInt(f[4]), f[5]),
        Boolean.parseBoolean(f[6]),
        new Step.Cause(
            Step.Kind.valueOf(f[7]),
            f[8],
            replays(f[9]),
            List.of(Arrays.copyOfRange(f, 10, f.length - 1))));
  }

  private static List<Step.Replay> replays(String field) {
    return field.isEmpty()
        ? List.of()
        : Stream.of(field.split(","))
            .map(pair -> pair.split(">"))
            .map(ends -> new Step.Replay(Integer.parseInt(ends[0]), Integer.parseInt(ends[1])))
            .toList();
  }

  /// Its line, without the line feed.
  static String format(Step step) {
    var replays = new StringJoiner(",");
    for (Step.Replay replay : step.cause().replays()) {
      replays.add(replay.from() + ">" + replay.to());
    }
    var fields = new StringJoiner("\t");
    for (Object field :
        List.of(
            step.number(),
            ChronoUnit.MICROS.between(Instant.EPOCH, step.time()),
            step.sha256(),
            step.data().offset(),
            step.data().length(),
            step.data().crc32(),
            step.snapshot(),
            step.kind(),
            step.cause().description(),
            replays)) {
      fields.add(field.toString());
    }
    for (String id : step.cause().proposalIds()) {
      fields.add(Text.oneLine(id));
    }
    return fields + "\t" + Bytes.utf8(fields.toString()).crc32();
  }
}
