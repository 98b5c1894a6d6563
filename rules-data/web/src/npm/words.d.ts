/** The parsed JSON of `WebTexts.text` on a server. */
export interface Catalogue {
  readonly language: string;
  readonly sentences: Record<string, Part[]>;
  /** The English of the sentences that the rules write, by key. */
  readonly stored: Record<string, string>;
  /** The pack's translations, by their English. */
  readonly pack: Record<string, string>;
}

/** Text, a value, or a choice between forms. The name `#` is the count of the plural around it. */
export type Part =
  | string
  | { readonly name: string; readonly plural?: boolean; readonly forms?: Record<string, Part[]> };

export type Values = Record<string, string | number>;

/** All that a player reads, in one language. Give it to `Rules.withWords`. */
export interface Words {
  readonly language: string;
  say(key: string, values?: Values): string;
  has(key: string): boolean;
  /** Translates a text of the pack, such as a line of a scene in a view. */
  text(written: string): string;
  /** Translates the reason of a refusal, from the module or from the server. */
  refusal(code: string, reason: string): string;
  list(items: string[]): string;
}

export function words(catalogue: Catalogue): Words;
