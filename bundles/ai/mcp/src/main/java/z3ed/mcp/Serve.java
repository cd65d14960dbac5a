package z3ed.mcp;

import picocli.CommandLine.Command;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;

@Verb("mcp")
@OwnProcess
@Command(
    description =
        "Serve the queries and edits to an MCP client on standard input and output. Edits become a proposal.")
public final class Serve implements Action<Serve.Served> {
  /// Says nothing, as standard output is the client's.
  public record Served() implements Report {
    @Override
    public String text() {
      return "";
    }
  }

  @Override
  public Served run(Invocation caller) {
    var served = new Served();
    if (!caller.render(served).isEmpty()) {
      throw UserError.usage("mcp speaks JSON-RPC, so --format does not apply");
    }
    // A wrong path must fail here, where the client's log shows it, and not in every call.
    var _ = caller.romFile();
    new Server(caller).serve();
    return served;
  }
}
