package z3ed.workspace.merge;

import java.lang.reflect.RecordComponent;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import z3ed.api.Names;
import z3ed.api.rom.Id;

/// What the numbers of a component that is marked [Id] stand for.
public record Naming(String type, int digits) {
  /// Null for any other component.
  ///
  /// @param isSet whether the record's boolean component of some name is true
  public static @Nullable Naming of(RecordComponent component, Predicate<String> isSet) {
    Id id = component.getAnnotation(Id.class);
    return id == null
        ? null
        : new Naming(!id.or().isEmpty() && isSet.test(id.or()) ? id.or() : id.value(), id.digits());
  }

  public static @Nullable Naming of(RecordComponent component, Object record) {
    return of(
        component,
        flag ->
            Values.fields(record).stream()
                .anyMatch(other ->
                    other.getName().equals(flag)
                        && Objects.equals(Values.get(record, other), true)));
  }

  public Optional<String> name(int id, Names names) {
    return type.isEmpty() ? Optional.empty() : names.of(type, id);
  }

  String describe(int id, Names names) {
    return Names.describe(id, digits, name(id, names).orElse(null));
  }
}
