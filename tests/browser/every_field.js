/**
 * Adds every field of every type of a pack through its editor, taking the first answer that each dialog offers.
 * Gives the fields that could not be reached or have no control on their card, those that are left off on purpose,
 * and the edits that it made.
 */
async ({ description, doc }) => {
  const [{ Draft }, { card }, { addField, spareFields }, { editor }, { addTo }] = await Promise.all(
    ["draft", "card", "chips", "fields", "adding"].map((name) => import(`/static/workshop/maker/${name}.js`)),
  );
  // Laying out some hundreds of dialogs, and fetching their pictures, would take most of the time.
  document.documentElement.hidden = true;
  Object.defineProperty(HTMLImageElement.prototype, "src", { set() {}, configurable: true });
  const draft = new Draft(description, doc);
  draft.neighbours = [{ id: doc.pack.uses[0], name: "The box", art: "📦", library: false }];
  const edits = [];
  draft.onedit = (made) => edits.push(...made);

  let turns = [];
  const answered = new Set();
  const answerer = new MutationObserver(() => {
    const dialog = document.querySelector("dialog:last-of-type[open]");
    if (!dialog || answered.has(dialog)) return;
    const search = dialog.querySelector("input[type=search]");
    const answers = dialog.querySelectorAll(".pick-tile:not(.is-new), .stamp-list button");
    if (answers.length) return answered.add(dialog) && answers[turns.shift() ?? 0].click();
    // The pictures are on their way.
    if (search && dialog.querySelector(".stamp-list")) return;
    if (!dialog.querySelector(".is-new")) return dialog.close();
    search.value = "Something";
    search.dispatchEvent(new Event("input"));
    dialog.querySelector(".is-new").click();
  });
  answerer.observe(document.body, { childList: true, subtree: true });

  const CONTROL = ":is(button, input, textarea, select):not([disabled], [tabindex='-1'])";
  const hasControl = (place, { key }) => {
    const drawn = card(draft, place, { plain: true });
    const typed = [...drawn.querySelectorAll("[data-place]")].map((box) => box.dataset.place);
    if (typed.includes(JSON.stringify([...place, key]))) return true;
    if (key === "art" && drawn.querySelector(".edit-window")) return true;
    return drawn.querySelector(`:is(.field, .chip)[data-key="${key}"] ${CONTROL}, :scope.card-pile > .card-pile ${CONTROL}`);
  };

  const [seen, reached] = [new Set(), new Set()];
  const fieldsOf = ({ kind, name }) => (kind === "entry" ? draft.description.entries[name].fields : []);
  const isOffered = ({ key, word, shape }) => !(word.hidden || shape.file_only || key === "id");
  const isNew = (shape) =>
    (shape.parts ?? []).some((part) => isNew(part)) ||
    fieldsOf(shape).some((one) => isOffered(one) && !seen.has(`${shape.name}.${one.key}`));

  const visit = async (place) => {
    const declared = draft.declaredShapeAt(place);
    for (const [n, member] of declared.kind === "either" && draft.fieldAt(place) ? declared.parts.entries() : []) {
      if (!isNew(member) || member === draft.shapeAt(place)) continue;
      turns = [n];
      editor(draft, place).querySelector(":scope > [data-key=swap]").click();
      await new Promise((resolve) => setTimeout(resolve));
      turns = [];
    }
    const [shape, entry] = [draft.shapeAt(place), draft.entryAt(place)];
    const item = shape.kind === "list" || shape.kind === "table" ? shape.parts.at(-1) : undefined;
    for (const [n, member] of (item?.kind === "either" ? item.parts : item ? [item] : []).entries()) {
      // An entry that is led by one of several fields is added once for each.
      const group = fieldsOf(member)[0]?.word.group;
      const leads = group ? fieldsOf(member).filter(({ word }) => word.group === group) : [null];
      for (const lead of leads.keys()) {
        if (!isNew(member)) break;
        turns = [...(item === member ? [] : [n]), ...(group ? [lead] : [])];
        const added = await addTo(draft, place);
        turns = [];
        if (added) await visit(added);
      }
    }
    for (const field of entry?.fields.filter(isOffered) ?? []) {
      const [name, at] = [`${entry.name}.${field.key}`, [...place, field.key]];
      if (seen.has(name)) continue;
      if (draft.get(at) === undefined && spareFields(draft, place, [field]).length)
        await addField(draft, place, [field], "");
      if (draft.get(at) === undefined && !field.word.front) continue;
      seen.add(name);
      if (hasControl(place, field)) reached.add(name);
      await visit(at);
    }
  };
  const { root, entries } = draft.description;
  for (const { key } of entries[root].fields) await visit([key]);
  answerer.disconnect();

  const names = (test) =>
    Object.values(entries).flatMap(({ name, fields }) => (name === root ? [] : fields.filter(test).map(({ key }) => `${name}.${key}`)));
  return {
    missed: names(isOffered).filter((name) => !reached.has(name)),
    hidden: names(({ word, shape, key }) => word.hidden || (shape.file_only && key !== draft.maker.map?.picture)),
    shown: draft.doc,
    edits: JSON.stringify(edits),
  };
};
