package z3ed.git;

import z3ed.api.Bytes;
import z3ed.api.workspace.RomFile;

/// The three versions of a ROM that a merge starts from.
record Sides(RomFile ancestor, RomFile ours, RomFile theirs) {
  /// git merges whole files, so the copier header is theirs if they alone changed it.
  Bytes copierHeader() {
    return (ours.copierHeader().equals(ancestor.copierHeader()) ? theirs : ours).copierHeader();
  }
}
