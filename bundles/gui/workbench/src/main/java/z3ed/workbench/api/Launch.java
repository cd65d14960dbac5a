package z3ed.workbench.api;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/// How a workbench was started.
///
/// @param headless whether it is drawn off screen, with no display
/// @param harness whether the harness was asked for, whatever the preferences say
/// @param port the harness's, if one was given; 0 takes any that is free
/// @param folder the only one whose files a harness's client may name
/// @param directWrites whether those clients may change the ROM with no proposal
/// @param scratch whether the ROM is a test's copy. Then no other is opened, files are written only
///   in its folder, and nothing is rescued
public record Launch(
    @Nullable Path rom,
    boolean headless,
    boolean harness,
    @Nullable Integer port,
    Path folder,
    boolean directWrites,
    boolean scratch) {}
