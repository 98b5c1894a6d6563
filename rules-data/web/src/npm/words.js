// Fills in the messages that WebTexts parsed on a server, with the browser's own plurals and numbers.
/** @import { Catalogue, Part, Values, Words } from "./words.js" */

const PLACEHOLDER = /\{([\w-]+)\}/g;

/**
 * @param {Catalogue} catalogue
 * @returns {Words}
 */
export function words({ language, sentences, stored, pack }) {
  const numbers = new Intl.NumberFormat(language);
  const plurals = new Intl.PluralRules(language);
  const conjunction = new Intl.ListFormat(language);
  const exact = new Map(Object.entries(pack));
  const lines = readers([...exact].filter(([english]) => english.includes("{")));
  const reasons = readers(Object.entries(stored).map(([key, english]) => [english, key]));

  /** @type {(parts: Part[], values: Values, count?: number) => string} */
  const fill = (parts, values, count) =>
    parts
      .map((part) => {
        if (typeof part === "string") {
          return part;
        }
        const value = part.name === "#" ? count : values[part.name];
        if (!part.forms) {
          return typeof value === "number" ? numbers.format(value) : String(value);
        }
        const { forms, plural } = part;
        const keys = plural ? [`=${value}`, plurals.select(Number(value))] : [String(value)];
        const form = keys.find((key) => Object.hasOwn(forms, key)) ?? "other";
        return fill(forms[form] ?? [], values, plural ? Number(value) : count);
      })
      .join("");

  /** @type {Words["say"]} */
  function say(key, values = {}) {
    const parts = sentences[key];
    if (!parts) {
      throw new Error(`the catalogue has no sentence ${key}`);
    }
    return fill(parts, values);
  }

  /**
   * Finds the template that the English was filled in from, and translates what filled it.
   * @param {ReturnType<typeof readers>} candidates
   * @param {string} english
   */
  function readBack(candidates, english) {
    const reader = candidates.find(({ pattern }) => pattern.test(english));
    const found = reader?.pattern.exec(english)?.slice(1) ?? [];
    const values = found.map((value, i) => {
      const name = reader?.names[i] ?? "";
      const number = String(Number(value)) === value ? Number(value) : undefined;
      return [name, ["name", "typed"].includes(name) ? value : (number ?? exact.get(value) ?? value)];
    });
    return reader && { result: reader.result, values: Object.fromEntries(values) };
  }

  return {
    language,
    say,
    has: (key) => Object.hasOwn(sentences, key),
    list: (items) => conjunction.format(items),
    text(written) {
      const line = exact.has(written) ? undefined : readBack(lines, written);
      const filled = line?.result.replace(PLACEHOLDER, (_, name) => line.values[name]);
      return filled ?? exact.get(written) ?? written;
    },
    refusal(code, reason) {
      const key = code.replace(".", ".refusal.");
      const beneath = reasons.filter(({ result }) => `${result}.`.startsWith(`${key}.`));
      const read = readBack(beneath, reason);
      return read ? say(read.result, read.values) : reason;
    },
  };
}

/**
 * Turns English templates into patterns, those with the most fixed text first.
 * @param {string[][]} pairs each template, and what to give when it fits
 */
function readers(pairs) {
  return pairs
    .map(([english = "", result = ""]) => {
      const pieces = english.split(PLACEHOLDER);
      const fixed = pieces.filter((_, i) => i % 2 === 0);
      const escaped = fixed.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
      const pattern = new RegExp(`^${escaped.join("(.*?)")}$`, "s");
      const names = pieces.filter((_, i) => i % 2 === 1);
      return { pattern, names, result, size: fixed.join("").length };
    })
    .filter(({ size }) => size > 0)
    .sort((one, other) => other.size - one.size);
}
