package z3ed.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Edit;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Returns;
import z3ed.api.command.Verb;
import z3ed.api.command.Written;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Scalar;
import z3ed.api.workspace.Outcome;

@Verb("agent describe")
@Command(
    description = "Describe every command for programs and models. The default format is YAML.")
@Returns(Describe.Catalog.class)
public final class Describe implements Action<Record> {
  @Option(
      names = "--resource",
      paramLabel = "NAME",
      description = "Only this resource, such as rom.")
  @Nullable String resource;

  @Option(names = "--output", paramLabel = "FILE", description = "Write the description here.")
  @Nullable OutputFile output;

  record Catalog(String version, List<Resource> resources) {}

  record Resource(String name, List<Declaration> actions) {}

  /// @param kind `query`, `edit` or `action`
  record Declaration(
      String name,
      String command,
      String description,
      String kind,
      List<Argument> arguments,
      List<String> effects,
      List<Field> returns) {}

  record Argument(
      String name, List<String> aliases, String type, boolean required, String description) {}

  record Field(String name, String type) {}

  @Override
  public Record run(Invocation invocation) {
    Shell shell = ((Caller) invocation).shell();
    var resources = new TreeMap<String, Resource>();
    for (String verb : shell.services().verbs()) {
      String name = Help.resourceOf(verb);
      if (resource == null || resource.equalsIgnoreCase(name)) {
        Parser parser = Parser.forPerson(verb, shell, StagedFiles.confined());
        resources
            .computeIfAbsent(name, _ -> new Resource(name, new ArrayList<>()))
            .actions()
            .add(declaration(parser));
      }
    }
    if (resources.isEmpty()) {
      throw UserError.usage("there is no resource '%s'".formatted(resource))
          .hint(
              "there are: "
                  + shell.services().verbs().stream()
                      .map(Help::resourceOf)
                      .distinct()
                      .collect(joining(", ")));
    }
    var catalog = new Catalog(shell.services().version(), List.copyOf(resources.values()));
    if (output == null) {
      return catalog;
    }
    Format format =
        shell.format() == Format.TEXT && output.name().endsWith(".json")
            ? Format.JSON
            : shell.format();
    return Written.file(output, Bytes.utf8(shell.data().render(catalog, format) + "\n"));
  }

  private static Declaration declaration(Parser parser) {
    List<ArgSpec> own = parser.ownArguments();
    var all = new ArrayList<>(own);
    parser
        .editOptions()
        .ifPresent(options -> all.addAll(CommandSpec.forAnnotatedObject(options).options()));
    var effects = new ArrayList<String>();
    String kind =
        switch (parser.command()) {
          case Query<?> _ -> "query";
          case Edit _ -> "edit";
          case Action<?> _ -> "action";
        };
    effects.add(
        parser.editOptions().isPresent()
            ? "changes the ROM, as a step that can be undone"
            : kind.equals("query")
                ? "leaves the ROM as it is"
                : "may use the project and stored data");
    own.stream()
        .filter(arg -> arg.type() == OutputFile.class)
        .forEach(arg -> effects.add("writes the file " + Parser.nameOf(arg)));
    Class<?> result =
        parser.command() instanceof Edit ? Outcome.class : resultType(parser.command().getClass());
    return new Declaration(
        Help.actionOf(parser.verb()),
        parser.verb(),
        parser.description(),
        kind,
        all.stream().map(Describe::argument).toList(),
        effects,
        fields(result));
  }

  static Argument argument(ArgSpec arg) {
    List<String> aliases =
        arg instanceof OptionSpec option ? Stream.of(option.names()).skip(1).toList() : List.of();
    return new Argument(
        Parser.nameOf(arg),
        aliases,
        typeName(arg.type()),
        arg.required(),
        String.join(" ", arg.description()));
  }

  /// The `R` of the command's `Query<R>` or `Action<R>`.
  private static Class<?> resultType(Class<?> command) {
    Returns usual = command.getAnnotation(Returns.class);
    if (usual != null) {
      return usual.value();
    }
    var types = com.fasterxml.jackson.databind.type.TypeFactory.createDefaultInstance();
    Class<?> kind = Query.class.isAssignableFrom(command) ? Query.class : Action.class;
    return types.constructType(command).findSuperType(kind).containedTypeOrUnknown(0).getRawClass();
  }

  private static List<Field> fields(Class<?> result) {
    return Stream.ofNullable(result.getRecordComponents())
        .flatMap(Stream::of)
        .filter(field -> !field.getAccessor().isAnnotationPresent(JsonIgnore.class))
        .map(field -> new Field(Text.snakeCase(field.getName()), typeName(field.getType())))
        .toList();
  }

  static String typeName(Class<?> type) {
    if (type == int.class || type == Integer.class || type == long.class) {
      return "integer";
    } else if (type == boolean.class || type == Boolean.class) {
      return "boolean";
    } else if (Collection.class.isAssignableFrom(type) || type == Grid.class) {
      return "list";
    } else if (type == InputFile.class || type == OutputFile.class || type == Path.class) {
      return "file";
    }
    return (type.isRecord() && !Scalar.class.isAssignableFrom(type))
            || Map.class.isAssignableFrom(type)
        ? "object"
        : "string";
  }
}
