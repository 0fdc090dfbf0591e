import assert from "node:assert/strict";
import { test } from "node:test";
import { upFront } from "../../src/tabletale/web/static/table/more.js";
import {
  attemptOn,
  buttons,
  moves,
  offerFor,
  offersOn,
  ownOffers,
  playedFor,
  takesPoint,
  targetsOf,
  valueAt,
  withTwist,
  withValue,
} from "../../src/tabletale/web/static/table/offers.js";
import { menu, offer, outline, pointField, verb } from "./table.js";

const types = (offers) => offers.map(({ action }) => action.type);

test("a button is an offer with no other place, or the main one", () => {
  const offers = [
    offer("end"),
    offer("hit", { on: ["frog"] }),
    offer("rest", { verb: "camp" }),
    offer("sleep", { verb: "camp", main: true }),
    offer("stray", { verb: "missing" }),
    offer("note", { drawer: "Story" }),
    offer("table.undo"),
  ];
  assert.deepEqual(types(buttons(menu({ offers, verbs: [verb("camp")] }))), ["end", "sleep", "stray"]);
});

test("a verb's own offers need nothing else tapped", () => {
  const offers = [
    offer("rest", { verb: "camp" }),
    offer("cook", { verb: "camp", on: ["camp"] }),
    offer("chop", { verb: "camp", on: ["tree"] }),
    offer("end"),
  ];
  assert.deepEqual(types(ownOffers(menu({ offers }), "camp")), ["rest", "cook"]);
});

test("the verb in hand leads on a piece, and is the only verb on a bare square", () => {
  const offers = [
    offer("burn", { verb: "cast", on: ["frog", "B2"] }),
    offer("walk", { verb: "walk", on: ["B2"] }),
    offer("dig", { on: ["B2"] }),
    offer("far", { verb: "walk", on: ["C3"] }),
  ];
  assert.deepEqual(types(offersOn(menu({ offers }), ["B2"], "walk")), ["walk", "dig"]);
  assert.deepEqual(types(offersOn(menu({ offers }), ["frog", "B2"], "walk")), ["walk", "burn", "dig"]);
});

test("of two offers that look the same, only the first is shown", () => {
  const offers = ["A1", "A2"].map((at) => offer("burn", { on: ["frog"], action: { at } }));
  offers.push(offer("pat", { on: ["frog"] }));
  assert.deepEqual(offersOn(menu({ offers }), ["frog"], undefined), [offers[0], offers[2]]);
});

test("an attempt on a thing beats one on any square, which is given the place", () => {
  const attempts = [
    { on: "*", verb: "walk", action: { type: "walk", at: "A1" } },
    { on: "*", verb: "lent", action: playedFor("p2", { type: "walk", at: "A1" }) },
    { on: "frog", verb: "shoot", action: { type: "shoot" } },
    { on: "frog", verb: "pat", action: { type: "pat" } },
  ];
  const attempt = (...rest) => attemptOn(menu({ attempts }), ...rest);
  assert.deepEqual(attempt(["C3"], "C3", "walk", false), { type: "walk", at: "C3" });
  assert.equal(attempt(["C3"], "C3", "lent", false).action.at, "C3");
  assert.equal(attempt(["frog", "C3"], "C3", "pat", false).type, "pat");
  assert.equal(attempt(["frog", "C3"], "C3", "walk", false).type, "shoot");
  assert.equal(attempt(["frog", "C3"], "C3", "walk", true).type, "walk");
  assert.equal(attempt(["C3"], "C3", "shoot", false), undefined);
  assert.equal(attempt(["card"], undefined, "walk", false), undefined);
  assert.equal(attempts[0].action.at, "A1");
});

test("a card's targets are the pieces on which its very actions are offered", () => {
  const zap = (target, on) => offer("zap", { on, action: { target } });
  const offers = [zap("rat", ["wand"]), zap("rat", ["rat", "B2"]), zap("bat", ["bat"])];
  assert.deepEqual([...targetsOf(menu({ offers }), "wand")], [["rat", [offers[0]]]]);
});

test("a piece can be dragged by an offer whose one field moves it, unless that is put away", () => {
  const fields = [pointField("piece", [outline(9)], { piece: "pip" })];
  const offers = [
    offer("run", { fields }),
    offer("shove", { fields, verb: "shove" }),
    offer("tool", { fields, drawer: "Map" }),
    offer("blink", { fields, on: ["scroll"] }),
    offer("leap", { fields: [...fields, { type: "number", key: "height" }] }),
    offer("blast", { fields: [pointField("circle", [outline(9)])], on: ["pip"] }),
    offer("hop", { fields: [pointField("piece", ["hall"])], on: ["frog"] }),
  ];
  const all = menu({ offers, verbs: [verb("shove", { drawer: "Map" })] });
  const found = (inHand) => moves(all, inHand).map(({ offer, piece }) => `${offer.action.type} ${piece}`);
  assert.deepEqual(found(undefined), ["run pip", "hop frog"]);
  assert.deepEqual(found("shove"), ["shove pip", "run pip", "hop frog"]);
});

test("only a piece or a circle inside outlines is answered with a point", () => {
  assert.ok(takesPoint(pointField("circle", [outline(9)])));
  assert.ok(!takesPoint(pointField("piece", ["hall"])));
  assert.ok(!takesPoint(pointField("square", [])));
});

test("an action finds its offer whatever its fields hold and whatever the order of its keys", () => {
  const fields = [{ type: "text", key: "name" }];
  const naming = (who, name) => offer("name", { fields, action: { who, name } });
  const offers = [naming("cat", ""), naming("dog", ""), naming("dog", "Rex")];
  const find = (action) => offerFor(menu({ offers }), { ...action, type: "name" });
  assert.equal(find({ name: "Fido", who: "dog" }), offers[1]);
  assert.equal(find({ name: "Rex", who: "dog" }), offers[2]);
  assert.equal(find({ name: "", who: "owl" }), undefined);
});

test("a dotted key reaches inside a copy of an action", () => {
  const action = playedFor("p2", { type: "roll", faces: [1, 1] });
  assert.deepEqual(valueAt(withValue(action, "action.faces.1", 6), "action.faces"), [1, 6]);
  assert.deepEqual(action.action.faces, [1, 1]);
});

test("a twist wraps an action only once", () => {
  const hit = { type: "hit" };
  assert.deepEqual(withTwist(hit, { waive: true }), { type: "table.play", action: hit, waive: true });
  assert.deepEqual(withTwist(playedFor("p2", hit), { waive: true }), {
    ...playedFor("p2", hit),
    waive: true,
  });
});

test("a few offers get tiles, and the picked one always does", () => {
  const offers = [..."abcde"].map((type) => offer(type));
  const rare = offer("rare", { more: "Odd" });
  assert.deepEqual(types(upFront({ offers: offers.slice(1) })), [..."bcde"]);
  assert.deepEqual(types(upFront({ offers: [rare, ...offers.slice(1)] })), [..."bcd"]);
  assert.deepEqual(types(upFront({ offers, offer: offers[0] })), [..."abc"]);
  assert.deepEqual(types(upFront({ offers, offer: offers[4] })), [..."abe"]);
});
