/**
 * Adds every field of every type of a pack through its editor, taking the first answer that each dialog offers.
 * A photograph is left out. Gives the fields that could not be reached, and whether the files then hold what the page does.
 */
async (folder) => {
  const load = (name) => import(`/static/workshop/${name}.js`);
  const [{ Workspace }, { card }, { addField, spareFields }, { addTo }] = await Promise.all(
    ["workspace", "maker/card", "maker/chips", "maker/fields"].map(load),
  );
  const workspace = await Workspace.open(folder, await (await fetch("/api/games")).json());
  const { draft } = workspace;
  while (draft.neighbours.length === 0) await new Promise((resolve) => setTimeout(resolve, 20));
  let turn = 0;
  const answerer = new MutationObserver(() => {
    const dialog = document.querySelector("dialog:last-of-type[open]");
    const search = dialog?.querySelector("input[type=search]");
    const answers = dialog?.querySelectorAll(".pick-tile:not(.is-new), .stamp-list button") ?? [];
    if (answers.length) return answers[turn % answers.length].click();
    if (!dialog?.querySelector(".is-new")) return dialog?.close();
    search.value = "Something";
    search.dispatchEvent(new Event("input"));
    dialog.querySelector(".is-new").click();
  });
  answerer.observe(document.body, { childList: true });

  const reached = new Set();
  const visit = async (place) => {
    const [shape, entry] = [draft.shapeAt(place), draft.entryAt(place)];
    if (shape.kind === "list" || shape.kind === "table") {
      const item = shape.parts.at(-1);
      for (const [n, member] of (item.kind === "either" ? item.parts : [item]).entries()) {
        const fields = member.kind === "entry" ? draft.description.entries[member.name].fields : [];
        if (fields.every(({ key }) => reached.has(`${member.name}.${key}`))) continue;
        turn = n;
        const added = await addTo(draft, place);
        turn = 0;
        if (added) await visit(added);
      }
    }
    for (const field of entry?.fields ?? []) {
      const [name, at] = [`${entry.name}.${field.key}`, [...place, field.key]];
      if (reached.has(name)) continue;
      if (draft.get(at) === undefined && spareFields(draft, place, [field]).length)
        await addField(draft, place, [field], "");
      if (draft.get(at) === undefined && !field.word.front) continue;
      reached.add(name);
      await visit(at);
    }
    if (!entry) return;
    draft.ui.unfolded = new Proxy({}, { get: () => true });
    card(draft, place);
    draft.ui.unfolded = {};
  };
  for (const { key } of draft.entryAt([]).fields.filter(({ key }) => key !== "pack")) {
    reached.add(`${draft.description.root}.${key}`);
    await visit([key]);
  }
  answerer.disconnect();

  const shown = structuredClone(draft.doc);
  await workspace.save();
  const missed = Object.values(draft.description.entries)
    .filter(({ name }) => name !== "Manifest")
    .flatMap(({ name, fields }) => fields.filter(({ word, shape }) => !(word.hidden || shape.file_only)).map(({ key }) => `${name}.${key}`))
    .filter((name) => !reached.has(name) && !name.endsWith(".pack"));
  return { missed, shown, saved: draft.doc, problems: draft.problems };
};
