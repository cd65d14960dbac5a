package z3ed.message;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import z3ed.api.Bytes;

/// The US game's characters and commands, and how yaze spells them. A code below 0x67 is a
/// character; the rest, up to 0x7E, are commands.
public final class Codes {
  public static final int HYPHEN = 0x40;
  public static final int ELLIPSIS = 0x43;
  public static final int SPACE = 0x59;
  public static final int FIRST_COMMAND = 0x67;
  public static final int NAME = 0x6A;
  public static final int WINDOW = 0x6B;
  public static final int DIGIT = 0x6C;
  public static final int PLACE = 0x6D;
  public static final int SCROLL = 0x73;
  public static final int LINE_1 = 0x74;
  public static final int LINE_3 = 0x76;
  public static final int COLOR = 0x77;
  public static final int PAUSE = 0x78;
  public static final int WAIT = 0x7E;

  /// Ends a message, and so is part of none.
  public static final int END = 0x7F;

  /// The codes of `A` to `Z`, and from there of `a` to `z`.
  public static final int ALPHABET = 26;

  /// By code. Those that yaze has no name for go by their number.
  private static final List<String> NAMES =
      List.of(
          """
          A B C D E F G H I J K L M N O P Q R S T U V W X Y Z a b c d e f g h i j k l m n o p q r s
          t u v w x y z 0 1 2 3 4 5 6 7 8 9 ! ? - . , [...] > ( ) [HY0] [HY1] [HY2] [LFL] [LFR] "
          [UP] [DOWN] [LEFT] [RIGHT] ' [HP1L] [HP1R] [HP2L] [HP3L] [HP3R] [HP4L] [HP4R] _ < [A] [B]
          [X] [Y] [$5F] [$60] [$61] [$62] [$63] [$64] [$65] [$66] [IMG] [CH2I] [CHI] [L] [W:] [N:]
          [P:] [SPD:] [CH2L] [NONO] [CH3] [CH2] [V] [1] [2] [3] [C:] [WT:] [SFX:] [S:] [$7B] [$7C]
          [$7D] [K]\
          """
              .transform(table -> Stream.of(table.split("\\s")))
              .map(name -> name.replace('_', ' '))
              .toArray(String[]::new));

  private static final Map<String, Integer> BY_NAME = new HashMap<>();
  private static final byte[] LENGTHS = new byte[256];

  static {
    Arrays.fill(LENGTHS, (byte) 1);
    for (int code = 0; code < END; code++) {
      BY_NAME.put(NAMES.get(code), code);
      LENGTHS[code] = (byte) (NAMES.get(code).endsWith(":]") ? 2 : 1);
    }
  }

  private Codes() {}

  /// The bytes that `code` takes: two if an argument follows it.
  public static int length(int code) {
    return LENGTHS[code];
  }

  /// Whether it moves the pen along the line.
  public static boolean prints(int code) {
    return code < FIRST_COMMAND || code == NAME || code == DIGIT;
  }

  /// Whether it moves the pen to the start of a line.
  public static boolean startsLine(int code) {
    return code >= SCROLL && code <= LINE_3;
  }

  /// As `a`, `[K]` or `[W:02]`.
  public static String spell(int code, int argument) {
    String name = NAMES.get(code);
    return length(code) == 1 ? name : name.replace(":", ":" + Bytes.of(argument));
  }

  /// The code that is spelled `name`, with any argument left out as in `[W:]`, or -1.
  public static int named(String name) {
    return BY_NAME.getOrDefault(name, -1);
  }
}
