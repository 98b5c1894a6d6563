import type {
  Card,
  CardKind,
  DuelAction,
  DuelEvent,
  DuelLimits,
  DuelSetup,
  DuelView,
  Rival,
  Seat,
  StoryAccount,
  StoryAction,
  StoryAnswer,
  StoryEvent,
  StoryRequest,
  StorySetup,
  StoryView,
  Submission,
  Tabletop,
  Ticket,
  Turn,
} from "./records.js";
import type { Words } from "./words.js";

export type * from "./records.js";

/**
 * Loads a pack: the parsed JSON of `WebPack.text` on a server, or of `default-pack.json`. Like every
 * function here, it throws an `Error` that says what is wrong with a bad argument.
 */
export function load(pack: unknown): Rules;

/** Reads a value as the type of this name, such as `"Ticket"`, and returns its stored form. */
export function checked(type: string, value: unknown): unknown;

/** The duel and the story under one pack. A seed is any text, or a whole number as text. */
export interface Rules {
  /** The pack's hash, which a ticket names. */
  readonly hash: string;
  /**
   * The same rules, with sentences and descriptions in a reader's language. Names, views, events and
   * refusals keep the pack's English, for `words.text` and `words.refusal` to translate.
   */
  withWords(words: Words): Rules;
  /** A card, with its figures or its effect in words. */
  card(id: number): Card & { readonly kind: CardKind; readonly description: string };
  rival(id: number): Rival;
  limits(): DuelLimits;
  starterDeck(seed: string): number[];
  /** A view laid out for drawing: each zone, each card's ATK and DEF, and what a chain would make. */
  tabletop(view: DuelView): Tabletop;
  /** A duel in which the caller moves for both seats. `suggest()` gives a rival's move. */
  duel(setup: DuelSetup, seed: string): LocalMatch<DuelAction, DuelEvent, DuelView>;
  /** A story with no server. Its `saved` events hold the progress to resume from. */
  story(setup: StorySetup, seed: string): LocalMatch<StoryAction, StoryEvent, StoryView>;
  /** A duel that a referee opened. The rival answers inside each step. */
  ticket(ticket: Ticket): TicketMatch;
  /** A story that a server keeps and referees. */
  online(account: StoryAccount): OnlineMatch;
}

/** A match never changes: `play` returns the next one. */
export interface Match<A, E, V> {
  view(): V;
  /** The view as lines for a terminal. */
  draw(): string;
  /** The ids of the legal actions. */
  legal(): string[];
  /** The same actions, each taken apart and explained. */
  options(): Option<A>[];
  /** The id that a bot would play, such as `"greedy"` or `"search:50"`, or else the default bot. */
  suggest(bot?: string): string;
  /** Takes an action by its id. A bad one is refused, and never throws. */
  play(id: string): Step<this, E>;
}

export interface Option<A> {
  readonly id: string;
  readonly action: A;
  /** What it would do; empty if the id says it all. */
  readonly text: string;
}

export type Step<M, E> = Accepted<M, E> | Refused;

export interface Accepted<M, E> {
  readonly accepted: true;
  readonly match: M;
  readonly events: E[];
  /** The events that are worth telling, as sentences. */
  readonly text: string[];
}

export interface Refused {
  readonly accepted: false;
  readonly code: string;
  readonly reason: string;
}

/** Actions are those of the seat that is to act. Views and events are for seat `"0"` unless told. */
export interface LocalMatch<A, E, V> extends Match<A, E, V> {
  turn(): Turn;
  view(seat?: Seat): V;
  draw(seat?: Seat): string;
  play(id: string, viewer?: Seat): Step<this, E>;
  /** The same 16 digits as `Fingerprint.of(state)` on a JVM. */
  fingerprint(): string;
}

export interface TicketMatch extends Match<DuelAction, DuelEvent, DuelView> {
  isOver(): boolean;
  /** The log so far with its honest claim, to send to the referee as JSON. */
  submission(): Submission;
}

export interface OnlineMatch extends Match<StoryAction, StoryEvent, StoryView> {
  /** The account that this was played from. */
  account(): StoryAccount;
  /** The ids played since that account. Playing them again from it resumes, even in mid-duel. */
  actions(): string[];
  /** What to send before play can go on. It is safe to send again until an answer arrives. */
  request(): StoryRequest | undefined;
  /** The story as the server's answer leaves it, whether or not that was a refusal. */
  receive(answer: StoryAnswer): Accepted<this, StoryEvent>;
}
