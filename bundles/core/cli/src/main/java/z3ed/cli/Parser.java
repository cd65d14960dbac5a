package z3ed.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import z3ed.api.Numbers;
import z3ed.api.Spelling;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Action;
import z3ed.api.command.CommandHandler;
import z3ed.api.command.Edit;
import z3ed.api.command.InputFile;
import z3ed.api.command.OutputFile;
import z3ed.api.workspace.EditOptions;

/// One instance of a command, and the parser that its declaration gives.
final class Parser {
  private final String verb;
  private final CommandHandler command;
  private final CommandLine picocli;
  private final ProgramOptions programOptions = new ProgramOptions();
  private final EditOptions editOptions = new EditOptions();

  private Shell shell;
  private StagedFiles files;

  private Parser(String verb, Shell shell, StagedFiles files, boolean forPerson) {
    this.verb = verb;
    this.shell = shell;
    this.files = files;
    command = shell.services().command(verb);
    picocli = new CommandLine(command);
    if (forPerson) {
      if (command instanceof Edit) {
        picocli.addMixin("edit", editOptions);
      }
      picocli.addMixin("program", programOptions);
    } else if (command instanceof Action) {
      throw UserError.usage(
          "`%s` is neither a query nor an edit, so only a person can run it".formatted(verb));
    }
    picocli
        .setCommandName("z3ed " + verb)
        .setExpandAtFiles(false)
        .setInterpolateVariables(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(int.class, Numbers::typed)
        .registerConverter(Integer.class, Numbers::typed)
        .registerConverter(InputFile.class, name -> this.files.input(name))
        .registerConverter(OutputFile.class, name -> this.files.output(name))
        .registerConverter(
            Path.class, name -> forPerson ? this.shell.where().path(name) : refuse(name));
  }

  private static Path refuse(String name) {
    throw UserError.usage(
        "a query or edit must name %s as an InputFile or OutputFile".formatted(name));
  }

  /// With the options of the whole program, and those of every edit.
  static Parser forPerson(String verb, Shell shell, StagedFiles files) {
    return new Parser(verb, shell, files, true);
  }

  /// For a query or edit within a script or sandbox, which has only its own options.
  static Parser nested(String verb, Shell shell, StagedFiles files) {
    return new Parser(verb, shell, files, false);
  }

  /// Turns the parser to another call.
  Parser reusedBy(Shell next, StagedFiles nextFiles) {
    shell = next;
    files = nextFiles;
    return this;
  }

  /// Fills the command's fields, replacing what an earlier parse put there.
  void parse(List<String> args) {
    try {
      picocli.parseArgs(spelledOut(args));
    } catch (ParameterException e) {
      ArgSpec arg = e.getArgSpec();
      if (e.getCause() instanceof UserError error) {
        throw arg == null ? error : error.in(nameOf(arg));
      }
      if (arg != null && e.getValue() != null && arg.auxiliaryTypes()[0].isEnum()) {
        throw usage("%s takes %s, not '%s'".formatted(nameOf(arg), choices(arg), e.getValue()));
      }
      String message =
          e instanceof UnmatchedArgumentException extra
              ? "`%s` does not take %s".formatted(verb, Words.join(extra.getUnmatched()))
              : withMainNames(String.valueOf(e.getMessage()).replaceFirst("^Error: ", ""));
      Stream<String> hints =
          switch (e) {
            case UnmatchedArgumentException extra ->
                Stream.concat(slip(args, extra.getUnmatched().getFirst()), taken().stream());
            case MissingParameterException missing ->
                missing.getMissing().stream().map(Parser::explained);
            default -> Stream.empty();
          };
      throw usage(
          Character.toLowerCase(message.charAt(0)) + message.substring(1),
          hints.toArray(String[]::new));
    }
  }

  private static String choices(ArgSpec arg) {
    return Stream.of(arg.auxiliaryTypes()[0].getEnumConstants())
        .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
        .collect(joining(", ", "one of ", ""));
  }

  /// How a word commonly comes to be left over.
  private Stream<String> slip(List<String> args, String extra) {
    if (extra.startsWith("#")) {
      return Stream.of("a comment needs a line of its own");
    } else if (extra.matches("(?i).*\\.s[fm]c")) {
      return Stream.of("a ROM goes after an option, such as --rom " + Words.quote(extra));
    }
    int at = args.lastIndexOf(extra);
    return at >= 2 && args.get(at - 2).startsWith("--") && !args.get(at - 1).startsWith("-")
        ? Stream.of("put quotes around a value that has spaces")
        : Stream.empty();
  }

  /// picocli calls an option by its longest name, which may be only yaze's spelling.
  private String withMainNames(String message) {
    for (OptionSpec option : spec().options()) {
      for (String end : List.of("'", "=")) {
        message = message.replace("'" + option.longestName() + end, "'" + nameOf(option) + end);
      }
    }
    return message;
  }

  /// Puts options' names in lower case, with hyphens for underscores. A mistyped name is caught
  /// here, because picocli would first complain that the option meant is missing.
  private String[] spelledOut(List<String> args) {
    String[] words = args.toArray(String[]::new);
    for (int i = 0; i < words.length && !words[i].equals("--"); i++) {
      if (words[i].length() < 2 || !words[i].startsWith("-") || Numbers.isNumber(words[i])) {
        continue;
      }
      String typed = Arguments.optionName(words[i]);
      String name =
          spec().optionsMap().containsKey(typed) ? typed : destination(Arguments.lower(typed));
      OptionSpec option = spec().optionsMap().get(name);
      if (option == null) {
        throw unknownOption(name);
      }
      words[i] = name + words[i].substring(typed.length());
      int values = words[i].equals(name) ? option.arity().min() : 0;
      // As after `--ai_model $UNSET`. picocli would not know the next option by its underscores.
      if (values > 0
          && i + 1 < words.length
          && spec().optionsMap().containsKey(Arguments.optionName(words[i + 1]))
          && words[i + 1].contains("_")) {
        throw usage("%s needs a value".formatted(name));
      }
      i += values;
    }
    return words;
  }

  /// Exports write `--to` a file and pictures to an `--output`, which nobody should have to
  /// remember. An edit's `--output` is a whole ROM, and goes by no other name.
  private String destination(String typed) {
    List<String> names = List.of("--to", "--output");
    return ownArguments().stream()
        .filter(arg -> names.contains(typed) && arg.paramLabel().matches("FILE|DIR"))
        .map(Parser::nameOf)
        .filter(names::contains)
        .findFirst()
        .orElse(typed);
  }

  private UserError unknownOption(String name) {
    if (!spec().mixins().containsKey("program")
        && Stream.of(programOptions, editOptions)
            .anyMatch(o -> CommandSpec.forAnnotatedObject(o).optionsMap().containsKey(name))) {
      return UserError.usage(
          "%s belongs on the outer command, not on one inside a script or plan".formatted(name));
    }
    var error = UserError.usage("`%s` has no option %s".formatted(verb, name));
    Spelling.nearest(name, spec().optionsMap().keySet())
        .map("did you mean %s?"::formatted)
        .or(this::taken)
        .ifPresent(error::hint);
    return error.hint("see `z3ed help %s`".formatted(verb));
  }

  private Optional<String> taken() {
    return Optional.of(ownArguments().stream().map(Parser::nameOf).collect(joining(", ")))
        .filter(names -> !names.isEmpty())
        .map(names -> "it takes " + names);
  }

  private UserError usage(String message, String... hints) {
    var error = UserError.usage(message);
    Stream.of(hints).forEach(error::hint);
    return error.hint("see `z3ed help %s`".formatted(verb));
  }

  private static String explained(ArgSpec arg) {
    return "%s: %s".formatted(nameOf(arg), String.join(" ", arg.description()));
  }

  static String nameOf(ArgSpec arg) {
    return arg instanceof OptionSpec option ? option.names()[0] : arg.paramLabel();
  }

  /// The arguments that are the command's own, positional ones first.
  List<ArgSpec> ownArguments() {
    return Stream.<ArgSpec>concat(spec().positionalParameters().stream(), spec().options().stream())
        .filter(arg -> !isShared(arg, ProgramOptions.class) && !isShared(arg, EditOptions.class))
        .toList();
  }

  private boolean isShared(ArgSpec arg, Class<?> holder) {
    return spec().mixins().values().stream()
        .anyMatch(mixin -> holder.isInstance(mixin.userObject()) && mixin.args().contains(arg));
  }

  /// What was parsed, without the shared options.
  String commandLine() {
    var words = new ArrayList<>(List.of(verb.split(" ")));
    for (ArgSpec arg : ownArguments()) {
      if (picocli.getParseResult().matchedArgs().contains(arg) && arg.arity().max() == 0) {
        words.add(nameOf(arg));
        continue;
      }
      for (String value : arg.originalStringValues()) {
        words.addAll(arg.isOption() ? List.of(nameOf(arg), value) : List.of(value));
      }
    }
    return Words.join(words);
  }

  /// Those that every edit gets, or that an action has mixed in.
  Optional<EditOptions> editOptions() {
    return spec().mixins().values().stream()
        .map(CommandSpec::userObject)
        .filter(EditOptions.class::isInstance)
        .map(EditOptions.class::cast)
        .findFirst();
  }

  ProgramOptions programOptions() {
    return programOptions;
  }

  String verb() {
    return verb;
  }

  CommandHandler command() {
    return command;
  }

  String description() {
    return String.join(" ", spec().usageMessage().description());
  }

  CommandSpec spec() {
    return picocli.getCommandSpec();
  }
}
