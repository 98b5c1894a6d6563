// The reader's language. The server sends Azar's catalogue, with the page's own azar/texts/page.csv.
import { words as wordsOf } from "./azar/words.js";

const CHOICE = "azar.language";
const wanted = localStorage.getItem(CHOICE) ?? navigator.language;
const catalogue = await fetch(`/texts?lang=${encodeURIComponent(wanted)}`);

export const words = wordsOf(await catalogue.json());
document.documentElement.lang = words.language;

/** The language that is not being shown, under its own name. */
export const other =
  words.language === "es" ? { tag: "en", name: "English" } : { tag: "es", name: "Español" };

/** Unsent moves are kept in the browser, so a reload loses nothing, even in mid-duel. */
export function switchLanguage() {
  localStorage.setItem(CHOICE, other.tag);
  location.reload();
}

/**
 * One of the page's own sentences.
 * @param {string} key without its `page.`
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  return words.say(`page.${key}`, values);
}
