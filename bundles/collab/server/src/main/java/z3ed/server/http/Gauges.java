package z3ed.server.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import z3ed.api.store.Json;
import z3ed.server.core.Metrics;
import z3ed.server.core.Sessions;
import z3ed.server.rooms.Rooms;

/// `/metrics`: one list of figures, in two forms.
record Gauges(Metrics metrics, Sessions sessions, Rooms rooms) {
  /// By Prometheus' custom, a `name` that ends in `_total` is a counter's.
  private record Figure(String key, String name, String help, long value) {}

  private List<Figure> figures() {
    return List.of(
        new Figure("totalSessions", "sessions_total", "Sessions hosted.", metrics.sessions.sum()),
        new Figure("totalMessages", "messages_total", "Chat messages.", metrics.messages.sum()),
        new Figure("totalRomSyncs", "rom_syncs_total", "ROM syncs.", metrics.romSyncs.sum()),
        new Figure(
            "totalSnapshots", "snapshots_total", "Pictures shared.", metrics.snapshots.sum()),
        new Figure(
            "totalProposals", "proposals_total", "Proposals shared.", metrics.proposals.sum()),
        new Figure("totalAIQueries", "ai_queries_total", "AI queries.", metrics.aiQueries.sum()),
        new Figure("activeSessions", "sessions", "Sessions with a socket here.", sessions.active()),
        new Figure("connections", "connections", "Open sockets.", metrics.connections.get()),
        new Figure(
            "droppedConnections",
            "dropped_connections_total",
            "Sockets dropped as slow or dead.",
            metrics.dropped.sum()),
        new Figure("wasmJoins", "room_joins_total", "Arrivals in rooms.", rooms.joins.sum()),
        new Figure("wasmLeaves", "room_leaves_total", "Departures from rooms.", rooms.leaves.sum()),
        new Figure(
            "wasmHeartbeatPruned",
            "room_timeouts_total",
            "Idle users removed from rooms.",
            rooms.timedOut.sum()),
        new Figure("wasmRooms", "rooms", "Open rooms.", rooms.count()),
        new Figure("wasmUsers", "room_users", "Users in rooms.", rooms.users()));
  }

  ObjectNode json() {
    ObjectNode json = Json.object();
    figures().forEach(figure -> json.put(figure.key(), figure.value()));
    json.put("protocolVersion", rooms.version).put("startTime", metrics.startTime);
    List<Long> counts = metrics.latencies();
    ObjectNode buckets = json.putObject("latencyBuckets");
    for (int i = 0; i < Metrics.BOUNDS.size(); i++) {
      buckets.put("lt" + Metrics.BOUNDS.get(i), counts.get(i));
    }
    buckets.put("gte" + Metrics.BOUNDS.getLast(), counts.getLast());
    return json;
  }

  String prometheus() {
    var text = new StringBuilder();
    for (Figure figure : figures()) {
      declare(
          text,
          figure.name(),
          figure.name().endsWith("_total") ? "counter" : "gauge",
          figure.help());
      sample(text, figure.name(), figure.value());
    }
    declare(text, "start_time_seconds", "gauge", "When the server started.");
    sample(text, "start_time_seconds", metrics.startTime / 1000);
    declare(text, "frame_seconds", "histogram", "From a frame's arrival until it was dealt with.");
    List<Long> counts = metrics.latencies();
    long soFar = 0;
    for (int i = 0; i < counts.size(); i++) {
      soFar += counts.get(i);
      String bound =
          i < Metrics.BOUNDS.size() ? Double.toString(Metrics.BOUNDS.get(i) / 1e3) : "+Inf";
      sample(text, "frame_seconds_bucket{le=\"%s\"}".formatted(bound), soFar);
    }
    sample(text, "frame_seconds_sum", metrics.nanos.sum() / 1e9);
    sample(text, "frame_seconds_count", soFar);
    return text.toString();
  }

  private static void declare(StringBuilder text, String name, String type, String help) {
    text.append("# HELP z3ed_%1$s %2$s\n# TYPE z3ed_%1$s %3$s\n".formatted(name, help, type));
  }

  private static void sample(StringBuilder text, String name, Number value) {
    text.append("z3ed_").append(name).append(' ').append(value).append('\n');
  }
}
