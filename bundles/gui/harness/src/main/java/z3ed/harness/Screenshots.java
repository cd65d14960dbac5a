package z3ed.harness;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.*;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.swing.JComponent;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.picture.Picture;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.RomFile;
import z3ed.harness.operations.Operations;
import z3ed.harness.widgets.*;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.api.Workbench;

/// Screenshot, and the pictures of failures.
///
/// @param store where those go that no client names. It holds the last hundred
record Screenshots(Workbench workbench, AllowedFolder folder, Path store) {
  private static final int KEPT = 100;

  record Request(String windowTitle, String outputPath, String format, String region) {}

  record Answer(boolean success, String message, String filePath, long fileSizeBytes) {}

  private enum Format {
    PNG("png"),
    JPEG("jpe?g"),
    BMP("bmp");

    final String ending;

    Format(String ending) {
      this.ending = ending;
    }

    /// What was asked for, else what the name says.
    static Format of(String asked, String name) {
      String word = asked.toUpperCase(Locale.ROOT).replace("IMAGE_FORMAT_", "");
      if (word.isEmpty() || word.equals("UNSPECIFIED")) {
        return named(name).orElse(PNG);
      }
      return named("." + word)
          .orElseThrow(() ->
              UserError.usage("Unknown format '%s': they are PNG, JPEG and BMP".formatted(asked)));
    }

    static Optional<Format> named(String name) {
      return Stream.of(values())
          .filter(format -> name.matches("(?is).*\\." + format.ending))
          .findFirst();
    }
  }

  void addTo(Operations operations) {
    operations.add("Screenshot", Request.class, this::take);
  }

  /// A path outside the folder is refused, and anything else that goes wrong is an answer.
  private Answer take(Request request) {
    Optional<Path> named =
        Optional.of(request.outputPath()).filter(path -> !path.isBlank()).map(folder::resolve);
    try {
      Format format = Format.of(request.format(), request.outputPath());
      named.ifPresent(Screenshots::requireReplaceable);
      var _ = workbench.awaitIdle(Duration.ofSeconds(5));
      BufferedImage image = EventThread.get(() -> Widgets.picture(subject(request)));
      Path file =
          named.orElseGet(() ->
              inStore(
                  "screenshot_" + ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()), format));
      Bytes content = encode(image, format);
      AtomicFile.create(file, content);
      return new Answer(
          true,
          "Screenshot saved to %s (%dx%d)".formatted(file, image.getWidth(), image.getHeight()),
          file.toString(),
          content.size());
    } catch (UserError e) {
      return new Answer(false, e.getMessage(), "", 0);
    }
  }

  /// Stores a picture of the whole window.
  Path keep(String name) {
    Path file = inStore(name, Format.PNG);
    AtomicFile.create(
        file, encode(EventThread.get(() -> Widgets.picture(workbench.root())), Format.PNG));
    return file;
  }

  private JComponent subject(Request request) {
    String region = request.region().strip();
    if (region.equalsIgnoreCase("editor")) {
      return workbench.activeEditor().orElseThrow(() -> new UserError("No editor is open"));
    }
    boolean whole = region.isEmpty() || region.equalsIgnoreCase("full");
    if (whole && request.windowTitle().isBlank()) {
      return workbench.root();
    }
    Target target =
        whole
            ? Target.window(request.windowTitle())
            : region.contains(":") ? Target.parse(region) : Target.window(region);
    return new Catalog(workbench.root(), false)
        .find(target)
        .filter(Widget::showing)
        .orElseThrow(() -> new UserError("'%s' is not visible".formatted(target.label())))
        .component();
  }

  /// A ROM may start with anything, so its header has the last word.
  private static void requireReplaceable(Path file) {
    if (!Files.exists(file)) {
      return;
    }
    AtomicFile.requireWritable(file);
    if (file.toFile().length() > 0 && (RomFile.isAt(file) || !isPicture(file))) {
      throw new UserError("%s is not a picture, so it was not replaced".formatted(file));
    }
  }

  private static boolean isPicture(Path file) {
    try {
      return ImageIO.read(file.toFile()) != null;
    } catch (IOException | RuntimeException _) {
      return false;
    }
  }

  /// Makes room there, too.
  private Path inStore(String name, Format format) {
    Stream.of(Objects.requireNonNullElse(store.toFile().listFiles(), new File[0]))
        .map(File::getName)
        .filter(old -> old.matches("(harness|screenshot)_\\d+.*"))
        .sorted(Comparator.comparing((String old) -> old.substring(old.indexOf('_'))).reversed())
        .skip(KEPT - 1)
        .forEach(old -> {
          var _ = store.resolve(old).toFile().delete();
        });
    return store.resolve(name + "." + format.name().toLowerCase(Locale.ROOT));
  }

  private static Bytes encode(BufferedImage image, Format format) {
    if (format == Format.PNG) {
      var picture = new Picture(image.getWidth(), image.getHeight(), 0);
      picture.image().setData(image.getRaster());
      return picture.png();
    }
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, format.name(), out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Bytes.copyOf(bytes.toByteArray());
  }
}
