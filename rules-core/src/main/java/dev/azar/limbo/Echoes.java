package dev.azar.limbo;

import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.Optional;
import org.pcollections.PSortedSet;

/** Hearing, thanking and rewriting Echoes. */
record Echoes(LimboPack pack, LimboDecisions decisions) {
  static final Rng.Label DRAW = Rng.label("limbo.echo");
  private static final Rng.Label VOICE = Rng.label("limbo.voice");

  void hear(LimboDraft limbo, String account, int circle, Rng node) {
    EchoDraw draw = decisions.echoDraw(account, circle, node.fork(DRAW));
    for (var near : Remains.near(limbo.remains.echoes(), circle, pack.echoReach())) {
      draw.considerRanked(RankedEchoes.of(near).favouritesFirst());
    }
    LimboLines lines = pack.lines();
    limbo.tell(
        account,
        draw.winner()
            .<LimboNews>map(
                echo ->
                    new LimboNews.EchoHeard(
                        echo.id(), echo.name(), echo.circle(), echo.text(), echo.thanks()))
            .orElseGet(
                () ->
                    new LimboNews.VoiceHeard(
                        lines.voiceSignature(),
                        node.fork(VOICE).draws().pick(lines.voices()),
                        lines.voiceNotice())));
  }

  Step<Limbo, LimboEvent> thank(LimboDraft limbo, String account, long id, int circle) {
    Optional<Echo> echo = limbo.remains.echo(id, circle);
    if (echo.isEmpty()) {
      return noSuchEcho();
    }
    PSortedSet<Thanks> thanks = limbo.remains.thanks().plus(new Thanks(id, account));
    boolean thankedBefore = thanks.size() == limbo.remains.thanks().size();
    Step<Echo, LimboEvent> step = decisions.thank(echo.get(), account, thankedBefore);
    if (step instanceof Step.Refused<Echo, LimboEvent> refused) {
      return refused.passedOn();
    }
    Echo thanked = step.orThrow().state();
    limbo.remains = limbo.remains.with(thanked, thanks);
    limbo.tell(account, new LimboNews.Thanked(id, thanked.thanks()));
    return limbo.accepted();
  }

  Step<Limbo, LimboEvent> rewrite(LimboDraft limbo, LimboCommand.Rewrite command) {
    if (!command.epitaph().isPlausible(pack.text().longestKept(), pack.text())) {
      return CleanText.notCleaned();
    }
    Optional<Echo> echo = limbo.remains.echo(command.run());
    if (echo.isEmpty()) {
      return noSuchEcho();
    }
    Step<Echo, LimboEvent> step =
        decisions.rewrite(echo.get(), command.account(), command.epitaph());
    if (step instanceof Step.Refused<Echo, LimboEvent> refused) {
      return refused.passedOn();
    }
    limbo.remains = limbo.remains.with(step.orThrow().state());
    limbo.tell(command.account(), new LimboNews.Rewritten(command.run(), command.epitaph().text()));
    return limbo.accepted();
  }

  private static Step<Limbo, LimboEvent> noSuchEcho() {
    return Step.refused("limbo.no-such-echo", "Nobody left such an Echo.");
  }
}
