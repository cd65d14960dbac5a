package z3ed.patch;

import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.workspace.RomFile;

/// What turns one file, the source, into another, the target.
public sealed interface Patch permits Ips, CheckedPatch {
  /// The largest patch.
  int LIMIT = 32 * RomBytes.MIB;

  /// Tells the format by its first bytes. Throws [UserError] for what is no patch, is damaged, or
  /// would make more than the largest ROM.
  static Patch parse(Bytes content) {
    if (content.has(0, Bps.MAGIC)) {
      return new Bps(content);
    } else if (content.has(0, Ups.MAGIC)) {
      return new Ups(content);
    } else if (content.has(0, Ips.MAGIC)) {
      return new Ips(content);
    }
    throw new UserError("this is not a BPS, IPS or UPS patch" + guess(content));
  }

  private static String guess(Bytes content) {
    String start = content.resized(64).latin1();
    if (content.size() == 0) {
      return ": the file is empty";
    } else if (Stream.of("PK\3\4", "\37\213", "7z\274\257", "Rar!").anyMatch(start::startsWith)) {
      return ": it is an archive, so unpack it first";
    } else if (start.startsWith("\326\303\304")) {
      return ": it is an xdelta patch";
    } else if (start.matches("(?is).{0,8}<(!doctype|html).*")) {
      return ": it is a web page, so download the patch itself";
    }
    return RomFile.recognise(content).isPresent() ? ": it is a ROM" : "";
  }

  /// `BPS`, `IPS` or `UPS`.
  String format();

  /// Throws [UserError] if the patch can tell that this is the wrong source, or is damaged.
  Bytes apply(Bytes source);
}
