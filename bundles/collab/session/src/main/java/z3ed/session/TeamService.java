package z3ed.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;
import z3ed.api.store.Folders;
import z3ed.api.store.SettingsFile;
import z3ed.session.api.Charter;
import z3ed.session.api.Decision;
import z3ed.session.api.Ledger;
import z3ed.session.api.Ledger.Motion;
import z3ed.session.api.Line;
import z3ed.session.api.Mode;
import z3ed.session.api.Seat;
import z3ed.session.api.SyncRound;
import z3ed.session.api.SyncState;
import z3ed.session.api.Team;

/// The [Team] service. It holds nothing: all is in the seat and the session.
@Service({Team.class, Setting.Source.class})
public final class TeamService implements Team, Setting.Source {
  private static final Setting ADDRESS =
      Setting.of(
              "net.address",
              "The server or folder of shared sessions.",
              null,
              "Z3ED_SESSION_ADDRESS")
          .checkedBy((setting, caller) -> modeFor(caller.setting(setting).orElseThrow()));
  private static final Setting NAME =
      Setting.of("net.name", "Your name in shared sessions.", null, "YAZE_USER_NAME");
  static final Setting PASSWORD =
      Setting.secret(
          "net.password",
          "The password for hosting or joining a session.",
          "Z3ED_SESSION_PASSWORD");

  @Override
  public List<Setting> settings() {
    return List.of(ADDRESS, NAME, PASSWORD);
  }

  @Override
  public String address(Invocation caller) {
    return caller.setting(ADDRESS).orElseGet(() -> defaultFolder(caller).toString());
  }

  private static Path defaultFolder(Invocation caller) {
    return caller.dataDir().resolve("agent").resolve("sessions");
  }

  static String modeFor(String address) {
    if (Team.isServer(address)) {
      return "network";
    } else if (address.isBlank() || address.matches("(?is)[a-z][a-z0-9+.-]+://.*")) {
      throw UserError.usage("an address is a ws:// or wss:// URL, HOST:PORT, or a folder")
          .hint("for a server on this machine: ws://localhost:8765");
    }
    return "local";
  }

  private static Mode mode(Call call, String name) {
    return call.services(Mode.class).stream()
        .filter(mode -> mode.name().equals(name))
        .findFirst()
        .orElseThrow(() ->
            new UserError("this needs the plugin '%s', which is not running".formatted(name))
                .hint("`z3ed plugin enable %s` turns it on".formatted(name)));
  }

  private static String reach(Invocation caller, String address) {
    if (address.equals(defaultFolder(caller).toString())) {
      Folders.make(defaultFolder(caller));
    }
    return mode(caller, modeFor(address)).reach(caller, address);
  }

  @Override
  public String connect(Invocation caller, @Nullable String address) {
    String reached = reach(caller, address == null ? defaultFolder(caller).toString() : address);
    var _ = SettingsFile.put(caller.dataDir(), ADDRESS.key(), address == null ? null : reached);
    return reached;
  }

  @Override
  public String username(Invocation caller) {
    return Stream.concat(
            caller.setting(NAME).stream(),
            Stream.of("USER", "USERNAME").map(name -> caller.env().getOrDefault(name, "")))
        .filter(name -> !name.isBlank())
        .findFirst()
        .orElse("Player");
  }

  @Override
  public Seat host(Invocation caller, Mode.Door door, String name, Decision decision) {
    return enter(
        caller,
        door,
        (mode, reached, store, rom) -> {
          String origin = store.keep(rom);
          var charter = new Charter(name, origin, decision);
          String token = store.token(reached, charter + " " + reached.password());
          return new Membership(mode.host(caller, reached, charter, token), origin, 0, List.of());
        });
  }

  @Override
  public Seat join(Invocation caller, Mode.Door door, String code, @Nullable RomBytes base) {
    return enter(
        caller,
        door,
        (mode, reached, store, rom) -> {
          RomBytes origin = base == null ? rom : base;
          if (base != null) {
            var _ = Patches.between(base, rom);
          }
          Seat seat = mode.join(caller, reached, code, store.token(reached, "join"));
          try (Line line = mode.open(caller, seat)) {
            Ledger ledger = line.ledger();
            // A host that named no ROM can still be talked to.
            int start =
                ledger.charter().baseHash().isEmpty()
                    ? 0
                    : Chain.positionOf(ledger, origin.sha256());
            if (start < 0) {
              line.leave();
              throw anotherRom(base == null ? "this ROM" : "the base", origin, ledger);
            }
            return new Membership(
                seat,
                store.keep(origin),
                start,
                ledger.chain().stream()
                    .limit(start)
                    .map(link -> new Membership.Taken(link.romHash(), "", false, ""))
                    .toList());
          }
        });
  }

