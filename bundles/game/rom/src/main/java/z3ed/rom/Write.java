package z3ed.rom;

import java.util.HexFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Header;
import z3ed.api.rom.Transaction;

@Verb("rom write")
@Command(description = "Write raw bytes.")
public final class Write implements Edit {
  @Option(
      names = "--offset",
      required = true,
      paramLabel = "N",
      description = "The file offset, not counting a copier header.")
  int offset;

  @Option(
      names = "--bytes",
      required = true,
      paramLabel = "HEX",
      description = "Two digits a byte: EAEA60, or \"EA EA 60\".")
  String hex;

  @Override
  public void run(Transaction tx, Call call) {
    var digits = new StringBuilder();
    for (String group : hex.split("[\\s,]+", -1)) {
      String bare = group.replaceFirst("^(0[xX]|\\$)", "");
      if (bare.length() % 2 != 0 || !bare.chars().allMatch(HexFormat::isHexDigit)) {
        throw UserError.usage(
            "--bytes takes two hexadecimal digits for each byte, not '%s'".formatted(group));
      }
      digits.append(bare);
    }
    if (digits.isEmpty()) {
      throw UserError.usage("--bytes is empty");
    }
    Numbers.within("--offset", offset, 0, RomBytes.LIMIT - 1);
    tx.poke(offset, Bytes.copyOf(HexFormat.of().parseHex(digits)));
    if (Ranges.of(Header.SIZE_BYTE, Header.CHECKSUM)
        .overlaps(Range.sized(offset, digits.length() / 2))) {
      tx.note(
          "The size byte and checksum are not listed as changes, and every edit sets the checksum right.");
    }
  }
}
