package z3ed.server.core;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;

/// The server's environment variables. One that is empty counts as not set, and one that makes no
/// sense is a [UserError], so read them all at the start.
public record Settings(Map<String, String> env) {
  public Optional<String> text(String name) {
    return Optional.ofNullable(env.get(name)).map(String::strip).filter(text -> !text.isEmpty());
  }

  /// A positive whole number.
  public int number(String name, int fallback) {
    return number(name, fallback, 1, Integer.MAX_VALUE);
  }

  public int number(String name, int fallback, int least, int most) {
    try {
      return text(name)
          .map(text -> Numbers.within("it", Numbers.parse(text), least, most))
          .orElse(fallback);
    } catch (UserError e) {
      throw e.in("the variable " + name);
    }
  }

  public boolean flag(String name, boolean fallback) {
    return switch (text(name).orElse("").toLowerCase(Locale.ROOT)) {
      case "" -> fallback;
      case "true", "1", "yes", "on" -> true;
      case "false", "0", "no", "off" -> false;
      default -> throw UserError.usage("the variable " + name + " must be true or false");
    };
  }

  public List<String> origins() {
    String list = text("ALLOWED_ORIGINS").orElse("http://localhost:3000,http://localhost:5173");
    return Stream.of(list.split(","))
        .map(String::strip)
        .filter(Predicate.not(String::isEmpty))
        .toList();
  }

  /// Whether a page from `origin` may use the server. Programs other than browsers send none.
  public boolean allows(@Nullable String origin) {
    return origin == null || origins().contains("*") || origins().contains(origin);
  }

  @Override
  public String toString() {
    return "Settings";
  }
}
