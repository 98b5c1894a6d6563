package dev.azar.voyage;

import dev.azar.kernel.Rng;
import dev.azar.kernel.Words;
import dev.azar.kernel.World;
import dev.azar.kernel.WorldControls;
import java.util.Optional;

/** The live voyage for the general tools. */
public final class LiveVoyageWorld
    implements World<LiveVoyageSetup, LiveVoyage, LiveVoyageCommand, LiveVoyageEvent> {
  private final LiveVoyageRules rules;
  private final Words ownWords;

  /** The world under this pack. A call that takes no language is answered in these words. */
  public LiveVoyageWorld(LiveVoyagePack pack, Words words) {
    this.ownWords = words;
    this.rules = new LiveVoyageRules(pack);
  }

  @Override
  public LiveVoyageRules machine() {
    return rules;
  }

  @Override
  public LiveVoyage start(LiveVoyageSetup setup, Rng seed) {
    return rules.start(setup, seed);
  }

  @Override
  public LiveVoyageCommand tick() {
    return new LiveVoyageCommand.Tick();
  }

  @Override
  public Timed<LiveVoyageCommand> sample(LiveVoyage state, long nowMillis, Rng rng) {
    return new VoyageSampler(rules, state, rng.draws()).next(nowMillis);
  }

  @Override
  public Optional<WorldControls<LiveVoyage, LiveVoyageCommand>> byHand() {
    return byHand(ownWords);
  }

  @Override
  public Optional<WorldControls<LiveVoyage, LiveVoyageCommand>> byHand(Words words) {
    return Optional.of(new LiveVoyageControls(rules, words));
  }

  @Override
  public String tell(LiveVoyageEvent event) {
    return tell(event, ownWords);
  }

  @Override
  public String tell(LiveVoyageEvent event, Words words) {
    return new LiveVoyageWords(rules, words).tell(event);
  }
}
