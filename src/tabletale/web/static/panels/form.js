/** An offer's blanks, as pictures and big buttons: making a hero, inventing a monster, changing a number. */

import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { addFoot, severalTiles, stepper, tiles } from "./controls.js";
import { picturePicker } from "./drawing.js";

/** @import { Source } from "../lib/art.js" */
/** @import { FieldEvent } from "../lib/dom.js" */
/** @import { Action, Field, Option } from "../lib/types.js" */

/** @type {Map<string, Action>} Forms with a picture or a card that were closed half done: a slip must not cost a drawing. */
const drafts = new Map();

/** @type {{seat?: string, follow: (find: (action: Action) => Action | undefined) => void} | undefined} */
let openForm;

/**
 * Keep the open form up with the game, so that sending it erases nothing that has happened meanwhile.
 * @param {string} seat
 * @param {(action: Action) => Action | undefined} find Gives an offer's action as that seat is now offered it.
 */
export function refreshOpenForm(seat, find) {
  if (openForm?.seat === seat) openForm.follow(find);
}

/**
 * Give each field that was left as `offered` its value in `latest`.
 * @param {Action} answer It is changed in place.
 * @param {Field[]} fields
 * @param {Action} offered
 * @param {Action} latest
 * @returns {Field[]} Those that changed.
 */
export function rebase(answer, fields, offered, latest) {
  const changed = fields.filter(({ key, type }) => {
    const [mine, then, now] = [answer, offered, latest].map((action) => JSON.stringify(read(action, key)));
    return type !== "point" && mine === then && now !== then;
  });
  for (const { key } of changed) write(answer, key, read(latest, key));
  return changed;
}

/**
 * Ask for an action's fields. Gives a filled-in copy of the action, or null if the form was closed.
 * @param {object} form
 * @param {string} form.title
 * @param {Field[]} form.fields
 * @param {Action} form.action What it starts out with.
 * @param {Action} [form.offered] The offer's own action, if the form should follow that offer as it changes.
 * @param {string} [form.problem] Why it was refused last time.
 * @param {string} [form.confirm]
 * @param {Source} [form.source]
 * @returns {Promise<Action | null>}
 */
export function askFields({ title, fields, action, offered, problem, confirm = "Done", source }) {
  const draftName = JSON.stringify([title, action]);
  const answer = drafts.get(draftName) ?? structuredClone(action);
  const picture = fields.find((field) => field.type === "picture");
  const name = fields.find((field) => field.type === "text" && (field.lines ?? 1) === 1);
  const nameplate = el("p", { class: "nameplate", "aria-hidden": true });
  const showName = () => patch(nameplate, name ? String(read(answer, name.key) ?? "") : "");
  showName();

  const body = el("form", { class: "blanks", id: "asked-fields", novalidate: true, oninput: showName });
  const controls = new Map(fields.map((field) => [field, fieldControl(field, answer, source)]));
  /** @type {Map<string, HTMLElement>} */
  const rows = new Map();
  for (const [field, control] of controls) {
    const row = field.type === "number" && field.row;
    if (row && !rows.has(row)) rows.set(row, body.appendChild(numberRow(row)));
    if (control) ((row && rows.get(row)) || body).append(control);
  }
  const blanks = () => [...controls.values()].flatMap((control) => control ?? []);
  for (const box of blanks()
    .slice(0, -1)
    .flatMap((blank) => [...blank.querySelectorAll("input")])) {
    box.enterKeyHint = "next";
  }
  body.addEventListener("keydown", (event) => moveOnEnter(event, blanks()));
  const easel = body.querySelector(".easel");
  easel?.firstElementChild?.after(nameplate);

  const dialog = openDialog(title, el("div", { class: easel && "maker" }, easel, body));
  dialog.classList.add(picture ? "is-maker" : "is-form");
  addFoot(
    dialog,
    problem && el("p", { class: "problem", role: "alert" }, problem),
    el("button", { class: "go", type: "submit", form: body.id }, icon("check"), confirm),
  );
  openForm = {
    seat: source?.seat,
    follow(find) {
      const latest = offered && find(offered);
      if (!offered || !latest) return;
      for (const field of rebase(answer, fields, offered, latest)) {
        const fresh = fieldControl(field, answer, source);
        const freshEasel = fresh?.querySelector(".easel");
        if (freshEasel) {
          freshEasel.firstElementChild?.after(nameplate);
          dialog.querySelector(".easel")?.replaceWith(freshEasel);
        }
        if (fresh) controls.get(field)?.replaceWith(fresh);
        controls.set(field, fresh);
      }
      offered = latest;
      showName();
    },
  };
  return new Promise((resolve) => {
    body.onsubmit = (event) => {
      event.preventDefault();
      // A photograph that is still on its way would be left behind.
      if (!dialog.querySelector(".is-busy")) dialog.close("confirmed");
    };
    dialog.addEventListener("close", () => {
      openForm = undefined;
      const confirmed = dialog.returnValue === "confirmed";
      if (!confirmed && (picture || fields.some(({ type }) => type === "card")))
        drafts.set(draftName, answer);
      else drafts.delete(draftName);
      resolve(confirmed ? answer : null);
    });
  });
}

