package com.example.referee;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.Pack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.duel.DuelPack;
import dev.azar.kernel.Rng;
import dev.azar.story.CardCollection;
import dev.azar.story.Encounter;
import dev.azar.story.Ranking;
import dev.azar.story.Referee;
import dev.azar.story.Submission;
import dev.azar.story.Ticket;
import dev.azar.story.Verdict;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import java.time.Duration;
import java.time.InstantSource;
import java.util.UUID;

/** Single duels with no story, and all of their calls to Azar. One instance serves every thread. */
final class Duels {
  static final Pack<DuelPack> PACK = Packs.load(new DuelPackType(), PackChoice.DEFAULT);
  static final Duration TICKET_LIFE = Duration.ofHours(1);
  private static final int PAGE_SIZE = 20;

  record SignUp(String name) {
    SignUp {
      checkArgument(!name.isBlank() && name.length() <= 40, "a name has 1 to 40 characters.");
    }
  }

  record Challenge(int rival) {}

  private final Catalog catalog = PACK.content().catalog();
  private final Store store;
  private final InstantSource clock;
  private final byte[] secret;
  private final Referee referee;

  Duels(Store store, InstantSource clock) {
    this.store = store;
    this.clock = clock;
    this.secret = store.secret();
    this.referee = new Referee(PACK.content(), PACK.ref().hash(), secret);
  }

  Account signUp(SignUp request) {
    UUID id = UUID.randomUUID();
    var deck = new Decks(catalog).starter(Rng.fromSecret(secret, "starter:" + id));
    Account account = new Account(id, request.name(), CardCollection.of(deck), 1);
    store.save(account);
    return account;
  }

  Account account(UUID id) {
    return store.account(id).orElseThrow(() -> new NotFoundResponse("There is no such account."));
  }

  /** An account that has an open ticket gets that one again, so it cannot shop for a deal. */
  Ticket ticket(UUID id, Challenge challenge) {
    Account account = account(id);
    int rival = challenge.rival();
    if (catalog.findRival(rival).isEmpty()) {
      throw new NotFoundResponse("There is no rival " + rival + ".");
    }
    if (rival > account.reached()) {
      throw new ForbiddenResponse("Beat rival " + account.reached() + " first.");
    }
    long now = clock.millis();
    store.forfeitExpired(now);
    return store.keepUnlessOneIsOpen(
        referee.open(
            UUID.randomUUID().toString(),
            id,
            Encounter.free(rival),
            account.cards().deck(),
            now + TICKET_LIFE.toMillis()));
  }

  /** The replay holds no lock, so several copies may pass it. The store lets one of them settle. */
  Verdict submit(Submission submission) {
    long now = clock.millis();
    Verdict verdict = referee.judge(submission, now, store::isSettled);
    Ticket ticket = submission.ticket();
    return verdict
        .record(ticket, now)
        .map(
            duel ->
                store.settle(ticket, duel, verdict.reward()) ? verdict : Verdict.ALREADY_SETTLED)
        .orElse(verdict);
  }

  Ranking.Page ranking(int page) {
    long now = clock.millis();
    store.forfeitExpired(now);
    return Ranking.of(store.duels(), catalog.rivals().size(), now, id -> account(id).name())
        .page(page, PAGE_SIZE);
  }
}
