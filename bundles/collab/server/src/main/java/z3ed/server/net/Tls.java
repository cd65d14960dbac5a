package z3ed.server.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.UnpooledByteBufAllocator;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslProvider;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import z3ed.api.Text;
import z3ed.api.UserError;

/// The server's PEM files. The certificate's may go on with the rest of its chain.
public record Tls(Path certificate, Path key) {
  public SslContext context() {
    var chain = new ByteArrayInputStream(Text.read(certificate).getBytes(UTF_8));
    var secret = new ByteArrayInputStream(Text.read(key).getBytes(UTF_8));
    try {
      SslContext context =
          SslContextBuilder.forServer(chain, secret)
              .sslProvider(SslProvider.JDK)
              .protocols("TLSv1.3", "TLSv1.2")
              .build();
      if (!greets(
          context,
          SslContextBuilder.forClient()
              .sslProvider(SslProvider.JDK)
              .trustManager(InsecureTrustManagerFactory.INSTANCE)
              .endpointIdentificationAlgorithm(null)
              .build())) {
        throw new UserError(key + " is not the key of " + certificate);
      }
      return context;
    } catch (IOException | IllegalArgumentException e) {
      throw new UserError(
              UserError.Kind.FAILED,
              "cannot use %s and %s for TLS: %s".formatted(certificate, key, e.getMessage()),
              e)
          .hint(
              "both must be PEM, and the key unencrypted PKCS #8, as `openssl pkey -in KEY` prints it");
    }
  }

  /// Shakes hands in memory. With another certificate's key, every client's handshake would fail.
  private static boolean greets(SslContext server, SslContext client) {
    SslHandler greeter = client.newHandler(UnpooledByteBufAllocator.DEFAULT);
    var ends =
        List.of(
            new EmbeddedChannel(greeter),
            new EmbeddedChannel(server.newHandler(UnpooledByteBufAllocator.DEFAULT)));
    try {
      for (int turn = 0; turn < 6; turn++) {
        for (Object record; (record = ends.get(turn % 2).readOutbound()) != null; ) {
          ends.get(1 - turn % 2).writeInbound(record);
        }
      }
      return greeter.handshakeFuture().isSuccess();
    } catch (DecoderException _) {
      return false;
    }
  }
}
