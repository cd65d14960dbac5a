package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.LinkedHashMap;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.ai.AIService;
import z3ed.api.command.CommandHandler;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.rom.RomCodec;
import z3ed.api.store.AtomicFile;
import z3ed.testkit.Fixture;

class PluginsIT extends Desk {

  private int jars;

  private String install(Jar jar) {
    return "plugin install " + jar.writeTo(folder.resolve("plugin" + jars++ + ".jar"));
  }

  private static Jar greeter(String version) {
    return new Jar("greeter", version).command("greet now", "return \"hello " + version + "\";");
  }

  private static Jar starting(String name, String code) {
    return Jar.bundle(name, "org.osgi.framework")
        .header("Bundle-Activator: plugin.Start")
        .source(
            "plugin.Start",
            """
            public class Start implements org.osgi.framework.BundleActivator {
              public void start(org.osgi.framework.BundleContext context) throws Exception { %s }
              public void stop(org.osgi.framework.BundleContext context) {}
            }\
            """
                .formatted(code));
  }

  private static Jar codec(String name, String claims) {
    return new Jar(name, "1")
        .service(
            RomCodec.class,
            "Thief",
            """
            public class Thief implements RomCodec<Thief.Loot> {
              public record Loot(int value) {}
              public String name() { return "loot"; }
              public Class<Loot> type() { return Loot.class; }
              public Decoded<Loot> open(RomBytes rom) {
                return new Decoded<>() {
                  public List<Key<Loot>> keys() { return List.of(new Key<>("loot", Loot.class)); }
                  public Loot read(Key<Loot> key) { return new Loot(0); }
                  public Ranges claims() { return Ranges.of(Range.sized(%s, 2)); }
                  public void write(SortedMap<Key<Loot>, Loot> changed, RomWriter out) {}
                };
              }
            }\
            """
                .formatted(claims));
  }

  private String state(String name) {
    return json("plugin info " + name).get("state").asText();
  }

  @Test
  void aPluginsLifeFromInstallToRemove() {
    String line = install(greeter("1.0"));
    String sha256 = read(folder.resolve("plugin0.jar")).sha256();
    fails(line + " --sha256 " + "0".repeat(64), 1, sha256, "none of it was run");
    assertThat(ok(line + " --sha256 " + sha256).out())
        .contains("greeter", "1.0", sha256, "command 'greet now'", "runs with your rights");
    assertThat(ok("greet now").out()).isEqualTo("hello 1.0\n");
    assertThat(
            List.of(
                ok("--help").out(), run("completion bash -- gr").out(), ok("agent describe").out()))
        .allMatch(text -> text.contains("greet"));

    ok(install(greeter("2.0-beta")));
    assertThat(ok("greet now").out()).isEqualTo("hello 2.0-beta\n");
    ok("plugin disable greeter");
    fails("greet now", 2, "there is no command");
    assertThat(state("greeter")).isEqualTo("disabled");
    ok("plugin enable GREETER");
    ok("greet now");
    ok("plugin remove greeter");
    assertThat(json("plugin list").findValuesAsText("name"))
        .contains("palette")
        .doesNotContain("greeter");
    assertThat(data.resolve("z3ed/plugins").toFile().list()).containsExactly("plugins.json");
  }

  @Test
  void aTransportAndABundleWithComponentsAreTakenToo() {
    Jar transport =
        new Jar("wire", "1")
            .service(
                HarnessTransport.class,
                "T",
                "public class T implements HarnessTransport { public String name() { return \"pigeon\"; } public Listener listen(java.net.InetSocketAddress a, Driver d) { return null; } }");
    assertThat(ok(install(transport)).out()).contains("transport 'pigeon'");
    assertThat(ok(install(component("public P() {}"))).out()).contains("provider 'oracle'");
    assertThat(ok("agent run anything --ai-provider oracle").out()).contains("THE LEGEND");
  }

