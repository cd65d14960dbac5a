package z3ed.workspace.merge;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Location;
import z3ed.api.rom.Scalar;

/// Takes entries' values apart and puts them together, knowing only their shape.
public final class Values {
  /// Asking a class for its components is slow. Kept in the class itself, they hold no bundle
  /// alive.
  private static final ClassValue<List<RecordComponent>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
          List<RecordComponent> fields = List.of(type.getRecordComponents());
          fields.forEach(field -> field.getAccessor().setAccessible(true));
          return fields;
        }
      };

  private Values() {}

  /// Whether the values are all records of one type that are compared field by field.
  public static boolean areRecords(@Nullable Object... values) {
    return values[0] instanceof Record first
        && !(first instanceof Scalar)
        && Arrays.stream(values).allMatch(first.getClass()::isInstance);
  }

  public static List<RecordComponent> fields(Object record) {
    return fieldsOf(record.getClass());
  }

  public static List<RecordComponent> fieldsOf(Class<?> type) {
    return FIELDS.get(type);
  }

  public static @Nullable Object get(Object record, RecordComponent field) {
    try {
      return field.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot read " + field, e);
    }
  }

  /// Whether two records of one type differ in their [Location].
  static boolean moved(Object a, Object b) {
    return differing(a, b).anyMatch(field -> field.isAnnotationPresent(Location.class));
  }

  /// Whether `b` is plausibly `a` after one edit: they differ in one field, or in their location.
  static boolean alike(Object a, Object b) {
    if (!areRecords(a, b)) {
      return a.equals(b);
    }
    long others =
        differing(a, b).filter(field -> !field.isAnnotationPresent(Location.class)).count();
    return others + (moved(a, b) ? 1 : 0) <= 1;
  }

  private static Stream<RecordComponent> differing(Object a, Object b) {
    return fields(a).stream().filter(field -> !Objects.equals(get(a, field), get(b, field)));
  }

  /// A record. Throws [UserError] if it refuses the `values`.
  public static Object make(Class<?> type, List<@Nullable Object> values) {
    return made(
        type,
        () -> {
          var constructor =
              type.getDeclaredConstructor(
                  FIELDS.get(type).stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
          constructor.setAccessible(true);
          return constructor.newInstance(values.toArray());
        });
  }

  /// A [Scalar] from its text. Throws [UserError] if it refuses that.
  public static Object parse(Class<?> type, String text) {
    return made(
        type,
        () -> {
          Method parse = type.getDeclaredMethod("parse", String.class);
          parse.setAccessible(true);
          return parse.invoke(null, text);
        });
  }

  private interface Maker {
    Object make() throws ReflectiveOperationException;
  }

  private static Object made(Class<?> type, Maker maker) {
    try {
      return maker.make();
    } catch (InvocationTargetException e) {
      throw new UserError(
          UserError.Kind.FAILED, String.valueOf(e.getTargetException().getMessage()), e);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot make a " + type, e);
    }
  }

  /// A short checksum of all that `value` holds.
  public static String fingerprint(Object value) {
    return Bytes.utf8(spell(value)).sha256().substring(0, 16);
  }

  private static String spell(@Nullable Object value) {
    return switch (value) {
      case Grid grid -> grid.width() + ":" + Bytes.words(grid.cells().toArray());
      case List<?> list -> list.stream().map(Values::spell).toList().toString();
      case Record record ->
          fields(record).stream().map(field -> spell(get(record, field))).toList().toString();
      case String text -> text.length() + ":" + text;
      case null, default -> String.valueOf(value);
    };
  }
}
