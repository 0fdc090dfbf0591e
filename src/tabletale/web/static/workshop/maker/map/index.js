/** Painting a map. */

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Draft } from "../draft.js" */
/** @import { Place } from "../shapes.js" */
/** @import { View } from "../stage.js" */

/** @type {Record<string, (draft: Draft, place: Place) => Child>} */
export const MAP_EDITORS = {};

/** @type {(view: View) => HTMLElement | null} */
export const mapEditor = () => null;

/** @type {(view: View) => string[]} */
export const mapFields = () => [];
