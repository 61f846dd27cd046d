import js from "@eslint/js";

const asText = "Names and chat are only ever text.";

export default [
  js.configs.recommended,
  {
    rules: {
      // TypeScript knows the browser's names, and checks this.
      "no-undef": "off",
      eqeqeq: "error",
      "max-len": ["error", 100],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: asText,
        })),
      ],
    },
  },
];
