/** A chart's picture. It changes as a map fills in, so the old one stays until the new one has arrived. */

import { art } from "../../lib/art.js";
import { el } from "../../lib/dom.js";

export class Backdrop {
  element = el("div", { class: "backdrop" });
  #onGround;

  /** @param {(colour: string) => void} onGround Told the colour with which to fill the room around it. */
  constructor(onGround) {
    this.#onGround = onGround;
  }

  /** @param {string} name */
  show(name) {
    if (this.element.lastElementChild?.getAttribute("data-art") === name) return;
    const image = art(name);
    image.onload = () => {
      while (image.previousSibling) image.previousSibling.remove();
      this.#onGround(cornerColour(image));
    };
    if (name) this.element.append(image);
    else this.element.replaceChildren(image);
  }
}

/** @param {HTMLImageElement} image */
function cornerColour(image) {
  const pen = el("canvas", { width: 1, height: 1 }).getContext("2d");
  pen?.drawImage(image, -1, -1, image.naturalWidth, image.naturalHeight);
  const [red, green, blue, alpha = 0] = pen?.getImageData(0, 0, 1, 1).data ?? [];
  return alpha > 0 ? `rgb(${red} ${green} ${blue})` : "";
}
