package z3ed.server.net;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.List;

/// Cuts a long WebSocket frame into fragments as it arrives. Netty's decoder, which comes next and
/// checks them, would gather it whole in memory, or close the socket without a word of ours.
final class Slicer extends ByteToMessageDecoder {
  /// A multiple of the mask's four bytes, so that each slice is masked as the frame was.
  static final int SLICE = 16 << 10;

  private static final int FINAL = 0x80;
  private static final int MASKED = 0x80;

  private final Runnable heard;

  /// The first byte of the frame being cut. Its opcode goes out with the first slice only.
  private int flags;

  private int mask;
  private long left;

  Slicer(Runnable heard) {
    this.heard = heard;
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
    heard.run();
    if (left == 0) {
      begin(in, out);
      return;
    }
    int length = (int) Math.min(left, SLICE);
    if (in.readableBytes() >= length) {
      left -= length;
      ByteBuf slice =
          context.alloc().buffer(8 + length).writeByte(left == 0 ? flags : flags & ~FINAL);
      if (length < 126) {
        slice.writeByte(MASKED | length);
      } else {
        slice.writeByte(MASKED | 126).writeShort(length);
      }
      out.add(slice.writeInt(mask).writeBytes(in, length));
      flags &= FINAL;
    }
  }

  private void begin(ByteBuf in, List<Object> out) {
    int at = in.readerIndex();
    if (in.readableBytes() < 2) {
      return;
    }
    int second = in.getUnsignedByte(at + 1);
    int size = second & ~MASKED;
    int header = size == 127 ? 14 : size == 126 ? 8 : 6;
    if ((second & MASKED) == 0) {
      // The decoder refuses it.
      out.add(in.readRetainedSlice(in.readableBytes()));
    } else if (in.readableBytes() >= header) {
      long length =
          size == 127 ? in.getLong(at + 2) : size == 126 ? in.getUnsignedShort(at + 2) : size;
      if (length > SLICE) {
        flags = in.getUnsignedByte(at);
        mask = in.getInt(at + header - 4);
        left = length;
        in.skipBytes(header);
      } else if (in.readableBytes() >= header + Math.max(0, length)) {
        out.add(in.readRetainedSlice(header + (int) Math.max(0, length)));
      }
    }
  }
}
