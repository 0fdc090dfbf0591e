/** "How hard is it?": the lab's bots play the pack in the background, afresh after each change. */

import { hostKey, Refused, send } from "../../lib/api.js";
import { art } from "../../lib/art.js";
import { el } from "../../lib/dom.js";
import { plural } from "../../lib/text.js";
import { events } from "../job.js";

/** @import { Workspace } from "../workspace.js" */
/** @typedef {{games: number, won: number, low: number, high: number, players: number, unfinished: number}} Estimate */

const PAUSE_MS = 1500;
/** A few games give a first answer soon. More are played only while it is in doubt. */
const ROUNDS = [12, 60, 200];
const GRADES = [
  { least: 0.95, name: "Easy", art: "😴" },
  { least: 0.65, name: "Just right", art: "🙂" },
  { least: 0.35, name: "Tough", art: "😅" },
  { least: 0, name: "Very hard", art: "😱" },
];

/** @param {number} rate */
const gradeOf = (rate) => GRADES.find(({ least }) => rate >= least);

export class Hardness {
  /** @type {Estimate | undefined} */
  #estimate;
  #isPlaying = false;
  #failure = "";
  /** What the estimate is of. */
  #subject = "";
  #stop = new AbortController();
  #workspace;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
  }

  /** Call after each drawing. The bots play only while the meter is on screen. */
  keepUp() {
    const { pack, element, outbox, party } = this.#workspace;
    const wanted =
      pack.playable && outbox.isEmpty && element.isConnected && element.querySelector(".hardness");
    const subject = `${pack.versions[0]?.number} ${party.bots}`;
    if (wanted ? subject === this.#subject : !this.#isPlaying) return;
    this.#stop.abort();
    this.#isPlaying = false;
    this.#subject = wanted ? subject : "";
    if (wanted) this.#play();
  }

  async #play() {
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    const { path, party } = this.#workspace;
    [this.#estimate, this.#failure, this.#isPlaying] = [undefined, "", true];
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    try {
      for (const games of ROUNDS) {
        const body = { games, players: party.bots };
        for await (const event of events(
          await send("POST", `${path}/hardness`, { token: hostKey(), body, signal }),
        )) {
          if (event.error) throw new Refused(422, event.error);
          if (event.result) this.#estimate = event.result;
          this.keepUp();
        }
        if (signal.aborted || this.#isSure) break;
        this.#workspace.draw();
      }
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (!signal.aborted) this.#failure = error.message;
    }
    if (signal.aborted) return;
    this.#isPlaying = false;
    this.#workspace.draw();
  }

  get #isSure() {
    return this.#estimate && gradeOf(this.#estimate.low) === gradeOf(this.#estimate.high);
  }

  draw() {
    const { pack, outbox, party } = this.#workspace;
    const isCurrent =
      pack.playable && outbox.isEmpty && this.#subject === `${pack.versions[0]?.number} ${party.bots}`;
    const estimate = isCurrent ? this.#estimate : undefined;
    const grade = estimate && gradeOf(estimate.won / estimate.games);
    const [hardest, easiest] = [estimate?.low, estimate?.high].map((rate) =>
      GRADES.findIndex((one) => one === gradeOf(rate ?? -1)),
    );
    const isSure = estimate && this.#isSure;
    const face = (/** @type {(typeof GRADES)[number]} */ one, /** @type {number} */ n) =>
      el(
        "i",
        {
          class: [
            one === grade && "is-now",
            one === grade && !isSure && "is-unsure",
            estimate && (n < easiest || n > hardest) && "is-out",
          ],
        },
        art(one.art),
      );
    return el(
      "section",
      { class: "hardness paper", "aria-label": "How hard is it?" },
      el(
        "div",
        { class: "row apart" },
        el("p", { class: "label" }, "How hard is it?"),
        el(
          "span",
          { class: ["tag", isSure && "is-good"] },
          isSure ? grade?.name : estimate && !this.#isPlaying ? "In between" : "Not sure yet",
        ),
      ),
      el("div", { class: "meter", "aria-hidden": true }, GRADES.map(face)),
      el("small", null, this.#words(estimate)),
    );
  }

  /** @param {Estimate | undefined} estimate */
  #words(estimate) {
    if (this.#workspace.pack.errors) return "The bots will play once everything is fixed.";
    if (!estimate) return this.#failure || "The bots are playing it…";
    const { won, games, players, unfinished } = estimate;
    if (unfinished) return `The bots got stuck in ${unfinished} of ${games} games. Is there always a way on?`;
    return plural(
      players,
      `# bot alone won ${won} of ${games} games.`,
      `# bots together won ${won} of ${games} games.`,
    );
  }
}
