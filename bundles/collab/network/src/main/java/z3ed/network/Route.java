package z3ed.network;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import z3ed.api.command.Invocation;
import z3ed.http.WebSocket;

/// The way to one server, as the caller's settings have it.
///
/// @param secret the password or token that goes there, which no error may repeat
record Route(Place place, WebSocket.Dialer dialer, Duration patience, String secret) {
  static Route of(Invocation caller, String address, String secret) {
    Place place = Place.of(address);
    Duration patience = NetworkSettings.patience(caller);
    return new Route(
        place,
        WebSocket.to(
            caller,
            place.address(),
            place.hasTls() ? NetworkSettings.trusted(caller) : List.of(),
            patience),
        patience,
        secret);
  }

  Connection connect() throws Setback, InterruptedException {
    try {
      return new Connection(this, dialer.dial());
    } catch (IOException e) {
      throw Setback.broken(place, e, secret);
    }
  }

  Setback silent() {
    return Setback.passing(place, "it does not answer");
  }

  @Override
  public String toString() {
    return place.toString();
  }
}