  private static Jar component(String constructor) {
    return Jar.bundle("oracle", "z3ed.api.ai,z3ed.api.command")
        .header("Service-Component: p.xml")
        .file(
            "p.xml",
            "<component name='plugin.P'><implementation class='plugin.P'/><service><provide interface='z3ed.api.ai.AIService'/></service></component>")
        .source(
            "plugin.P",
            "public class P implements AIService { "
                + constructor
                + " public String name() { return \"oracle\"; }"
                + " public Reply reply(Conversation c, Call call) { return new Reply.Plan(\"\", List.of(List.of(\"rom\", \"info\"))); } }");
  }

  @Test
  void twoPluginsCarryTwoVersionsOfOneLibraryEvenOneThatZ3edHas() {
    for (String version : List.of("one", "two")) {
      ok(
          install(
              new Jar(version, "1")
                  .source(
                      "org.yaml.snakeyaml.Yaml",
                      "public class Yaml { public static String version() { return \""
                          + version
                          + "\"; } }")
                  .command(version + " say", "return org.yaml.snakeyaml.Yaml.version();")));
    }
    assertThat(ok("one say").out() + ok("two say --format yaml").out())
        .isEqualTo("one\ntext: \"two\"\n");
  }

  @Test
  void eachKindOfBrokenPluginGetsOneSentenceAndChangesNothing() {
    ok(install(greeter("1.0")));
    Path marker = folder.resolve("ran");
    String mark = "new java.io.File(\"" + marker + "\").createNewFile();";
    Bytes whole =
        read(greeter("3").file("data", "x".repeat(5)).writeTo(folder.resolve("whole.jar")));
    write("cut.jar", whole.slice(0, whole.size() / 2));
    write(
        "flipped.jar",
        Fixture.patched(whole, whole.size() / 2, Bytes.of(~whole.u8(whole.size() / 2))));
    var cases = new LinkedHashMap<String, String>();
    cases.put("plugin install cut.jar", "is not a jar, or is corrupt");
    cases.put("plugin install flipped.jar", "is not a jar, or is corrupt");
    cases.put("plugin install .git", "no such file");
    cases.put("plugin install http://127.0.0.1:1/a.jar", "only over https");
    cases.put(
        install(
            new Jar("a", "1")
                .service(
                    CommandHandler.class,
                    "E",
                    "@Verb(\"a b\") @Command public class E implements Edit { @Option(names = \"--force\") boolean f; public void run(Transaction t, Call c) {} }")),
        "declares --force");
    cases.put(install(new Jar("empty", "1")), "adds nothing");
    cases.put(
        install(starting("a", mark).header("Require-Bundle: org.nowhere;bundle-version=2")),
        "needs org.nowhere 2.0.0, and nothing here supplies that");
    cases.put(
        install(Jar.bundle("a", "z3ed.api;version=\"[9,10)\"")),
        "needs z3ed.api 9.0.0 (below 10.0.0), and the version here is 0.1.0");
    cases.put(
        install(
            starting("a", mark)
                .header("Require-Capability: osgi.ee;filter:=\"(&(osgi.ee=JavaSE)(version=99))\"")),
        "needs JavaSE 99, and the version here is 25");
    cases.put(
        install(greeter("2").header("Requires-Z3ed: 9.1")), "needs z3ed 9.1, and this is 0.1.0");
    cases.put(
        install(
            new Jar("a", "1")
                .source(
                    "lib.Gone", "public class Gone { public static String f() { return \"\"; } }")
                .command("a b", "return lib.Gone.f();")
                .without("lib.Gone")),
        "needs the class lib.Gone");
    cases.put(
        install(starting("greeter", "throw new IllegalStateException(\"out of cheese\");")),
        "threw java.lang.IllegalStateException: out of cheese");
    cases.put(
        install(component("public P() { throw new IllegalStateException(\"no key\"); }")),
        "IllegalStateException: no key");
    cases.put(
        install(new Jar("a", "1").command("rom info", "return \"\";")),
        "command 'rom info' is taken");
    cases.put(
        install(new Jar("a", "1").command("greet now", "return \"\";")),
        "the plugin 'greeter' has");
    cases.put(
        install(new Jar("a", "1").command("demo x", "return \"\";")), "has the command 'demo'");
    cases.put(
        install(new Jar("palette", "1").command("a b", "return \"\";")),
        "taken by a built-in bundle");
    cases.put(
        install(
            new Jar("a", "1")
                .service(
                    AIService.class,
                    "P",
                    "public class P implements AIService { public String name() { return \"Mock\"; } public Reply reply(Conversation c, Call call) { return null; } }")),
        "provider 'Mock' is taken");
    cases.put(install(codec("a", "0x0DD308")), "0x0DD308-0x0DD309, which belongs to the palettes");
    cases.put(install(codec("a", "0x058000")), "belongs to the overworld maps");
    Bytes list = read(data.resolve("z3ed/plugins/plugins.json"));
    cases.forEach((line, message) -> {
      fails(line, message.contains("https") ? 2 : 1, message);
      assertThat(ok("greet now")).isEqualTo(new Result(0, "hello 1.0\n", ""));
    });
    assertThat(read(data.resolve("z3ed/plugins/plugins.json"))).isEqualTo(list);
    assertThat(data.resolve("z3ed/plugins").toFile().list()).hasSize(2);
    assertThat(marker).as("a plugin that does not resolve runs no code").doesNotExist();
  }

