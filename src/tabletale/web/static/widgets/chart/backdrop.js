/** A chart's picture. It changes as a map fills in, so the old one stays until the new one has arrived. */

import { art } from "../../lib/art.js";
import { el } from "../../lib/dom.js";

export class Backdrop {
  element = el("div", { class: "backdrop" });
  #onColour;

  /** @param {(colour: string) => void} [onColour] Given the colour for the space around the picture. */
  constructor(onColour) {
    this.#onColour = onColour;
  }

  /** @param {string} name */
  show(name) {
    if (this.element.lastElementChild?.getAttribute("data-art") === name) return;
    const image = art(name);
    image.onload = () => {
      while (image.previousSibling) image.previousSibling.remove();
      this.#onColour?.(edgeColour(image));
    };
    if (name) this.element.append(image);
    else this.element.replaceChildren(image);
  }
}

/** @param {HTMLImageElement} image */
function edgeColour(image) {
  const context = el("canvas", { width: 1, height: 1 }).getContext("2d");
  context?.drawImage(
    image,
    -1,
    -Math.round(image.naturalHeight / 2),
    image.naturalWidth,
    image.naturalHeight,
  );
  const [red, green, blue, alpha = 0] = context?.getImageData(0, 0, 1, 1).data ?? [];
  return alpha > 0 ? `rgb(${red} ${green} ${blue})` : "";
}
