/**
 * Holds the client to the oldest browsers in package.json's `browserslist`, by MDN's compatibility data.
 * It reads names and not types, so a method passes if any old enough interface has one of that name.
 */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");
const STATIC = new URL("../../src/tabletale/web/static/", import.meta.url);

const FLOOR = require("../../package.json").browserslist.map((query) => {
  const [browser, version] = query.split(" >= ");
  return [browser.replace("ios_saf", "safari_ios"), Number(version)];
});

/** Niceties, which a browser may ignore. */
const OPTIONAL =
  /^(-webkit-|cursor|resize|scrollbar-|text-wrap|hyphen|overscroll-behavior|initial-letter|selection$)|: safe$/;

function isSupported(feature) {
  return FLOOR.every(([browser, oldest]) => {
    const history = [feature.__compat.support[browser]]
      .flat()
      .filter((one) => one.version_added && !(one.prefix || one.alternative_name || one.flags));
    const inTime = ({ version_added: added }) => added.startsWith("≤") || Number(added) <= oldest;
    return history.some(inTime) && history.some((one) => !one.version_removed);
  });
}

const features = (parent) =>
  Object.entries(parent).filter(([name, one]) => name !== "__compat" && one.__compat);
const descendants = (parent) =>
  Object.entries(parent).flatMap(([name, one]) =>
    name === "__compat" ? [] : [...(one.__compat ? [[name, one]] : []), ...descendants(one)],
  );

/** The names that no supported feature has. */
function tooNew(named) {
  const supported = new Set(named.filter(([, one]) => isSupported(one)).map(([name]) => name));
  return new Set(named.map(([name]) => name).filter((name) => !supported.has(name)));
}

const owners = [...features(api), ...features(javascript.builtins), ...features(javascript.builtins.Intl)];
const members = owners.flatMap(([owner, parent]) =>
  features(parent).map(([name, one]) => [owner, name.replace(/_static$/, ""), one]),
);
const MEMBERS = tooNew(members.map(([, name, one]) => [name, one]));
const QUALIFIED = tooNew(members.map(([owner, name, one]) => [`${owner}.${name}`.toLowerCase(), one]));
const GLOBALS = tooNew([...owners, ...features(api.Window)]);
const PROPERTIES = tooNew(features(css.properties));
const VALUES = tooNew(
  features(css.properties).flatMap(([property, parent]) =>
    features(parent).map(([value, one]) => [`${property}: ${value}`, one]),
  ),
);
const FUNCTIONS = tooNew([...descendants(css.types), ...descendants(css.properties)]);
const SELECTORS = tooNew(features(css.selectors));
const AT_RULES = tooNew(features(css["at-rules"]));

function found(text, pattern, isTooNew, shown = (match) => match[1]) {
  return [...text.matchAll(pattern)].map(shown).filter(isTooNew);
}

function inScript(source) {
  const code = source.replace(/\/\*.*?\*\/|\/\/[^\n]*|"(?:\\.|[^"\\\n])*"/gs, '""');
  return [
    // A plain word that is not called is most likely a field of our own.
    ...found(code, /\.([a-z]+[A-Z]\w*|\w+(?=\())/g, (name) => MEMBERS.has(name) && !ours.has(name)),
    ...found(code, /\b((?:[A-Z]\w+|document|navigator|crypto)\.\w+)/g, (name) =>
      QUALIFIED.has(name.toLowerCase()),
    ),
    ...found(code, /(?<![.\w])([A-Z]\w+|\w+(?=\())/g, (name) => GLOBALS.has(name) && !ours.has(name)),
  ];
}

function inStyles(source) {
  const code = source.replace(/\/\*.*?\*\/|(?<=@supports)[^{]*/gs, "");
  return [
    ...found(
      code,
      /[{;]\s*([a-z-]+):\s/g,
      (name) => PROPERTIES.has(name) && !code.includes(`-webkit-${name}:`),
    ),
    ...found(code, /[{;]\s*([a-z-]+: [a-z-]+)/g, (pair) => VALUES.has(pair)),
    ...found(code, /(?<![:\w-])([a-z-]+)\(/g, (name) => FUNCTIONS.has(name)),
    ...found(code, /:([a-z-]+)/g, (name) => SELECTORS.has(name)),
    ...found(code, /@([a-z-]+)/g, (name) => AT_RULES.has(name)),
    ...found(code, /(\w+\(from) /g, Boolean),
    // Before Safari 17.4, a backdrop inherits no variables.
    ...found(code, /(::backdrop)[^}]*var\(/g, Boolean),
    ...nestedWithoutSymbol(code),
  ];
}

/** Before Safari 17.2 and Chrome 120, a nested rule cannot begin with a tag's name. */
function* nestedWithoutSymbol(code) {
  const open = [];
  for (const [token, selector] of code.matchAll(/([^{};]*)\{|\}/g)) {
    if (token === "}") open.pop();
    else {
      const nested = open.some((outer) => !outer.startsWith("@"));
      if (nested && /(^|,)\s*[a-z]/.test(selector.replace(/\(.*\)/gs, ""))) yield `nested ${selector.trim()}`;
      open.push(selector.trim());
    }
  }
}

const files = readdirSync(STATIC, { recursive: true })
  .filter((name) => /\.(js|css)$/.test(name))
  .map((name) => [name, readFileSync(new URL(name, STATIC), "utf8")]);
const declared = /\b(?:function\*?|class|const|let|get|async) (\w+)|^ +(\w+)(?:\(.*\) \{$|[:;]| = )/gm;
const ours = new Set(
  files
    .filter(([name]) => name.endsWith(".js"))
    .flatMap(([, source]) => [...source.matchAll(declared)].map((match) => match[1] ?? match[2])),
);

test("the client uses nothing that its oldest browsers lack", () => {
  const uses = files.flatMap(([name, source]) =>
    [...new Set((name.endsWith(".js") ? inScript : inStyles)(source))]
      .filter((feature) => !OPTIONAL.test(feature))
      .map((feature) => `${name}: ${feature}`),
  );
  assert.equal(uses.join("\n"), "");
});

test("what is too new is noticed", () => {
  const scripts = [
    "URL.canParse(text)",
    "AbortSignal.any(signals)",
    "Object.groupBy(cards, suit)",
    "menu.showPopover()",
    "card.checkVisibility()",
    "seats.isSubsetOf(taken)",
    "document.startViewTransition(draw)",
    "requestIdleCallback(draw)",
  ];
  const styles = [
    "a { color: light-dark(red, blue); }",
    "a { color: rgb(from red r g b); }",
    "a { field-sizing: content; }",
    "a { backdrop-filter: blur(1px); }",
    "a { b { color: red; } }",
    "a:popover-open { color: red; }",
    "@starting-style { a { opacity: 0; } }",
    "a::backdrop { background: var(--mat); }",
  ];
  const missed = [
    ...scripts.filter((one) => !inScript(one).length),
    ...styles.filter((one) => !inStyles(one).length),
  ];
  assert.deepEqual(missed, []);
});
