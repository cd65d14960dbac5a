package z3ed.api.store;

import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;
import z3ed.api.Text;
import z3ed.api.UserError;

/// Reads YAML, and so JSON, within the limits on text. Only the nodes are built, so no tag can make
/// an object, and `no` or `010` stay as they were typed.
public final class Yaml {
  private static final int DEEPEST = 64;

  /// The library's time grows with the square of a word's length.
  private static final int LONGEST_WORD = 1 << 20;

  private static final Pattern ESCAPE = Pattern.compile("\\\\.");

  /// Whoever reads a word decides what it means, so only null is worth a search.
  private static final Resolver NULLS =
      new Resolver() {
        @Override
        protected void addImplicitResolvers() {
          addImplicitResolver(Tag.NULL, NULL, "~nN\0", 10);
          addImplicitResolver(Tag.NULL, EMPTY, null, 10);
        }
      };

  private Yaml() {}

  /// Null if there is nothing in it. `place` says where a line is, for a [UserError].
  public static @Nullable Node parse(String text, IntFunction<String> place) {
    var options = new LoaderOptions();
    options.setCodePointLimit(Text.LIMIT);
    options.setNestingDepthLimit(DEEPEST);
    boolean json = text.stripLeading().startsWith("{");
    var in =
        new StreamReader(json ? asYaml(text) : text) {
          @Override
          public int peek(int ahead) {
            if (ahead > LONGEST_WORD) {
              throw new UserError(
                  place.apply(getLine() + 1) + ": a word or comment is over the limit of 1 MiB");
            }
            return super.peek(ahead);
          }
        };
    try {
      return new Composer(new ParserImpl(in, options), NULLS, options).getSingleNode();
    } catch (MarkedYAMLException e) {
      throw invalid(place.apply(e.getProblemMark().getLine() + 1), json, e.getProblem(), e);
    } catch (ReaderException e) {
      // The reader looks ahead, so its own line is an earlier one.
      long line = text.substring(0, text.indexOf(e.getCodePoint()) + 1).lines().count();
      String problem = "it cannot hold the character U+%04X".formatted(e.getCodePoint());
      throw invalid(place.apply((int) line), json, problem, e);
    } catch (YAMLException e) {
      throw invalid(place.apply(in.getLine() + 1), json, e.getMessage(), e);
    } catch (NumberFormatException e) {
      throw invalid(place.apply(in.getLine() + 1), json, "an escape names no character", e);
    }
  }

  /// JSON may be indented with tabs, and have `\/` for a slash. The library takes neither.
  private static String asYaml(String json) {
    return ESCAPE
        .matcher(json.replace('\t', ' '))
        .replaceAll(escape -> escape.group().endsWith("/") ? "/" : "$0");
  }

  private static UserError invalid(
      String place, boolean json, @Nullable String problem, RuntimeException cause) {
    return new UserError(
        UserError.Kind.FAILED,
        "%s: not valid %s: %s".formatted(place, json ? "JSON" : "YAML", problem),
        cause);
  }
}
