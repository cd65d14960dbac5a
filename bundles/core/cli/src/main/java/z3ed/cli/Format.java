package z3ed.cli;

/// The three forms of a result.
enum Format {
  TEXT,
  JSON,
  YAML
}
