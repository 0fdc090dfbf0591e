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
import { castFrames, figureOf } from "./cast.js";
import { inherited } from "./model.js";

/** @import { View } from "../stage.js" */
/** @import { CastMember } from "./cast.js" */
/** @import { BookMaker, GraphNode } from "./types.js" */
/** @typedef {{backdrop: string, light: string, party: string[], cast: CastMember[]}} Scene */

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
  const whole = (/** @type {CastMember} */ member, /** @type {number} */ n) => {
    const part = (/** @type {string} */ key) => [key, draft.value([...node.place, "cast", n, key])];
    return typeof member === "string"
      ? member
      : Object.fromEntries(["figure", "across", "down", "size"].map(part));
  };
  return {
    backdrop: page.backdrop ?? draft.get(["locations", location, "backdrop"]) ?? sceneryOf(view).backdrop,
    light: page.light ?? draft.value(["book", "light"]),
    party: sceneryOf(view).party,
    cast: page.cast?.length ? page.cast.map(whole) : [draft.get(["encounters", met, "art"])].filter(Boolean),
  };
}

/** Dots and commas divide a scene's key. @param {CastMember} member */
function spelt(member) {
  const picture = figureOf(member);
  const name = picture.startsWith("pack:")
    ? encodeURIComponent(picture).replaceAll(".", "%2E")
    : picture.replace(/^box:.*\//, "");
  return typeof member === "string" ? name : [name, member.across, member.down, member.size].join("@");
}

/** @param {View} view @param {Scene} scene */
function keyOf(view, scene) {
  const { key, most } = sceneryOf(view);
  /** @type {Record<string, unknown>} */
  const parts = { ...scene, cast: scene.cast.slice(0, most).map(spelt) };
  return key.replace(/\{(\w+)\}/g, (_, name) => `${parts[name]}`);
}

/** @param {View} view @param {Scene} scene */
function drawn(view, scene) {
  const key = keyOf(view, scene);
  const address = () => `${view.path}/sketches/${view.draft.doc.pack.game}/pages/${encodeURIComponent(key)}`;
  return art(`scene:${key}`, { address, token: hostKey() });
}

/** A bare name is one of the box's figures. @param {View} view @param {CastMember} member */
function pictureOf({ draft }, member) {
  const figure = figureOf(member);
  return /^[a-z][\w-]*$/.test(figure) ? `box:${draft.doc.pack.game}/${figure}` : figure;
}

/** Small, so only what sets this page apart. @param {View} view @param {GraphNode} node */
export function thumbnail(view, node) {
  const own = view.draft.get([...node.place, "picture"]);
  if (own) return art(own);
  const scene = sceneAt(view, node);
  const [first] = scene.cast;
  return [
    drawn(view, { ...scene, party: [], cast: [] }),
    first && el("span", { class: "figure" }, art(pictureOf(view, first))),
  ];
}

/** The place and the light, for a page that follows this one. @param {View} view @param {GraphNode} node */
export function setting({ draft }, node) {
  const { backdrop, light } = draft.get(node.place);
  return { backdrop, light };
}

/** A cast names the box's figures bare. @param {CastMember} member */
function unboxed(member) {
  return typeof member === "string" ? member.replace(/^box:.*\//, "") : member;
}

/** @param {View} view @param {GraphNode} node */
export function plate(view, node) {
  const { draft } = view;
  const [scene, own] = [sceneAt(view, node), draft.get([...node.place, "picture"])];
  const castAt = [...node.place, "cast"];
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
    picture && draft.set(castAt, [...scene.cast, picture].map(unboxed).slice(-most));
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
  const lineUp = keyOf(view, { ...scene, cast: scene.cast.map(figureOf) });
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
        "button",
        { class: "page-tool", "aria-label": "Use a whole picture of my own", onclick: whole },
        icon("camera"),
      ),
      !own &&
        castFrames(draft, castAt, scene.cast.slice(0, most).map(unboxed), lineUp, (member) =>
          pictureOf(view, member),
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
