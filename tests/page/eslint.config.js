// Run from the repository's root, so that it covers every script in the project.
import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names from a rules file must stay text.",
}));

export default [
  { ignores: ["**/target/", "**/node_modules/", "**/pkg/", "**/dist/", "**/.venv/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: ["error", "smart"], "prefer-const": "error", "no-var": "error" },
  },
  { files: ["crates/soroi-cli/web/**"], rules: { "no-restricted-properties": ["error", ...markup] } },
];
