/** A pack's files, to read and change. What is typed is saved on Save, and before anything else is done. */

import { Refused } from "../lib/api.js";
import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { problemLine, redraw } from "../panels/controls.js";
import { askFields } from "../panels/form.js";
import { asHost } from "../panels/network.js";
import { editor } from "./editor.js";
import { ask, filesButton } from "./parts.js";
import { openVersions } from "./versions.js";

/** @import { Bench } from "./bench.js" */
/** @typedef {{path: string, digest: string, text?: string, art?: string}} Opened */

/** @type {Desk | undefined} */
let desk;

addEventListener("beforeunload", (event) => desk?.unsaved && event.preventDefault());
addEventListener("keydown", (event) => {
  if (!desk?.element.isConnected || event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  desk.save();
});

/** @param {Bench} bench */
export function filesTab(bench) {
  desk = new Desk(bench);
  return desk.element;
}

/** @param {File} file */
export function isPicture({ name }) {
  return /\.(png|jpe?g|webp|gif)$/i.test(name);
}

/**
 * @param {Bench} bench
 * @param {File[]} files
 */
export async function addPictures(bench, files) {
  for (const file of files) {
    const path = `pictures/${file.name}`;
    await asHost("PUT", routeOf(bench, path), file);
    bench.memory.spot = { path, line: 0 };
  }
}

class Desk {
  #bench;
  #refusals = problemLine();
  #list = el("nav", { class: "file-list", "aria-label": "Files" });
  #head = el("div", { class: "tab-tools" });
  #body = el("div", { class: "file-body" });
  #slips = el("ul", { class: "file-slips" });
  /** @type {Opened | undefined} */
  #file;
  /** @type {ReturnType<typeof editor> | undefined} */
  #editor;
  #saving = Promise.resolve(true);

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    const open = el("div", { class: "col grow" }, this.#head, this.#refusals.line, this.#body, this.#slips);
    const path = el("span", null, "For an editor of your own: ", el("code", null, bench.pack.path));
    this.element = el(
      "div",
      { class: "desk-files" },
      this.#list,
      open,
      el("p", { class: "folder-path" }, icon("folder"), path),
    );
    bench.onleave = () => this.save();
    bench.onchange = () => this.#open();
    this.#refusals.report(() => this.#open());
  }

  get unsaved() {
    return Boolean(this.#editor && this.#editor.box.value !== this.#file?.text);
  }

  /** Whether nothing is left unsaved. Saves take turns, for each names the version before it. */
  save() {
    this.#saving = this.#saving.then(async () => {
      let saved = !this.unsaved;
      if (!saved) await this.#refusals.report(async () => (saved = await this.#write()));
      return saved;
    });
    return this.#saving;
  }

  async #write() {
    const [file, text] = [this.#file, this.#editor?.box.value];
    if (!file || text === undefined) return true;
    const route = routeOf(this.#bench, file.path);
    const put = (/** @type {string} */ was) =>
      asHost("PUT", was ? `${route}?was=${was}` : route, new Blob([text]));
    try {
      Object.assign(file, await put(file.digest), { text });
    } catch (error) {
      if (!(error instanceof Refused && error.status === 409)) throw error;
      const answer = await ask("Which one stays?", error.message, "The other one", "What I typed here");
      if (answer === null) return false;
      const theirs = await asHost("GET", route).catch(() => ({ digest: "" }));
      if (answer === 1) Object.assign(file, await put(theirs.digest), { text });
      else this.#file = this.#editor = undefined;
    }
    await this.#bench.reload();
    return true;
  }

  /** Show the wanted file as it is on the disk, unless that would lose typing. */
  async #open() {
    const { pack, memory } = this.#bench;
    const paths = pack.files.map(({ path }) => path);
    const kept = this.unsaved ? this.#file?.path : paths.find((path) => path === memory.spot?.path);
    const path = kept ?? paths.find((each) => /^(?!pack\.)[^/]+\.ya?ml$/.test(each)) ?? paths[0];
    const line = memory.spot?.line;
    memory.spot = { path, line: 0 };
    if (!this.unsaved) {
      /** @type {Opened} */
      const file = { path, ...(await asHost("GET", routeOf(this.#bench, path))) };
      if (memory.spot.path !== path) return;
      if (!this.unsaved && (file.path !== this.#file?.path || file.digest !== this.#file.digest))
        this.#show(file);
    }
    this.#drawList(path);
    this.#drawHead();
    this.#drawProblems(path);
    if (line) this.#editor?.goTo(line);
  }

  /** @param {Opened} file */
  #show(file) {
    const scrolled = file.path === this.#file?.path ? this.#editor?.element.scrollTop : 0;
    this.#file = file;
    this.#editor = file.text === undefined ? undefined : editor(file.path, file.text, () => this.#drawHead());
    const use = el("p", { class: "on-mat" }, "To use it, write ", el("code", null, `art: ${file.path}`));
    redraw(
      this.#body,
      this.#editor?.element ?? el("div", { class: "felt file-picture" }, art(file.art ?? ""), use),
    );
    this.#editor?.element.scrollTo(0, scrolled ?? 0);
  }

  #drawHead() {
    const save = {
      class: ["btn", this.unsaved && "is-unsaved"],
      "data-keep": "save",
      onclick: () => this.save(),
    };
    const remove = {
      class: "btn",
      "aria-label": "Delete this file",
      onclick: () => this.#run(() => this.#delete()),
    };
    redraw(
      this.#head,
      el("h3", { class: "blank-label grow" }, this.#file?.path),
      this.#file?.path !== "pack.yaml" && el("button", remove, icon("bin")),
      this.#editor && el("button", save, icon("check"), this.unsaved ? "Save" : "Saved"),
    );
  }

  /** @param {string} open */
  #drawList(open) {
    const bench = this.#bench;
    const entry = (/** @type {{path: string, text: boolean}} */ { path, text }) => {
      const count = bench.pack.problems.filter(
        (each) => each.path === path && each.severity === "error",
      ).length;
      const onclick = () => this.#run(() => this.#turnTo(path));
      return el(
        "button",
        { "aria-current": path === open, "data-keep": path, onclick },
        art(text ? "📄" : "🖼️"),
        el("span", { class: "grow" }, path),
        count > 0 && el("span", { class: "tag is-bad" }, count),
      );
    };
    const scrolled = this.#list.firstElementChild;
    const [left, top] = [scrolled?.scrollLeft ?? 0, scrolled?.scrollTop ?? 0];
    const entries = el("div", { class: "file-names" }, bench.pack.files.map(entry));
    redraw(
      this.#list,
      entries,
      el(
        "div",
        { class: "file-tools" },
        el("button", { class: "btn", onclick: () => this.#run(() => this.#create()) }, icon("plus"), "File"),
        filesButton("btn", (files) => this.#run(() => this.#addPictures(files)), icon("plus"), "Picture"),
        el(
          "button",
          { class: "btn", onclick: () => this.#run(() => openVersions(bench)) },
          icon("undo"),
          "Earlier versions",
        ),
      ),
    );
    entries.scrollTo(left, top);
    entries.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {string} path */
  #drawProblems(path) {
    const problems = this.#bench.pack.problems.filter((problem) => problem.path === path);
    this.#editor?.mark(problems);
    const slip = (/** @type {typeof problems[0]} */ { severity, line, message }) => {
      const props = { class: `slip is-${severity}`, onclick: () => this.#editor?.goTo(line) };
      return el("li", null, el("button", props, el("b", { class: "slip-place" }, `Line ${line}`), message));
    };
    redraw(this.#slips, problems.map(slip));
  }

  /** @param {() => unknown} job */
  async #run(job) {
    if (await this.save()) await this.#refusals.report(async () => job());
  }

  /** @param {string} path */
  #turnTo(path) {
    this.#bench.memory.spot = { path, line: 0 };
    return this.#open();
  }

  async #create() {
    const answer = await askFields({
      title: "A new file",
      fields: [{ type: "text", key: "name", label: "What is it called?", longest: 60 }],
      action: { type: "create", name: "more.yaml" },
      confirm: "Make it",
    });
    if (!answer) return;
    const path = /\.\w+$/.test(`${answer.name}`) ? `${answer.name}` : `${answer.name}.yaml`;
    await asHost("PUT", routeOf(this.#bench, path), new Blob([]));
    this.#bench.memory.spot = { path, line: 2 };
    await this.#bench.reload();
  }

  /** @param {File[]} files */
  async #addPictures(files) {
    await addPictures(this.#bench, files);
    await this.#bench.reload();
  }

  async #delete() {
    const file = this.#file;
    const words = "You can get it back from Earlier versions.";
    if (!file || (await ask(`Delete ${file.path}?`, words, "Keep it", "Delete")) !== 1) return;
    await asHost("DELETE", `${routeOf(this.#bench, file.path)}?was=${file.digest}`);
    await this.#bench.reload();
  }
}

/**
 * @param {Bench} bench
 * @param {string} path
 */
function routeOf(bench, path) {
  return `${bench.path}/files/${encodeURIComponent(path)}`;
}
