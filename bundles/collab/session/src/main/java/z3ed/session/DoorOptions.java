package z3ed.session;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;
import z3ed.session.api.Mode;
import z3ed.session.api.Team;

/// The options that say where a person goes in, and as whom.
final class DoorOptions {
  @Option(
      names = "--at",
      paramLabel = "ADDRESS",
      description = "A server or folder, instead of the one that `net connect` remembers.")
  @Nullable String address;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "Your name in the session. The default is the setting net.name, or your login.")
  @Nullable String name;

  @Option(
      names = "--password-file",
      paramLabel = "FILE",
      description =
          "Read the session's password from the first line of this file, or with - of standard input. Otherwise it is Z3ED_SESSION_PASSWORD, if that is set.")
  @Nullable InputFile passwordFile;

  Mode.Door door(Invocation caller) {
    Team team = caller.service(Team.class);
    String password = caller.setting(TeamService.PASSWORD).orElse(null);
    if (passwordFile != null) {
      password = passwordFile.text().lines().findFirst().orElse("");
      if (password.isEmpty()) {
        throw UserError.usage(
            "%s has no password on its first line".formatted(passwordFile.name()));
      }
    }
    return new Mode.Door(
        address == null ? team.address(caller) : address,
        name == null ? team.username(caller) : name,
        password);
  }
}