/** @param {string} heading */
function numberRow(heading) {
  return el("fieldset", { class: "blank is-row" }, el("legend", { class: "blank-label" }, heading));
}

/**
 * Enter goes on to the next blank. Only in the last does it send the form.
 * @param {KeyboardEvent} event
 * @param {Element[]} blanks
 */
function moveOnEnter(event, blanks) {
  const { key, isComposing, target } = event;
  if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
  const next = blanks[blanks.findIndex((blank) => blank.contains(target)) + 1];
  if (!next || next === blanks[0]) return;
  event.preventDefault();
  const box = next.querySelector("input:checked") ?? next.querySelector("input, textarea");
  if (box instanceof HTMLElement) box.focus();
}

/**
 * The control for one field, which writes into `answer` as it is used. A point has none: the board asks for it.
 * @param {Field} field
 * @param {Record<string, unknown>} answer
 * @param {Source} [source]
 */
export function fieldControl(field, answer, source) {
  const { label } = field;
  const value = read(answer, field.key) ?? field.default;
  const onchange = (/** @type {unknown} */ chosen) => write(answer, field.key, chosen);
  switch (field.type) {
    case "text":
      return textBox(field, value ?? "", onchange);
    case "number":
      return stepper({ label, value, least: field.least ?? 0, most: field.most ?? 99, onchange });
    case "choice": {
      const options = field.options.map((one) => ({ ...one, picture: one.art && art(one.art, source) }));
      const { most = 1, note } = field;
      const choice = { label, note, options, value, onchange, look: lookOf(field.options) };
      return most > 1 ? severalTiles(choice, most) : tiles(choice);
    }
    case "card": {
      const holder = el("div", { class: "invented" });
      if (source)
        import("./inventing.js").then(({ editCard }) => editCard(holder, field, value, onchange, source));
      return holder;
    }
    case "picture":
      return picturePicker(field, value ?? "", onchange, source);
    default:
      return null;
  }
}

/**
 * A few pictures get a card each. Many, or wordy ones, lie in rows, and bare words are chips.
 * @param {Option[]} options
 * @returns {"cards" | "rows" | "chips"}
 */
function lookOf(options) {
  const pictured = options.some((option) => option.art);
  if (pictured && options.length <= 4 && options.every((option) => option.label.length <= 24)) return "cards";
  return options.some((option) => option.note) ? "rows" : "chips";
}

/**
 * @param {Field & {type: "text"}} field
 * @param {string} value
 * @param {(value: string) => void} onchange
 */
function textBox({ label, longest = 40, lines = 1 }, value, onchange) {
  const props = {
    class: "writing",
    maxlength: longest,
    value,
    oninput: (/** @type {FieldEvent} */ event) => onchange(event.currentTarget.value),
  };
  // A ready-made name is there to be typed over.
  const onfocus = (/** @type {FieldEvent} */ event) => event.currentTarget.select();
  const box =
    lines > 1
      ? el("textarea", { ...props, rows: lines })
      : el("input", { ...props, autocomplete: "off", enterkeyhint: "done", onfocus });
  return el("label", { class: "blank", "data-key": label }, el("span", { class: "blank-label" }, label), box);
}

/**
 * @param {any} answer
 * @param {string} path A key, or keys joined by dots: "action.faces.0".
 */
function read(answer, path) {
  return path.split(".").reduce((inside, key) => inside?.[key], answer);
}

/**
 * @param {any} answer
 * @param {string} path
 * @param {unknown} value
 */
function write(answer, path, value) {
  const [key, ...rest] = path.split(".");
  if (rest.length === 0) {
    answer[key] = value;
    return;
  }
  answer[key] ??= /^\d+$/.test(rest[0]) ? [] : {};
  write(answer[key], rest.join("."), value);
}
