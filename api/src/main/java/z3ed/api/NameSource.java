package z3ed.api;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/// A service that supplies [Names].
@ConsumerType
public interface NameSource {
  /// The names of the things of `type`, such as `tile16`. Empty for a type that it does not know.
  List<Names.Name> names(String type, Project project);
}
