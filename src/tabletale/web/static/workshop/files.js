/** A pack's files, to read and change. What is typed is saved on Save, and before anything else is done. */

import { Refused } from "../lib/api.js";
import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { problemLine } from "../panels/controls.js";
import { askFields } from "../panels/form.js";
import { asHost } from "../panels/network.js";
import { pathOf } from "./dropping.js";
import { textEditor } from "./editor.js";
import { ask, filesButton } from "./parts.js";
import { openVersions } from "./versions.js";

/** @import { PackFile, Problem } from "./types.js" */
/** @import { Workspace } from "./workspace.js" */
/** @typedef {{path: string, digest: string, text?: string, art?: string}} OpenFile */

/** @type {FilesTab | undefined} That of the pack which was opened last. */
let latest;

addEventListener("beforeunload", (event) => latest?.unsaved && event.preventDefault());
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || !document.querySelector(".desk-files"))
    return;
  event.preventDefault();
  latest?.save();
});

/**
 * @param {Workspace} workspace
 * @returns {FilesTab}
 */
export function filesOf(workspace) {
  workspace.state.files ??= new FilesTab(workspace);
  return workspace.state.files;
}

/** @param {File} file */
export function isPicture({ name }) {
  return /\.(png|jpe?g|webp|gif)$/i.test(name);
}

/**
 * @param {Workspace} workspace
 * @param {File[]} files
 */
export async function addPictures(workspace, files) {
  for (const file of files) {
    const path = `pictures/${pathOf(file).replace(/^pictures\//, "")}`;
    await asHost("PUT", fileRoute(workspace, path), file);
    workspace.state.spot = { path, line: 0 };
  }
}

