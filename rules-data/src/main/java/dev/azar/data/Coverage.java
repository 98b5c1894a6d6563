package dev.azar.data;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.reflect.TypeToken;
import dev.azar.kernel.Game;
import dev.azar.kernel.Laws;
import dev.azar.kernel.Names;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;

/**
 * How often the laws were held to each kind of action and event. A kind is a member of a sealed
 * family or a constant of an enum; any other type is one kind. The laws say nothing about a kind
 * that was never reached. Threads may share it.
 *
 * <pre>{@code
 * Coverage coverage = Coverage.of(game);
 * Laws.of(game, Json.codec()).watchedBy(coverage).checkRandomMatch(setup, seed, 200);
 * List<String> missed = coverage.unreachedEvents();
 * }</pre>
 */
public final class Coverage implements Laws.Watcher {
  private static final int ACTION = 2;
  private static final int EVENT = 3;

  private final Kinds actions;
  private final Kinds events;

  private Coverage(Kinds actions, Kinds events) {
    this.actions = actions;
    this.events = events;
  }

  /** The kinds that a game's class names, all at zero. */
  public static Coverage of(Game<?, ?, ?, ?, ?> game) {
    return new Coverage(Kinds.of(game, ACTION), Kinds.of(game, EVENT));
  }

  @Override
  public void checked(Object action, List<?> stepEvents) {
    actions.add(action);
    stepEvents.forEach(events::add);
  }

  /** The count of each kind of action, by its stored name. */
  public ImmutableMap<String, Long> actions() {
    return actions.sums();
  }

  /** The count of each kind of event, by its stored name. */
  public ImmutableMap<String, Long> events() {
    return events.sums();
  }

  /** The kinds of action whose count is zero. */
  public ImmutableList<String> unreachedActions() {
    return actions.unreached();
  }

  /** The kinds of event whose count is zero. */
  public ImmutableList<String> unreachedEvents() {
    return events.unreached();
  }

  /** A line for the actions and a line for the events, which name the kinds never reached. */
  public String summary() {
    return actions.line("action") + "\n" + events.line("event");
  }

  private record Kinds(Class<?> type, ImmutableMap<String, LongAdder> counts) {
    static Kinds of(Game<?, ?, ?, ?, ?> game, int parameter) {
      Class<?> type =
          TypeToken.of(game.getClass())
              .resolveType(Game.class.getTypeParameters()[parameter])
              .getRawType();
      return new Kinds(type, Maps.toMap(names(type), name -> new LongAdder()));
    }

    private static Collection<String> names(Class<?> type) {
      if (type.isEnum()) {
        return Arrays.stream(type.getEnumConstants())
            .map(each -> Names.of((Enum<?>) each))
            .toList();
      }
      return Families.isFamily(type) ? Families.members(type).keySet() : List.of(Names.of(type));
    }

    void add(Object value) {
      if (type.isEnum()) {
        requireNonNull(counts.get(Names.of((Enum<?>) value))).increment();
      } else if (Families.isFamily(type)) {
        Class<?> member = value.getClass();
        // A member that is not final, such as an enum with bodies, counts for its subclasses.
        while (member != null && !counts.containsKey(Names.of(member))) {
          member = member.getSuperclass();
        }
        if (member != null) {
          requireNonNull(counts.get(Names.of(member))).increment();
        }
      } else {
        counts.values().asList().get(0).increment();
      }
    }

    ImmutableMap<String, Long> sums() {
      return ImmutableMap.copyOf(Maps.transformValues(counts, LongAdder::sum));
    }

    ImmutableList<String> unreached() {
      return ImmutableList.copyOf(Maps.filterValues(sums(), sum -> sum == 0).keySet());
    }

    String line(String what) {
      List<String> missed = unreached();
      return "Kinds of "
          + what
          + " reached: "
          + (counts.size() - missed.size())
          + " of "
          + counts.size()
          + "."
          + (missed.isEmpty() ? "" : " Never: " + String.join(", ", missed) + ".");
    }
  }
}
