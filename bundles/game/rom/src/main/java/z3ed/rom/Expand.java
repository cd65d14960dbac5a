package z3ed.rom;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("rom expand")
@Command(
    description =
        "Grow the ROM with zeros. Edits do this themselves, up to 2 MiB, when they need room.")
public final class Expand implements Edit {
  private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,7}(?:\\.\\d+)?) ?([KM])(?:i?B)?");

  /// LoROM has no address for more.
  private static final int LARGEST = 4 * RomBytes.MIB;

  @Option(
      names = "--size",
      paramLabel = "SIZE",
      description = "The new size: 2M (the default), 1536K, or bytes. At most 4M.")
  String size = "2M";

  @Override
  public void run(Transaction tx, Call call) {
    double wanted = bytes();
    if (wanted > LARGEST || wanted % RomBytes.BANK != 0) {
      throw UserError.usage(
          "the size must be a whole number of 32 KiB banks up to 4M, such as 2M, not " + size);
    }
    if (wanted < tx.bytes().size()) {
      throw UserError.usage(
          "the ROM has %s already, and z3ed never cuts one"
              .formatted(Numbers.size(tx.bytes().size())));
    }
    tx.grow((int) wanted);
  }

  private double bytes() {
    Matcher unit = SIZE.matcher(size);
    if (unit.matches()) {
      return Double.parseDouble(unit.group(1))
          * (unit.group(2).equalsIgnoreCase("K") ? 1024 : RomBytes.MIB);
    }
    if (!Numbers.isNumber(size)) {
      throw UserError.usage("'%s' is not a size, such as 2M".formatted(size));
    }
    return Numbers.parse(size);
  }
}
