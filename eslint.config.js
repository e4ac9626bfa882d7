import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "_site/", "dist/", "**/vendor/", "tests/samples/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: ["error", "smart"], "no-eval": "error", "no-var": "error", "prefer-const": "error" },
  },
];
