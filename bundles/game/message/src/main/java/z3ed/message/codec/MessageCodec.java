package z3ed.message.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.message.Message;
import z3ed.message.Ruler;

/// The messages. One that is not edited keeps its bytes, though it may move.
@Service(RomCodec.class)
public final class MessageCodec implements RomCodec<Message> {
  @Override
  public String name() {
    return "messages";
  }

  @Override
  public Class<Message> type() {
    return Message.class;
  }

  @Override
  public String title(Key<Message> key, Names names) {
    return "message " + names.describe("message", key.id(), 3);
  }

  @Override
  public String show(String field, Object value, Names names) {
    return "\"" + value + "\"";
  }

  @Override
  public Decoded<Message> open(RomBytes rom) {
    return new Messages(Banks.walk(rom), Dictionary.of(rom), FontCodec.ruler(rom));
  }

  private static final class Messages implements Decoded<Message> {
    private final Banks banks;
    private final Dictionary dictionary;
    private final Ruler ruler;
    private final @Nullable Message[] decoded;

    Messages(Banks banks, Dictionary dictionary, Ruler ruler) {
      this.banks = banks;
      this.dictionary = dictionary;
      this.ruler = ruler;
      decoded = new Message[banks.count()];
    }

    @Override
    public List<Key<Message>> keys() {
      return Key.upTo(decoded.length, Message::key);
    }

    @Override
    public Message read(Key<Message> key) {
      return read(Numbers.within("the message", key.id(), 0, decoded.length - 1));
    }

    private Message read(int id) {
      Message message = decoded[id];
      if (message == null) {
        try {
          message = new Message(dictionary.expand(banks.message(id)));
        } catch (UserError e) {
          throw e.in("message " + Numbers.hex(id, 3));
        }
        decoded[id] = message;
      }
      return message;
    }

    @Override
    public Ranges claims() {
      for (int id = 0; id < decoded.length; id++) {
        read(id);
      }
      return banks.first().claims().plus(banks.second().claims());
    }

    @Override
    public void checkPlaces() {
      banks.first().checkPlace();
      banks.second().checkPlace();
    }

    /// Keys that go on from the last message add messages.
    @Override
    public void write(SortedMap<Key<Message>, Message> changed, RomWriter out) {
      var stored = new ArrayList<>(stored());
      changed.forEach((key, message) -> {
        int id = Numbers.within("the message", key.id(), 0, stored.size());
        Bytes bytes = dictionary.compress(message.text());
        if (id < stored.size()) {
          stored.set(id, bytes);
        } else if (id < MessageLimits.MOST_MESSAGES) {
          stored.add(bytes);
        } else {
          throw new UserError(
              "the game has room to list only %d messages".formatted(MessageLimits.MOST_MESSAGES));
        }
      });
      banks.store(stored, out);
    }

    private List<Bytes> stored() {
      return Stream.concat(banks.first().messages().stream(), banks.second().messages().stream())
          .toList();
    }

    @Override
    public void remove(SortedSet<Key<Message>> keys, RomWriter out) {
      int left = decoded.length - keys.size();
      if (keys.getFirst().id() != left) {
        throw new UserError(
            "%s cannot be removed, as the messages after it would change their numbers"
                .formatted(keys.getFirst()));
      }
      banks.store(stored().subList(0, left), out);
    }

    @Override
    public List<Finding> check(Key<Message> key, Message message) {
      return MessageLimits.check(key, message.text(), ruler);
    }

    @Override
    public List<Usage> usage() {
      return List.of(banks.first().usage(), banks.second().usage());
    }
  }
}
