package dev.azar.story;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Maps;
import dev.azar.duel.Catalog;
import dev.azar.duel.Rival;
import dev.azar.duel.Terrain;
import dev.azar.kernel.Faults;
import dev.azar.kernel.InvalidValueException;
import dev.azar.script.Beat;
import dev.azar.script.Choice;
import dev.azar.script.Effect;
import dev.azar.script.Host;
import dev.azar.script.Interpreter;
import dev.azar.script.Mermaid;
import dev.azar.script.Script;
import dev.azar.script.ScriptCheck;
import dev.azar.script.Survey;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A storyline compiled against its cards. Immutable and safe to share.
 *
 * <pre>{@code
 * List<Integer> missable = pack.campaign().check().missable();
 * Optional<Encounter> duel = pack.campaign().encounter("sea-altar");
 * }</pre>
 */
public final class Campaign {
  static final String UNLOCK = "unlock";
  static final Pattern PLACEHOLDER = Pattern.compile("\\{([0-9]{1,9})}");

  /**
   * What the check of a sound script found.
   *
   * @param states how many it walked
   * @param missable the rivals that a player can finish the story without unlocking
   * @param unusedScenes the scenes that no player can enter
   */
  public record Report(
      int states, ImmutableList<Integer> missable, ImmutableList<String> unusedScenes) {}

  private final Catalog catalog;
  private final Storyline story;
  private final ImmutableMap<String, ImmutableList<Storyline.Stage>> stagesOver;
  private final Script script;
  private final Interpreter<Boolean> interpreter;
  private final ImmutableMap<String, StoryScene> scenes;
  private final ImmutableSortedSet<Integer> cast;

  Campaign(Storyline story, Catalog catalog) {
    this.catalog = catalog;
    this.script = new StorylineCheck(story, catalog).link();
    this.interpreter = new Interpreter<>(script, Host.none());
    this.scenes = Maps.uniqueIndex(story.scenes(), StoryScene::id);
    this.story = story;
    this.stagesOver = Maps.toMap(scenes.keySet(), this::stagesOver);
    this.cast =
        ImmutableSortedSet.copyOf(
            script.scenes().stream()
                .flatMap(scene -> scene.allEffects().stream())
                .filter(effect -> !effect.changesFlag())
                .map(Campaign::unlockedBy)
                .toList());
  }

  /** The duel that waits at a scene, if one does. A server may use it to fill a ticket. */
  public Optional<Encounter> encounter(String scene) {
    return find(scene)
        .flatMap(StoryScene::duel)
        .map(mark -> new Encounter(mark.rival(), catalog.terrain(mark.terrain()), mark.locked()));
  }

  /**
   * Walks every state, with each duel won and lost, and proves that the ending can always still be
   * reached. If it cannot, an {@link InvalidValueException} gives the path into the dead end.
   */
  public Report check() {
    Survey survey = survey();
    Faults faults = new Faults();
    survey
        .deadEnd()
        .ifPresent(trap -> faults.add("story." + script.pathOf(trap.scene()), trap.toString()));
    faults.throwIfAny();
    return new Report(
        survey.states(),
        cast.stream()
            .filter(rival -> survey.canEndWithout(new Beat.Applied(unlocking(rival))::equals))
            .collect(toImmutableList()),
        survey.neverEntered());
  }

  /** The script as a Mermaid flowchart, with each duel's rival and terrain. */
  public String chart() {
    return Mermaid.of(script, scene -> label(scene(scene.id())));
  }

  /**
   * What a rival says right after an event, if anything, with the names filled in. It is no part of
   * the event, so a client shows it or not as it likes.
   */
  public Optional<String> remark(StoryEvent event) {
    if (event instanceof StoryEvent.DuelBegan began && began.free()) {
      return remark(began.encounter().rival(), Storyline.Remarks::greeting);
    } else if (event instanceof StoryEvent.DuelWon won && won.free()) {
      return remark(won.rival(), Storyline.Remarks::defeat);
    } else if (event instanceof StoryEvent.DuelLost lost) {
      return remark(lost.rival(), Storyline.Remarks::victory);
    }
    return Optional.empty();
  }

  private Optional<String> remark(int rival, Function<Storyline.Remarks, Optional<String>> line) {
    return story.remarks().stream()
        .filter(remarks -> remarks.rival() == rival)
        .findFirst()
        .flatMap(line)
        .map(this::withNames);
  }

  /** The name of the stage that the player is in, or nothing if the pack has none there. */
  String stage(Progress progress) {
    for (Storyline.Stage stage : requireNonNull(stagesOver.get(progress.scene()))) {
      if (stage.when().holds(progress.memory()::flag)) {
        return withNames(stage.name());
      }
    }
    return "";
  }

  /** The stages that begin at or before a scene, from the last in the list to the first. */
  private ImmutableList<Storyline.Stage> stagesOver(String scene) {
    return story.stages().reverse().stream()
        .filter(stage -> sceneIds().indexOf(stage.from()) <= sceneIds().indexOf(scene))
        .collect(toImmutableList());
  }

  static Effect unlocking(int rival) {
    return new Effect(UNLOCK, ImmutableList.of(Integer.toString(rival)));
  }

  static int unlockedBy(Effect effect) {
    return Integer.parseInt(effect.words().get(0));
  }

  /** The rivals open in Free Duel, by id: those unlocked, and those that the story leaves out. */
  ImmutableList<Rival> freeDuelRivals(Progress progress) {
    return catalog.rivals().stream()
        .filter(rival -> progress.against(rival.id()).unlocked() || !cast.contains(rival.id()))
        .collect(toImmutableList());
  }

  /** The choices that are the player's to make, which a duel's results are not. */
  ImmutableList<Choice> offered(Progress progress) {
    return interpreter.offered(progress.position()).stream()
        .filter(choice -> scene(progress.scene()).choices().contains(choice))
        .collect(toImmutableList());
  }

  Optional<StoryScene> find(String id) {
    return Optional.ofNullable(scenes.get(id));
  }

  StoryScene scene(String id) {
    return requireNonNull(scenes.get(id), id);
  }

  ImmutableList<String> sceneIds() {
    return scenes.keySet().asList();
  }

  /** The script needs no facts, so its world is a constant. */
  Interpreter<Boolean> interpreter() {
    return interpreter;
  }

  ImmutableList<String> lines(String scene) {
    return find(scene).stream()
        .flatMap(found -> found.lines().stream())
        .map(this::withNames)
        .collect(toImmutableList());
  }

  String withNames(String text) {
    StringBuilder named = new StringBuilder();
    int copied = 0;
    for (Matcher id = PLACEHOLDER.matcher(text); id.find(); copied = id.end()) {
      named.append(text, copied, id.start());
      named.append(catalog.rival(Integer.parseInt(id.group(1))).name());
    }
    return named.append(text, copied, text.length()).toString();
  }

  private Survey survey() {
    try {
      return ScriptCheck.survey(script, Host.none(), true);
    } catch (InvalidValueException tooLarge) {
      Faults faults = new Faults();
      tooLarge.faults().forEach(fault -> faults.add("story." + fault.path(), fault.message()));
      faults.throwIfAny();
      throw tooLarge;
    }
  }

  private String label(StoryScene scene) {
    return scene.id()
        + (scene.allowsSaving() ? " (save)" : "")
        + encounter(scene.id())
            .map(
                duel ->
                    ": "
                        + catalog.rival(duel.rival()).label()
                        + (duel.terrain() == Terrain.NONE
                            ? ""
                            : ", " + catalog.terrainName(duel.terrain()))
                        + (duel.locked() ? ", locked" : ""))
            .orElse("");
  }
}
