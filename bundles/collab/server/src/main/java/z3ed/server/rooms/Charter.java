package z3ed.server.rooms;

import java.util.OptionalLong;

/// What a room was made with.
///
/// @param passwordHash empty for an open room
/// @param log the store's, if the room is saved
record Charter(String name, String passwordHash, OptionalLong log) {}
