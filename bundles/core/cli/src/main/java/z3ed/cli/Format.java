package z3ed.cli;

import z3ed.api.command.Report;

/// The three forms of a result.
enum Format {
  TEXT,
  JSON,
  YAML;

  /// With no final line feed.
  String render(Object result) {
    if (this == TEXT && result instanceof Report report) {
      return report.text();
    }
    return this == JSON ? Data.json(result) : Data.yaml(result);
  }
}
