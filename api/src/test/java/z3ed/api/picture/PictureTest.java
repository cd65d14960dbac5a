package z3ed.api.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureTest {
  @ParameterizedTest
  @CsvSource({"1, 1, 1", "37, 5, 2", "512, 512, 256", "512, 512, 257", "700, 301, 5000"})
  void anotherDecoderReadsThePngAsDrawn(int width, int height, int colors) throws IOException {
    int[] palette = new Random(colors).ints(0, 1 << 24).distinct().limit(colors).toArray();
    int[] pixels =
        new Random(1).ints((long) width * height, 0, colors).map(i -> palette[i]).toArray();
    var picture = new Picture(width, height, 0);
    for (int y = 0; y < height; y++) {
      picture.setRow(0, y, pixels, y * width, width);
    }
    BufferedImage read = ImageIO.read(new ByteArrayInputStream(picture.png().toArray()));
    int[] found = read.getRGB(0, 0, width, height, null, 0, width);
    assertThat(found).isEqualTo(Arrays.stream(pixels).map(rgb -> rgb | 0xFF000000).toArray());
  }

  @Test
  void drawingIsClippedOnEverySide() {
    var source = new Picture(2, 2, 1);
    source.set(1, 1, 2);
    var picture = new Picture(4, 3, 0);
    picture.paste(source, -1, -1);
    picture.paste(source, new Box(-1, 0, 9, 9), 2, 2);
    picture.fill(new Box(2, -5, 9, 6), 3);
    picture.fill(new Box(9, 1, 2, 2), 4);
    assertThat(rows(picture)).containsExactly("2033", "0000", "0001");
  }

  @Test
  void scalingRepeatsEachPixel() {
    var picture = new Picture(2, 1, 1);
    picture.set(1, 0, 2);
    assertThat(rows(picture.scaled(2))).containsExactly("1122", "1122");
  }

  private static List<String> rows(Picture picture) {
    return IntStream.range(0, picture.height())
        .mapToObj(y ->
            IntStream.range(0, picture.width())
                .mapToObj(x -> "" + picture.get(x, y))
                .collect(Collectors.joining()))
        .toList();
  }
}