class FilesTab {
  #workspace;
  #errors = problemLine();
  /** @type {OpenFile | undefined} */
  #file;
  /** @type {ReturnType<typeof textEditor> | undefined} */
  #editor;
  #saving = Promise.resolve(true);

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
    latest = this;
  }

  draw() {
    const { pack } = this.#workspace;
    const path = el("span", null, "For an editor of your own: ", el("code", null, pack.path));
    return el(
      "div",
      { class: "desk-files" },
      this.#fileList(),
      el(
        "div",
        { class: "col grow" },
        this.#toolbar(),
        this.#errors.line,
        el("div", { class: "file-body" }, this.#editor?.element ?? (this.#file && picture(this.#file))),
        el(
          "ul",
          { class: "file-slips" },
          this.#problems.map((problem) => this.#problemItem(problem)),
        ),
      ),
      el("p", { class: "folder-path" }, icon("folder"), path),
    );
  }

  load() {
    return this.#errors.report(() => this.#open());
  }

  get #problems() {
    return this.#workspace.pack.problems.filter(({ path }) => path === this.#file?.path);
  }

  get unsaved() {
    return Boolean(this.#editor && this.#editor.box.value !== this.#file?.text);
  }

  /** Whether nothing is left unsaved. Saves are queued, since each names the digest of the one before. */
  save() {
    this.#saving = this.#saving.then(async () => {
      let saved = !this.unsaved;
      if (!saved) await this.#errors.report(async () => (saved = await this.#write()));
      return saved;
    });
    return this.#saving;
  }

  async #write() {
    const [file, text] = [this.#file, this.#editor?.box.value];
    if (!file || text === undefined) return true;
    const route = fileRoute(this.#workspace, file.path);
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
    await this.#workspace.reload();
    return true;
  }

  /** Show the wanted file as it is on the disk, unless that would lose typing. */
  async #open() {
    const { pack, state } = this.#workspace;
    const paths = pack.files.map(({ path }) => path);
    const kept = this.unsaved ? this.#file?.path : paths.find((path) => path === state.spot?.path);
    const path = kept ?? paths.find((each) => /^(?!pack\.)[^/]+\.ya?ml$/.test(each)) ?? paths[0];
    const line = state.spot?.line;
    state.spot = { path };
    if (!this.unsaved) {
      /** @type {OpenFile} */
      const file = { path, ...(await asHost("GET", fileRoute(this.#workspace, path))) };
      if (state.spot.path !== path) return;
      if (!this.unsaved && (file.path !== this.#file?.path || file.digest !== this.#file.digest))
        this.#show(file);
    }
    this.#workspace.draw();
    this.#editor?.mark(this.#problems);
    if (line === undefined) return;
    const entry = this.#workspace.element.querySelector('.file-names [aria-current="true"]');
    entry?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#editor?.goTo(line);
  }

  /** @param {OpenFile} file */
  #show(file) {
    if (file.text === undefined) this.#editor = undefined;
    else if (this.#editor && file.path === this.#file?.path) this.#editor.replace(file.text);
    else this.#editor = textEditor(file.path, file.text, () => this.#workspace.draw());
    this.#file = file;
  }

  #toolbar() {
    const save = {
      class: ["btn", this.unsaved && "is-unsaved"],
      "data-key": "save",
      onclick: () => this.save(),
    };
    const remove = {
      class: "btn",
      "aria-label": "Delete this file",
      onclick: () => this.#run(() => this.#delete()),
    };
    return el(
      "div",
      { class: "tab-tools" },
      this.#file && el("h3", { class: "blank-label grow" }, this.#file.path),
      this.#file && this.#file.path !== "pack.yaml" && el("button", remove, icon("bin")),
      this.#editor && el("button", save, icon("check"), this.unsaved ? "Save" : "Saved"),
    );
  }

  #fileList() {
    const workspace = this.#workspace;
    const errors = workspace.pack.problems.filter(({ severity }) => severity === "error");
    const entry = (/** @type {PackFile} */ { path, text }) => {
      const count = errors.filter((error) => error.path === path).length;
      const onclick = () => this.#run(() => this.#switchTo(path));
      return el(
        "button",
        { "aria-current": path === this.#file?.path, "data-key": path, onclick },
        art(text ? "📄" : "🖼️"),
        el("span", { class: "grow" }, path),
        count > 0 && el("span", { class: "tag is-bad" }, count),
      );
    };
    return el(
      "nav",
      { class: "file-list", "aria-label": "Files" },
      el("div", { class: "file-names" }, workspace.pack.files.map(entry)),
      el(
        "div",
        { class: "file-tools" },
        el("button", { class: "btn", onclick: () => this.#run(() => this.#create()) }, icon("plus"), "File"),
        filesButton("btn", (files) => this.#run(() => this.#addPictures(files)), icon("plus"), "Picture"),
        el(
          "button",
          { class: "btn", onclick: () => this.#run(() => openVersions(workspace)) },
          icon("undo"),
          "Earlier versions",
        ),
      ),
    );
  }

  /** @param {Problem} problem */
  #problemItem({ severity, line, message }) {
    const props = { class: `slip is-${severity}`, onclick: () => this.#editor?.goTo(line) };
    return el("li", null, el("button", props, el("b", { class: "slip-place" }, `Line ${line}`), message));
  }

  /** @param {() => unknown} job */
  async #run(job) {
    if (await this.save()) await this.#errors.report(async () => job());
  }

  /** @param {string} path */
  #switchTo(path) {
    this.#workspace.state.spot = { path, line: 0 };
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
    await asHost("PUT", fileRoute(this.#workspace, path), new Blob([]));
    this.#workspace.state.spot = { path, line: 2 };
    await this.#workspace.reload();
  }

  /** @param {File[]} files */
  async #addPictures(files) {
    await addPictures(this.#workspace, files);
    await this.#workspace.reload();
  }

  async #delete() {
    const file = this.#file;
    const words = "You can get it back from Earlier versions.";
    if (!file || (await ask(`Delete ${file.path}?`, words, "Keep it", "Delete")) !== 1) return;
    await asHost("DELETE", `${fileRoute(this.#workspace, file.path)}?was=${file.digest}`);
    await this.#workspace.reload();
  }
}

/** @param {OpenFile} file */
function picture(file) {
  const use = el("p", { class: "on-mat" }, "To use it, write ", el("code", null, `art: ${file.path}`));
  return el("div", { class: "felt file-picture" }, art(file.art ?? ""), use);
}

/**
 * @param {Workspace} workspace
 * @param {string} path
 */
function fileRoute(workspace, path) {
  return `${workspace.path}/files/${encodeURIComponent(path)}`;
}
