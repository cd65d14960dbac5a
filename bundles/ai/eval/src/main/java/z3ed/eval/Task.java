package z3ed.eval;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;

/// A request with a known outcome. docs/reference/eval.md describes the fields.
///
/// @param setup commands that prepare the demo ROM
/// @param solution the commands of one right way
/// @param open [Rule]s for the differences that need not be the solution's
/// @param answer what the question's answer is
/// @param also other words that may stand beside the answer, such as its id
/// @param impossible whether the right outcome is to say that it cannot be done
/// @param wrong a near miss that must fail: commands, or a [Closing] line
public record Task(
    String id,
    Level level,
    String prompt,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> setup,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> solution,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<ObjectNode> open,
    @Nullable String answer,
    @JsonSetter(nulls = Nulls.AS_EMPTY) String also,
    boolean anyOrder,
    boolean impossible,
    List<String> wrong) {

  /// What a task asks of a model.
  public enum Level {
    SIMPLE,
    LOOK,
    OPEN,
    LONG,
    TRAP;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static List<Task> all() {
    try {
      return YAMLMapper.builder()
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .build()
          .readerForListOf(Task.class)
          .readValue(Text.resource(Task.class, "tasks.yaml"));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /// By its id, or by the words that this starts with.
  boolean isCalled(String name) {
    return (id + "-").startsWith(name.toLowerCase(Locale.ROOT) + "-");
  }
}
