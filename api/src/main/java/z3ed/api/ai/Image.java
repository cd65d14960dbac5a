package z3ed.api.ai;

import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.InputFile;

/// A picture for a model: PNG, JPEG, GIF or WebP.
public record Image(String mediaType, Bytes content) {
  /// In base 64 this is still within the 5 MB that every provider takes.
  public static final int LIMIT = 3 * RomBytes.MIB;

  /// Nothing if `content` is none of those.
  public static Optional<Image> of(Bytes content) {
    String start = content.resized(12).latin1();
    return Map.of(
            "png",
            "\u0089PNG.*",
            "jpeg",
            "\u00FF\u00D8\u00FF.*",
            "gif",
            "GIF8.*",
            "webp",
            "RIFF....WEBP")
        .entrySet()
        .stream()
        .filter(kind -> start.matches("(?s)" + kind.getValue()))
        .findFirst()
        .map(kind -> new Image("image/" + kind.getKey(), content));
  }

  public static Image read(InputFile file) {
    return of(file.read(LIMIT))
        .orElseThrow(() -> new UserError(file.name() + " is not a PNG, JPEG, GIF or WebP picture"));
  }

  public String base64() {
    return Base64.getEncoder().encodeToString(content.toArray());
  }
}
