/** A page's picture: the one that will be seen, and the four buttons that change it. */

import { hostKey } from "../../../lib/api.js";
import { art } from "../../../lib/art.js";
import { el, icon } from "../../../lib/dom.js";
import { openPad } from "../../../panels/drawing.js";
import { drawingPad } from "../../../panels/pad.js";
import { choiceOption } from "../blanks.js";
import { pick } from "../picking.js";
import { choosePicture, pickPicture } from "../pictures.js";
import { inWords } from "../shapes.js";
import { inherited } from "./model.js";

/** @import { View } from "../stage.js" */
/** @import { BookMaker, GraphNode } from "./types.js" */
/** @typedef {{backdrop: string, light: string, party: string[], cast: string[]}} Scene */

/** @param {View} view @returns {BookMaker["scenery"]} */
function sceneryOf({ draft }) {
  return draft.maker.graph.scenery;
}

/** As a reader who came by the shortest way would see it. @param {View} view @param {GraphNode} node @returns {Scene} */
function sceneAt(view, node) {
  const { draft } = view;
  const page = draft.get(node.place);
  const location = inherited(draft, node, "location");
  const met = page.meet ?? (page.encounter && inherited(draft, node, "meet"));
  return {
    backdrop: page.backdrop ?? draft.get(["locations", location, "backdrop"]) ?? sceneryOf(view).backdrop,
    light: page.light ?? draft.value(["book", "light"]),
    party: sceneryOf(view).party,
    cast: page.cast?.length ? page.cast : [draft.get(["encounters", met, "art"])].filter(Boolean),
  };
}

/** Dots and commas divide a scene's key. @param {string} picture */
function figureName(picture) {
  return picture.startsWith("pack:")
    ? encodeURIComponent(picture).replaceAll(".", "%2E")
    : picture.replace(/^box:.*\//, "");
}

/** @param {View} view @param {Scene} scene */
function drawn(view, scene) {
  const { key, most } = sceneryOf(view);
  /** @type {Record<string, unknown>} */
  const parts = { ...scene, cast: scene.cast.slice(0, most).map(figureName) };
  const filled = key.replace(/\{(\w+)\}/g, (_, name) => `${parts[name]}`);
  const address = () => `${view.path}/pages/${view.draft.doc.pack.game}/${encodeURIComponent(filled)}`;
  return art(`scene:${filled}`, { address, token: hostKey() });
}

/** Small, so only what sets this page apart. @param {View} view @param {GraphNode} node */
export function thumbnail(view, node) {
  const own = view.draft.get([...node.place, "picture"]);
  if (own) return art(own);
  const scene = sceneAt(view, node);
  const [first] = scene.cast;
  const figure = first && (/^[a-z][\w-]*$/.test(first) ? `box:${view.draft.doc.pack.game}/${first}` : first);
  return [
    drawn(view, { ...scene, party: [], cast: [] }),
    figure && el("span", { class: "figure" }, art(figure)),
  ];
}

/** The place and the light, for a page that follows this one. @param {View} view @param {GraphNode} node */
export function setting({ draft }, node) {
  const { backdrop, light } = draft.get(node.place);
  return { backdrop, light };
}

/** @param {View} view @param {GraphNode} node */
export function plate(view, node) {
  const { draft } = view;
  const [scene, own] = [sceneAt(view, node), draft.get([...node.place, "picture"])];
  const castAt = [...node.place, "cast"];
  /** @type {string[]} */
  const cast = draft.get(castAt) ?? [];
  const { figures, most } = sceneryOf(view);
  const change = (/** @type {"backdrop" | "light"} */ field, /** @type {string} */ title) => async () => {
    const options = (draft.shapeAt([...node.place, field])?.values ?? []).map((value) => ({
      ...choiceOption(draft, value),
      drawn: () =>
        el("span", { class: "pick-scene" }, drawn(view, { ...scene, party: [], cast: [], [field]: value })),
    }));
    const value = await pick(title, options, { chosen: scene[field] });
    if (value !== null) draft.set([...node.place, field], value);
  };
  const join = (/** @type {string | null} */ picture) =>
    picture &&
    draft.set(castAt, [...scene.cast, picture].map((one) => one.replace(/^box:.*\//, "")).slice(-most));
  const who = async () => {
    const options = Object.entries(figures).map(([value, picture]) => ({
      value,
      label: inWords(value),
      art: picture,
    }));
    const other = { value: "", label: "A photo, or anything else", art: "📷" };
    const picked = await pick("Who is in the picture?", [other, ...options]);
    join(picked === "" ? await choosePicture(draft) : picked);
  };
  const leaver = (/** @type {string} */ name, /** @type {number} */ index) =>
    el(
      "button",
      {
        "aria-label": "Take out of the picture",
        onclick: () => draft.remove(cast.length > 1 ? [...castAt, index] : castAt),
      },
      art(figures[name] ?? (/^[a-z][\w-]*$/.test(name) ? `box:${draft.doc.pack.game}/${name}` : name)),
      icon("close"),
    );
  const button = (
    /** @type {string} */ picture,
    /** @type {string} */ word,
    /** @type {() => unknown} */ onclick,
  ) => el("button", { class: "btn", onclick }, art(picture), word);
  const whole = () => pickPicture(draft, [...node.place, "picture"]);
  return [
    el(
      "div",
      { class: "page-plate" },
      own ? art(own) : drawn(view, scene),
      el(
        "div",
        { class: "page-cast" },
        !own && cast.map(leaver),
        el("button", { "aria-label": "Use a whole picture of my own", onclick: whole }, icon("camera")),
      ),
    ),
    !own &&
      el(
        "div",
        { class: "page-tools" },
        button("🏠", "Place", change("backdrop", "Where is it?")),
        button("🌙", "Time", change("light", "When is it?")),
        button("🤖", "Who", who),
        button("🖍️", "Draw", () =>
          openPad(
            drawingPad({ clear: true }),
            async (picture) => void join(await draft.upload(picture, { cutout: true })),
          ),
        ),
      ),
  ];
}
