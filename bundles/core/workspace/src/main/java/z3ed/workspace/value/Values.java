package z3ed.workspace.value;

import java.lang.reflect.Constructor;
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
import z3ed.api.rom.Scalar;

/// Takes entries' values apart and puts them together, knowing only their shape.
public final class Values {
  private record Shape(List<Field> fields, Constructor<?> constructor) {}

  /// Reflection is slow. Kept in the class itself, a shape holds no plugin alive.
  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          RecordComponent[] components = type.getRecordComponents();
          try {
            Constructor<?> canonical =
                type.getDeclaredConstructor(
                    Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            canonical.setAccessible(true);
            return new Shape(Stream.of(components).map(Field::of).toList(), canonical);
          } catch (NoSuchMethodException e) {
            throw new AssertionError("every record has one", e);
          }
        }
      };

  private Values() {}

  /// Whether it is a record that is compared and written field by field.
  public static boolean isRecord(@Nullable Object value) {
    return value instanceof Record && !(value instanceof Scalar);
  }

  /// Whether they all are, and of one type.
  public static boolean areRecords(@Nullable Object... values) {
    return values[0] instanceof Record first
        && isRecord(first)
        && Arrays.stream(values).allMatch(first.getClass()::isInstance);
  }

  public static List<Field> fields(Object record) {
    return fieldsOf(record.getClass());
  }

  public static List<Field> fieldsOf(Class<?> type) {
    return SHAPES.get(type).fields();
  }

  /// Whether `record` has a flag of that name, and it is true.
  public static boolean isSet(Object record, String flag) {
    return fields(record).stream()
        .anyMatch(field -> field.name().equals(flag) && Objects.equals(field.get(record), true));
  }

  /// Whether two records of one type differ in their [Location].
  public static boolean moved(Object a, Object b) {
    return differing(a, b).anyMatch(Field::location);
  }

  /// Whether `b` is plausibly `a` after one edit: they differ in one field, or in their location.
  public static boolean alike(Object a, Object b) {
    if (!areRecords(a, b)) {
      return a.equals(b);
    }
    long others = differing(a, b).filter(field -> !field.location()).count();
    return others + (moved(a, b) ? 1 : 0) <= 1;
  }

  private static Stream<Field> differing(Object a, Object b) {
    return fields(a).stream().filter(field -> !Objects.equals(field.get(a), field.get(b)));
  }

  /// A record. Throws [UserError] if it refuses the `values`.
  public static Object make(Class<?> type, List<@Nullable Object> values) {
    return made(type, () -> SHAPES.get(type).constructor().newInstance(values.toArray()));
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
          fields(record).stream().map(field -> spell(field.get(record))).toList().toString();
      case String text -> text.length() + ":" + text;
      case null, default -> String.valueOf(value);
    };
  }
}
