package z3ed.network;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;

/// How servers are reached.
@Service(Setting.Source.class)
public final class NetworkSettings implements Setting.Source {
  static final Setting CERTIFICATE =
      Setting.of(
              "net.certificate",
              "A file with the certificate of a team's own server, or of its authority.",
              null,
              "Z3ED_NET_CERTIFICATE")
          .checkedBy((_, caller) -> trusted(caller));
  static final Setting TIMEOUT =
      Setting.of(
              "net.timeout",
              "How many seconds a session's server may stay silent or out of reach.",
              "30",
              "Z3ED_NET_TIMEOUT")
          .checkedBy(Setting::number);

  private static final Pattern PEM = Pattern.compile("-----BEGIN CERTIFICATE-----([^-]*)-----END");

  @Override
  public List<Setting> settings() {
    return List.of(CERTIFICATE, TIMEOUT);
  }

  static Duration patience(Invocation caller) {
    return Duration.ofSeconds(Math.min(TIMEOUT.number(caller), Integer.MAX_VALUE / 1000));
  }

  static List<Certificate> trusted(Invocation caller) {
    try {
      return caller
          .setting(CERTIFICATE)
          .map(caller::path)
          .map(NetworkSettings::certificates)
          .orElse(List.of());
    } catch (UserError e) {
      throw e.in("the setting " + CERTIFICATE.key());
    }
  }

  /// DER, or PEM among any other text. Without its zeros, UTF-16 reads as that too.
  private static List<Certificate> certificates(Path file) {
    Bytes bytes = Bytes.read(file, RomBytes.MIB);
    try {
      var found = new ArrayList<Certificate>();
      for (Matcher pem = PEM.matcher(bytes.latin1().replace("\0", "")); pem.find(); ) {
        found.add(certificate(Base64.getMimeDecoder().decode(pem.group(1))));
      }
      return found.isEmpty() ? List.of(certificate(bytes.toArray())) : found;
    } catch (CertificateException | IllegalArgumentException _) {
      throw new UserError(file + " holds no certificate that can be read")
          .hint("it should have the line -----BEGIN CERTIFICATE-----");
    }
  }

  private static Certificate certificate(byte[] der) throws CertificateException {
    return CertificateFactory.getInstance("X.509")
        .generateCertificate(new ByteArrayInputStream(der));
  }
}
