package z3ed.agentpanels.chat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.UserError;
import z3ed.api.ai.AIService;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.View;
import z3ed.workbench.parts.Parts;

/// The provider, model and prompt. They are the command line's settings, and are stored as its are.
final class ChatSettings {
  private final View view;
  private final Runnable changed;

  /// What the person chose here against a variable, which would win over the stored setting.
  private final Map<String, String> overrides = new ConcurrentHashMap<>();

  ChatSettings(View view, Runnable changed) {
    this.view = view;
    this.changed = changed;
  }

  /// Any thread may ask.
  Map<String, String> overrides() {
    return Map.copyOf(overrides);
  }

  /// `ollama qwen3.5`.
  static String describe(Call call) {
    try {
      AIService provider = ProviderOptions.chosen(call);
      if (!provider.usesTools()) {
        return provider.name() + " (offline)";
      }
      String model = call.setting(declared(call, provider.name() + ".model")).orElse("");
      return Parts.brief(
          ProviderOptions.withoutKeys(call, provider.name() + " " + model).strip(), 80);
    } catch (UserError e) {
      return e.getMessage();
    }
  }

  static Stream<Setting> declared(Call call) {
    return call.services(Setting.Source.class).stream()
        .flatMap(source -> source.settings().stream());
  }

  private static Setting declared(Call call, String key) {
    return declared(call)
        .filter(setting -> setting.key().equals(key))
        .findFirst()
        .orElse(Setting.of(key, "", null));
  }

  void ask() {
    view.read(job -> SettingsForm.Present.of(job.caller().withSettings(overrides())))
        .then(present -> {
          var form = new SettingsForm(view, present, overrides());
          Runnable apply =
              () -> {
                Map<String, String> edits = form.edits();
                view.act(job -> store(job, edits)).always(changed);
              };
          view.ask(Dialog.confirm("Agent Settings", form.component(), "Apply", apply));
        });
  }

  private boolean store(Job job, Map<String, String> edits) {
    // `config set` would warn that a variable wins, which here it does not.
    Invocation caller = job.caller().withWarnings(_ -> {});
    edits.forEach((key, value) -> {
      overrides.remove(key);
      if (!ProviderOptions.withoutKeys(caller, value).equals(value)) {
        throw new UserError("that holds a key, so %s was not set".formatted(key));
      } else if (value.isEmpty()) {
        var _ = caller.run(List.of("config", "unset", key));
        return;
      }
      var _ = caller.run(List.of("config", "set", "--", key, value));
      if (declared(caller, key).variables().stream()
          .anyMatch(name -> !caller.env().getOrDefault(name, "").isEmpty())) {
        overrides.put(key, value);
        view.tell("A variable sets %s, so your choice holds only in this window.".formatted(key));
      }
    });
    return true;
  }
}
