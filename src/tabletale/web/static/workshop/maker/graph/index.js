/** Pages, places and scenes as a graph. */

/** @import { View } from "../stage.js" */

/** @type {(view: View) => HTMLElement | null} */
export const graphStrip = () => null;

/** @type {(view: View) => HTMLElement | null} */
export const wholeView = () => null;
