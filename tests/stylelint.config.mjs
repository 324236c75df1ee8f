const OLDEST_BROWSERS = ["safari 16.4", "ios_saf 16.4", "firefox 115"];

/** Where one of these is missing, the page only looks plainer. */
const NICE_TO_HAVE = [
  "at-rules.page",
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.forced-color-adjust",
  "properties.resize",
  "properties.scrollbar-width",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  "selectors.marker",
];

/** The plugin passes over functions, so each one is listed once the oldest browsers are known to have it. */
const FUNCTIONS = [
  ...["calc", "clamp", "max", "min", "minmax", "repeat", "var"],
  ...["brightness", "saturate", "color-mix", "linear-gradient", "repeating-conic-gradient", "rgb"],
  ...["cubic-bezier", "inset", "rotate", "scale", "translate", "translateY"],
];

export default {
  extends: ["stylelint-config-standard"],
  plugins: ["stylelint-browser-compat"],
  rules: {
    "function-allowed-list": FUNCTIONS,
    "plugin/browser-compat": [true, { browserslist: OLDEST_BROWSERS, allow: { features: NICE_TO_HAVE, prefix: false } }],
  },
};
