import { el } from "./dom.js";
import { call, causeOf, keepSession } from "./server.js";
import { say } from "./text.js";

/**
 * @param {() => Promise<void>} enter
 * @param {(sentence: string) => void} notify
 */
export function loginScreen(enter, notify) {
  const name = el("input", { name: "name", required: true, maxLength: 40 });
  const password = el("input", {
    name: "password",
    type: "password",
    required: true,
    minLength: 8,
  });
  name.autocomplete = "username";
  password.autocomplete = "current-password";
  const signIn = el("button", { className: "main" }, say("login.signIn"));
  const signUp = el("button", {}, say("login.signUp"));

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    signIn.disabled = signUp.disabled = true;
    const path = event.submitter === signUp ? "/players" : "/session";
    const answer = await call("POST", path, { name: name.value, password: password.value });
    signIn.disabled = signUp.disabled = false;
    if (!answer) {
      notify(say("net.unreachable"));
    } else if (answer.status === 201) {
      keepSession(/** @type {{ token: string }} */ (answer.json).token);
      await enter();
    } else {
      const known = { 401: say("login.wrong"), 409: say("login.taken") }[answer.status];
      notify(known ?? causeOf(answer.json));
    }
  }

  return [
    el("p", {}, say("login.about")),
    el(
      "form",
      { className: "login", onsubmit: submit },
      el("label", {}, say("login.name"), name),
      el("label", {}, say("login.password"), password),
      el("div", { className: "row" }, signIn, signUp),
    ),
  ];
}
