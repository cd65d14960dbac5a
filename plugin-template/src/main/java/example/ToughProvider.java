package example;

import z3ed.api.ai.Conversation;
import z3ed.api.ai.Reply;
import z3ed.api.ai.AIService;
import z3ed.api.command.Call;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import z3ed.api.UserError;
/// A provider, for `z3ed agent run --ai-provider example "Toughen the octorok"`. A real one would ask
/// a model. Whatever commands it answers with run in a sandbox, and end as a proposal.
public final class ToughProvider implements AIService {
  private static final Pattern REQUEST = Pattern.compile("(?i)toughen (?:the )?(.+)");

  @Override
  public String name() {
    return "example";
  }

  @Override
  public Reply reply(Conversation conversation, Call call) {
    Matcher request = REQUEST.matcher(conversation.prompt());
    if (!request.matches()) {
      throw new UserError("the example provider knows one request").hint("try: Toughen the octorok");
    }
    List<String> command = List.of("example", "toughen", "--sprite", request.group(1));
    return new Reply.Plan("It will take twice the blows.", List.of(command));
  }
}
