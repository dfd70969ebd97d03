import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "id-denylist": ["error", "it"],
      "max-len": ["error", { code: 100 }],
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-var": "error",
      "one-var": ["error", "never"],
      "prefer-const": "error",
    },
  },
];
