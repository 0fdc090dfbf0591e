/** A map's size and ground, and fitting a photograph of a paper map to its grid. */

import { art } from "../../../lib/art.js";
import { el, icon, persistent, svg } from "../../../lib/dom.js";
import { patch } from "../../../lib/patch.js";
import { addFoot, fileButton, problemLine, stepper, tiles } from "../../../panels/controls.js";
import { choiceOption } from "../blanks.js";
import { openMakerDialog } from "../picking.js";
import { flatten, projection } from "./perspective.js";
import { box, clamp } from "./shapes.js";

/** @import { Point } from "../../../lib/types.js" */
/** @import { Draft } from "../draft.js" */
/** @import { Painting } from "./painting.js" */
/** @import { Path, Plan } from "./types.js" */

const CORNERS = ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"];
/** @type {Record<string, Point>} */
const NUDGES = { ArrowLeft: [-0.01, 0], ArrowRight: [0.01, 0], ArrowUp: [0, -0.01], ArrowDown: [0, 0.01] };

/**
 * The size is changed only on closing, or a number that is half typed would cut the map down.
 * @param {Painting} painting
 */
export function openSize(painting) {
  const { draft, view, maker } = painting;
  const body = el("div", { class: "map-size stack" });
  const before = painting.plan.size;
  let size = before;
  const resize = (/** @type {number} */ across, /** @type {number} */ down) => {
    size &&= { ...size, across, down };
    draw();
  };
  const draw = () =>
    patch(
      body,
      size && sizeSteppers(size, resize),
      maker.ground && grounds(draft, [...view.thing, maker.ground]),
    );
  draw();
  const dialog = openMakerDialog(maker.ground ? "Size and ground" : "Size", body);
  addFoot(dialog, el("button", { class: "go", onclick: () => dialog.close() }, icon("check"), "Done"));
  dialog.addEventListener("close", () => size && size !== before && painting.resize(size.across, size.down));
}

/** @type {(draft: Draft, place: Path) => HTMLElement} */
function grounds(draft, place) {
  const options = (draft.shapeAt(place)?.values ?? []).map((value) => {
    const { label, art: picture } = choiceOption(draft, value);
    return { value, label, picture: picture && art(picture) };
  });
  const onchange = (/** @type {string} */ value) => draft.set(place, value);
  return tiles({ label: "Ground", options, value: draft.value(place), onchange, look: "chips" });
}

/** @param {Painting} painting */
export function photoButton(painting) {
  const place = [...painting.view.thing, painting.maker.picture];
  if (painting.draft.fieldAt(place)?.word.hidden) return null;
  if (painting.draft.get(place)) {
    const onclick = () => painting.draft.remove(place);
    return el(
      "button",
      { class: "map-tile", "data-key": "photo", onclick },
      icon("bin"),
      "Take the photo off",
    );
  }
  const button = fileButton("image/*", (file) => openPhoto(painting, file), art("🗺️"), "Photo of my map");
  button.className = "map-tile file-button";
  return button;
}

/** @type {(size: NonNullable<Plan["size"]>, onchange: (across: number, down: number) => void) => HTMLElement} */
function sizeSteppers({ across, down, least, most, step }, onchange) {
  const side = (
    /** @type {string} */ label,
    /** @type {number} */ length,
    /** @type {(to: number) => void} */ set,
  ) =>
    stepper({
      label,
      value: Math.round(length / step),
      least: Math.ceil(least / step),
      most: Math.floor(most / step),
      onchange: (steps) => set(steps * step),
    });
  return el(
    "div",
    { class: "row" },
    side("Across", across, (to) => onchange(to, down)),
    side("Down", down, (to) => onchange(across, to)),
  );
}

/**
 * @param {Painting} painting
 * @param {File} file
 */
