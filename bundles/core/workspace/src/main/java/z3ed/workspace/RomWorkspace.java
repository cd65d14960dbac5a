package z3ed.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Game;
import z3ed.api.rom.Rats;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.Transaction;
import z3ed.api.rom.Usage;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.ChangedEntry;
import z3ed.api.workspace.Difference;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.Outcome;
import z3ed.api.workspace.PolicyEvaluator.Candidate;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.RomHistory;
import z3ed.api.workspace.Verdict;
import z3ed.api.workspace.Workspace;
import z3ed.workspace.history.Step;
import z3ed.workspace.image.Codecs;
import z3ed.workspace.image.Image;
import z3ed.workspace.image.Part;
import z3ed.workspace.image.Validation;
import z3ed.workspace.merge.Comparison;
import z3ed.workspace.space.ExpandedSpace;
import z3ed.workspace.space.HackManifest;
import z3ed.workspace.space.SpaceRules;
import z3ed.workspace.value.Values;

/// The [Workspace] service. Each call takes the codecs that are present.

public final class RomWorkspace implements Workspace {
  private @Nullable Codecs last;

  /// What a codec has decoded would keep its bundle's classes alive, so it goes when any codec
  /// does.
  synchronized void forget() {
    last = null;
  }

  public Codecs codecs(Call call) {
    var all = new ArrayList<RomCodec<?>>();
    call.services(RomCodec.class).forEach(all::add);
    var present = new Codecs(all, call.services(Game.class).stream().findFirst().orElse(null));
    synchronized (this) {
      if (last == null || !last.isSame(present)) {
        last = present;
      }
      return last;
    }
  }

  @Override
  public RomFile read(Path file, Call call) {
    Codecs codecs = codecs(call);
    RomFile rom = RomFile.parse(codecs.content(file), file);
    return rom.with(codecs.open(rom.bytes()).bytes());
  }

  @Override
  public Rom open(RomBytes rom, Call call) {
    return codecs(call).open(rom);
  }

  @Override
  public Draft draft(RomBytes base, Call call, boolean mayExpand) {
    return new WorkingCopy(
        codecs(call).open(base), new SpaceRules(mayExpand, false, fenced(call)), call.names());
  }

  @Override
  public void fenceLike(Call call, Path copy) {
    HackManifest.write(copy, fenced(call));
  }

  private static Ranges fenced(Call call) {
    return call.currentRom()
        .map(rom -> HackManifest.fenced(rom, call.project()))
        .orElse(Ranges.NONE);
  }

  @Override
  public Outcome edit(
      Invocation caller, EditOptions options, Intent intent, Consumer<Transaction> change) {
    return onRom(
        caller, options, session -> new Delivery(session, options, cause(intent)).edit(change));
  }

  @Override
  public Outcome replace(
      Invocation caller, EditOptions options, Intent intent, UnaryOperator<RomFile> result) {
    return onRom(
        caller,
        options,
        session ->
            new Delivery(session, options, cause(intent))
                .replace(result.apply(session.rom()).whole()));
  }

  private static Outcome onRom(
      Invocation caller, EditOptions options, Function<Session, Outcome> work) {
    if (!Files.isRegularFile(caller.requireRom())) {
      // It is refused before a lock file is made beside it.
      var _ = caller.romFile();
    }
    return Session.run(caller, options.inPlace(), work);
  }

  private static Step.Cause cause(Intent intent) {
    List<String> accepted = intent.proposalId() == null ? List.of() : List.of(intent.proposalId());
    return new Step.Cause(Step.Kind.EDIT, intent.description(), List.of(), accepted);
  }

  @Override
  public Optional<String> save(Invocation caller, Path file, RomFile rom, String description) {
    return Session.save(caller, file, rom, description);
  }

  @Override
  public Optional<Verdict> judge(Invocation caller, String proposalId, Supplier<RomBytes> result) {
    var policies = new Policies(caller, null);
    if (!policies.exist()) {
      return Optional.empty();
    }
    Candidate candidate = accepting(policies, caller, proposalId, result.get());
    return Optional.of(Verdict.of(candidate, policies.objections(candidate)));
  }

