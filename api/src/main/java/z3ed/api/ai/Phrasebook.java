package z3ed.api.ai;

import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.Text;

/// A service that teaches the offline planner the sentences for a bundle's commands.
@ConsumerType
public interface Phrasebook {
  /// The phrases, in the format that `docs/reference/planner.md` describes. By default they are the
  /// resource `phrases.txt` beside the implementing class.
  default String phrases() {
    return Text.resource(getClass(), "phrases.txt");
  }
}
