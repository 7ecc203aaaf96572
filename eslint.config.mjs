// Only the check against the oldest browsers, which package.json names. Biome does the rest,
// and tsconfig.json holds the language's own library to ES2022.
import { createRequire } from "node:module";
import compat from "eslint-plugin-compat";

const require = createRequire(import.meta.url);
const { api } = require("@mdn/browser-compat-data");
const MDN_NAMES = { ios_saf: "safari_ios", samsung: "samsunginternet_android" };
const oldest = require("./package.json").browserslist.map((line) => line.split(" >= "));

const isTooNew = ({ __compat }) =>
  oldest.some(([browser, version]) =>
    [__compat.support[MDN_NAMES[browser] ?? browser]]
      .flat()
      .every(({ version_added: added }) => !added || !(Number(added.replace("≤", "")) <= Number(version))),
  );

// The plugin sees neither static members, such as AbortSignal.timeout, nor those of elements.
const members = Object.entries(api).flatMap(([object, each]) =>
  Object.entries(each).flatMap(([name, data]) =>
    data.__compat ? { object, name, tooNew: isTooNew(data) } : [],
  ),
);
const old = new Set(members.filter(({ tooNew }) => !tooNew).map(({ name }) => name));
const ONLY_WHERE_THERE = ["Notification"];
const found = members.flatMap(({ object, name, tooNew }) => {
  const message = "One of the oldest browsers lacks it.";
  if (ONLY_WHERE_THERE.includes(object)) return [];
  if (tooNew && name.endsWith("_static")) return { object, property: name.replace("_static", ""), message };
  return /^(HTML\w*)?Element$/.test(object) && !old.has(name) ? { property: name, message } : [];
});
const restricted = new Map(found.map((each) => [`${each.object}.${each.property}`, each])).values();

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2022 },
    settings: { polyfills: ONLY_WHERE_THERE },
    rules: { "no-restricted-properties": ["error", ...restricted] },
  },
];