async function openPhoto(painting, file) {
  const photo = await createImageBitmap(file).catch(() => undefined);
  if (!photo) {
    painting.say("📷", "That is not a picture that can be opened here", "Try a JPEG or a PNG.");
    return;
  }
  const { draft, view, maker } = painting;
  const canvas = persistent(
    el("canvas", { width: 900, height: Math.round((900 * photo.height) / photo.width) }),
  );
  canvas.getContext("2d")?.drawImage(photo, 0, 0, canvas.width, canvas.height);
  // A map whose shape is fixed starts with as much of the photo as it can take without squashing it.
  const { plan } = painting;
  const wider = plan.size ? 1 : plan.width / plan.height / (photo.width / photo.height);
  const corners = box([0.5, 0.5], [0.9 * Math.min(wider, 1), 0.9 / Math.max(wider, 1)]);
  const [body, problem] = [el("div", { class: "map-fitting stack" }), problemLine()];
  // A map that lies the other way from its photo is turned, or the photo would be squashed.
  const isTurned = (plan.width - plan.height) * (photo.width - photo.height) < 0;
  let size =
    plan.size && isTurned ? { ...plan.size, across: plan.size.down, down: plan.size.across } : plan.size;
  const planNow = () => painting.planWith(size ? (painting.plan.resize?.(size.across, size.down) ?? []) : []);

  /** @type {(index: number, to: Point) => void} */
  const moveCorner = (index, [x, y]) => {
    corners[index] = [clamp(x, 0, 1), clamp(y, 0, 1)];
    draw();
  };
  const handle = (/** @type {Point} */ [x, y], /** @type {number} */ index) =>
    el("button", {
      class: "corner",
      "aria-label": CORNERS[index],
      style: { left: `${100 * x}%`, top: `${100 * y}%` },
      onpointerdown: (/** @type {PointerEvent & {currentTarget: Element}} */ event) =>
        event.currentTarget.setPointerCapture(event.pointerId),
      onpointermove: (/** @type {PointerEvent} */ { buttons, clientX, clientY }) => {
        const { left, top, width, height } = canvas.getBoundingClientRect();
        if (buttons) moveCorner(index, [(clientX - left) / width, (clientY - top) / height]);
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const nudge = NUDGES[event.key];
        if (!nudge) return;
        event.preventDefault();
        moveCorner(index, [x + nudge[0], y + nudge[1]]);
      },
    });
  const resize = (/** @type {number} */ across, /** @type {number} */ down) => {
    size &&= { ...size, across, down };
    draw();
  };
  const turn = () => {
    corners.push(...corners.splice(0, 1));
    draw();
  };
  const draw = () =>
    patch(
      body,
      el("p", null, "Drag the four dots to the corners of your map. The star is its top left."),
      el(
        "div",
        { class: "paper-map", style: { "--shape": photo.width / photo.height } },
        canvas,
        gridOver(planNow(), corners),
        corners.map(handle),
      ),
      el(
        "div",
        { class: "row" },
        size && sizeSteppers(size, resize),
        el("button", { class: "btn", onclick: turn }, "Turn it"),
      ),
      problem.line,
    );
  const use = async () => {
    const { width, height } = planNow();
    const picture = await draft.upload(await flatten(photo, corners, width / height), { cutout: false });
    draft.together(() => {
      painting.apply(painting.plan.clear?.() ?? []);
      if (size) painting.resize(size.across, size.down);
      draft.set([...view.thing, maker.picture], picture);
    });
    dialog.close();
    painting.say("🗺️", "Your own map", "Paint over it to say what is where. The players see only your photo.");
  };
  draw();
  const dialog = openMakerDialog("Fit your map to the grid", body);
  addFoot(
    dialog,
    el("button", { class: "go", onclick: () => problem.attempt(use) }, icon("check"), "Use this map"),
  );
}

/** @type {(plan: Plan, corners: Point[]) => SVGElement} */
function gridOver({ width, height, areas, features }, corners) {
  const onPhoto = projection(corners);
  const strips = [
    ...Array.from({ length: width }, (_, x) => box([x + 0.5, height / 2], [1, height])),
    ...Array.from({ length: height }, (_, y) => box([width / 2, y + 0.5], [width, 1])),
  ];
  const cells = features ? [] : (areas?.map(({ outline }) => outline) ?? strips);
  const outlines = [box([width / 2, height / 2], [width, height]), ...cells];
  const d = outlines
    .map((one) => `M${one.map(([x, y]) => onPhoto(x / width, y / height)).join(" ")}z`)
    .join("");
  return svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, svg("path", { d }));
}
