package z3ed.cli.config;

import z3ed.api.Text;
import z3ed.api.command.Report;

/// What `config set` or `config unset` did.
///
/// @param stored whether the file now holds the key
public record SettingChange(String key, boolean stored, boolean changed) implements Report {
  @Override
  public String text() {
    return (stored ? "Stored %s." : changed ? "Removed %s." : "%s was not stored.")
        .formatted(Text.oneLine(key));
  }
}
