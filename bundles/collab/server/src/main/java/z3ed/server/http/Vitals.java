package z3ed.server.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.concurrent.TimeUnit;
import z3ed.api.store.Json;
import z3ed.server.ai.Queries;
import z3ed.server.core.Limits;
import z3ed.server.core.Metrics;
import z3ed.server.core.Sessions;
import z3ed.server.core.Settings;
import z3ed.server.rooms.Rooms;
import z3ed.server.store.Store;

/// `/health`. Anyone may ask, so the protocol's fields for paths are null.
///
/// @param tls whether the server does TLS itself
public record Vitals(
    Settings settings,
    Limits limits,
    Metrics metrics,
    Sessions sessions,
    Rooms rooms,
    Queries queries,
    Store store,
    boolean tls) {
  /// The protocol's, not z3ed's.
  private static final String VERSION = "2.1";

  FullHttpResponse answer(HttpRequest request) {
    // A server without its database can take no message, which a load balancer should know.
    boolean healthy =
        store
            .find("")
            .handle((_, failure) -> failure == null)
            .completeOnTimeout(false, 5, TimeUnit.SECONDS)
            .join();
    ObjectNode health =
        Json.object()
            .put("status", healthy ? "healthy" : "unhealthy")
            .put("version", VERSION)
            .put("uptime", System.currentTimeMillis() - metrics.startTime)
            .put("sessions", sessions.active())
            .put("wasm_rooms", rooms.count())
            .put("wasm_users", rooms.users())
            .put("total_connections", metrics.connections.get())
            .put("protocol_version", rooms.version);
    health
        .putObject("ai")
        .put("enabled", queries.enabled())
        .put("configured", queries.provider().isPresent())
        .put("provider", queries.provider().orElse("none"));
    boolean proxied =
        limits.proxies() > 0 && request.headers().containsValue("x-forwarded-proto", "https", true);
    health
        .putObject("tls")
        .put("detected", tls || proxied)
        .put(
            "note",
            tls ? "Encrypted by the server" : proxied ? "Encrypted by a proxy" : "Not encrypted");
    health
        .putObject("persistence")
        .put("type", store.kind().equals("sqlite") ? "file" : store.kind())
        .putNull("path");
    health.putObject("wasm_persistence").put("enabled", rooms.areSaved()).putNull("dir");
    settings.origins().forEach(health.putObject("cors").putArray("allowed_origins")::add);
    health
        .putObject("limits")
        .put("rate_limit_per_min", limits.frames().most())
        .put("join_limit_per_min", limits.joins().most())
        .put("max_rom_diff_mb", Limits.DIFF >> 20)
        .put("max_snapshot_mb", Limits.SNAPSHOT >> 20);
    return Responses.json(
        healthy ? HttpResponseStatus.OK : HttpResponseStatus.SERVICE_UNAVAILABLE, health);
  }
}
