package dev.azar.limbo;

import dev.azar.coliseum.FightGame;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Words;
import dev.azar.kernel.World;
import dev.azar.kernel.WorldControls;
import java.util.List;
import java.util.Optional;

/** Limbo for the general tools: the laws, replays and the command line. */
public final class LimboWorld implements World<LimboSetup, Limbo, LimboCommand, LimboEvent> {
  private final LimboPack pack;
  private final FightGame fight;
  private final LimboRules rules;
  private final CommandSampler sampler;

  /** The world under this pack. */
  public LimboWorld(LimboPack pack) {
    this.pack = pack;
    this.fight = new FightGame(pack.coliseum());
    this.rules = new LimboRules(pack, fight, fight.rules().bestiary());
    this.sampler = new CommandSampler(pack, fight, rules.decisions());
  }

  @Override
  public LimboRules machine() {
    return rules;
  }

  @Override
  public Limbo start(LimboSetup setup, Rng seed) {
    return Limbo.empty(seed);
  }

  @Override
  public LimboCommand tick() {
    return new LimboCommand.Tick();
  }

  @Override
  public Timed<LimboCommand> sample(Limbo state, long nowMillis, Rng rng) {
    return sampler.next(state, nowMillis, rng.draws());
  }

  @Override
  public String tell(LimboEvent event) {
    return "To " + event.to().orElse("everyone") + ": " + LimboText.tell(event.news());
  }

  /** For a log of all the news. A {@link LimboNarrator} tells one player theirs. */
  @Override
  public String tell(LimboEvent event, Words words) {
    return words.say(
        event.to().isPresent() ? "limbo.to" : "limbo.to.everyone",
        "name",
        event.to().orElse(""),
        "news",
        LimboNarrator.in(words).tell(event.news()));
  }

  @Override
  public Optional<WorldControls<Limbo, LimboCommand>> byHand(Words words) {
    return Optional.of(new LimboControls(pack, rules, new LimboScreen(fight, words), words));
  }

  @Override
  public List<String> narrate(Limbo before, List<LimboEvent> events, Limbo after, Words words) {
    return new LimboScreen(fight, words).narrate(before, events, after);
  }
}
