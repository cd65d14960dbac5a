package z3ed.server.http;

import io.netty.handler.codec.http.QueryStringDecoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.server.core.Refusal;

/// A request's URL, decoded. A name in the `path` may hold a slash.
record Target(List<String> path, Map<String, List<String>> query) {
  static Target of(String uri) {
    try {
      var decoder = new QueryStringDecoder(uri);
      return new Target(
          Stream.of(decoder.rawPath().split("/"))
              .filter(part -> !part.isEmpty())
              .map(part -> QueryStringDecoder.decodeComponent(part.replace("+", "%2B")))
              .toList(),
          decoder.parameters());
    } catch (IllegalArgumentException _) {
      throw Refusal.invalid("Invalid URL");
    }
  }

  Optional<String> parameter(String name) {
    return query.getOrDefault(name, List.of()).stream().findFirst();
  }
}
