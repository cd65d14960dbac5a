package z3ed.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import z3ed.api.Bytes;
import z3ed.api.ai.Image;

/// A hosted service that refuses what the real one is documented to refuse.
abstract class StrictFake extends FakeServer {
  static final String KEY = "sk-test-7f3a9c1e5b8d2046";

  private static final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refused(String why) {
      super(why);
    }
  }

  /// The variables that choose it.
  abstract Map<String, String> env();

  /// The answer to a request that breaks no rule.
  abstract Answer serve(Request request);

  abstract Answer invalid(String why);

  @Override
  final Answer answer(Request request) {
    try {
      demand(!request.uri().toString().matches(".*(key=|" + KEY + ").*"), "a key is in the URL");
      return serve(request);
    } catch (Refused e) {

      return invalid(e.getMessage());
    }
  }

  static void demand(boolean rule, String broken) {
    if (!rule) {
      throw new Refused(broken);
    }
  }

  static void only(JsonNode object, String fields) {
    demand(object.isObject(), "an object is expected, with " + fields);
    object
        .fieldNames()
        .forEachRemaining(
            name -> demand(List.of(fields.split(" ")).contains(name), "unknown field " + name));
  }

  static void picture(JsonNode mediaType, JsonNode data) {
    demand(
        data.asText().matches("[A-Za-z0-9+/]++=*")
            && Image.of(Bytes.copyOf(Base64.getDecoder().decode(data.asText())))
                .filter(image -> image.mediaType().equals(mediaType.asText()))
                .isPresent(),
        "a picture is not what its media type says");
  }
}
