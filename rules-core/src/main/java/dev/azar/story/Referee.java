package dev.azar.story;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Strings.lenientFormat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.hash.HashCode;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.azar.duel.Catalog;
import dev.azar.duel.DropTable;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.DuelPack;
import dev.azar.duel.Rank;
import dev.azar.duel.Victory;
import dev.azar.kernel.Fingerprint;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Lets a client play duels alone, yet pays only for real wins. It keeps nothing: the host stores
 * which tickets are settled. Immutable and safe to share.
 *
 * <pre>{@code
 * Referee referee = new Referee(pack.content().duel(), pack.ref().hash(), secret);
 * Ticket ticket = referee.open("duel-81", account, Encounter.free(17), deck, now + HOUR);
 * Verdict verdict = referee.judge(submission, now, settledIds::contains);
 * }</pre>
 */
public final class Referee {
  /** The most actions in a submission. A longer log is refused before it is replayed. */
  public static final int MOST_ACTIONS = 4_000;

  private static final int LONGEST_TEXT = 100;
  private static final int SHORTEST_SECRET = 16;
  private static final int BEST_GRADE = 4;

  private final Catalog catalog;
  private final SoloDuel solo;
  private final Versions versions;
  private final byte[] secret;
  private final HashFunction signer;

  /**
   * A referee of duels under one pack.
   *
   * @param packHash the hash that clients' packs must have
   * @param secret 16 bytes or more, random, and known to the server alone
   */
  public Referee(DuelPack pack, String packHash, byte[] secret) {
    checkArgument(
        secret.length >= SHORTEST_SECRET,
        "the secret needs %s bytes or more, but has %s",
        SHORTEST_SECRET,
        secret.length);
    this.catalog = pack.catalog();
    this.solo = new SoloDuel(pack);
    this.versions = solo.versions(packHash);
    this.secret = secret.clone();
    this.signer = Hashing.hmacSha256(this.secret);
  }

  /**
   * Opens a duel. The id decides the deal and the drops, so the server must choose it, and never
   * twice. Whether the account owns the deck and has reached the rival is for the host to check. An
   * unknown rival or terrain, or a deck that breaks the rules, is an {@link
   * IllegalArgumentException}.
   */
  public Ticket open(
      String id, UUID account, Encounter encounter, List<Integer> deck, long expiresAtMillis) {
    Rng seed = Rng.fromSecret(secret, "deal:" + id);
    solo.deal(encounter, deck, seed);
    Ticket.Terms terms =
        new Ticket.Terms(
            id, account, encounter, ImmutableList.copyOf(deck), seed, versions, expiresAtMillis);
    return new Ticket(terms, sign(terms));
  }

  /**
   * Replays a submission, computing the rival's moves itself. No submission makes it throw. If the
   * verdict is accepted, mark the ticket as settled and pay in one transaction.
   *
   * @param settled whether the ticket with this id is settled; asked only of a genuine ticket
   */
  public Verdict judge(Submission submission, long nowMillis, Predicate<String> settled) {
    return checkForm(submission)
        .or(() -> checkTicket(submission.ticket(), nowMillis, settled))
        .orElseGet(() -> replay(submission));
  }

  /** The card that each table holds for a ticket. Keep it from the client until it is paid. */
  public ImmutableMap<DropTable, Integer> drops(Ticket ticket) {
    return Maps.toMap(Arrays.asList(DropTable.values()), table -> drop(ticket.terms(), table));
  }

  private Optional<Verdict> checkForm(Submission submission) {
    if (isOversized(submission.actions()) || isOversized(submission.fingerprints())) {
      return refuse(
          Verdict.Kind.OVERSIZED,
          lenientFormat(
              "A log holds at most %s actions, of %s characters each.",
              MOST_ACTIONS, LONGEST_TEXT));
    }
    if (submission.rank() < 0 || submission.rank() > BEST_GRADE) {
      return refuse(
          Verdict.Kind.MALFORMED, "A rank is from 0 (D) to 4 (S), not " + submission.rank() + ".");
    }
    if (submission.actions().size() != submission.fingerprints().size()) {
      return refuse(Verdict.Kind.MALFORMED, "Each action needs one fingerprint.");
    }
    return Optional.empty();
  }

