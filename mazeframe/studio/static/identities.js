// Which rows of a list are the same pupils as before, after its text has changed.

/** @typedef {{name: string, key: string}} Known */

/**
 * The old key of each name that is still the same pupil. A list that is another class has none.
 * @param {Known[]} before
 * @param {string[]} names
 * @param {boolean} isReplaced Whether all the text was replaced at once.
 * @returns {(string | undefined)[]}
 */
export function carriedKeys(before, names, isReplaced) {
  const gone = [...before];
  const keys = names.map((name) => {
    const index = gone.findIndex((row) => row.name === name);
    return index < 0 ? undefined : gone.splice(index, 1)[0].key;
  });
  const unmatched = keys.flatMap((key, index) => (key ? [] : [index]));
  for (const index of unmatched) {
    const respelt = gone.findIndex((row) => areAlike(row.name, names[index]));
    if (respelt >= 0) keys[index] = gone.splice(respelt, 1)[0].key;
  }
  const hasNewcomers = keys.includes(undefined);
  const isAnotherClass = hasNewcomers && gone.length > (isReplaced ? 0 : before.length / 2);
  return isAnotherClass ? [] : keys;
}

/**
 * Whether two names have the same beginning and end, but for a few letters between.
 * @param {string} first
 * @param {string} second
 */
function areAlike(first, second) {
  const shortest = Math.min(first.length, second.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && first[head] === second[head]) head++;
  while (head + tail < shortest && first.at(-1 - tail) === second.at(-1 - tail)) tail++;
  return head + tail >= Math.max(shortest - 2, (2 * shortest) / 3);
}