  private static UserError anotherRom(String what, RomBytes rom, Ledger ledger) {
    return new UserError("the session is for another ROM, so nothing was written")
        .hint("it starts from SHA-256 " + Text.oneLine(ledger.charter().baseHash()))
        .hint("%s has SHA-256 %s, which is nowhere in its chain".formatted(what, rom.sha256()))
        .hint("if yours is that ROM with edits of your own, name the unedited one as the base ROM")
        .hint("`z3ed net join CODE --base FILE` does that")
        .hint("if you lack that ROM, ask a member for a patch: `z3ed patch create` makes one");
  }

  private interface Entrance {
    Membership enter(Mode mode, Mode.Door door, SeatStore store, RomBytes rom);
  }

  private static Seat enter(Invocation caller, Mode.Door door, Entrance entrance) {
    RomBytes rom = caller.romFile().bytes();
    SeatStore store = SeatStore.of(caller);
    return store.exclusively(() -> {
      Optional<Membership> old = store.find();
      if (old.isPresent()) {
        throw new UserError(
                "%s is in session %s already"
                    .formatted(store.rom().getFileName(), old.get().seat.code()))
            .hint("`z3ed net leave` gives up that seat");
      }
      var reached = new Mode.Door(reach(caller, door.address()), door.username(), door.password());
      Membership member =
          entrance.enter(mode(caller, modeFor(door.address())), reached, store, rom);
      store.save(member);
      return member.seat;
    });
  }

  @Override
  public Seat leave(Invocation caller, boolean force) {
    SeatStore store = SeatStore.of(caller);
    return store.exclusively(() -> {
      Seat seat = store.get().seat;
      try (Line line = open(caller)) {
        line.leave();
      } catch (UserError e) {
        if (!force) {
          throw e.details().containsKey(Line.UNSEATED)
              ? e
              : e.hint("`z3ed net leave --force` forgets the seat all the same");
        }
        caller.warn("the session was not told: " + e.getMessage());
      }
      store.remove();
      return seat;
    });
  }

  @Override
  public Optional<Seat> seat(Invocation caller) {
    return caller.currentRom().flatMap(_ -> SeatStore.of(caller).find()).map(member -> member.seat);
  }

  @Override
  public Line open(Invocation caller) {
    Seat seat = SeatStore.of(caller).get().seat;
    return mode(caller, seat.mode()).open(caller, seat);
  }

  @Override
  public SyncState state(Invocation caller, Ledger ledger) {
    return Round.inTurn(caller, round -> round.state(ledger));
  }

  @Override
  public SyncRound sync(Invocation caller, Line line, Leave leave) {
    return Round.inTurn(caller, round -> round.run(line, leave));
  }

  @Override
  public Ledger vetted(Invocation caller, Ledger ledger) {
    return ledger.chain().stream().allMatch(link -> link.proposalId().isEmpty())
        ? ledger
        : Round.inTurn(caller, round -> round.vetted(ledger));
  }

  @Override
  public String submit(Invocation caller, Line line, String localId) {
    return Sharing.submit(caller, line, localId, null);
  }

  @Override
  public void vote(Invocation caller, Line line, String proposalId, boolean approved) {
    Sharing.vote(caller, line, proposalId, approved);
  }

  @Override
  public Pair review(Invocation caller, Ledger ledger, String proposalId) {
    Motion motion = Motions.find(ledger, proposalId);
    Pair edit = Round.inTurn(caller, round -> round.motions(ledger).editOf(motion));
    SeatStore.of(caller).update(member -> member.shown.add(motion.shared().id()));
    return edit;
  }

  @Override
  public Pair incoming(Invocation caller, Ledger ledger) {
    return Round.inTurn(
        caller,
        round -> {
          Chain chain = round.recover(ledger);
          return new Pair(chain.at(chain.fork), chain.head());
        });
  }
}
