package dev.azar.web.generator;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.graph.Traverser;
import com.google.common.reflect.TypeToken;
import dev.azar.data.Families;
import dev.azar.data.reader.internal.Shape;
import dev.azar.duel.CardKind;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Tabletop;
import dev.azar.kernel.AsText;
import dev.azar.kernel.Names;
import dev.azar.kernel.Turn;
import dev.azar.story.Ranking;
import dev.azar.story.Story;
import dev.azar.story.StoryAction;
import dev.azar.story.StoryAnswer;
import dev.azar.story.StoryPack;
import dev.azar.story.StoryRequest;
import dev.azar.story.StorySetup;
import dev.azar.story.StoryView;
import dev.azar.story.Verdict;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * The types that cross into JavaScript, described by what Jackson's {@code StoredForm} also reads:
 * record components, {@link Families}, {@link Names} and {@link AsText}.
 */
public final class StoredTypes {
  private static final ImmutableList<Class<?>> ROOTS =
      ImmutableList.of(
          StoryPack.class,
          StorySetup.class,
          Story.class,
          StoryAction.class,
          StoryView.class,
          StoryRequest.class,
          StoryAnswer.class,
          DuelSetup.class,
          CardKind.class,
          Tabletop.class,
          Turn.class,
          Verdict.class,
          Ranking.Page.class,
          Ranking.Streak.class,
          Ranking.RivalCount.class);

  /** How one of Azar's own types is stored. */
  enum Kind {
    TEXT,
    ENUM,
    FAMILY,
    RECORD,
    IMMUTABLES
  }

  private StoredTypes() {}

  /** Every type of Azar's that the module reads or writes. */
  public static ImmutableSet<Class<?>> all() {
    return reachedFrom(ROOTS);
  }

  /** The name of a type in TypeScript and in the codec, such as {@code TicketTerms}. */
  public static String name(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return (outer == null ? "" : name(outer)) + type.getSimpleName();
  }

  /** The types that a fingerprint may meet. A story's state holds a duel's. */
  static ImmutableSet<Class<?>> inStates() {
    return reachedFrom(List.of(Story.class));
  }

  static Kind kind(Class<?> type) {
    if (type.isAnnotationPresent(AsText.class)) {
      return Kind.TEXT;
    } else if (type.isEnum()) {
      return Kind.ENUM;
    } else if (Families.isFamily(type)) {
      return Kind.FAMILY;
    }
    return type.isRecord() ? Kind.RECORD : Kind.IMMUTABLES;
  }

  /** A record's components in their order, or the attributes of an Immutables interface. */
  static ImmutableMap<String, Type> fields(Class<?> type) {
    return type.isRecord()
        ? Arrays.stream(type.getRecordComponents())
            .collect(toImmutableMap(RecordComponent::getName, RecordComponent::getGenericType))
        : Shape.of(type).types();
  }

  /** What a member of a sealed family carries in {@code "@type"}. */
  static Optional<String> tag(Class<?> type) {
    return Arrays.stream(type.getInterfaces()).anyMatch(Families::isFamily)
        ? Optional.of(Names.of(type))
        : Optional.empty();
  }

  static boolean isOptional(Type type) {
    return raw(type) == Optional.class || type == OptionalInt.class || type == OptionalLong.class;
  }

  static boolean isOwn(Class<?> type) {
    return type.getName().startsWith("dev.azar.");
  }

  static Class<?> raw(Type type) {
    return TypeToken.of(type).getRawType();
  }

  static Type argument(Type type, int place) {
    return ((ParameterizedType) type).getActualTypeArguments()[place];
  }

  private static ImmutableSet<Class<?>> reachedFrom(List<Class<?>> roots) {
    return ImmutableSet.copyOf(Traverser.forGraph(StoredTypes::parts).breadthFirst(roots));
  }

  private static List<Class<?>> parts(Class<?> type) {
    return switch (kind(type)) {
      case TEXT, ENUM -> List.of();
      case FAMILY -> Families.members(type).values().asList();
      case RECORD, IMMUTABLES -> fields(type).values().stream().flatMap(StoredTypes::own).toList();
    };
  }

  private static Stream<Class<?>> own(Type type) {
    return type instanceof ParameterizedType generic
        ? Arrays.stream(generic.getActualTypeArguments()).flatMap(StoredTypes::own)
        : Stream.<Class<?>>of(raw(type)).filter(StoredTypes::isOwn);
  }
}
