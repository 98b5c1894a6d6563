package dev.azar.story;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.azar.duel.Catalog;
import dev.azar.kernel.Faults;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Names;
import dev.azar.kernel.Step;
import dev.azar.script.Beat;
import dev.azar.script.Choice;
import dev.azar.script.Comparison;
import dev.azar.script.Condition;
import dev.azar.script.Effect;
import dev.azar.script.Host;
import dev.azar.script.Interpreter;
import dev.azar.script.Memory;
import dev.azar.script.Position;
import dev.azar.script.Script;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What every load checks in a storyline: its links, rivals, terrains, effects and flags. */
final class StorylineCheck {
  private final Storyline story;
  private final Catalog catalog;
  private final Faults faults = new Faults();
  private final ImmutableSet<String> flags;

  StorylineCheck(Storyline story, Catalog catalog) {
    this.story = story;
    this.catalog = catalog;
    this.flags =
        story.scenes().stream()
            .flatMap(scene -> scene.plain().allEffects().stream())
            .filter(Effect::changesFlag)
            .map(effect -> effect.words().get(0))
            .collect(toImmutableSet());
  }

  /** The script; throws with every fault at once. */
  Script link() {
    for (int i = 0; i < story.scenes().size(); i++) {
      check(story.scenes().get(i), "story.scenes[" + i + "]");
    }
    checkStages();
    checkRemarks();
    Optional<Script> script = linked();
    if (faults.isEmpty()) {
      Step<Position<Boolean>, Beat> opening =
          new Interpreter<Boolean>(script.orElseThrow(), Host.none()).start(Memory.EMPTY, true);
      faults.check(
          opening instanceof Step.Accepted,
          "story.start",
          "its jumps go round for ever. Add a way out.");
    }
    faults.throwIfAny();
    return script.orElseThrow();
  }

  private Optional<Script> linked() {
    try {
      return Optional.of(
          Script.link("story", story.start(), Lists.transform(story.scenes(), StoryScene::plain)));
    } catch (InvalidValueException broken) {
      broken
          .faults()
          .forEach(fault -> faults.add("story." + asWritten(fault.path()), fault.message()));
      return Optional.empty();
    }
  }

  /** A duel's results follow the scene's own choices, but they were written under {@code duel}. */
  private String asWritten(String path) {
    Matcher choice = Pattern.compile("scenes\\[(\\d+)]\\.choices\\[(\\d+)].*").matcher(path);
    if (!choice.matches()) {
      return path;
    }
    int own = story.scenes().get(Integer.parseInt(choice.group(1))).choices().size();
    int result = Integer.parseInt(choice.group(2)) - own;
    return result < 0
        ? path
        : "scenes[" + choice.group(1) + "].duel." + (result == 0 ? DuelMark.WON : DuelMark.LOST);
  }

  private void check(StoryScene scene, String path) {
    scene.duel().ifPresent(mark -> checkDuel(mark, path + ".duel"));
    faults.check(
        !scene.allowsSaving() || scene.duel().isPresent() || !scene.choices().isEmpty(),
        path,
        "nobody can stop here to save or to shop. Add a choice.");
    for (int i = 0; i < scene.lines().size(); i++) {
      checkText(scene.lines().get(i), path + ".lines[" + i + "]");
    }
    scene.effects().forEach(effect -> checkEffect(effect, path + ".effects"));
    scene.next().forEach(jump -> checkCondition(jump.when(), path + ".next"));
    for (int i = 0; i < scene.choices().size(); i++) {
      Choice choice = scene.choices().get(i);
      String own = path + ".choices[" + i + "]";
      checkText(choice.text(), own + ".text");
      checkCondition(choice.when(), own + ".when");
      choice.effects().forEach(effect -> checkEffect(effect, own + ".effects"));
    }
  }

  private void checkStages() {
    List<String> scenes = Lists.transform(story.scenes(), StoryScene::id);
    for (int i = 0; i < story.stages().size(); i++) {
      Storyline.Stage stage = story.stages().get(i);
      String path = "story.stages[" + i + "]";
      if (!scenes.contains(stage.from())) {
        faults.add(
            path + ".from",
            "there is no scene \""
                + stage.from()
                + "\"."
                + Names.didYouMean(stage.from(), scenes)
                + " A story with no stages needs \"stages: []\" if the pack that it extends has some.");
      }
      checkText(stage.name(), path + ".name");
      checkCondition(stage.when(), path + ".when");
    }
  }

  private void checkRemarks() {
    Set<Integer> seen = new TreeSet<>();
    for (int i = 0; i < story.remarks().size(); i++) {
      Storyline.Remarks remarks = story.remarks().get(i);
      String path = "story.remarks[" + i + "]";
      checkRival(remarks.rival(), path + ".rival");
      faults.check(
          seen.add(remarks.rival()),
          path + ".rival",
          "rival %s has remarks already. Put them in one entry.",
          remarks.rival());
      remarks.greeting().ifPresent(line -> checkText(line, path + ".greeting"));
      remarks.victory().ifPresent(line -> checkText(line, path + ".victory"));
      remarks.defeat().ifPresent(line -> checkText(line, path + ".defeat"));
    }
  }

  private void checkDuel(DuelMark mark, String path) {
    checkRival(mark.rival(), path + ".rival");
    try {
      catalog.terrain(mark.terrain());
    } catch (IllegalArgumentException unknown) {
      faults.add(path + ".terrain", Strings.nullToEmpty(unknown.getMessage()));
    }
  }

  private void checkText(String text, String path) {
    Matcher id = Campaign.PLACEHOLDER.matcher(text);
    while (id.find()) {
      checkRival(Integer.parseInt(id.group(1)), path);
    }
  }

  private void checkEffect(Effect effect, String path) {
    boolean unlocks =
        effect.verb().equals(Campaign.UNLOCK)
            && effect.words().size() == 1
            && effect.words().get(0).matches("[1-9][0-9]{0,8}");
    faults.check(
        unlocks || effect.changesFlag(),
        path,
        "the story has no effect \"%s\". Use set, add, clear, or unlock with a rival's number.",
        effect);
    if (unlocks) {
      checkRival(Campaign.unlockedBy(effect), path);
    }
  }

  private void checkCondition(Condition condition, String path) {
    for (Comparison part : condition.comparisons()) {
      if (!flags.contains(part.name())) {
        faults.add(
            path,
            "no effect sets the flag \""
                + part.name()
                + "\"."
                + Names.didYouMean(part.name(), flags));
      }
    }
  }

  private void checkRival(int rival, String path) {
    faults.check(
        catalog.findRival(rival).isPresent(),
        path,
        "the pack has no rival %s. Add it, or change the story.",
        rival);
  }
}
