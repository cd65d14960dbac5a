package z3ed.openai;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

/// Any server that speaks OpenAI's Chat Completions: llama.cpp, LM Studio, or OpenAI's own.
@Service({AIService.class, Setting.Source.class})
public final class OpenAi extends KeyedProvider {
  private static final String ABOUT_PICTURES = "image|vision|multimodal";

  private static final Setting MODEL =
      Setting.of(
          "openai.model", "The model. Default: a local server's only one.", null, "OPENAI_MODEL");

  public OpenAi() {
    super(
        Setting.of(
            "openai.base_url",
            "A server that speaks OpenAI's protocol, with its /v1.",
            "https://api.openai.com/v1",
            "OPENAI_BASE_URL"),
        Setting.secret("openai.api_key", "The key, if the server wants one.", "OPENAI_API_KEY"),
        MODEL,
        "platform.openai.com, or from whoever runs the server");
  }

  @Override
  public String name() {
    return "openai";
  }

  @Override
  protected Address meant(Address given) {
    return given.path().isEmpty() && (given.isLocal() || isVendors(given))
        ? given.withPath("/v1")
        : given.without("/chat/completions");
  }

  @Override
  protected String model(Call call) {
    if (call.setting(MODEL).isEmpty() && address(call).isLocal()) {
      List<Model> all = models(call);
      if (all.size() == 1) {
        return all.getFirst().id();
      }
    }
    return super.model(call);
  }

  @Override
  protected void checkLocal(Call call) {
    Server server = server(call);
    server.ask("/models", null);
    Abilities.of(server, model(call)).requireTools();
  }

  @Override
  public List<Model> models(Call call) {
    return server(call)
        .ask("/models", null)
        .path("data")
        .valueStream()
        .map(model -> new Model(model.path("id").asText(), ""))
        .sorted(Comparator.comparing(Model::id))
        .toList();
  }

  @Override
  public Reply reply(Conversation conversation, Call call) {
    Server server = server(call);
    String model = model(call);
    List<Message> messages = Turns.of(conversation);
    boolean pictures = Turns.havePictures(messages);
    boolean opening =
        messages.stream()
            .noneMatch(message -> message instanceof Message.Assistant turn && turn.raw() != null);
    Abilities abilities =
        (opening || pictures) && !isVendors(server.address())
            ? Abilities.of(server, model)
            : Abilities.assumed(model);
    if (!conversation.tools().isEmpty()) {
      abilities.requireTools();
    }
    if (opening && abilities.isOllama()) {
      call.warn(
          "this is Ollama, whose /v1 drops in silence what does not fit its context; use --ai-provider ollama");
    }
    if (!pictures || abilities.vision()) {
      try {
        return send(server, model, conversation, messages, call);
      } catch (UserError e) {
        // Most servers tell of a model without vision only by refusing the picture.
        if (!pictures
            || !Server.isRefusal(e, ABOUT_PICTURES)
            || Turns.endsWithUsersPicture(messages)) {
          throw e;
        }
      }
    }
    return send(server, model, conversation, Turns.withoutPictures(messages, model), call);
  }

  private Reply send(
      Server server, String model, Conversation conversation, List<Message> messages, Call call) {
    // OpenAI's reasoning models refuse the old name, and some other servers ignore the new one.
    ObjectNode request =
        ChatRequest.of(model, conversation, messages)
            .put(
                isVendors(server.address()) ? "max_completion_tokens" : "max_tokens",
                HttpSettings.OUTPUT.number(call));
    while (true) {
      try {
        return server.reply(
            "/chat/completions",
            request,
            () -> new Completion(model, messages.size()),
            conversation.onText());
      } catch (UserError e) {
        if (request.has("max_tokens") && Server.isRefusal(e, "use .?max_completion_tokens")) {
          request.set("max_completion_tokens", request.remove("max_tokens"));
        } else if (!request.has("reasoning_effort") && Server.isRefusal(e, "reasoning_effort")) {
          // Recent models take tools here only if they do not reason.
          request.put("reasoning_effort", "none");
        } else {
          throw e;
        }
      }
    }
  }

  @Override
  public boolean isPassing(Refusal refusal) {
    // llama-server also answers 500 to a request that is at fault.
    return refusal.isUsuallyPassing()
        && !refusal.mentions("insufficient_quota|not supported|failed to parse");
  }

  @Override
  public Optional<String> advice(Refusal refusal) {
    if (refusal.mentions("insufficient_quota")) {
      return Optional.of("the account has no credit left");
    } else if (refusal.isOverflow()) {
      return Optional.of("a server of your own can have a larger context: llama-server -c 16384");
    } else if (refusal.mentions("reasoning_effort|v1/responses|support tools")) {
      return Optional.of("choose a model that takes tools through Chat Completions");
    } else if (refusal.mentions(ABOUT_PICTURES)) {
      return Optional.of("choose a model with vision, or leave the picture out");
    } else if (refusal.status() == 400 && refusal.mentions("max_(completion_)?tokens")) {
      return Optional.of("ask for shorter replies: z3ed config set ai.max_output_tokens 4096");
    }
    return super.advice(refusal);
  }
}
