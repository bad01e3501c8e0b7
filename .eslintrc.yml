root: true
extends: eslint:recommended
parserOptions: {ecmaVersion: 2020}
env: {es6: true}
rules:
  curly: error
  eqeqeq: error
  indent: [error, 4]
  max-len: [error, 100]
  max-lines-per-function: [error, 90]
  no-eval: error
  no-shadow: error
  no-var: error
  prefer-const: error
  require-atomic-updates: "off" # it takes any property that is set after an await for a race
  quotes: [error, double, {avoidEscape: true}]
  semi: error
  strict: [error, global]
  # Names in a report must stay text.
  no-restricted-syntax:
    - error
    - selector: Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]
      message: Build elements with make(), which never reads a string as markup.
overrides:
  - files: ["common/**", "book/**"]
    env: {browser: true}
    globals: {DecompressionStream: readonly}
  # These are joined into one script, and the type checker sees that every name is defined.
  - files: ["lessons/**"]
    rules: {no-undef: "off", no-unused-vars: [error, {vars: local}]}
  - files: ["tests/**"]
    env: {node: true}
