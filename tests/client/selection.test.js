import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { offer, outline, pointField, settled, tableWith, verb } from "./table.js";

const walk = offer("walk", { verb: "walk", on: ["B2"], mark: "step", action: { at: "B2" } });
const shoot = offer("shoot", { verb: "shoot", on: ["frog"], mark: "aim" });
const eat = offer("eat", { verb: "bag", on: ["pie"] });
const hurl = offer("hurl", { verb: "bag", on: ["pie", "frog"] });
const rest = offer("rest", { verb: "rest" });
const FIGHT = {
  offers: [walk, shoot, eat, hurl, rest],
  verbs: [
    verb("spawn", { drawer: "Monsters" }),
    verb("walk"),
    verb("shoot"),
    verb("bag", { cards: [{ id: "pie" }], on: ["pedlar"] }),
    verb("rest"),
  ],
  attempts: [
    { on: "*", verb: "walk", action: { type: "walk", at: "A1" } },
    { on: "*", verb: "rest", action: { type: "rest", at: "A1" } },
  ],
};
const actionsSent = (table) => table.submitted.map(({ action }) => action);

describe("picking and confirming", () => {
  test("a tap previews, and only confirming submits, once", async () => {
    const table = tableWith({ ...FIGHT, prompt: 7 });
    table.selection.tap(["B2"]);
    await settled();
    const { id, preview } = table.selection.choice;
    assert.deepEqual([preview, table.submitted], [{ title: "walk" }, []]);
    await Promise.all([table.selection.confirm(), table.selection.confirm()]);
    assert.deepEqual(table.submitted, [{ id, seat: "p1", prompt: 7, action: walk.action }]);
  });

  test("an offer that is taken at once needs no confirming", () => {
    const leave = offer("leave", { on: ["row"], at_once: true });
    const table = tableWith({ offers: [leave] });
    table.selection.tap(["row"]);
    assert.deepEqual(actionsSent(table), [leave.action]);
  });

  test("nothing is submitted while the table is busy", async () => {
    const table = tableWith(FIGHT);
    table.selection.tap(["B2"]);
    table.busy = true;
    await table.selection.confirm();
    assert.deepEqual(table.submitted, []);
  });

  test("a twist goes with the action", async () => {
    const table = tableWith(FIGHT);
    table.selection.tap(["B2"]);
    await table.selection.confirm({ real_dice: true });
    assert.deepEqual(actionsSent(table), [{ type: "table.play", action: walk.action, real_dice: true }]);
  });

  test("a preview that comes late is dropped", async () => {
    const table = tableWith(FIGHT);
    const answers = [];
    table.preview = () => new Promise((answer) => answers.push(answer));
    table.selection.tap(["B2"]);
    const { choice } = table.selection;
    table.selection.cancel();
    answers.at(-1)({ title: "Late" });
    await settled();
    assert.equal(choice.preview, null);
  });

  test("an offer with a warning waits for a yes", async () => {
    const table = tableWith({ offers: [offer("yield", { warning: "This ends the fight." })] });
    for (const sure of [false, true]) {
      table.sure = sure;
      await table.selection.take(table.update.offers[0]);
      assert.equal(table.submitted.length, Number(sure));
    }
  });

  test("a hint is picked as if it had been tapped", () => {
    const { selection } = tableWith(FIGHT);
    selection.suggest({ type: "shoot" });
    assert.deepEqual(
      [selection.verb.id, selection.choice.offer, selection.choice.ids],
      ["shoot", shoot, ["frog"]],
    );
  });

  test("an offer from a list that has gone stale is not picked", () => {
    const table = tableWith(FIGHT);
    table.receive({ ...FIGHT, offers: [walk] });
    table.selection.pickOffer(shoot);
    assert.equal(table.selection.choice, null);
    table.selection.pickOffer(walk);
    assert.equal(table.selection.choice.offer, table.update.offers[0]);
  });

  test("picking another offer on the same thing keeps the others at hand", () => {
    const { selection } = tableWith(FIGHT);
    selection.tap(["frog", "C3"]);
    const { offers } = selection.choice;
    selection.pickOffer(hurl, selection.choice);
    assert.deepEqual([selection.choice.offer, selection.choice.at], [hurl, "C3"]);
    assert.equal(selection.choice.offers, offers);
  });

  test("a tap on a friend who shares the device gives them the screen, unless play waits", () => {
    for (const awaited of [false, true]) {
      const table = tableWith({ holds: ["p1", "p2"], chairs: [{ seat: "p1", awaited }, { seat: "p2" }] });
      table.selection.tap(["p2"]);
      assert.equal(table.chosenSeat, awaited ? undefined : "p2");
    }
  });
});

