package z3ed.patch.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;
import z3ed.api.rom.Preference;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.Outcome;
import z3ed.api.workspace.PreferOption;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

@Verb("patch apply")
@Command(
    description =
        "Apply BPS, IPS or UPS patches. Several are merged, as is one with the ROM's own edits; a clash exits with 3.")
public final class Apply implements Action<Outcome> {
  @Option(
      names = "--patch",
      required = true,
      paramLabel = "FILE",
      description = "A patch. May be repeated.")
  List<InputFile> patches;

  @Mixin PatchOptions patchOptions;
  @Mixin PreferOption prefer;
  @Mixin EditOptions options;

  @Override
  public Outcome run(Invocation caller) {
    Preference preference = prefer.checked();
    RomFile rom = caller.romFile();
    var patcher = new Patcher(rom, patchOptions, caller);
    var hacks = new ArrayList<Hack>();
    var notes = new ArrayList<String>();
    for (InputFile file : patches) {
      switch (patcher.fit(PatchFile.read(file))) {
        case Patcher.Fits(Hack hack) -> {
          // What an addition takes back of the patch before it must neither clash nor return.
          boolean adds = !hacks.isEmpty() && hacks.getLast().target().equals(hack.source());
          hacks.add(adds ? hacks.removeLast().then(hack) : hack);
          notes.addAll(hack.notes());
        }
        case Patcher.Applied _ -> notes.add(file.name() + " is already applied.");
        case Patcher.WrongSource(UserError error) -> throw error;
      }
    }
    if (hacks.stream()
        .allMatch(
            hack -> hack.target().equals(rom.bytes()) && !hack.source().equals(rom.bytes()))) {
      throw alreadyApplied();
    }
    boolean exact = hacks.size() == 1 && hacks.getFirst().source().equals(rom.bytes());
    Outcome outcome = exact ? replace(hacks.getFirst(), caller) : merge(hacks, preference, caller);
    for (String note : notes) {
      outcome = outcome.withNote(note);
    }
    return outcome;
  }

  private static Workspace.Intent intent(Invocation caller) {
    return new Workspace.Intent(caller.commandLine(), null);
  }

  private Outcome replace(Hack hack, Invocation caller) {
    if (RomFile.recognise(hack.target()).isEmpty()) {
      caller.warn("the result is not a LoROM cartridge, so z3ed will not open it");
    }
    // Comparing a whole hack by meaning takes longer than all the rest.
    options.brief = caller.wantsText();
    return caller
        .service(Workspace.class)
        .replace(
            caller,
            options,
            intent(caller),
            now -> {
              if (!now.bytes().equals(hack.source())) {
                throw new UserError(
                        UserError.Kind.CONFLICT,
                        "the ROM changed while this command ran, so nothing was written")
                    .hint("run the command again");
              }
              return now.with(hack.target());
            });
  }

  private Outcome merge(List<Hack> hacks, Preference preference, Invocation caller) {
    Workspace workspace = caller.service(Workspace.class);
    // Where --prefer has a say, no change may mean that the patch lost every clash.
    var preferred = new AtomicBoolean();
    Preference watched =
        entry -> {
          Transaction.Side side = preference.sideFor(entry);
          preferred.compareAndSet(false, side != null);
          return side;
        };
    return workspace.edit(
        caller,
        options,
        intent(caller),
        tx -> {
          RomBytes before = tx.bytes();
          var sides = new ArrayList<String>();
          if (!before.equals(hacks.getFirst().source())) {
            sides.add("the ROM's own edits");
          }
          for (Hack hack : hacks) {
            try {
              tx.merge(hack.source(), hack.target(), watched);
            } catch (UserError e) {
              throw sides.isEmpty()
                  ? e.in(hack.name())
                  : e.in(
                      "%s (theirs) against %s (ours)"
                          .formatted(hack.name(), String.join(" and ", sides)));
            }
            sides.add(hack.name());
          }
          if (!preferred.get()
              && tx.bytes().size() == before.size()
              && workspace.diff(before, tx.bytes(), caller).isEmpty()) {
            throw alreadyApplied();
          }
          tx.note("Merged %s, with a fresh checksum.".formatted(String.join(" and ", sides)));
        });
  }

  private UserError alreadyApplied() {
    List<String> names = patches.stream().map(InputFile::name).toList();
    return new UserError(
        "%s %s already applied to this ROM, so nothing was written"
            .formatted(String.join(" and ", names), names.size() == 1 ? "is" : "are"));
  }
}
