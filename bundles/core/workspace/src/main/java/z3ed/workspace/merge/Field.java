package z3ed.workspace.merge;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Text;
import z3ed.api.rom.Minor;

/// A component of a record, as people are shown it.
public record Field(String name, Object value, @Nullable Naming id) {
  private static final Map<Class<?>, Object> EMPTY =
      Map.of(int.class, 0, boolean.class, false, List.class, List.of(), Bytes.class, Bytes.EMPTY);

  /// All but those that are [Minor] and empty.
  public static List<Field> shown(Record record) {
    var fields = new ArrayList<Field>();
    for (RecordComponent component : Values.fields(record)) {
      Object value = Values.get(record, component);
      if (value != null
          && !(component.isAnnotationPresent(Minor.class) && value.equals(emptyOf(component)))) {
        fields.add(new Field(nameOf(component), value, Naming.of(component, record)));
      }
    }
    return fields;
  }

  public static String nameOf(RecordComponent component) {
    return Text.snakeCase(component.getName());
  }

  /// What a [Minor] component is when it is left out.
  public static @Nullable Object emptyOf(RecordComponent component) {
    return EMPTY.get(component.getType());
  }

  /// The name of what it stands for.
  public Optional<String> thing(Names names) {
    return id != null && value instanceof Integer number
        ? id.name(number, names)
        : Optional.empty();
  }
}
