package z3ed.dungeon.shape;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.picture.Box;
import z3ed.dungeon.RoomObject;

/// Finds an object's size from the tiles that it should cover. The number alone does not tell: it
/// may count a length or hold a width and a height, and 0 may be the longest.
public final class Sizes {
  private record Sized(RoomObject object, Box extent) {}

  private Sizes() {}

  /// Whether its size changes what it covers.
  public static boolean varies(RoomObject object) {
    return all(object).stream().map(Sized::extent).distinct().count() > 1;
  }

  /// At the size that comes nearest to `width` by `height` tiles.
  public static RoomObject nearest(RoomObject object, int width, int height) {
    return nearest(object, all(object).stream(), width, height);
  }

  /// At the next size that is wider (`across` is 1) or narrower (-1), or likewise for `down`.
  public static RoomObject next(RoomObject object, int across, int down) {
    Box now = Shapes.extent(object).orElse(new Box(0, 0, 0, 0));
    Stream<Sized> beyond =
        all(object).stream()
            .filter(sized ->
                across * (sized.extent.width() - now.width())
                        + down * (sized.extent.height() - now.height())
                    > 0);
    return nearest(object, beyond, now.width(), now.height());
  }

  private static RoomObject nearest(RoomObject object, Stream<Sized> among, int width, int height) {
    return among
        .min(
            Comparator.comparingDouble((Sized sized) ->
                    Math.hypot(sized.extent.width() - width, sized.extent.height() - height))
                .thenComparing(sized -> !sized.object.equals(object)))
        .map(Sized::object)
        .orElse(object);
  }

  private static List<Sized> all(RoomObject object) {
    return IntStream.range(0, object.hasSize() ? 16 : 0)
        .mapToObj(object::sized)
        .flatMap(sized -> Shapes.extent(sized).map(extent -> new Sized(sized, extent)).stream())
        .toList();
  }
}
