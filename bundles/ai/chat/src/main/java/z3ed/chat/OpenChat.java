package z3ed.chat;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.agent.api.Agents;
import z3ed.agent.api.Chat;
import z3ed.agent.api.Effort;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.ai.Image;
import z3ed.api.ai.Message;
import z3ed.api.ai.Spending;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.workspace.Proposals;
import z3ed.chat.api.Audience;
import z3ed.chat.api.Conversations;
import z3ed.chat.api.LiveChat;
import z3ed.chat.api.Remark;
import z3ed.chat.api.Remark.Kind;
import z3ed.chat.api.SavedChat;

/// The [LiveChat].
final class OpenChat implements LiveChat {
  static final int LONGEST_MESSAGE = 100_000;
  private static final int LONGEST_RECAP = 6_000;

  private final Chat chat;
  private final String provider;
  private final String rom;
  private final Spending earlier;
  private final String recap;
  private final List<Remark> remarks;
  private final List<Image> pictures = new ArrayList<>();
  private final Cancellation cancellation = new Cancellation();
  private SavedChat saved;
  private @Nullable String proposal;
  private boolean asking;

  /// A line that only the chat prints.
  public record Said(String text) implements Report {}

  /// Throws [UserError] at once for a ROM or provider that is not there.
  OpenChat(Invocation caller, SavedChat from, boolean mayExpand) {
    saved = from;
    var _ = caller.romFile();
    rom = ChatOptions.nameOf(caller.requireRom());
    provider = ProviderOptions.chosen(caller).name();
    ProviderOptions.suggestions(caller).forEach(caller::warn);

    var how = new Chat.Options(mayExpand, true, true, null);
    JsonNode state = saved.state();
    Agents agents = caller.service(Agents.class);
    chat = state == null ? agents.chat(how) : agents.resume(how, state);
    remarks = new ArrayList<>();
    for (Remark remark : saved.remarks()) {
      remarks.add(
          state != null
              ? remark
              : new Remark(
                  remark.kind(),
                  ProviderOptions.withoutKeys(caller, remark.text()),
                  remark.time()));
    }
    recap = state == null ? recap(remarks) : "";
    earlier = saved.spending();
    asking = !remarks.isEmpty() && remarks.getLast().kind() == Kind.QUESTION;
    if (saved.rom().equals(rom)) {
      proposal = stillPending(caller, saved.proposalId());
    } else if (!saved.rom().isEmpty()) {
      caller.warn(
          "this conversation was about %s, and goes on with %s".formatted(saved.rom(), rom));
    }
  }

  /// yaze keeps no turns that a model could be sent again, so the model is told of them.
  private static String recap(List<Remark> remarks) {
    String all =
        remarks.stream()
            .filter(remark -> remark.kind() == Kind.USER || remark.kind() == Kind.AGENT)
            .map(remark -> (remark.kind() == Kind.USER ? "User: " : "You: ") + remark.text())
            .collect(joining("\n"));
    int over = Math.max(0, all.codePointCount(0, all.length()) - LONGEST_RECAP);
    return all.isEmpty()
        ? ""
        : "Earlier in this conversation:\n" + all.substring(all.offsetByCodePoints(0, over));
  }

  private static @Nullable String stillPending(Invocation caller, @Nullable String id) {
    return id != null && caller.service(Proposals.class).isPending(caller, id) ? id : null;
  }

  @Override
  public Status status() {
    Spending now = chat.spending();
    return new Status(
        saved.id(),
        rom,
        provider,
        now.provider().isEmpty() ? earlier : earlier.plus(now),
        proposal,
        pictures.size(),
        asking);
  }

  List<Remark> remarks() {
    return List.copyOf(remarks);
  }

  void attach(Image picture) {
    pictures.add(picture);
  }

  @Override
  public boolean enter(Invocation caller, String line, List<Image> shown, Audience audience) {
    boolean message = !Slash.isOne(line);
    if (message) {
      pictures.addAll(shown);
    }
    boolean answered = enter(caller, line, true, audience).result() != null;
    pictures.removeAll(shown);
    return message && answered;
  }

  /// A line of the user's: a slash command or a message.
  ///
  /// @param inPerson whether a person typed it, and not a script
  Exchange enter(Invocation caller, String line, boolean inPerson, Audience audience) {
    if (!Slash.isOne(line)) {
      return send(caller, line, audience);
    }
    return attempt(
        caller,
        line,
        audience,
        (fresh, minutes) -> {
          Record result = obey(fresh, line, inPerson);
          minutes.add(Kind.OUTPUT, Report.textOf(result));
          return result;
        });
  }

