package dev.azar.data.coliseum;

import dev.azar.coliseum.Bestiary;
import dev.azar.coliseum.ColiseumPack;
import dev.azar.coliseum.FightGame;
import dev.azar.coliseum.FightRules;
import dev.azar.coliseum.FightSetup;
import dev.azar.data.GamePlugin;
import dev.azar.data.Help;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Rng;

/** Registers the creature fight as the game {@code coliseum}. */
public final class FightPlugin
    implements GamePlugin<ColiseumPack, FightPlugin.Choices, FightSetup> {
  /** The options. */
  public record Choices(
      @Help(value = "The levels of the two teams, before they are rescaled.", label = "A,B")
          @Default("20,20")
          LevelPair levels,
      @Help(value = "Creatures in each team.", label = "N") @Default("3") int creatures) {
    /** Checks the options. */
    public Choices {
      new Faults().range("creatures", creatures, 1, 6).throwIfAny();
    }
  }

  /** The registration. */
  public FightPlugin() {}

  @Override
  public String name() {
    return "coliseum";
  }

  @Override
  public String summary() {
    return "Two teams of creatures, with choices made at once and in secret.";
  }

  @Override
  public PackType<ColiseumPack> packType() {
    return new ColiseumPackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public FightGame game(ColiseumPack pack) {
    return new FightGame(pack);
  }

  @Override
  public FightSetup setup(ColiseumPack pack, Choices options, Rng rng) {
    options.levels().check(pack);
    Bestiary bestiary = new FightRules(pack).bestiary();
    FightSetup drawn = options.levels().draw(bestiary, options.creatures(), rng);
    return FightSetup.rescaled(drawn.first(), drawn.second(), bestiary);
  }
}
