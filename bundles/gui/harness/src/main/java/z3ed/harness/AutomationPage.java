package z3ed.harness;

import java.util.function.UnaryOperator;
import javax.swing.*;
import org.jspecify.annotations.Nullable;
import z3ed.api.command.Setting;
import z3ed.api.store.SettingsFile;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// Preferences → Automation. Each choice is stored, and takes effect at once.
final class AutomationPage {
  private final View view;
  private final Listeners listeners;
  private @Nullable JTextArea state;

  AutomationPage(View view, Listeners listeners) {
    this.view = view;
    this.listeners = listeners;
  }

  JComponent create() {
    HarnessSettings now = listeners.settings();
    state = Widgets.named("label:HarnessState", Widgets.text(listeners.state().text()));
    return Widgets.scope(
        "Automation",
        new Form()
            .check(
                "Enable Harness",
                now.enabled(),
                on ->
                    store(
                        HarnessSettings.ENABLED,
                        on.toString(),
                        was -> new HarnessSettings(on, was.port(), was.introspection())))
            .wide(
                Widgets.hint(
                    "While it is on, any program on this machine can operate the workbench."))
            .field(
                "Port",
                String.valueOf(now.port()),
                text ->
                    store(
                        HarnessSettings.PORT,
                        text,
                        was ->
                            new HarnessSettings(
                                was.enabled(), HarnessSettings.port(text), was.introspection())))
            .check(
                "Enable Introspection",
                now.introspection(),
                on ->
                    store(
                        HarnessSettings.INTROSPECTION,
                        on.toString(),
                        was -> new HarnessSettings(was.enabled(), was.port(), on)))
            .wide(
                Widgets.hint(
                    "Introspection lets clients list the widgets, and suggests their names."))
            .heading("State")
            .wide(state));
  }

  void refresh() {
    String text = listeners.state().text();
    if (state != null && !text.equals(state.getText())) {
      state.setText(text);
    }
  }

  private void store(Setting setting, String value, UnaryOperator<HarnessSettings> change) {
    view.read(
            job -> {
              // A value that is refused must not be stored.
              var _ = change.apply(listeners.settings());
              boolean changed = SettingsFile.put(job.caller().dataDir(), setting.key(), value);
              listeners.change(change);
              return changed;
            })
        .then(_ -> serve());
  }

  /// Apart, since a client that made the choice waits for the workbench, and a listener that closes
  /// waits for that client's answer.
  private void serve() {
    view.spawn(
            job -> {
              listeners.serve(job.caller(), false);
              return true;
            })
        .always(this::refresh);
  }
}
