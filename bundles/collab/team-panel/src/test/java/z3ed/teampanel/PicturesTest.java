package z3ed.teampanel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.picture.Picture;

class PicturesTest {
  private final Bytes png = new Picture(600, 300, 0x336699).png();

  @Test
  void aLargePictureIsThinnedAsItIsRead() {
    BufferedImage image = Pictures.decode(png, 200);
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(200, 100);
    assertThat(image.getRGB(199, 99)).isEqualTo(0xFF336699);
  }

  @Test
  void oneThatClaimsToBeHugeIsRefusedByItsHeader() {
    byte[] header = png.resized(33).toArray();
    ByteBuffer.wrap(header).putInt(16, 30_000).putInt(20, 30_000);
    assertThatThrownBy(() -> Pictures.decode(Bytes.copyOf(header), 200))
        .hasMessage("it is 30000 × 30000 pixels, over the limit of 8192 × 8192");
  }

  @Test
  void anythingElseIsAUsersError() {
    assertThatThrownBy(() -> Pictures.decode(png.resized(png.size() / 2), 200))
        .isInstanceOf(UserError.class)
        .hasMessage("the picture is damaged");
    for (Bytes other : List.of(Bytes.EMPTY, Bytes.utf8("<svg/>"), Bytes.utf8("BM and so on"))) {
      assertThatThrownBy(() -> Pictures.decode(other, 200))
          .isInstanceOf(UserError.class)
          .hasMessageContaining("not a PNG");
    }
  }
}
