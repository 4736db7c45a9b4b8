import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // The page's scripts share one scope, in which the type checker follows names from file to file.
    files: ["page/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local", caughtErrorsIgnorePattern: "^ignored$" }] },
  },
  { files: ["page/early.js"], languageOptions: { ecmaVersion: 5 } },
  { files: ["bench/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["site/*.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
