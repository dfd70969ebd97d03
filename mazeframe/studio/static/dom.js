// Finding and making the page's elements.

/**
 * The element that matches a selector. It is an error if the page has none of that type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${type.name} at ${selector}.`);
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function findAll(selector) {
  return [...document.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * A new element. A child that is a string stays text, and is never read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function create(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
export function hasChoice(select, value) {
  return [...select.options].some((choice) => choice.value === value);
}

/**
 * @param {HTMLSelectElement} menu
 * @param {string | null} value
 */
export function chooseIfListed(menu, value) {
  if (value !== null && hasChoice(menu, value)) menu.value = value;
}

/**
 * The section of a form that has this heading. It is added when it is first needed.
 * @param {HTMLElement} parent
 * @param {string} heading
 */
export function sectionIn(parent, heading) {
  const sections = [...parent.querySelectorAll("section")];
  const found = sections.find((section) => section.firstChild?.textContent === heading);
  return found ?? parent.appendChild(create("section", {}, create("h2", {}, heading)));
}

/**
 * Give a button work that takes a while. It shows that it is busy, and takes no second press.
 * @param {HTMLElement} button
 * @param {() => Promise<void>} work
 */
export function whilePressed(button, work) {
  button.onclick = async () => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    await work().finally(() => {
      button.ariaBusy = "false";
    });
  };
}
