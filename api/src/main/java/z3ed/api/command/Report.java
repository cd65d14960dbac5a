package z3ed.api.command;

import org.osgi.annotation.versioning.ConsumerType;

/// A result with a text form of its own. Any other result is shown as YAML.
@ConsumerType
public interface Report {
  /// Lines for a person, with no final line feed. The dispatcher makes control characters inert;
  /// pass text from outside through [Text#oneLine] as well.
  String text();

  static String textOf(Record result) {
    return result instanceof Report report ? report.text() : result.toString();
  }
}
