package z3ed.plugins;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;

/// A plugin's jar, from wherever the user says it is.
///
/// @param origin where that was, with no password or token in it
record Source(String origin, String fileName, Bytes content) {
  static final int LIMIT = 256 * RomBytes.MIB;
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /// `text` is a jar, a folder in which one has been built, or an https URL.
  static Source fetch(String text, Invocation caller) {
    if (text.isBlank()) {
      throw UserError.usage("name a jar, a folder or a URL");
    } else if (text.matches("(?is)[a-z][a-z0-9+.-]+://.*")) {
      return download(text);
    }
    Path path = caller.path(text);
    Path jar = Files.isDirectory(path) ? builtIn(path) : path;
    return new Source(
        jar.normalize().toString(), String.valueOf(jar.getFileName()), Bytes.read(jar, LIMIT));
  }

  /// Where Maven and Gradle put their jar. After a change of version, the older ones are still
  /// there.
  private static Path builtIn(Path folder) {
    return Stream.of("target", "build/libs")
        .map(place ->
            requireNonNullElse(folder.resolve(place).toFile().listFiles(), new java.io.File[0]))
        .flatMap(files ->
            Stream.of(files)
                .filter(file ->
                    file.getName().matches("(?!original-).*(?<!-sources|-javadoc|-tests)\\.jar"))
                .max(Comparator.comparingLong(java.io.File::lastModified))
                .stream())
        .findFirst()
        .orElseThrow(() ->
            new UserError("%s holds no built jar".formatted(folder))
                .hint("build it first: ./mvnw package"))
        .toPath();
  }

  private static Source download(String text) {
    URI url;
    try {
      url = URI.create(text);
    } catch (IllegalArgumentException e) {
      throw new UserError(UserError.Kind.USAGE, "that is not a valid URL", e);
    }
    if (!"https".equalsIgnoreCase(url.getScheme()) || url.getHost() == null) {
      throw UserError.usage("a plugin is code, so it is fetched only over https");
    }
    String origin =
        "https://"
            + url.getHost()
            + (url.getPort() < 0 ? "" : ":" + url.getPort())
            + url.getRawPath();
    // NORMAL follows every redirect but one from https to http.
    try (var client =
        HttpClient.newBuilder()
            .followRedirects(HttpClient.Redirect.NORMAL)
            .connectTimeout(PATIENCE)
            .build()) {
      var response =
          client.send(
              HttpRequest.newBuilder(url).timeout(PATIENCE).build(),
              HttpResponse.BodyHandlers.ofInputStream());
      try (InputStream body = response.body()) {
        if (response.statusCode() != 200) {
          throw new UserError(
              "cannot fetch %s: the server answered %d".formatted(origin, response.statusCode()));
        }
        return new Source(
            origin,
            url.getPath().substring(url.getPath().lastIndexOf('/') + 1),
            Bytes.read(body, LIMIT, origin));
      }
    } catch (IOException e) {
      throw new UserError(
          UserError.Kind.FAILED,
          "cannot fetch %s: %s"
              .formatted(origin, requireNonNullElse(e.getMessage(), "no connection")),
          e);
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
  }
}
