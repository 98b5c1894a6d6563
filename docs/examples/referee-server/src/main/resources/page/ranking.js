/** @import { RankingPage, RankingRivalCount, RankingStanding, RankingStreak, Rules } from "./azar/azar.js" */
import { button, el } from "./dom.js";
import { say, words } from "./text.js";

/**
 * @typedef {object} Views
 * @property {RankingPage} page
 * @property {RankingStanding[]} week
 * @property {RankingStreak[]} streaks
 * @property {RankingRivalCount[]} mostBeaten
 * @property {RankingRivalCount[]} mostFeared
 */

/**
 * @param {Rules} rules
 * @param {Views} views
 * @param {(page: number) => void} open
 */
export function rankingScreen(rules, { page, week, streaks, mostBeaten, mostFeared }, open) {
  const { number, pages } = page;

  /**
   * @param {string} title
   * @param {RankingRivalCount[]} counts
   */
  function rivals(title, counts) {
    const rows = counts.map(({ rival, duels }, i) => [
      i + 1,
      words.text(rules.rival(rival).name),
      duels,
    ]);
    return table(title, ["ranking.duels"], rows);
  }

  return [
    standings("ranking.all", page.standings),
    pages > 1 &&
      el(
        "div",
        { className: "row" },
        button("previous", "", number > 1 && (() => open(number - 1)), say("ranking.previous")),
        el("span", { className: "quiet" }, say("ranking.page", { number, pages })),
        button("next", "", number < pages && (() => open(number + 1)), say("ranking.next")),
      ),
    el(
      "div",
      { className: "columns" },
      standings("ranking.week", week),
      table(
        "ranking.streaks",
        ["ranking.wins"],
        streaks.map(({ name, wins }, i) => [i + 1, name, wins]),
      ),
      rivals("ranking.mostBeaten", mostBeaten),
      rivals("ranking.mostFeared", mostFeared),
    ),
  ];
}

/**
 * @param {string} title
 * @param {readonly RankingStanding[]} lines
 */
function standings(title, lines) {
  return table(
    title,
    ["ranking.rivals", "ranking.wins", "ranking.starchips", "ranking.losses"],
    lines.map((line) => [
      line.place,
      line.name,
      line.rivalsBeaten,
      line.wins,
      line.starchipsEarned,
      line.losses,
    ]),
  );
}

/**
 * @param {string} title
 * @param {string[]} figures the columns after the place and the name
 * @param {(string | number)[][]} rows
 */
function table(title, figures, rows) {
  /** @type {string[]} */
  const columns = ["ranking.place", "ranking.name", ...figures];
  const head = el("tr", {}, ...columns.map((key) => el("th", {}, say(key))));
  const body = rows.map((row) => el("tr", {}, ...row.map((cell) => el("td", {}, String(cell)))));
  return el(
    "section",
    {},
    el("h2", {}, say(title)),
    rows.length === 0
      ? el("p", { className: "quiet" }, say("ranking.empty"))
      : el("table", {}, el("thead", {}, head), el("tbody", {}, ...body)),
  );
}
