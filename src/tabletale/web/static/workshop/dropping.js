/** Files may be dropped anywhere on the page, and so may a folder of them. */

/** @type {WeakMap<File, string>} */
const paths = new WeakMap();

/**
 * Its name, after those of the folders that it was dropped in: "front/1.png".
 * @param {File} file
 */
export function pathOf(file) {
  return paths.get(file) ?? file.name;
}

/** @param {(files: File[]) => unknown} onfiles */
export function catchDrops(onfiles) {
  const hover = (/** @type {boolean} */ on) => document.body.classList.toggle("is-dropping", on);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hover(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || hover(false));
  addEventListener("drop", async (event) => {
    hover(false);
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const items = [...event.dataTransfer.items].map((item) => ({
      entry: item.webkitGetAsEntry(),
      file: item.getAsFile(),
    }));
    const found = items.map(({ entry, file }) => (entry?.isDirectory ? within(entry) : (file ?? [])));
    const files = (await Promise.all(found)).flat();
    if (files.length) onfiles(files);
  });
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function within(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise((got, failed) =>
      /** @type {FileSystemFileEntry} */ (entry).file(got, failed),
    );
    paths.set(file, entry.fullPath.replace(/^\//, ""));
    return [file];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((got, failed) => reader.readEntries(got, failed));
    if (some.length === 0) return files;
    files.push(...(await Promise.all(some.map(within))).flat());
  }
}