  private Optional<Verdict> checkTicket(Ticket ticket, long nowMillis, Predicate<String> settled) {
    if (!isSignature(ticket.signature(), sign(ticket.terms()))) {
      return refuse(Verdict.Kind.FORGED_TICKET, "This server did not sign that ticket.");
    }
    if (settled.test(ticket.id())) {
      return Optional.of(Verdict.ALREADY_SETTLED);
    }
    if (nowMillis >= ticket.terms().expiresAtMillis()) {
      return refuse(Verdict.Kind.EXPIRED_TICKET, "That ticket has expired.");
    }
    if (!ticket.terms().versions().playsLike(versions)) {
      return refuse(
          Verdict.Kind.OTHER_VERSION,
          lenientFormat(
              "That ticket is for %s, and this server plays %s.",
              ticket.terms().versions(), versions));
    }
    return Optional.empty();
  }

  private Verdict replay(Submission submission) {
    Ticket.Terms terms = submission.ticket().terms();
    Duel duel = solo.deal(terms.encounter(), terms.deck(), terms.seed());
    for (int i = 0; i < submission.actions().size(); i++) {
      Optional<DuelAction> action = solo.read(duel, submission.actions().get(i));
      Step<Duel, DuelEvent> step =
          action.isPresent() ? solo.step(duel, action.get()) : SoloDuel.unknownAction();
      if (step instanceof Step.Refused<Duel, DuelEvent> refused) {
        return Verdict.at(i + 1, Verdict.Kind.ILLEGAL_ACTION, refused.reason());
      }
      duel = step.orThrow().state();
      if (!Fingerprint.of(duel).equals(submission.fingerprints().get(i))) {
        return Verdict.at(
            i + 1, Verdict.Kind.DIVERGENCE, "The fingerprint is not that of the duel.");
      }
    }
    return solo.isOver(duel)
        ? settle(submission, solo.won(duel).map(Victory::rank))
        : Verdict.of(Verdict.Kind.UNFINISHED, "The log ends before the duel does.");
  }

  private Verdict settle(Submission submission, Optional<Rank> earned) {
    String result = earned.map(rank -> "won with rank " + rank.name()).orElse("lost");
    if (submission.won() != earned.isPresent()
        || submission.rank() != earned.map(Rank::grade).orElse(0)) {
      return Verdict.of(
          Verdict.Kind.FALSE_CLAIM, "The claim is false: the duel was " + result + ".");
    }
    return new Verdict(
        Verdict.Kind.ACCEPTED,
        "The duel was " + result + ".",
        OptionalInt.empty(),
        earned.map(
            rank ->
                new Reward(
                    rank.name(),
                    rank.starchips(),
                    drop(submission.ticket().terms(), rank.table()))));
  }

  /** Each table has a key of its own, so that one paid card tells nothing of the others. */
  private int drop(Ticket.Terms terms, DropTable table) {
    Rng luck = Rng.fromSecret(secret, "drop:" + Names.of(table) + ":" + terms.id());
    return catalog.drops(terms.encounter().rival(), table).draw(luck.draws());
  }

  /** The prefix keeps a signature apart from the deals and drops that the same secret keys. */
  private String sign(Ticket.Terms terms) {
    Hasher hasher = signer.newHasher().putString("ticket:", UTF_8);
    Versions played = terms.versions();
    Encounter encounter = terms.encounter();
    Stream.of(
            terms.id(),
            terms.account(),
            encounter.rival(),
            encounter.terrain(),
            encounter.locked(),
            Joiner.on(',').join(terms.deck()),
            terms.seed(),
            played.rules().name(),
            played.rules().version(),
            played.pack(),
            played.rivals(),
            terms.expiresAtMillis())
        .map(Object::toString)
        .forEach(part -> hasher.putInt(part.length()).putUnencodedChars(part));
    return hasher.hash().toString();
  }

  /** {@link HashCode#equals} takes the same time wherever the two differ. */
  private static boolean isSignature(String given, String expected) {
    return given.length() == expected.length()
        && HashCode.fromBytes(given.getBytes(UTF_8))
            .equals(HashCode.fromBytes(expected.getBytes(UTF_8)));
  }

  static boolean isOversized(List<String> texts) {
    return texts.size() > MOST_ACTIONS
        || texts.stream().anyMatch(text -> text.length() > LONGEST_TEXT);
  }

  private static Optional<Verdict> refuse(Verdict.Kind kind, String reason) {
    return Optional.of(Verdict.of(kind, reason));
  }
}
