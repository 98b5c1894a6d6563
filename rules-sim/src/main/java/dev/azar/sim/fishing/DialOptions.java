package dev.azar.sim.fishing;

import dev.azar.data.Help;
import dev.azar.fishing.Difficulty;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Hand;
import dev.azar.fishing.Rarity;
import dev.azar.fishing.Scoring;
import dev.azar.fishing.Tug;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import java.util.Optional;

/** The options of the {@code dial} scenario. */
public record DialOptions(
    @Help(value = "The chance that a press hits, from 0 to 1.", label = "P") Optional<Double> hit,
    @Help(
            value = "Instead of --hit: the timing error, as a standard deviation. Default: 80.",
            label = "MS")
        Optional<Integer> timing,
    @Help(
            value = "The score that lands the fish. Default: the pack's, for its rarity.",
            label = "N")
        Optional<Integer> win,
    @Help(value = "The score below zero that loses it. Default: likewise.", label = "N")
        Optional<Integer> lose,
    @Help(
            value = "A tug of war, or a race of hits against misses. Default: the pack's.",
            label = "tug|race")
        Optional<Scoring> scoring,
    @Help(value = "The rod, from 1.", label = "N") @Default("1") int rod,
    @Help(value = "The fish's rarity.", label = "NAME") @Default("common") Rarity rarity,
    @Help(value = "The fish's size.", label = "N") @Default("1000") int grams) {
  private static final int DEFAULT_TIMING = 80;

  /** Checks what can be checked without a pack. */
  public DialOptions {
    new Faults()
        .check(
            hit.isEmpty() || timing.isEmpty(),
            "hit",
            "--hit and --timing both say how well the player presses. Give one.")
        .range("win", win.orElse(1), 1, 100)
        .range("lose", lose.orElse(1), 1, 100)
        .range("grams", grams, 1, Integer.MAX_VALUE)
        .throwIfAny();
  }

  Hand hand() {
    return OptionFaults.of(
        () ->
            hit.map(Hand::hitting).orElseGet(() -> Hand.withTiming(timing.orElse(DEFAULT_TIMING))));
  }

  Difficulty difficulty(FishingPack pack) {
    Difficulty difficulty =
        OptionFaults.of(() -> new FishingRules(pack).difficulty(rod, rarity, grams));
    Tug tug = difficulty.tug();
    return difficulty.withTug(
        new Tug(
            scoring.orElse(tug.scoring()),
            win.orElse(tug.win()),
            lose.orElse(tug.lose()),
            tug.mostPasses()));
  }
}
