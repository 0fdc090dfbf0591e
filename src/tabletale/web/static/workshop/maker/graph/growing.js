/** Adding to a graph by making a choice. Whatever is added leads on, so the adventure still plays. */

import { isWithin } from "../shapes.js";
import { choiceList, choicesOf, graphMaker, readGraph } from "./model.js";

/** @import { Draft } from "../draft.js" */
/** @import { Place } from "../shapes.js" */
/** @import { GraphNode } from "./types.js" */

/**
 * @param {Draft} draft
 * @param {Place} node
 * @param {string} label
 * @param {string | null} to Null ends the adventure.
 */
export function addChoice(draft, node, label, to) {
  const { choices } = graphMaker(draft);
  const way = (to === null ? choices.ends : choices.leads).reduceRight(
    (/** @type {any} */ value, step) => ({ [step]: value }),
    to ?? true,
  );
  // The game's blank choice may be one that ends.
  const noEnd = choices.ends.length ? { [choices.ends[0]]: undefined } : {};
  return draft.together(() =>
    draft.add(listOfChoices(draft, node), { [choices.label]: label, ...choices.blank, ...noEnd, ...way }),
  );
}

/** @param {Draft} draft @param {Place} node */
function listOfChoices(draft, node) {
  const { place, lacks } = choiceList(draft, node);
  if (!lacks) return place;
  draft.add(place, { ...lacks, [`${graphMaker(draft).choices.at.at(-1)}`]: [] });
  return choiceList(draft, node).place;
}

/** A node that leads nowhere. @param {Draft} draft @param {object} [fields] */
export function addNode(draft, fields) {
  const { kind } = graphMaker(draft);
  const keys = draft.keys([kind]).map(String);
  const isNumbered = keys.length > 0 && keys.every((key) => /^\d+$/.test(key));
  return draft.add([kind], fields, isNumbered ? `${Math.max(...keys.map(Number)) + 1}` : undefined);
}

/** The choices that end the adventure, and name nothing else of their node's. @param {Draft} draft @param {Place} node */
function plainEndings(draft, node) {
  const { ends } = graphMaker(draft).choices;
  return choicesOf(draft, node).filter(
    (choice) =>
      draft.get([...choice, ...ends]) === true &&
      !draft.find(choice, ({ field }) => field?.word.among).length,
  );
}

/**
 * A new node after this one. If this was the last, the ending moves on to it. Otherwise it is a fork, which
 * joins the story again where the first way does.
 * @param {Draft} draft @param {GraphNode} from @param {string} label @param {object} fields
 */
export function branchOff(draft, from, label, fields) {
  return draft.together(() => {
    const { words } = graphMaker(draft);
    const graph = readGraph(draft);
    const rejoins = graph.get(from.ways[0]?.to)?.ways.find(({ to }) => to !== from.key)?.to;
    spellOut(draft, from);
    const endings = from.ways.length ? [] : plainEndings(draft, from.place);
    const place = addBareNode(draft, fields);
    for (const ending of endings) draft.push(listOfChoices(draft, place), structuredClone(draft.get(ending)));
    if (!endings.length) addChoice(draft, place, rejoins ? words.onward : words.finish, rejoins ?? null);
    addChoice(draft, from.place, label, `${place[1]}`);
    for (const ending of endings.reverse()) draft.remove(ending);
    return place;
  });
}

/**
 * A new node on the way from this one to the first that it leads to.
 * @param {Draft} draft @param {GraphNode} from @param {string} label Empty leaves the choice as it is worded.
 * @param {object} fields
 */
export function putBetween(draft, from, label, fields) {
  return draft.together(() => {
    const { to } = from.ways[0];
    const place = addBareNode(draft, fields);
    addChoice(draft, place, graphMaker(draft).words.onward, to);
    for (const way of from.ways)
      if (way.to === to && isWithin(way.place, from.place)) draft.set(way.place, place[1]);
    const { leads, label: field } = graphMaker(draft).choices;
    const choice = choicesOf(draft, from.place).find((one) => draft.get([...one, ...leads]) === place[1]);
    if (choice && label) draft.set([...choice, field], label);
    return place;
  });
}

/** A way on that needs no choosing becomes a choice, so that another can stand beside it. @param {Draft} draft @param {GraphNode} node */
export function spellOut(draft, node) {
  const { in_order, words } = graphMaker(draft);
  if (!in_order || choicesOf(draft, node.place).length) return;
  const way = node.ways.find(({ place }) => place[2] === in_order);
  draft.remove([...node.place, in_order]);
  addChoice(draft, node.place, way ? words.onward : words.finish, way?.to ?? null);
}

/** Without the way on that the game's blank may have. @param {Draft} draft @param {object} fields */
function addBareNode(draft, fields) {
  // Where they follow in order, the last would run on into it.
  const last = [...readGraph(draft).values()].at(-1);
  if (last?.ends) spellOut(draft, last);
  const place = addNode(draft, fields);
  for (const ending of plainEndings(draft, place).reverse()) draft.remove(ending);
  return place;
}
