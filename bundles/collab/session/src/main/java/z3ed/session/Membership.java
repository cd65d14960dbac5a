package z3ed.session;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.store.Json;
import z3ed.session.api.Seat;

/// All that is kept of one ROM's place in a session.
final class Membership {
  static final int VERSION = 1;

  /// A link that the file has taken.
  ///
  /// @param patch the hash of its patch, if that is kept: only the links from [#origin] on are
  /// @param own whether it holds this member's edits, which they must send again if it drops out
  /// @param proposal the shared proposal that it applies, or empty
  record Taken(String romHash, String patch, boolean own, String proposal) {
    private ObjectNode json() {
      return Json.object()
          .put("rom_hash", romHash)
          .put("patch", patch)
          .put("own", own)
          .put("proposal", proposal);
    }

    private static Taken in(JsonNode json) {
      return new Taken(
          json.path("rom_hash").asText(),
          json.path("patch").asText(),
          json.path("own").asBoolean(),
          json.path("proposal").asText());
    }
  }

  /// A write of the file that has begun. The history tells whether it happened.
  ///
  /// @param steps how many the history had before
  record Writing(List<Taken> trail, int steps) {}

  final Seat seat;

  /// The hash of the earliest image that the member has, and how many links lead to it.
  final String origin;

  final int start;

  /// The chain as the file last took it.
  List<Taken> trail;

  /// A link that may have been sent. The chain tells whether it was.
  @Nullable Taken sending;

  @Nullable Writing writing;

  /// What the policies said against the last round, or empty.
  String refusal = "";

  /// The step of the history up to which other editors' saves may take back the team's edits.
  int meant;

  /// The local id of each proposal that the member shared, by its id in the session.
  final Map<String, String> submitted = new TreeMap<>();

  /// The shared proposals that the member has looked at, and those approved after their verdict.
  final Set<String> shown = new TreeSet<>();

  final Set<String> approved = new TreeSet<>();

  Membership(Seat seat, String origin, int start, List<Taken> trail) {
    this.seat = seat;
    this.origin = origin;
    this.start = start;
    this.trail = trail;
  }

  /// The hash of the last image that was in step. How the file differs from it is yet to be sent.
  String anchor() {
    return trail.isEmpty() ? origin : trail.getLast().romHash();
  }

  void take(Taken link) {
    trail = Stream.concat(trail.stream(), Stream.of(link)).toList();
    sending = null;
  }

  /// The hashes of the images and patches that it refers to.
  Set<String> needs() {
    var hashes = new HashSet<>(List.of(origin, anchor()));
    trail.forEach(link -> hashes.add(link.patch()));
    if (sending != null) {
      hashes.addAll(List.of(sending.romHash(), sending.patch()));
    }
    if (writing != null) {
      writing.trail().forEach(link -> hashes.addAll(List.of(link.romHash(), link.patch())));
    }
    return hashes;
  }

  ObjectNode json(Path rom) {
    ObjectNode json =
        Json.object()
            .put("version", VERSION)
            .put("rom", rom.toString())
            .put("mode", seat.mode())
            .put("address", seat.address())
            .put("code", seat.code())
            .put("username", seat.username())
            .put("token", seat.token())
            .put("origin", origin)
            .put("start", start)
            .put("refusal", refusal)
            .put("meant", meant);
    putTrail(json, trail);
    if (sending != null) {
      json.set("sending", sending.json());
    }
    if (writing != null) {
      putTrail(json.putObject("writing").put("steps", writing.steps()), writing.trail());
    }
    submitted.forEach(json.putObject("submitted")::put);
    shown.forEach(json.putArray("shown")::add);
    approved.forEach(json.putArray("approved")::add);
    return json;
  }

  private static void putTrail(ObjectNode json, List<Taken> trail) {
    json.putArray("trail").addAll(trail.stream().map(Taken::json).toList());
  }

  private static List<Taken> trailIn(JsonNode json) {
    return json.path("trail").valueStream().map(Taken::in).toList();
  }

  static Membership in(JsonNode json) {
    var seat =
        new Seat(
            json.path("mode").asText(),
            json.path("address").asText(),
            json.path("code").asText(),
            json.path("username").asText(),
            json.path("token").asText());
    var member =
        new Membership(
            seat, json.path("origin").asText(), json.path("start").asInt(-1), trailIn(json));
    if (seat.code().isEmpty()
        || !json.path("trail").isArray()
        || member.start < 0
        || member.start > member.trail.size()) {
      throw new UserError("it lacks a part of the seat");
    }
    member.refusal = json.path("refusal").asText();
    member.meant = json.path("meant").asInt();
    if (json.has("sending")) {
      member.sending = Taken.in(json.path("sending"));
    }
    if (json.has("writing")) {
      member.writing =
          new Writing(trailIn(json.path("writing")), json.at("/writing/steps").asInt());
    }
    json.path("submitted").forEachEntry((id, local) -> member.submitted.put(id, local.asText()));
    json.path("shown").forEach(id -> member.shown.add(id.asText()));
    json.path("approved").forEach(id -> member.approved.add(id.asText()));
    return member;
  }
}
