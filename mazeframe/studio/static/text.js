// Numbers and phrases as the page writes them.

/** @param {string} text */
export function capitalize(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} message A message of the server's, which has no capital and no full stop. */
export function asSentence(message) {
  return capitalize(/[.?!]$/.test(message) ? message : `${message}.`);
}

/** @param {number | null} number */
export function formatNumber(number) {
  return number === null ? "none" : number.toLocaleString("en", { maximumFractionDigits: 1 });
}

/**
 * For example, "1 room" or "1,200 rooms".
 * @param {number | null} number
 * @param {string} noun
 */
export function countOf(number, noun) {
  const ending = number === 1 ? "" : "s";
  return `${formatNumber(number)} ${noun}${ending}`;
}
