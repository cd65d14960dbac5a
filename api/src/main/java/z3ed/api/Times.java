package z3ed.api;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;

/// Times as people read them.
public final class Times {
  private static final DateTimeFormatter LOCAL = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss");

  private Times() {}

  /// `2027-01-02 13:45:00`, in the machine's zone.
  public static String local(Instant time) {
    return LOCAL.format(time.atZone(ZoneId.systemDefault()));
  }
}
