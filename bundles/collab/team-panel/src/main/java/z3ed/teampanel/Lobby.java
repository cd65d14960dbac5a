package z3ed.teampanel;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPasswordField;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import z3ed.api.Text;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Workspace;
import z3ed.session.api.Decision;
import z3ed.session.api.Mode;
import z3ed.session.api.Seat;
import z3ed.session.api.Team;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Notice;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;
import z3ed.workbench.parts.Tone;

/// Hosting and joining, for a ROM that has no seat.
final class Lobby {
  private static final List<Decision> DECISIONS = List.of(Decision.values());
  private static final String FOLDER = "Shared folder";
  private static final String SERVER = "Server";
  private static final int USUAL_PORT = 8765;
  private static final String LOCAL_SERVER = "ws://localhost:" + USUAL_PORT;

  private final View view;
  private final JComboBox<String> mode =
      Widgets.named("combo:Mode", new JComboBox<>(new String[] {FOLDER, SERVER}));
  private final JTextField address = field("Address", new JTextField(), "");
  private final JTextField username = field("Your name", new JTextField(), "");
  private final JPasswordField password = field("Password", new JPasswordField(), "None");
  private final JTextField code = field("Code", new JTextField(), "Six characters, from the host");
  private final JTextField base =
      field("Base ROM", new JTextField(), "Only if yours has edits already");
  private final JTextField name = field("Session name", new JTextField(), "");
  private final JComboBox<String> decision = Widgets.named("combo:Decided by", new JComboBox<>());
  private final JButton join = Widgets.button("Join", this::join);
  private final JButton host = Widgets.button("Host", this::host);
  private final JTextArea trouble = Parts.text("Trouble", "");
  private final Notice notice = new Notice(Tone.BAD, trouble);

  /// The address that was typed for the mode that is not chosen.
  private String otherAddress = "";

  private boolean onServer;
  private boolean busy;

  private record Usual(String address, String username) {}

  Lobby(View view) {
    this.view = view;
    DECISIONS.forEach(each -> decision.addItem(Text.capitalised(Wording.of(each))));
    decision.setSelectedIndex(DECISIONS.indexOf(Decision.MAJORITY));
    decision.setToolTipText("Who accepts or rejects a shared proposal");
    base.setToolTipText("The file of the session's ROM that your own edits started from");
    name.setText(
        view.romFile()
            .map(rom -> String.valueOf(rom.getFileName()).replaceFirst("(?<=.)\\.\\w+$", ""))
            .orElse(""));
    mode.addActionListener(_ -> switchMode());
    code.addActionListener(_ -> join.doClick(0));
    List.of(code, name).forEach(field -> Widgets.onTyping(field, this::enable));
    switchMode();
    enable();
    view.read(
            job -> {
              Team team = job.caller().service(Team.class);
              return new Usual(team.address(job.caller()), team.username(job.caller()));
            })
        .then(usual -> {
          mode.setSelectedItem(Team.isServer(usual.address()) ? SERVER : FOLDER);
          address.setText(usual.address());
          username.setText(usual.username());
        });
  }

  private static <F extends JTextField> F field(String name, F field, String placeholder) {
    field.setColumns(4);
    field.putClientProperty("JTextField.placeholderText", placeholder);
    return Widgets.named("input:" + name, field);
  }

  JComponent component() {
    Form form =
        new Form()
            .heading("Where to meet")
            .row("Mode", mode)
            .row("Address", address)
            .row("Your name", username)
            .row("Password", password)
            .heading("Join a session")
            .row("Code", code)
            .row("Base ROM", base)
            .wide(Parts.row(Parts.spring(), join))
            .heading("Host a session")
            .row("Session name", name)
            .row("Decided by", decision)
            .wide(Parts.row(Parts.spring(), host));
    JComponent hint =
        Parts.quiet(
            Parts.text(
                "Hint",
                "In a session, what you save goes to the team, and what they save comes to you. Everyone needs their own copy of the same ROM, which is never sent."));
    return Widgets.scrolling(new Stack(10, notice, form, hint).padded(10, 12));
  }

  void show(Situation now) {
    notice.setVisible(now.offline() != null);
    trouble.setText(Parts.safe(Objects.requireNonNullElse(now.offline(), "")));
  }

  private void switchMode() {
    if (onServer != SERVER.equals(mode.getSelectedItem())) {
      onServer = !onServer;
      String typed = address.getText();
      address.setText(otherAddress);
      otherAddress = typed;
    }
    address.putClientProperty(
        "JTextField.placeholderText", onServer ? LOCAL_SERVER : "z3ed's own folder");
    // Whoever can open a folder can read all that is in it.
    password.setEnabled(onServer);
    password.putClientProperty(
        "JTextField.placeholderText", onServer ? "None" : "Only on a server");
    password.repaint();
  }

  private void enable() {
    join.setEnabled(!busy && !code.getText().isBlank());
    host.setEnabled(!busy && !name.getText().isBlank());
  }

  private void host() {
    String title = name.getText().strip();
    Decision by = DECISIONS.get(decision.getSelectedIndex());
    enter((caller, door) -> caller.service(Team.class).host(caller, door, title, by));
  }

  private void join() {
    String typed = code.getText().strip();
    String from = base.getText().strip();
    enter((caller, door) ->
        caller
            .service(Team.class)
            .join(
                caller,
                door,
                typed,
                from.isEmpty()
                    ? null
                    : caller.service(Workspace.class).read(caller.path(from), caller).bytes()));
  }

  /// Nothing that is typed for a server may pass for a folder. With no scheme, the mode chooses
  /// whether to encrypt.
  static String server(String typed) {
    if (typed.isEmpty()) {
      return LOCAL_SERVER;
    } else if (Team.isServer(typed) || typed.contains("://")) {
      return typed;
    }
    return typed.matches("[\\w.-]+") ? typed + ":" + USUAL_PORT : "wss://" + typed;
  }

  private void enter(BiFunction<Invocation, Mode.Door, Seat> way) {
    String typed = address.getText().strip();
    String where = onServer ? server(typed) : typed;
    String who = username.getText().strip();
    String secret = onServer ? new String(password.getPassword()) : "";
    busy = true;
    enable();
    view.tell("Connecting…");
    view.spawn(
            job -> {
              Invocation caller = job.caller();
              Team team = caller.service(Team.class);
              String kept = team.connect(caller, where.isEmpty() ? null : where);
              return way.apply(
                  caller,
                  new Mode.Door(
                      kept,
                      who.isEmpty() ? team.username(caller) : who,
                      secret.isEmpty() ? null : secret));
            })
        .then(seat -> view.tell("You are in session " + seat.code()))
        .failed(error -> {
          busy = false;
          enable();
          view.tell("");
          view.fail(Wording.inPanel(error));
        });
  }
}
