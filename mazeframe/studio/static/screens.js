// What tells Class set from Book.

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {string} question It heads the first options.
 * @property {Record<string, string>} first The options that come first, each with a hint to show
 *   in place of its help.
 * @property {{name: string, heading: string, button: string, isShownFirst?: boolean}[]} files
 * @property {string} afterDownload
 */

/** @type {Record<"class-set" | "book", Screen>} */
export const SCREENS = {
  "class-set": {
    title: "Class set",
    question: "What goes on the page?",
    first: {
      title: "",
      age: "Such as 6, or 5-8 to rise through the list.",
      paper: "",
      name_shapes: "Each maze is the pupil’s first name.",
    },
    files: [
      { name: "class-set.pdf", heading: "Worksheets", button: "Download" },
      { name: "answers.pdf", heading: "Answer key", button: "Answer key" },
    ],
    afterDownload: "",
  },
  book: {
    title: "Book",
    question: "What is the book?",
    first: {
      title: "",
      subtitle: "",
      author: "",
      age: "Such as 4-8, or adult.",
      count: "",
      trim: "In inches.",
    },
    files: [
      { name: "interior.pdf", heading: "Interior", button: "Download interior" },
      { name: "cover.pdf", heading: "Cover", button: "Cover", isShownFirst: true },
    ],
    afterDownload: "Confirm both files in KDP’s previewer before you publish.",
  },
};

/** These change no maze, so edited pages outlast them. */
export const OF_THE_LAYOUT = [
  ...["title", "subtitle", "author", "blurb", "volume", "year", "isbn", "show_seed"],
  ...["cover_design", "cover_picture", "ink", "colors", "stock", "blank_backs", "keys_per_page"],
  ...["copyright_page", "belongs_to", "example", "chapters", "certificate"],
  ...["paper", "trim", "margin", "landscape", "per_page"],
];
