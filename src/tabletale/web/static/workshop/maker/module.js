/** Cards whose rule is written in a game's own notation. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */

/** By the name of a type. @type {Record<string, (draft: Draft, place: Place) => Child>} */
export const CARD_EDITORS = {};

/** By a field's `editor`. @type {Record<string, (draft: Draft, place: Place) => Child>} */
export const NOTATION_EDITORS = {};
