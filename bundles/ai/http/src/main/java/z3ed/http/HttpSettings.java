package z3ed.http;

import java.util.List;
import z3ed.api.Service;
import z3ed.api.command.Setting;

/// The settings that hold for every provider.
@Service(Setting.Source.class)
public final class HttpSettings implements Setting.Source {
  public static final Setting OUTPUT =
      Setting.of(
              "ai.max_output_tokens", "How long one reply may be, its thinking included.", "16000")
          .checkedBy(Setting::number);

  static final Setting TIMEOUT =
      Setting.of("ai.timeout", "How many seconds a model may stay silent.", "300")
          .checkedBy(Setting::number);
  static final Setting PROXY =
      Setting.secret(
              "ai.proxy",
              "An http proxy for hosted providers. Its URL may hold a password.",
              "https_proxy",
              "HTTPS_PROXY")
          .checkedBy((setting, caller) -> Proxying.parse(caller.setting(setting).orElseThrow()));
  static final Setting NO_PROXY =
      Setting.of(
          "ai.no_proxy",
          "Hosts and domains that are reached without the proxy.",
          null,
          "no_proxy",
          "NO_PROXY");
  static final Setting DEBUG =
      Setting.of(
              "ai.debug",
              "Whether to print requests and replies, without keys.",
              "false",
              "YAZE_AI_DEBUG")
          .checkedBy(Setting::flag);
  static final Setting CACHE =
      Setting.of(
          "ai.cache_dir",
          "A folder of replies, which answers a request that was made before.",
          null,
          "YAZE_AI_CACHE_DIR");

  @Override
  public List<Setting> settings() {
    return List.of(OUTPUT, TIMEOUT, PROXY, NO_PROXY, DEBUG, CACHE);
  }
}
