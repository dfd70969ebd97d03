// What this tab remembers through reloads and visits to other screens. It is forgotten when the tab
// closes, so pupils' names do not stay on a shared computer.

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? otherwise;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    sessionStorage.removeItem(key); // It is too large, so it lasts only until the page is left.
  }
}

/**
 * Keep a `details` element as open or as shut as the user left it.
 * @param {HTMLDetailsElement} details
 * @param {string} key
 */
export function rememberIfOpen(details, key) {
  details.open = recall(key, false);
  details.ontoggle = () => remember(key, details.open);
}
