package z3ed.harness.canvas;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The requests and answers of the canvas's operations.
final class Messages {
  private Messages() {}

  record Which(String canvasId) {}

  record At(String canvasId, int x, int y, boolean center) {}

  record OneTile(String canvasId, int x, int y, int tileId) {}

  record Tile(int x, int y, int tileId) {}

  record Tiles(String canvasId, List<Tile> tiles) {}

  record Rect(int x1, int y1, int x2, int y2) {}

  record Area(String canvasId, @Nullable Rect rect) {}

  record Zoom(String canvasId, double zoom) {}

  /// A pixel of the window, as its screenshot has them.
  record Pixel(String canvasId, double screenX, double screenY) {}

  record Done(boolean success, String error) {
    static final Done WELL = new Done(true, "");
  }

  record Found(boolean success, int tileId) {}

  record Painted(boolean success, int tilesPainted) {}

  record Selected(boolean success, int tilesSelected) {}

  record Coord(int x, int y) {}

  record Selection(
      boolean hasSelection,
      List<Coord> selectedTiles,
      @Nullable Coord selectionStart,
      @Nullable Coord selectionEnd) {}

  record Zoomed(boolean success, double actualZoom) {}

  record ZoomNow(double zoom) {}

  record Dimensions(int widthTiles, int heightTiles, int tileSize) {}

  record Measured(Dimensions dimensions) {}

  record Region(int minX, int minY, int maxX, int maxY) {}

  record Seen(Region region) {}

  record Visibility(@JsonProperty("is_visible") boolean isVisible) {}

  /// Its origin and size are in the content's pixels.
  record TileInfo(
      int tileId,
      int tile16Index,
      int tileOriginX,
      int tileOriginY,
      int tileWidth,
      int tileHeight,
      @JsonProperty("is_valid") boolean isValid,
      int mapX,
      int mapY,
      int localMapId) {}

  record Hit(
      boolean success,
      double screenX,
      double screenY,
      int canvasX,
      int canvasY,
      int contentX,
      int contentY,
      @Nullable TileInfo tileInfo,
      boolean inCanvasBounds) {}
}