describe("verbs", () => {
  test("the first that is not in a drawer starts in hand, and only its offers are marked", () => {
    const { selection } = tableWith(FIGHT);
    assert.deepEqual([...selection.marks], [["B2", "step"]]);
    selection.pickVerb("shoot");
    assert.deepEqual([...selection.marks], [["frog", "aim"]]);
  });

  test("a square with no offer is an attempt", () => {
    const { selection } = tableWith(FIGHT);
    selection.tap(["F6"]);
    assert.deepEqual(
      [selection.choice.offer, selection.choice.action],
      [undefined, { type: "walk", at: "F6" }],
    );
  });

  test("another verb's offer is taken on a piece, unless a verb was chosen by hand", () => {
    const { selection } = tableWith(FIGHT);
    assert.equal(selection.meaningOf(["frog", "C3"]).offer, shoot);
    selection.pickVerb("walk");
    assert.deepEqual(selection.meaningOf(["frog", "C3"]).action, { type: "walk", at: "C3" });
  });

  test("a verb picks its own offer, or applies to what is tapped, or else clears the choice", () => {
    const { selection } = tableWith(FIGHT);
    selection.pickVerb("rest");
    assert.equal(selection.choice.offer, rest);
    selection.tap(["frog", "C3"]);
    selection.pickVerb("shoot");
    assert.equal(selection.choice.offer, shoot);
    selection.pickVerb("walk");
    assert.equal(selection.choice, null);
  });

  test("a chosen verb is put down once it is used", async () => {
    const { selection } = tableWith(FIGHT);
    selection.pickVerb("rest");
    await selection.confirm();
    assert.equal(selection.verb.id, "walk");
  });

  test("a tray opens by its verb or by a thing, and closes by its verb", () => {
    const { selection } = tableWith(FIGHT);
    selection.tap(["pedlar"]);
    assert.equal(selection.chosenVerb.id, "bag");
    selection.pickVerb("bag");
    assert.equal(selection.chosenVerb, undefined);
  });

  test("a tray closes for a new place or a new page, though the question is the same", () => {
    const view = (subtitle) => ({ prompt: { title: "What do you do?" }, subtitle });
    const page = { n: 1, event: { style: "story" } };
    const stays = (next) => {
      const table = tableWith({ ...FIGHT, view: view("The Lane") });
      table.selection.pickVerb("bag");
      table.receive({ ...FIGHT, view: view("The Lane"), ...next });
      return Boolean(table.selection.chosenVerb);
    };
    assert.deepEqual([{}, { view: view("The Pond") }, { log: [page] }].map(stays), [true, false, false]);
  });

  test("No drops the card first, and then the tray", () => {
    const { selection } = tableWith(FIGHT);
    selection.pickVerb("bag");
    selection.tap(["pie"]);
    selection.cancel();
    assert.deepEqual([selection.choice, selection.chosenVerb.id], [null, "bag"]);
    selection.cancel();
    assert.equal(selection.chosenVerb, undefined);
  });

  test("a tray stays open after a card is used, unless it acts on the map", async () => {
    const { selection } = tableWith(FIGHT);
    selection.pickVerb("bag");
    selection.tap(["pie"]);
    await selection.confirm();
    assert.equal(selection.chosenVerb.id, "bag");
    selection.pickOffer(hurl);
    await selection.confirm();
    assert.equal(selection.chosenVerb, undefined);
  });

  test("a card and a piece pair up in either order", () => {
    for (const taps of [
      [["pie"], ["frog", "C3"]],
      [["frog", "C3"], ["pie"]],
    ]) {
      const { selection } = tableWith(FIGHT);
      for (const ids of taps) selection.tap(ids);
      assert.equal(selection.choice.offer, hurl);
      assert.deepEqual([...selection.marks], [["frog", "aim"]]);
    }
  });
});

