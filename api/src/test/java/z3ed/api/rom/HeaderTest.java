package z3ed.api.rom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.UserError;

class HeaderTest {
  /// Each case gives how often each run of 512 KiB counts.
  @ParameterizedTest
  @ValueSource(strings = {"11", "112", "1111", "11114", "111122", "1111112"})
  void theTailIsMirroredToFillAPowerOfTwo(String weights) {
    var random = new Random(3);
    int run = RomBytes.MIB / 2;
    var rom = RomBytes.of(Bytes.generate(weights.length() * run, _ -> random.nextInt()));
    int sum = 0x1FE;
    for (int at = 0; at < rom.size(); at++) {
      sum += at >= 0x7FDC && at < 0x7FE0 ? 0 : rom.u8(at) * (weights.charAt(at / run) - '0');
    }
    assertThat(new Header(rom).rightChecksum()).isEqualTo(Bytes.words(~sum, sum));
  }

  @ParameterizedTest
  @CsvSource({
    "0x100000, 0x0A",
    "0x180000, 0x0B",
    "0x200000, 0x0B",
    "0x300000, 0x0C",
    "0x400000, 0x0C"
  })
  void theSizeByteHoldsTheImage(int size, int sizeByte) {
    assertThat(Header.sizeByteFor(size)).isEqualTo(sizeByte);
  }

  @ParameterizedTest
  @CsvSource({"0, $008000", "0x01794D, $02F94D", "0x1F0000, $3E8000", "0x3F8000, $FF8000"})
  void addressesLeadBothWays(int offset, String address) {
    assertThat(SnesAddress.of(offset)).hasToString(address);
    assertThat(SnesAddress.of(offset).offset()).isEqualTo(offset);
  }

  @ParameterizedTest
  @ValueSource(ints = {0x027FFF, 0x7E8000})
  void ramIsNoPlaceInTheRom(int address) {
    assertThatThrownBy(() -> new SnesAddress(address).offset()).isInstanceOf(UserError.class);
  }
}
