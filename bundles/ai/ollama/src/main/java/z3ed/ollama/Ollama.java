package z3ed.ollama;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.ai.AIService;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Message;
import z3ed.api.ai.Reply;
import z3ed.api.command.Call;
import z3ed.api.command.Setting;
import z3ed.http.Address;
import z3ed.http.HttpSettings;
import z3ed.http.KeyedProvider;
import z3ed.http.Refusal;
import z3ed.http.Server;
import z3ed.http.Turns;
import z3ed.http.Vendor;

/// Models that Ollama serves, through its own API: only that one can forbid silent truncation.
@Service({AIService.class, Setting.Source.class})
public final class Ollama implements AIService, Vendor, Setting.Source {
  private static final Setting MODEL =
      Setting.of(
          "ollama.model",
          "The model. Default: the newest local one that takes tools.",
          null,
          "OLLAMA_MODEL");
  private static final Setting CONTEXT =
      Setting.of(
              "ollama.context",
              "How many tokens a conversation may hold. More takes more memory.",
              "16384")
          .checkedBy(Setting::number);

  static final String MORE_CONTEXT =
      "for a larger context, up to the model's own: z3ed config set ollama.context N";
  private static final String OTHER_MODEL =
      "to see which take tools: z3ed agent models --ai-provider ollama";

  @Override
  public String name() {
    return "ollama";
  }

  @Override
  public List<Setting> settings() {
    return List.of(Host.SETTING, MODEL, CONTEXT);
  }

  private Library library(Call call) {
    return new Library(new Server(call, this, Host.address(call), ""));
  }

  @Override
  public Readiness readiness(Call call) {
    try {
      Library library = library(call);
      Address address = library.server().address();
      Optional<String> named = call.setting(MODEL);
      if (!address.isLocal() || named.filter(Library::isCloud).isPresent()) {
        return new Readiness(
            true, true, "%s at %s, not asked".formatted(named.orElse("a model"), address));
      }
      Library.Card card = named.map(library::card).orElseGet(library::usual);
      if (!card.takesTools()) {
        throw new UserError("the model %s takes no tools".formatted(card.name())).hint(OTHER_MODEL);
      }
      return new Readiness(true, card.cloud(), card.name() + " at " + address);
    } catch (UserError e) {
      call.checkCancelled();
      return KeyedProvider.unusable(e, false);
    }
  }

  @Override
  public List<Model> models(Call call) {
    return library(call).all().map(card -> new Model(card.name(), card.detail())).toList();
  }

  @Override
  public Reply reply(Conversation conversation, Call call) {
    Library library = library(call);
    String model = call.setting(MODEL).orElseGet(() -> library.usual().name());
    List<Message> messages = Turns.of(conversation);
    // A model without vision would answer as if there were no picture.
    boolean blind = Turns.havePictures(messages) && !library.card(model).hasVision();
    ObjectNode request =
        ChatRequest.of(
            model, conversation, blind ? Turns.withoutPictures(messages, model) : messages);
    request
        .putObject("options")
        .put("num_ctx", CONTEXT.number(call))
        .put("num_predict", HttpSettings.OUTPUT.number(call));
    return library
        .server()
        .reply(
            "/api/chat", request, () -> new Chunks(model, messages.size()), conversation.onText());
  }

  @Override
  public boolean isPassing(Refusal refusal) {
    return Set.of(429, 502, 503).contains(refusal.status());
  }

  @Override
  public Optional<String> advice(Refusal refusal) {
    if (refusal.isOverflow()) {
      return Optional.of(MORE_CONTEXT);
    } else if (refusal.mentions("does not support")) {
      return Optional.of(OTHER_MODEL);
    } else if (refusal.mentions("model .* not found")) {
      return Optional.of(
          "get it with `ollama pull`, or see those that are there: z3ed agent models --ai-provider ollama");
    } else if (refusal.status() == 404) {
      return Optional.of(
          "this may not be Ollama; for llama.cpp or LM Studio use --ai-provider openai");
    } else if (refusal.status() == 500) {
      return Optional.of(
          "see Ollama's log; if memory ran out, lower ollama.context or use a smaller model");
    }
    return Optional.empty();
  }

  @Override
  public String whenDown() {
    return "start it with `ollama serve`, or say where it is with --ollama-host or $OLLAMA_HOST";
  }
}