  Exchange send(Invocation caller, String typed, Audience audience) {
    String text = ProviderOptions.withoutKeys(caller, typed);
    return attempt(
        caller,
        text,
        audience,
        (fresh, minutes) -> {
          if (text.length() > LONGEST_MESSAGE) {
            throw tooLong();
          }
          var message =
              new Message.User(text, List.copyOf(pictures), chat.messages().isEmpty() ? recap : "");
          minutes.add(Kind.USER, text);
          if (!pictures.isEmpty()) {
            minutes.add(Kind.NOTE, "With %s.".formatted(Numbers.count(pictures.size(), "picture")));
            pictures.clear();
          }
          String before = stillPending(fresh, proposal);
          Effort effort = cancellation.during(() -> chat.send(fresh, message, minutes));
          minutes.conclude(effort);
          asking = effort.question() != null;
          if (before != null && stillPending(fresh, before) == null) {
            minutes.add(Kind.NOTE, "That takes the place of %s.".formatted(before));
          } else if (before != null && effort.proposalId() != null) {
            minutes.add(Kind.NOTE, "%s is separate, and still pending.".formatted(before));
          }
          proposal = effort.proposalId() != null ? effort.proposalId() : before;
          return effort;
        });
  }

  static UserError tooLong() {
    return new UserError("a message may have at most %d characters".formatted(LONGEST_MESSAGE));
  }

  private Record obey(Invocation fresh, String line, boolean inPerson) {
    String[] parts = line.split("\\h+", 2);
    Slash slash = Slash.named(parts[0]);
    String rest = parts.length > 1 ? parts[1] : "";
    // The options of /diff can name a file to write.
    if (!inPerson && (slash.writes() || (slash == Slash.DIFF && !rest.isEmpty()))) {
      throw new UserError(line + " works only when typed at a terminal")
          .hint(
              "a script can run `z3ed agent diff`, `agent accept`, `agent reject` or `agent chats export`");
    }
    return switch (slash) {
      case DIFF -> decide(fresh, "diff", rest);
      case ACCEPT -> decide(fresh, "accept", rest);
      case REJECT -> decide(fresh, "reject", rest);
      case IMAGE -> attach(fresh, fileName(slash, rest));
      case EXPORT -> {
        if (saved.id().isEmpty()) {
          throw new UserError("nothing has been saved yet");
        }
        yield fresh.run(
            List.of("agent", "chats", "export", saved.id(), "--to=" + fileName(slash, rest)));
      }
      case USAGE -> new Said(Text.oneLine(usage()));
      case HELP -> new Said(Slash.help());
      case QUIT -> throw UserError.usage("/quit takes nothing after it");
    };
  }

  private String usage() {
    Spending spending = status().spending();
    return spending.provider().isEmpty() ? "Nothing has been sent yet." : spending.summary();
  }

  /// As it is typed, or as a terminal writes a file that is dropped on it.
  private static String fileName(Slash slash, String rest) {
    if (rest.isEmpty()) {
      throw UserError.usage("name the file: " + slash.synopsis());
    }
    return rest.matches("['\"].*") ? String.join(" ", Words.split(rest)) : rest.replace("\\ ", " ");
  }

  private Record attach(Invocation fresh, String name) {
    pictures.add(
        Image.of(Bytes.read(fresh.path(name), Image.LIMIT))
            .orElseThrow(() -> new UserError(name + " is not a PNG, JPEG, GIF or WebP picture")));
    return new Said(Text.oneLine(name) + " will go with the next message.");
  }

  /// Always by id, so that it is the proposal that this conversation showed.
  private Record decide(Invocation fresh, String verb, String options) {
    if (proposal == null) {
      throw new UserError("this conversation has no pending proposal");
    }
    return fresh.run(
        Stream.concat(
                Stream.of("agent", verb, "--proposal-id", proposal), Words.split(options).stream())
            .toList());
  }

  /// Whatever goes wrong is told, and the conversation goes on.
  private Exchange attempt(
      Invocation caller,
      String line,
      Audience audience,
      BiFunction<Invocation, Minutes, Record> work) {
    var minutes = new Minutes(audience);
    Invocation fresh = caller.withWarnings(warning -> minutes.add(Kind.WARNING, warning));
    Record result = null;
    Exchange.Failure failure = null;
    try {
      result = work.apply(fresh, minutes);
    } catch (Cancellation.Cancelled _) {
      minutes.add(Kind.NOTE, "Cancelled. That message changed nothing.");
    } catch (RuntimeException e) {
      failure = Exchange.Failure.of(e);
      minutes.add(Kind.ERROR, failure.text());
    }
    remarks.addAll(minutes.remarks());
    save(fresh);
    return new Exchange(line, result, failure, minutes.warnings());
  }

  private void save(Invocation fresh) {
    if (remarks.stream().noneMatch(remark -> remark.kind() == Kind.USER)) {
      return;
    }
    try {
      proposal = stillPending(fresh, proposal);
      String id = saved.id();
      JsonNode state = chat.messages().isEmpty() && !recap.isEmpty() ? null : chat.saved();
      var now =
          new SavedChat(id, saved.revision(), rom, remarks, status().spending(), proposal, state);
      saved = fresh.service(Conversations.class).save(fresh, now);
      if (!id.isEmpty() && !id.equals(saved.id())) {
        fresh.warn(
            "%s was changed elsewhere, so this conversation is now %s".formatted(id, saved.id()));
      }
    } catch (UserError e) {
      fresh.warn("the conversation was not saved: " + e.getMessage());
    }
  }

  @Override
  public void cancel() {
    cancellation.cancel();
  }

  @Override
  public void end(Invocation caller) {
    chat.end(caller);
  }
}
