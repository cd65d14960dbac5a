package z3ed.agentpanels.chat;

import java.awt.Dimension;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.Text;
import z3ed.api.ai.AIService;
import z3ed.api.command.Call;
import z3ed.api.command.Setting;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Parts;

/// The fields of [ChatSettings]: whichever settings the chosen provider declares, a plugin's too.
final class SettingsForm {
  private static final String PROMPT = "agent.prompt_version";
  private static final List<String> MANNERS =
      List.of("v1: reactive", "v2: strict output", "v3: proactive");

  private final View view;
  private final Present present;
  private final Map<String, String> overrides;
  private final Map<String, String> edits = new LinkedHashMap<>();
  private final Form form = new Form();
  private final JTextArea readiness = Parts.text("Readiness", "");
  private List<String> offered = List.of();

  /// The settings as they are. The value of a secret one is only whether it has any.
  record Present(List<String> providers, List<Setting> settings, Map<String, String> values) {
    static Present of(Call call) {
      List<Setting> settings = ChatSettings.declared(call).toList();
      var values = new HashMap<String, String>();
      for (Setting setting : settings) {
        call.setting(setting)
            .map(value -> setting.secret() ? "Set" : ProviderOptions.withoutKeys(call, value))
            .ifPresent(value -> values.put(setting.key(), value));
      }
      values.put(ProviderOptions.PROVIDER.key(), ProviderOptions.name(call));
      return new Present(
          call.services(AIService.class).stream().map(AIService::name).sorted().toList(),
          settings,
          values);
    }
  }

  SettingsForm(View view, Present present, Map<String, String> overrides) {
    this.view = view;
    this.present = present;
    this.overrides = overrides;
    fill();
  }

  JComponent component() {
    // A size of its own, as the fields differ from one provider to the next.
    JComponent pane = Widgets.scrolling(form);
    pane.setPreferredSize(new Dimension(480, 330));
    return pane;
  }

  /// An empty value stands for the default.
  Map<String, String> edits() {
    return new LinkedHashMap<>(edits);
  }

  private String value(String key) {
    return edits.getOrDefault(key, present.values().getOrDefault(key, ""));
  }

  private void fill() {
    String provider = value(ProviderOptions.PROVIDER.key()).toLowerCase(Locale.ROOT);
    form.clear()
        .choice(
            "Provider",
            present.providers(),
            provider,
            chosen -> {
              edits.put(ProviderOptions.PROVIDER.key(), chosen);
              offered = List.of();
              readiness.setText("");
              fill();
            });
    present.settings().stream()
        .filter(setting -> setting.key().startsWith(provider + "."))
        .forEach(this::add);
    if (!offered.isEmpty()) {
      form.choice(
          "Offered",
          Stream.concat(Stream.of(""), offered.stream()).toList(),
          value(provider + ".model"),
          chosen -> {
            edits.put(provider + ".model", chosen);
            fill();
          });
    }
    form.choice(
            "Prompt",
            MANNERS,
            MANNERS.stream()
                .filter(manner -> manner.startsWith(value(PROMPT) + ":"))
                .findFirst()
                .orElse(MANNERS.getLast()),
            chosen -> edits.put(PROMPT, chosen.substring(0, 2)))
        .wide(
            Parts.quiet(
                Parts.text(
                    "Scope",
                    "The command line uses these settings too. A prompt holds from the next new conversation on.")))
        .wide(Parts.row(Widgets.button("Check and List Models", this::check)))
        .wide(readiness);
  }

  private void add(Setting setting) {
    String key = setting.key();
    String label =
        Text.capitalised(key.substring(key.indexOf('.') + 1).replace('_', ' '))
            .replace("url", "URL")
            .replace("Api", "API");
    if (setting.secret()) {
      form.show(
          label, value(key).isEmpty() ? "Not set. In a terminal: z3ed config set " + key : "Set");
      return;
    }
    var field = Widgets.named("input:" + label, new JTextField(value(key), 4));
    field.setToolTipText(setting.description());
    Widgets.onTyping(field, () -> edits.put(key, field.getText().strip()));
    form.row(label, field);
  }

  /// Only this asks a server anything.
  private void check() {
    var tried = new HashMap<>(overrides);
    edits.forEach((key, value) -> {
      if (!value.isEmpty()) {
        tried.put(key, value);
      }
    });
    String asked = value(ProviderOptions.PROVIDER.key());
    readiness.setText("Asking…");
    view.spawn(job -> ask(job.caller().withSettings(tried)))
        .then(answer -> {
          if (asked.equals(value(ProviderOptions.PROVIDER.key()))) {
            offered = answer.models();
            readiness.setText(Parts.safe(answer.text()));
            fill();
          }
        })
        .failed(error -> readiness.setText(Parts.safe(Parts.explain(error))));
  }

  private record Answer(String text, List<String> models) {}

  private static Answer ask(Call call) {
    AIService provider = ProviderOptions.chosen(call);
    AIService.Readiness state = provider.readiness(call);
    List<String> models =
        provider.models(call).stream().map(model -> Parts.brief(model.id(), 200)).toList();
    return new Answer(
        (state.usable() ? "Usable: " : "Not usable: ")
            + state.detail()
            + (state.hosted()
                ? "\nIt is hosted: your messages, your pictures and what the model reads of the ROM leave this machine."
                : ""),
        models);
  }
}
