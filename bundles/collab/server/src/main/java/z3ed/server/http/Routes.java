package z3ed.server.http;

import static io.netty.handler.codec.http.HttpResponseStatus.BAD_REQUEST;
import static io.netty.handler.codec.http.HttpResponseStatus.NOT_FOUND;
import static io.netty.handler.codec.http.HttpResponseStatus.OK;
import static io.netty.handler.codec.http.HttpResponseStatus.TOO_MANY_REQUESTS;
import static io.netty.handler.codec.http.HttpResponseStatus.UNAUTHORIZED;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import java.util.Optional;
import z3ed.api.store.Json;
import z3ed.server.core.Frames;
import z3ed.server.core.Limiter;
import z3ed.server.core.Refusal;
import z3ed.server.core.Secrets;
import z3ed.server.core.Settings;
import z3ed.server.core.Site;

/// Finds what a request is for, and lets only the key's holder at the admin API.
public final class Routes implements Site {
  private final Vitals vitals;
  private final Gauges gauges;
  private final Admin admin;

  /// Digests are compared, so that the time tells nothing even of the key's length.
  private final Optional<String> keyDigest;

  private final Limiter attempts;

  public Routes(Vitals vitals) {
    Settings settings = vitals.settings();
    this.vitals = vitals;
    gauges = new Gauges(vitals.metrics(), vitals.sessions(), vitals.rooms());
    admin = new Admin(vitals.sessions(), vitals.rooms(), vitals.metrics());
    keyDigest = settings.text("ADMIN_API_KEY").map(Secrets::digest);
    attempts = Limiter.perMinute(settings.number("ADMIN_LIMIT_MAX_REQUESTS", 120));
  }

  @Override
  public FullHttpResponse answer(FullHttpRequest request, String address) {
    try {
      return route(request, address);
    } catch (Refusal refusal) {
      return Responses.error(
          switch (refusal.code()) {
            case "not_found" -> NOT_FOUND;
            case "rate_limited" -> TOO_MANY_REQUESTS;
            default -> BAD_REQUEST;
          },
          refusal.getMessage());
    }
  }

  private FullHttpResponse route(FullHttpRequest request, String address) {
    Target target = Target.of(request.uri());
    String method = request.method().name();
    if (method.equals("OPTIONS")) {
      return Responses.of(OK, "text/plain", new byte[0]);
    } else if (target.path().indexOf("admin") == 0) {
      attempts.take(address, "Rate limit exceeded. Please slow down.");
      return admin(request, target);
    }
    return switch (method + " /" + String.join("/", target.path())) {
      case "GET /health", "HEAD /health" -> vitals.answer(request);
      case "GET /metrics" ->
          wantsPrometheus(request, target)
              ? Responses.of(OK, "text/plain; version=0.0.4", gauges.prometheus().getBytes(UTF_8))
              : Responses.json(OK, gauges.json());
      default -> Responses.error(NOT_FOUND, "Not found");
    };
  }

  /// Some libraries for JSON accept plain text too, which Prometheus asks for alone.
  private static boolean wantsPrometheus(FullHttpRequest request, Target target) {
    String accepted = request.headers().get(HttpHeaderNames.ACCEPT, "");
    return target
        .parameter("format")
        .map("prometheus"::equals)
        .orElse(
            !accepted.contains("application/json")
                && (accepted.contains("text/plain") || accepted.contains("openmetrics")));
  }

  private FullHttpResponse admin(FullHttpRequest request, Target target) {
    String given = request.headers().get("x-admin-key", target.parameter("admin_key").orElse(""));
    if (keyDigest.isEmpty()) {
      return Responses.json(
          UNAUTHORIZED,
          Json.object()
              .put("error", "Unauthorized")
              .put("hint", "The admin API is off until the server has an ADMIN_API_KEY"));
    } else if (!Secrets.same(keyDigest.get(), Secrets.digest(given))) {
      return Responses.error(UNAUTHORIZED, "Unauthorized");
    }
    byte[] body = ByteBufUtil.getBytes(request.content());
    return Responses.json(
        OK,
        admin.answer(
            request.method().name(),
            target.path(),
            body.length == 0 ? Json.object() : Frames.decode(body)));
  }
}
