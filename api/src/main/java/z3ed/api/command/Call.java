package z3ed.api.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.Names;
import z3ed.api.Project;
import z3ed.api.workspace.RomFile;

/// What every command knows of the call that it serves.
@ProviderType
public interface Call {
  /// Tells the user, apart from the result.
  void warn(String text);

  /// Makes the exit code 1 although there is a result, as for a check that found faults.
  void markFailed();

  /// Throws [UserError] if the caller has cancelled. Long work should ask now and then; every write
  /// does.
  void checkCancelled();

  /// The best service of a type. Throws [UserError], naming the plugin, if there is none.
  <S> S service(Class<S> type);

  <S> List<S> services(Class<S> type);

  /// The ROM given with `--rom`, else `$Z3ED_ROM`, else the project's.
  Optional<Path> currentRom();

  /// The ROM's file as it was when first asked for. Throws [UserError] if the call has no ROM.
  RomFile romFile();

  Project project();

  Names names();

  /// Its value for this caller, if it has one.
  Optional<String> setting(Setting setting);

  /// Whether the command runs in a [Sandbox], where it must open no file of its own accord.
  boolean isConfined();
}