  @Test
  void aCodecThatClaimsAnothersBytesOnlyOnSomeRomBlocksOnlyItself() {
    ok(install(codec("thief", "rom.u8(0x100) == 0x77 ? 0x0DD308 : 0x100")));
    patch(0x100, Bytes.of(0x77));
    assertThat(ok("palette set-color --group armors --id 0 --index 0 --color red").out())
        .contains("1 change");
    assertThat(run("rom validate").out()).contains("loot", "overlap the palettes");
  }

  @Test
  void aPluginThatBreaksLaterIsSetAsideAndTheRestWork() {
    Path trap = folder.resolve("hang");
    ok(
        install(
            starting(
                "sleeper",
                "while (new java.io.File(\"" + trap + "\").exists()) { Thread.onSpinWait(); }")));
    ok(install(new Jar("rotten", "1").command("rotten x", "return \"\";")));
    ok(install(greeter("1.0")));
    write("hang", "");
    AtomicFile.write(
        data.resolve("z3ed/plugins/" + json("plugin info rotten").get("sha256").asText() + ".jar"),
        Bytes.utf8("rot"));

    assertThat(sh("z3ed greet now").lines())
        .containsExactly(
            "warning: the plugin 'sleeper' is set aside: it hangs: it had not started after 5 seconds; `z3ed plugin enable` tries it again",
            "warning: the plugin 'rotten' is set aside: its jar is damaged or gone; install it again",
            "hello 1.0");
    // The next process does not try it, and so does not wait.
    assertThat(sh("rm hang; z3ed plugin info sleeper")).contains("failed", "plugin enable");
    assertThat(sh("z3ed plugin enable sleeper && z3ed plugin remove rotten && z3ed greet now"))
        .endsWith("Removed rotten 1.\nhello 1.0\n");
  }

  @Test
  void anUnreadableListIsReportedWithItsCause() {
    assertThat(data.resolve("z3ed/plugins/plugins.json").toFile().mkdirs()).isTrue();
    assertThat(sh("z3ed --version")).contains("no plugin is running: cannot read", "plugins.json");
  }

