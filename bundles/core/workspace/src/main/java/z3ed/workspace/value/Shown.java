package z3ed.workspace.value;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.Names;

/// A field of one record, as people are shown it.
public record Shown(Field field, Object value, @Nullable Naming id) {
  /// All but those that are minor and empty.
  public static List<Shown> fieldsOf(Object record) {
    var shown = new ArrayList<Shown>();
    for (Field field : Values.fields(record)) {
      Object value = field.get(record);
      if (value != null && !(field.minor() && value.equals(field.empty()))) {
        shown.add(new Shown(field, value, field.namingIn(record)));
      }
    }
    return shown;
  }

  public String name() {
    return field.name();
  }

  /// The name of what it stands for.
  public Optional<String> thing(Names names) {
    return id != null && value instanceof Integer number
        ? id.name(number, names)
        : Optional.empty();
  }
}
