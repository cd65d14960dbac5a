package z3ed.agentpanels.chat;

import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JList;
import javax.swing.ListSelectionModel;
import z3ed.api.Times;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.chat.api.Conversations;
import z3ed.chat.api.SavedChat;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Parts;

/// The saved conversations about the open ROM, wherever they were held.
final class SavedChats {
  private static final int MOST_OFFERED = 100;

  private record Row(String id, String text) {
    static Row of(SavedChat chat) {
      String opening = chat.prompts().stream().findFirst().orElse(chat.id());
      String time = chat.remarks().isEmpty() ? "" : Times.local(chat.remarks().getLast().time());
      return new Row(chat.id(), time + "   " + Parts.brief(opening, 100));
    }

    @Override
    public String toString() {
      return text;
    }
  }

  private SavedChats() {}

  /// The last saved first.
  static Stream<SavedChat> about(Invocation caller) {
    String rom = AtomicFile.resolve(caller.requireRom()).toString();
    return caller.service(Conversations.class).all(caller).filter(chat -> chat.rom().equals(rom));
  }

  static void choose(View view, Consumer<SavedChat> chosen) {
    view.read(job -> about(job.caller()).limit(MOST_OFFERED).map(Row::of).toArray(Row[]::new))
        .then(rows -> {
          if (rows.length == 0) {
            view.tell("No conversation about this ROM has been saved yet.");
            return;
          }
          var list = Widgets.named("list:Conversations", new JList<>(rows));
          list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
          list.setSelectedIndex(0);
          list.setFixedCellWidth(460);
          list.setVisibleRowCount(12);
          Runnable open =
              () -> {
                String id = rows[Math.max(0, list.getSelectedIndex())].id();
                view.read(job -> job.caller().service(Conversations.class).load(job.caller(), id))
                    .then(chosen);
              };
          view.ask(Dialog.confirm("Saved Conversations", Widgets.scrolling(list), "Open", open));
        });
  }
}
