package z3ed.patch;

import java.util.HexFormat;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.UserError;

/// What BPS and UPS share. They start with the sizes of source and target, and end with the CRC-32s
/// of those and of the patch, so neither a wrong source nor damage goes unnoticed.
public abstract sealed class CheckedPatch implements Patch permits Bps, Ups {
  private static final int WORD = 4;
  private static final int FOOTER = 3 * WORD;

  private final Identity source;
  private final Identity target;
  private final PatchReader body;

  CheckedPatch(Bytes content) {
    int footer = content.size() - FOOTER;
    int own = content.size() - WORD;
    if (footer < WORD || !content.slice(0, own).crc32().equals(crcAt(content, own))) {
      throw PatchReader.damaged("its own checksum is wrong, so it was cut short or altered");
    }
    body = new PatchReader(content, WORD, footer);
    source = new Identity(PatchReader.fileSize(body.number()), crcAt(content, footer));
    target = new Identity(PatchReader.fileSize(body.number()), crcAt(content, footer + WORD));
  }

  private static String crcAt(Bytes content, int at) {
    return HexFormat.of().toHexDigits(content.u16(at) | (content.u16(at + 2) << 16));
  }

  /// `start`, and the footer that makes it a patch.
  static Bytes withFooter(Bytes start, Bytes source, Bytes target) {
    Bytes checked = Bytes.join(List.of(start, crcOf(source), crcOf(target)));
    return checked.concat(crcOf(checked));
  }

  private static Bytes crcOf(Bytes file) {
    int crc = HexFormat.fromHexDigits(file.crc32());
    return Bytes.words(crc, crc >>> 16);
  }

  public Identity source() {
    return source;
  }

  public Identity target() {
    return target;
  }

  /// What follows the sizes.
  PatchReader body() {
    return body.rest();
  }

  abstract Bytes makeTarget(Bytes from);

  @Override
  public Bytes apply(Bytes file) {
    if (!source.matches(file)) {
      throw new UserError(
          "the patch is for another file (%s; this has %s)".formatted(source, Identity.of(file)));
    }
    Bytes made = makeTarget(file);
    if (!target.matches(made)) {
      throw PatchReader.damaged("its result does not have the checksum that it promises");
    }
    return made;
  }
}
