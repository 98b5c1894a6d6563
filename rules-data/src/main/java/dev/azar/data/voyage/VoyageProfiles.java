package dev.azar.data.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.data.profile.ProfileFile;
import dev.azar.data.profile.Update;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.profile.Mailbox;
import dev.azar.profile.Profile;
import dev.azar.profile.ProfileRules;
import dev.azar.voyage.LiveVoyage;
import dev.azar.voyage.LiveVoyageCommand;
import dev.azar.voyage.LiveVoyageEvent;
import dev.azar.voyage.LiveVoyageRules;
import dev.azar.voyage.LiveVoyageSetup;
import dev.azar.voyage.LiveVoyageView;
import dev.azar.voyage.VoyageMail;
import java.util.List;
import java.util.Map;

/**
 * Keeps live voyages in leased profiles. The profile holds the whole state and stays on the server.
 * The packets hold only the player's view and its changes. Immutable and safe to share.
 *
 * <pre>{@code
 * var step = profiles.play(profile, fence, command, now).orThrow();
 * row = VoyageProfiles.FILE.text(step.state());
 * step.events().forEach(packet -> send(Cbor.write(packet)));
 * }</pre>
 *
 * <p>Store a step's profile before sending its packets, or a crash would let the player cast again
 * for a fish that they have seen. The refusals are those of {@link ProfileRules} and of the rules.
 */
public final class VoyageProfiles {
  /** Reads and writes the rows. */
  public static final ProfileFile<LiveVoyage> FILE = ProfileFile.of(LiveVoyage.class);

  private final LiveVoyageRules rules;
  private final ProfileRules<LiveVoyage, Update> leases;

  /** Profiles under these rules, with leases of this length. */
  public VoyageProfiles(LiveVoyageRules rules, long leaseMillis) {
    this.rules = rules;
    this.leases =
        new ProfileRules<>(
            leaseMillis, (before, after) -> Update.between(shown(before), shown(after)));
  }

  /**
   * A new player's profile. Make the seed with {@link Rng#fromSecret}, so that nobody can guess it.
   */
  public Profile<LiveVoyage> create(String player, Rng seed) {
    return Profile.of(player, rules.start(new LiveVoyageSetup(player, 1), seed));
  }

  /** Takes the lease unless another server holds it. The packet is a snapshot. */
  public Step<Profile<LiveVoyage>, VoyagePacket> login(
      Profile<LiveVoyage> profile, String server, long nowMillis) {
    Step<Profile<LiveVoyage>, Update> step = leases.login(profile, server, nowMillis);
    return step instanceof Step.Refused<Profile<LiveVoyage>, Update> refused
        ? refused.passedOn()
        : withSnapshot(step.orThrow().state());
  }

  /** Takes the lease whoever holds it. The packet is a snapshot. */
  public Step.Accepted<Profile<LiveVoyage>, VoyagePacket> takeOver(
      Profile<LiveVoyage> profile, String server, long nowMillis) {
    return withSnapshot(leases.takeOver(profile, server, nowMillis));
  }

  /** Applies a command and renews the lease. There is one packet, or none if nothing changed. */
  public Step<Profile<LiveVoyage>, VoyagePacket> play(
      Profile<LiveVoyage> profile, long fence, LiveVoyageCommand command, long nowMillis) {
    Step<LiveVoyage, LiveVoyageEvent> step = rules.step(profile.data(), command, nowMillis);
    if (step instanceof Step.Refused<LiveVoyage, LiveVoyageEvent> refused) {
      // A server that has lost the lease must learn that, whatever else is wrong.
      return leases.write(profile, fence, profile.data(), nowMillis)
              instanceof Step.Refused<Profile<LiveVoyage>, Update> fenced
          ? fenced.passedOn()
          : refused.passedOn();
    }
    return packed(
        leases.write(profile, fence, step.orThrow().state(), nowMillis), step.orThrow().events());
  }

  /**
   * Opens the mail that this profile has not received, as one write. Mail that the rules refuse,
   * such as a gift from a newer pack, stays in the mailbox unopened.
   */
  public Step<Profile<LiveVoyage>, VoyagePacket> receive(
      Profile<LiveVoyage> profile, long fence, Mailbox<VoyageMail> mailbox, long nowMillis) {
    LiveVoyage state = profile.data();
    Mailbox<VoyageMail> opened = Mailbox.empty();
    ImmutableList.Builder<LiveVoyageEvent> events = ImmutableList.builder();
    for (Map.Entry<String, VoyageMail> mail : mailbox.without(profile).gifts().entrySet()) {
      if (rules.step(state, new LiveVoyageCommand.OpenMail(mail.getValue()), nowMillis)
          instanceof Step.Accepted<LiveVoyage, LiveVoyageEvent> step) {
        state = step.state();
        events.addAll(step.events());
        opened = opened.send(mail.getKey(), mail.getValue());
      }
    }
    LiveVoyage after = state;
    return packed(
        leases.receive(profile, fence, opened, (before, mail) -> after, nowMillis), events.build());
  }

  /** Frees the lease. A fight that is under way goes on without the player. */
  public Step<Profile<LiveVoyage>, VoyagePacket> logout(Profile<LiveVoyage> profile, long fence) {
    return packed(leases.logout(profile, fence), List.of());
  }

  /** The whole view, for a client whose copy needs a snapshot. */
  public VoyagePacket snapshot(Profile<LiveVoyage> profile) {
    return new VoyagePacket(Update.snapshot(shown(profile)), ImmutableList.of());
  }

  private Step.Accepted<Profile<LiveVoyage>, VoyagePacket> withSnapshot(
      Profile<LiveVoyage> profile) {
    return new Step.Accepted<>(profile, ImmutableList.of(snapshot(profile)));
  }

  private Profile<LiveVoyageView> shown(Profile<LiveVoyage> row) {
    return new Profile<>(
        row.player(), row.lease(), row.revision(), row.received(), rules.view(row.data()));
  }

  private static Step<Profile<LiveVoyage>, VoyagePacket> packed(
      Step<Profile<LiveVoyage>, Update> step, List<LiveVoyageEvent> events) {
    if (step instanceof Step.Refused<Profile<LiveVoyage>, Update> refused) {
      return refused.passedOn();
    }
    return Step.accepted(
        step.orThrow().state(),
        step.orThrow().events().stream()
            .map(update -> new VoyagePacket(update, ImmutableList.copyOf(events)))
            .toList());
  }
}