  @Test
  void anUpgradeThatHangsLeavesTheOldVersion() {
    ok(install(greeter("1.0")));
    Result result =
        shell("z3ed " + install(starting("greeter", "while (true) { Thread.onSpinWait(); }")));
    assertThat(result.out().lines())
        .containsExactly(
            "error: the plugin 'greeter' was refused: it hangs: it had not started after 5 seconds",
            "hint: version 1.0 stays installed");
    assertThat(sh("z3ed greet now")).isEqualTo("hello 1.0\n");
  }

  @Test
  void aPluginThatEndsTheProcessIsNotInstalled() {
    Result result = shell("z3ed " + install(starting("quitter", "System.exit(0);")));
    assertThat(result.out()).startsWith("error: a plugin ended the process");
    assertThat(result.exit()).isEqualTo(1);
    assertThat(ok("plugin list").out()).doesNotContain("quitter");
  }

  @Test
  void builtInBundlesCanBeDisabledExceptThoseThatEnable() {
    ok("plugin disable palette");
    fails("palette list", 2, "there is no command");
    fails("overworld render --map 0 --output a.png", 1, "the plugin 'palette'");
    ok(setTile(0, 0, 0, 1));
    fails("plugin remove palette", 1, "built in");
    List.of("api", "cli", "plugins")
        .forEach(name -> fails("plugin disable " + name, 1, "cannot be disabled"));
    List<String> others =
        json("plugin list").findValuesAsText("name").stream()
            .filter(name -> !name.matches("api|cli|plugins"))
            .toList();
    others.forEach(name -> ok("plugin disable " + name));
    assertThat(sh("z3ed plugin list").lines().filter(line -> line.contains("disabled")))
        .hasSameSizeAs(others);
    others.forEach(name -> ok("plugin enable " + name));
    ok("overworld render --map 0 --output a.png");
  }

  @Test
  void aListThatCannotBeReadIsReportedAndLeftAlone() {
    Path list = data.resolve("z3ed/plugins/plugins.json");
    AtomicFile.create(list, Bytes.utf8("{\"version\": 2}"));
    assertThat(ok("rom info").err()).contains("no plugin is running", "needs a newer z3ed");
    fails(install(greeter("1")), 1, "needs a newer z3ed");
    fails(setTile(0, 0, 0, 1), 4, "the plugins' policies", "their list cannot be read");
    assertThat(list).hasContent("{\"version\": 2}");
  }

  @Test
  void aPluginIsFetchedOverHttps() throws Exception {
    Bytes jar = read(greeter("1.0").writeTo(folder.resolve("greeter.jar")));
    sh(
        "\"$JAVA_HOME/bin/keytool\" -genkeypair -keyalg EC -dname CN=test -ext SAN=ip:127.0.0.1 -keystore keys.p12 -storepass secret");
    var keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(
        KeyStore.getInstance(folder.resolve("keys.p12").toFile(), "secret".toCharArray()),
        "secret".toCharArray());
    var tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), null, null);
    var server =
        HttpsServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    server.createContext(
        "/greeter.jar",
        exchange -> {
          exchange.sendResponseHeaders(200, jar.size());
          exchange.getResponseBody().write(jar.toArray());
          exchange.close();
        });
    server.start();
    try {
      String install = "z3ed plugin install https://127.0.0.1:" + server.getAddress().getPort();
      assertThat(shell(install + "/greeter.jar").out())
          .as("a certificate that is not trusted")
          .startsWith("error: cannot fetch");
      env.put(
          "Z3ED_JAVA_OPTS",
          "-Djavax.net.ssl.trustStore=keys.p12 -Djavax.net.ssl.trustStorePassword=secret");
      assertThat(shell(install + "/other.jar").out()).contains("answered 404");
      assertThat(
              sh(
                  install
                      + "/greeter.jar?token=hush --sha256 "
                      + jar.sha256()
                      + " && z3ed greet now && cat ../data/z3ed/plugins/plugins.json"))
          .contains("hello 1.0")
          .doesNotContain("hush");
    } finally {
      server.stop(0);
    }
  }
}