describe("when an update arrives", () => {
  test("a choice that is still offered stays, and is previewed again", () => {
    const table = tableWith(FIGHT);
    table.selection.pickVerb("shoot");
    table.selection.tap(["frog"]);
    const { id } = table.selection.choice;
    table.receive({ ...FIGHT, asked: 2 });
    const { choice, chosenVerb } = table.selection;
    assert.deepEqual([choice.id, chosenVerb.id, table.previewed.length], [id, "shoot", 2]);
    assert.equal(choice.offer, table.update.offers[1]);
  });

  test("a choice goes with its offer, and with the seat", () => {
    for (const next of [{ offers: [walk] }, { seat: "p2", revision: 1 }]) {
      const table = tableWith(FIGHT);
      table.selection.pickVerb("shoot");
      table.selection.tap(["frog"]);
      table.receive({ ...FIGHT, ...next });
      assert.equal(table.selection.choice, null);
      assert.equal(table.selection.chosenVerb?.id, next.seat ? undefined : "shoot");
    }
  });

  test("an attempt lasts until the question changes", () => {
    const table = tableWith(FIGHT);
    table.selection.tap(["F6"]);
    table.receive(FIGHT);
    assert.equal(table.selection.choice.action.at, "F6");
    table.receive({ ...FIGHT, asked: 2 });
    assert.equal(table.selection.choice, null);
  });

  test("a game master's verb goes with the turn, unless it is a tool", () => {
    for (const [id, kept] of [
      ["shoot", undefined],
      ["spawn", "spawn"],
    ]) {
      const table = tableWith({ ...FIGHT, seat: "gm", acting: "p1" });
      table.selection.pickVerb(id);
      table.receive({ ...FIGHT, seat: "gm", acting: "p2" });
      assert.equal(table.selection.chosenVerb?.id, kept);
    }
  });
});

describe("forms", () => {
  const name = { type: "text", key: "name", label: "Name" };
  const naming = (who, label = "Rename") =>
    offer("name", { label, fields: [name], action: { who, name: "" } });

  test("a form that is closed submits nothing", async () => {
    const table = tableWith({ offers: [naming("cat")] });
    table.answer = null;
    await table.selection.take(table.update.offers[0]);
    assert.deepEqual(table.submitted, []);
  });

  test("a refused answer comes back in its own form, however that is labelled, and in no other", async () => {
    const table = tableWith({ offers: [naming("cat"), naming("dog")] });
    table.answer = { name: "Tib" };
    await table.selection.take(table.update.offers[0]);
    table.receive({ offers: [naming("cat", "Try another name"), naming("dog")] });
    for (const each of table.update.offers) await table.selection.take(each);
    assert.deepEqual(
      table.forms.map((action) => action.name),
      ["", "Tib", ""],
    );
  });

  test("a refused answer stays out of a form that differs only in its defaults", async () => {
    const offers = ["Tib", "Rex"].map((usual) => offer("name", { fields: [name], action: { name: usual } }));
    const table = tableWith({ offers });
    table.answer = { name: "Bob" };
    for (const each of [offers[1], offers[0]]) await table.selection.take(each);
    assert.equal(table.forms[1].name, "Tib");
  });

  const change = (health) => {
    const fields = ["health", "gold"].map((key) => ({ type: "number", key, label: key }));
    return offer("change", { kind: "tool", on: ["frog"], fields, action: { health, gold: 5 } });
  };

  test("a form that was picked before a hit opens with the health after it", async () => {
    const table = tableWith({ offers: [change(9)] });
    table.selection.tap(["frog"]);
    table.receive({ offers: [change(4)] });
    await table.selection.confirm();
    assert.equal(table.submitted[0].action.health, 4);
  });

  test("a refused form keeps what was typed, and takes the rest afresh", async () => {
    const table = tableWith({ offers: [change(9)] });
    table.answer = { gold: 77 };
    await table.selection.take(table.update.offers[0]);
    table.receive({ offers: [change(4)] });
    await table.selection.take(table.update.offers[0]);
    assert.deepEqual(table.forms[1], { type: "change", health: 4, gold: 77 });
  });

  test("the form comes first, and then the square", async () => {
    const fields = [pointField("square", ["A1", "B1"]), name];
    const table = tableWith({
      offers: [offer("spawn", { fields, on: ["egg"], action: { at: "A1", name: "" } })],
    });
    const { selection } = table;
    selection.tap(["egg"]);
    assert.deepEqual([selection.asking, table.previewed], [undefined, []]);
    table.answer = { name: "Bob" };
    await selection.confirm();
    assert.deepEqual(
      [...selection.marks],
      [
        ["A1", "far"],
        ["B1", "far"],
      ],
    );
    selection.tap(["B1"]);
    assert.equal(selection.field, undefined);
    await selection.confirm();
    assert.deepEqual(actionsSent(table), [{ type: "spawn", at: "B1", name: "Bob" }]);
  });
});

