package dev.azar.limbo;

import java.util.Optional;
import java.util.OptionalInt;

/** What a host tells Limbo. Accounts are the host's own ids, which it has authenticated. */
public sealed interface LimboCommand {
  /** Only lets time pass. */
  record Tick() implements LimboCommand {}

  /** The server has restarted: fights in progress are dropped. See {@link LimboRules#restart}. */
  record Restart() implements LimboCommand {}

  /** The account's connection has closed: it leaves the queue, or surrenders its fight. */
  record Disconnect(String account) implements LimboCommand {}

  /** What a player asks for. Each that is accepted is a sign of life. */
  sealed interface ByPlayer extends LimboCommand {
    /** Who asks. */
    String account();
  }

  /** Opens a session, or renews one with its run and its buckets. */
  record SignIn(String account, CleanText name) implements ByPlayer {}

  /** Takes a token. It is a step of its own, so that a request which is then refused counts too. */
  record Spend(String account, RateLimit limit) implements ByPlayer {}

  /** Begins a run, in circle 1. */
  record BeginRun(String account) implements ByPlayer {}

  /** Draws the run's next node, whose number must rise. It walks away from a soul or a gate. */
  record EnterNode(String account, long run, RunReport report, boolean shovel)
      implements ByPlayer {}

  /** Ends a run in death. */
  record Die(String account, long run, RunReport report, Optional<CleanText> epitaph)
      implements ByPlayer {}

  /** Ends a run and leaves nothing. */
  record Abandon(String account, long run) implements ByPlayer {}

  /** Replaces the epitaph of one's own dead run, once. */
  record Rewrite(String account, long run, CleanText epitaph) implements ByPlayer {}

  /** Thanks an Echo, named as in {@link LimboNews.EchoHeard}. Its circle spares a search of all. */
  record Thank(String account, long echo, int circle) implements ByPlayer {}

  /** Adopts the soul or orphan at this node; a full party names the place, from 0, to give up. */
  record Adopt(String account, int node, OptionalInt release) implements ByPlayer {}

  /** Lays the soul at this node to rest, for a reward. */
  record LayToRest(String account, int node) implements ByPlayer {}

  /** Leaves the soul or orphan at this node to wander. */
  record LeaveSoul(String account, int node) implements ByPlayer {}

  /** Joins the queue, from the gate of the Coliseum. */
  record JoinQueue(String account) implements ByPlayer {}

  /** Goes back to the gate. */
  record LeaveQueue(String account) implements ByPlayer {}

  /** Fights the spectre on offer. */
  record AcceptSpectre(String account) implements ByPlayer {}

  /** Answers the {@link LimboNews.Prompted} with this bout and number, with an action's id. */
  record Act(String account, long bout, int number, String action) implements ByPlayer {}
}
