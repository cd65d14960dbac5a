package z3ed.patch.commands;

import java.util.ArrayList;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.InputFile;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.api.store.Recipe;
import z3ed.api.workspace.CleanBase;
import z3ed.patch.Bps;
import z3ed.patch.Identity;
import z3ed.patch.Ips;
import z3ed.patch.Patch;

@Verb("patch create")
@Command(
    description =
        "Make a patch that turns the clean base into this ROM. Copier headers are left out.")
public final class Create implements Query<Create.Created> {
  /// Shorter copies are found by chance in any data.
  private static final int MOVED = 32;

  enum Type {
    BPS,
    IPS
  }

  @Option(
      names = "--output",
      required = true,
      paramLabel = "FILE",
      description = "The patch to write: F.bps, or F.ips for old tools.")
  OutputFile output;

  @Option(
      names = "--base",
      paramLabel = "FILE",
      description = "The ROM that players will apply it to. Default: the project's clean base.")
  @Nullable InputFile base;

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      description = "bps or ips. Default: as the file's name ends.")
  @Nullable Type type;

  /// A patch that was written.
  ///
  /// @param bytes its size
  public record Created(String file, String format, int bytes, Identity source, Identity target)
      implements Report {
    @Override
    public String text() {
      return "Wrote %s (%s, %s), for the ROM of %s."
          .formatted(Text.oneLine(file), format, Numbers.count(bytes, "byte"), source);
    }
  }

  @Override
  public Created run(Rom rom, Call call) {
    if (call.isConfined()) {
      // A patch from the sandbox's start would pass for a release, and IPS checks no ROM.
      throw new UserError("a sandbox cannot open the clean base, which a patch is made for")
          .hint("ask the user to accept any edits, and then to run `z3ed patch create` themselves");
    }
    Type chosen = type != null ? type : byName();
    RomBytes source = CleanBase.require(base, "--base", call);
    RomBytes target = rom.bytes();
    if (source.equals(target)) {
      call.warn("the ROM is the same as the base, so the patch changes nothing");
    } else if (source.size() > target.size()) {
      call.warn("the base is larger than the ROM; are --base and --rom the wrong way round?");
    }
    Bytes patch = chosen == Type.BPS ? Bps.create(source, target) : Ips.create(source, target);
    if (!Patch.parse(patch).apply(source).equals(target)) {
      throw new IllegalStateException("the patch does not give the ROM back");
    }
    int moved = chosen == Type.IPS ? moved(source, target) : 0;
    if (moved > 0) {
      call.warn(
          "this IPS patch carries %s of the base's own data, which the hack moved; a BPS patch would not"
              .formatted(Numbers.count(moved, "byte")));
    }
    output.write(patch);
    return new Created(
        output.name(), chosen.name(), patch.size(), Identity.of(source), Identity.of(target));
  }

  private Type byName() {
    return Stream.of(Type.values())
        .filter(known -> output.name().toUpperCase(Locale.ROOT).endsWith("." + known))
        .findFirst()
        .orElseThrow(() ->
            UserError.usage(
                    "z3ed makes BPS and IPS patches, and '%s' names neither"
                        .formatted(output.name()))
                .hint("end the name with .bps or .ips, or add --type"));
  }

  /// How many of the bytes that differ are data, and not padding, from elsewhere in the source.
  private static int moved(RomBytes source, RomBytes target) {
    var copies = new ArrayList<Range>();
    int at = 0;
    for (Recipe.Piece piece : Recipe.between(source, target).pieces()) {
      Range place = Range.sized(at, piece.length());
      if (piece instanceof Recipe.FromSource
          && place.size() >= MOVED
          && !target.isAll(target.u8(at), place)) {
        copies.add(place);
      }
      at = place.end();
    }
    return Ranges.of(copies).intersect(source.differences(target)).size();
  }
}