  @Override
  public Verdict judgeAsApproved(Invocation caller, String proposalId, RomBytes result) {
    var policies = new Policies(caller, null);
    Candidate candidate = Policies.approved(accepting(policies, caller, proposalId, result));
    return Verdict.of(candidate, policies.objections(candidate));
  }

  @Override
  public Verdict judge(Invocation caller, Candidate candidate) {
    return Verdict.of(candidate, new Policies(caller, null).objections(candidate));
  }

  private Candidate accepting(
      Policies policies, Invocation caller, String proposalId, RomBytes after) {
    RomBytes before = caller.romFile().bytes();
    return policies.candidate(before, after, diff(before, after, caller), List.of(proposalId));
  }

  @Override
  public List<String> admit(Invocation caller, EditOptions options, Candidate candidate) {
    return new Policies(caller, null).admit(candidate, options);
  }

  @Override
  public RomHistory history(Invocation caller) {
    return new CallersHistory(caller, this);
  }

  @Override
  public List<Change> diff(RomBytes before, RomBytes after, Call call) {
    return compare(before, after, call).changes(call.names());
  }

  @Override
  public Difference difference(RomBytes before, RomBytes after, Call call) {
    return RomDifference.of(compare(before, after, call), call);
  }

  @Override
  public Optional<Difference.Pictures> drawDiff(
      RomBytes before, RomBytes after, ChangedEntry entry, Call call) {
    return new EntryPictures(compare(before, after, call), call).of(entry);
  }

  @Override
  public RomBytes part(RomBytes before, RomBytes after, Predicate<String> chosen, Call call) {
    // Code depends on its side's layout, so to keep it the other changes are taken out.
    Comparison forward = compare(before, after, call);
    boolean raw = chosen.test(Change.RAW) && !forward.raw().isEmpty();
    Comparison way = raw ? compare(after, before, call) : forward;
    Draft draft = draft(way.before().bytes(), call, true);
    way.replay(path -> chosen.test(path) != raw, draft);
    RomBytes part = draft.bytes();
    List<Finding> faults = compare(before, part, call).newFaultsBeyond(forward.after(), _ -> {});
    if (!faults.isEmpty()) {
      throw new UserError(
              UserError.Kind.CONFLICT,
              "without the rest, that part would break a limit of the game: " + faults.getFirst())
          .hint("nothing was written; take the entries that it depends on too");
    }
    return part;
  }

  private Comparison compare(RomBytes before, RomBytes after, Call call) {
    Codecs codecs = codecs(call);
    return new Comparison(codecs.open(before), codecs.open(after));
  }

  @Override
  public List<Finding> validate(RomBytes rom, Call call) {
    return Validation.of(codecs(call).open(rom));
  }

  @Override
  public SortedMap<String, String> fingerprints(RomBytes rom, Call call) {
    var fingerprints = new TreeMap<String, String>();
    for (Part<?> part : codecs(call).open(rom).parts()) {
      if (part.isReadable()) {
        part.readAll()
            .forEach((key, value) -> fingerprints.put(key.path(), Values.fingerprint(value)));
      }
    }
    return fingerprints;
  }

  @Override
  public List<Usage> usage(RomBytes rom, Call call) {
    Image image = codecs(call).open(rom);
    image.codecs().requireGame().requireSupported(rom);
    var usage = new ArrayList<Usage>();
    for (Part<?> part : image.parts()) {
      part.failure()
          .ifPresentOrElse(e -> call.warn(e.getMessage()), () -> usage.addAll(part.usage()));
    }
    int ours = image.tags().stream().filter(Rats::ours).mapToInt(tag -> tag.block().size()).sum();
    usage.add(
        new Usage(
            "expanded space",
            "bytes",
            ours,
            new ExpandedSpace(image, fenced(call)).freeWithin(rom.size())));
    return usage;
  }

  @Override
  public synchronized void rest() {
    if (last != null) {
      last.keepLatest();
    }
  }
}
