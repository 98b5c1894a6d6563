package dev.azar.profile;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.math.LongMath;
import dev.azar.kernel.Step;
import java.util.Map;
import java.util.function.BiFunction;
import org.pcollections.PSortedSet;

/**
 * The rules of writing a profile. Each is a function of the row as it is stored now; the host runs
 * it inside a transaction or a compare-and-set. Immutable and safe to share.
 *
 * <pre>{@code
 * profile = profiles.login(profile, "eu-1", now).orThrow().state();
 * long fence = profile.lease().fence();
 * profile = profiles.write(profile, fence, richer, now).orThrow().state();
 * }</pre>
 *
 * <p>A step's events are the changes to tell the player's client of: one, or none if the data
 * stayed as it was. A fence that is not the latest is refused as {@code profile.fenced}.
 *
 * @param <D> the game's own record of a player
 * @param <C> a change; {@code rules-data} makes them as JSON Patch
 */
public final class ProfileRules<D, C> {
  private final long leaseMillis;
  private final BiFunction<Profile<D>, Profile<D>, C> difference;

  /** With leases of this length, and a way to tell the change from one profile to the next. */
  public ProfileRules(long leaseMillis, BiFunction<Profile<D>, Profile<D>, C> difference) {
    checkArgument(leaseMillis > 0, "a lease must last, but is %s ms", leaseMillis);
    this.leaseMillis = leaseMillis;
    this.difference = difference;
  }

  /** Takes the lease; refused as {@code profile.leased} while another server holds it. */
  public Step<Profile<D>, C> login(Profile<D> profile, String server, long nowMillis) {
    return profile.lease().excludes(server, nowMillis)
        ? Step.refused("profile.leased", "You are still logged in on another server.")
        : Step.accepted(takeOver(profile, server, nowMillis), ImmutableList.of());
  }

  /** Takes the lease whoever holds it. From then on, the old holder's writes are refused. */
  public Profile<D> takeOver(Profile<D> profile, String server, long nowMillis) {
    return profile.under(
        new Lease(
            server, profile.lease().fence() + 1, LongMath.saturatedAdd(nowMillis, leaseMillis)));
  }

  /** Replaces the data and renews the lease. Writing the same data only renews it. */
  public Step<Profile<D>, C> write(Profile<D> profile, long fence, D data, long nowMillis) {
    return holds(profile, fence) ? written(profile, profile.received(), data, nowMillis) : fenced();
  }

  /** Opens each gift that the profile has not received, in the order of their ids, as one write. */
  public <G> Step<Profile<D>, C> receive(
      Profile<D> profile,
      long fence,
      Mailbox<G> mailbox,
      BiFunction<D, G, D> open,
      long nowMillis) {
    if (!holds(profile, fence)) {
      return fenced();
    }
    D data = profile.data();
    for (Map.Entry<String, G> gift : mailbox.gifts().entrySet()) {
      if (!profile.received().contains(gift.getKey())) {
        data = open.apply(data, gift.getValue());
      }
    }
    return written(profile, profile.received().plusAll(mailbox.gifts().keySet()), data, nowMillis);
  }

  /** Frees the lease at once. The fence moves on, so a write that is still under way is refused. */
  public Step<Profile<D>, C> logout(Profile<D> profile, long fence) {
    return holds(profile, fence)
        ? Step.accepted(profile.under(new Lease("", fence + 1, 0)), ImmutableList.of())
        : fenced();
  }

  /** Only the fence decides, never a clock: a lease that ran out holds until someone logs in. */
  private boolean holds(Profile<D> profile, long fence) {
    return fence == profile.lease().fence() && profile.lease().untilMillis() > 0;
  }

  private Step<Profile<D>, C> written(
      Profile<D> before, PSortedSet<String> received, D data, long nowMillis) {
    Lease held = before.lease();
    Lease renewed =
        new Lease(
            held.server(),
            held.fence(),
            Math.max(held.untilMillis(), LongMath.saturatedAdd(nowMillis, leaseMillis)));
    boolean changed = !data.equals(before.data());
    Profile<D> after =
        new Profile<>(
            before.player(), renewed, before.revision() + (changed ? 1 : 0), received, data);
    return Step.accepted(
        after, changed ? ImmutableList.of(difference.apply(before, after)) : ImmutableList.<C>of());
  }

  private Step<Profile<D>, C> fenced() {
    return Step.refused("profile.fenced", "This session has ended; log in again.");
  }
}
