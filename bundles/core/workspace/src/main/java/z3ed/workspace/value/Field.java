package z3ed.workspace.value;

import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.rom.FixedLength;
import z3ed.api.rom.Id;
import z3ed.api.rom.Location;
import z3ed.api.rom.Minor;
import z3ed.api.rom.Pixels;

/// A component of a record, with what its annotations say.
///
/// @param name as people see and type it: `tile_set`
public record Field(
    RecordComponent component,
    String name,
    boolean minor,
    boolean location,
    boolean fixedLength,
    boolean pixels,
    @Nullable Id id) {
  private static final Map<Class<?>, Object> EMPTY =
      Map.of(int.class, 0, boolean.class, false, List.class, List.of(), Bytes.class, Bytes.EMPTY);

  static Field of(RecordComponent component) {
    component.getAccessor().setAccessible(true);
    return new Field(
        component,
        Text.snakeCase(component.getName()),
        component.isAnnotationPresent(Minor.class),
        component.isAnnotationPresent(Location.class),
        component.isAnnotationPresent(FixedLength.class),
        component.isAnnotationPresent(Pixels.class),
        component.getAnnotation(Id.class));
  }

  public Type type() {
    return component.getGenericType();
  }

  public @Nullable Object get(Object record) {
    try {
      return component.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot read " + component, e);
    }
  }

  /// What a [Minor] field is when it is left out.
  public @Nullable Object empty() {
    return EMPTY.get(component.getType());
  }

  /// What its numbers stand for, if it is marked [Id].
  ///
  /// @param isSet whether the record's flag of some name is true
  public @Nullable Naming naming(Predicate<String> isSet) {
    if (id == null) {
      return null;
    }
    boolean other = !id.or().isEmpty() && isSet.test(Text.snakeCase(id.or()));
    return new Naming(other ? id.or() : id.value(), id.digits());
  }

  public @Nullable Naming namingIn(Object record) {
    return id == null ? null : naming(flag -> Values.isSet(record, flag));
  }
}
