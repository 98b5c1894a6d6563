// Builds elements. Text only ever becomes a text node, so no name can turn into markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 */
export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/**
 * @param {string} key names the button from one drawing to the next, so that it keeps the focus
 * @param {string} className
 * @param {(() => void) | false} press false disables it
 * @param {Child[]} children
 */
export function button(key, className, press, ...children) {
  const made = el("button", { type: "button", className, disabled: !press }, ...children);
  made.dataset.key = key;
  made.onclick = press || null;
  return made;
}

/**
 * Replaces an element's children. If that removes the focused button, the focus goes to its
 * successor, or else to the first of the screen's main buttons.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function show(parent, children) {
  const focused = document.activeElement;
  const held = focused instanceof HTMLElement && parent.contains(focused);
  parent.replaceChildren(...el("div", {}, ...children).childNodes);
  if (held || (parent.tagName === "MAIN" && focused === document.body)) {
    const buttons = enabledButtons(parent);
    const same = held && buttons.find((each) => each.dataset.key === focused.dataset.key);
    const next = same || buttons.find((each) => each.classList.contains("main"));
    next?.focus({ preventScroll: true });
  }
}

/**
 * Lets the arrow keys move between buttons, as Tab does.
 * @param {KeyboardEvent} event
 */
export function moveFocus(event) {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (step && !event.altKey && !event.metaKey && event.target instanceof HTMLButtonElement) {
    const buttons = enabledButtons(document.body);
    buttons[buttons.indexOf(event.target) + step]?.focus();
    event.preventDefault();
  }
}

/** @param {HTMLElement} parent */
function enabledButtons(parent) {
  return [...parent.querySelectorAll("button")].filter((each) => !each.disabled);
}