describe("points on a chart", () => {
  const run = (piece, side = 9) =>
    offer("run", {
      fields: [pointField("piece", [outline(side)], { piece })],
      action: { piece, at: [0, 0] },
    });

  test("a tap on bare ground moves the only piece that can move, and can be changed", async () => {
    const table = tableWith({ offers: [run("pip")] });
    table.selection.place([1, 1], "tap");
    table.selection.place([2, 2], "tap");
    await table.selection.confirm();
    assert.deepEqual(actionsSent(table), [{ type: "run", piece: "pip", at: [2, 2] }]);
  });

  test("with two pieces, bare ground means nothing until one is tapped or lifted", () => {
    for (const take of [(selection) => selection.tap(["bob"]), (selection) => selection.lift("bob")]) {
      const { selection } = tableWith({ offers: [run("pip"), run("bob")] });
      selection.place([1, 1], "tap");
      assert.equal(selection.choice, null);
      take(selection);
      selection.place([1, 1], "tap");
      assert.deepEqual(selection.choice.action, { type: "run", piece: "bob", at: [1, 1] });
    }
  });

  test("a drag previews where it ends, and not every point on the way", async (context) => {
    context.mock.timers.enable({ apis: ["setTimeout"] });
    const table = tableWith({ offers: [run("pip")] });
    table.selection.lift("pip");
    for (const x of [1, 2, 3, 4]) table.selection.place([x, 0], "drag");
    table.selection.place([5, 0], "drop");
    context.mock.timers.tick(1000);
    await settled();
    assert.deepEqual(
      table.previewed.map(({ at }) => at[0]),
      [1, 2, 5],
    );
  });

  test("bare ground means the move of the verb in hand", () => {
    const offers = [{ ...run("pip"), verb: "walk" }, { ...run("bob"), verb: "shove" }, run("cat")];
    const { selection } = tableWith({ offers, verbs: [verb("walk"), verb("shove")] });
    assert.equal(selection.groundMove, offers[0]);
    selection.pickVerb("shove");
    assert.equal(selection.groundMove, offers[1]);
  });

  test("of two points, the first is not answered in the middle of a drag", () => {
    const fields = ["from", "to"].map((key) => pointField("area", ["hall", "yard"], { key }));
    const parts = { offers: [offer("door", { on: ["saw"], fields })] };
    const table = tableWith(parts);
    const { selection } = table;
    selection.tap(["saw"]);
    assert.ok(selection.needsMap);
    selection.place("hall", "drag");
    assert.equal(selection.asking.key, "from");
    selection.place("hall", "drop");
    table.receive(parts);
    assert.equal(selection.asking.key, "to");
    selection.place("yard", "tap");
    assert.deepEqual(selection.choice.action, { type: "door", from: "hall", to: "yard" });
    assert.deepEqual(selection.choice.ids, ["yard", "saw"]);
  });

  test("a hint keeps its point, and the point can be moved", () => {
    const { selection } = tableWith({ offers: [run("pip")] });
    selection.suggest({ type: "run", piece: "pip", at: [4, 4] });
    assert.deepEqual([selection.choice.at, selection.field.key], [[4, 4], "at"]);
  });

  test("a circle starts where its offer suggests, and its stub is asked for and then filled in", () => {
    const blast = (field) => offer("blast", { on: ["wand"], fields: [field], action: { at: [3, 3] } });
    const table = tableWith({ offers: [blast({ ...pointField("circle", []), stub: "wand" })] });
    const { selection, update: before } = table;
    assert.deepEqual(selection.stubs, []);
    selection.tap(["wand"]);
    assert.deepEqual([selection.choice.at, selection.asking, selection.stubs], [[3, 3], undefined, ["wand"]]);
    table.update = { ...before, offers: [blast(pointField("circle", [outline(9)]))] };
    selection.carryOver(before);
    assert.deepEqual(
      [selection.choice.at, selection.field.region, selection.stubs],
      [[3, 3], [outline(9)], []],
    );
  });

  test("a placed point is kept through an update, in the field's new region", () => {
    const table = tableWith({ offers: [run("pip")] });
    table.selection.place([1, 1], "tap");
    table.receive({ offers: [run("pip", 4)] });
    assert.deepEqual(
      [table.selection.choice.action.at, table.selection.field.region],
      [[1, 1], [outline(4)]],
    );
  });
});
