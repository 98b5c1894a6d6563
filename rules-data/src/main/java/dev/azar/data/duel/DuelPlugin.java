package dev.azar.data.duel;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.data.GamePlugin;
import dev.azar.data.Help;
import dev.azar.data.InputFile;
import dev.azar.data.pack.PackType;
import dev.azar.duel.Catalog;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Opponent;
import dev.azar.kernel.Default;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.Optional;

/** Registers the game {@code duel}. */
public final class DuelPlugin implements GamePlugin<DuelPack, DuelPlugin.Choices, DuelSetup> {
  /** The options. */
  public record Choices(
      @Help(value = "The rival, or a list for the seed to draw from. Default: all.", label = "LIST")
          Optional<String> rival,
      @Help(value = "Your deck list. Default: a fresh starter deck.", label = "FILE")
          Optional<InputFile> deck,
      @Help("Seat 1 is a person and no rival; add --seat 0,1 to share the keyboard.")
          @Default("false")
          boolean versus,
      @Help(value = "That person's deck list. Default: a fresh starter deck.", label = "FILE")
          Optional<InputFile> otherDeck,
      @Help(value = "The terrain at the start.", label = "ID|NAME") @Default("none") String terrain,
      @Help("That terrain returns as each turn of seat 1 starts.") @Default("false")
          boolean lockTerrain,
      @Help(value = "Deals as the console does from this 32-bit state.", label = "N")
          Optional<ConsoleSeed> consoleSeed) {
    /** Checks that seat 1 is one or the other. */
    public Choices {
      checkArgument(
          rival.isEmpty() || (!versus && otherDeck.isEmpty()),
          "--rival cannot go with --versus or --other-deck. Keep one.");
    }
  }

  /** The registration. */
  public DuelPlugin() {}

  @Override
  public String name() {
    return "duel";
  }

  @Override
  public String summary() {
    return "A monster-card duel against a rival, or between two people.";
  }

  @Override
  public PackType<DuelPack> packType() {
    return new DuelPackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public DuelGame game(DuelPack pack) {
    return new DuelGame(pack);
  }

  @Override
  public Optional<String> deckOption(Seat seat) {
    return Optional.of(seat.equals(Seat.FIRST) ? "deck" : "other-deck");
  }

  @Override
  public DuelSetup setup(DuelPack pack, Choices options, Rng rng) {
    Catalog catalog = pack.catalog();
    DuelOptions reader = new DuelOptions(catalog);
    Opponent opponent =
        options.versus() || options.otherDeck().isPresent()
            ? new Opponent.Person(reader.deck(options.otherDeck()).apply(rng.fork(1)))
            : new Opponent.Computer(
                rng.fork(2).draws().pick(reader.rivals(options.rival().orElse("all"))).id());
    return new DuelSetup(
        reader.deck(options.deck()).apply(rng.fork(0)),
        opponent,
        reader.terrain(options.terrain()),
        options.lockTerrain(),
        options.consoleSeed().stream().mapToLong(ConsoleSeed::state).findAny());
  }
}
