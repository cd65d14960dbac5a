package z3ed.workspace.value;

import java.util.Optional;
import z3ed.api.Names;

/// What the numbers of a field that is marked [Id] stand for.
public record Naming(String type, int digits) {
  public Optional<String> name(int id, Names names) {
    return type.isEmpty() ? Optional.empty() : names.of(type, id);
  }

  public String describe(int id, Names names) {
    return Names.describe(id, digits, name(id, names).orElse(null));
  }
}
