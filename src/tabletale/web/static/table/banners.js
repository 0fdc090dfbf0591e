/** A strip under the rail, for what needs an answer but is no move: a seat's request, a missing device, a robot. */

import { art, face } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { paced } from "../lib/motion.js";
import { openMaking, seatsToMake, skipMaking } from "./making.js";
import { AWAY } from "./offers.js";
import { characterAt, GM, SCREEN } from "./seats.js";
import { newId } from "./socket.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Chair, SeatRequest } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

/** A device that is only reloading is back within this time. */
const GRACE_MILLISECONDS = 4000;

export class Banners {
  /** @type {Map<string, number>} Since when each seat has had no device. */
  #goneSince = new Map();
  /** @type {Set<string>} The seats that this device has seen present, or has been told are still away. */
  #knownAway = new Set();
  #timer = 0;

  /**
   * One at a time, the most pressing first.
   * @param {Table} table
   */
  draw(table) {
    const { outcome, table: info } = table.update;
    if (info.next) return null;
    if (info.archived) {
      return banner(
        "archived",
        art("📦"),
        "This table has been put away. The host can bring it back from All tables.",
      );
    }
    const requests = info.requests.map((request) => seatRequest(table, request));
    const others = outcome ? [] : [...this.#robots(table), ...this.#missing(table), newParty(table)];
    return [...requests, ...others].at(0);
  }

  /** @param {Table} table */
  #missing(table) {
    const { chairs, seat } = table.update.table;
    const now = Date.now();
    const gone = chairs.filter(
      (chair) => chair.taken && table.connectedSeats?.includes(chair.seat) === false,
    );
    this.#goneSince = new Map(gone.map((chair) => [chair.seat, this.#goneSince.get(chair.seat) ?? now]));
    const holdingUp = gone.filter(
      (chair) => chair.awaited && !chair.away && ![seat, GM].includes(chair.seat),
    );
    const sure = holdingUp.filter(
      (chair) => !paced() || now - (this.#goneSince.get(chair.seat) ?? now) >= GRACE_MILLISECONDS,
    );
    clearTimeout(this.#timer);
    if (sure.length < holdingUp.length)
      this.#timer = setTimeout(() => table.changed(), GRACE_MILLISECONDS / 4);
    return sure.map((chair) => missingDevice(table, chair));
  }

  /**
   * Whoever opens the table is asked about each of their seats that a robot has. The badge says it from then on.
   * @param {Table} table
   */
  #robots(table) {
    const { chairs, holds, host, seat } = table.update.table;
    for (const chair of chairs) if (!chair.away) this.#knownAway.add(chair.seat);
    const ours = chairs.filter((chair) => chair.away && holds.includes(chair.seat) && !(host && chair.taken));
    const asked = ours.filter((chair) => chair.seat === seat || !this.#knownAway.has(chair.seat));
    return asked.map(({ seat: away, character }) => {
      const stillAway = () => {
        this.#knownAway.add(away);
        table.changed();
      };
      return banner(
        `robot ${away}`,
        face(character.face),
        `A robot is playing ${character.name}.`,
        away !== seat && button("Still away", stillAway),
        button([art("👋"), `${character.name} is back!`], () => setAway(table, away, false), "is-main"),
      );
    });
  }
}

/**
 * Mark the faces of the seats that robots are playing, and the cards that show their characters.
 * @param {Chair[]} chairs
 */
export function showRobotBadges(chairs) {
  const faces = chairs.flatMap((chair) => (chair.away ? chair.character.face : []));
  document.body.dataset.robots = faces.map(({ colour }) => colour).join(" ");
  for (const card of document.querySelectorAll("main .card")) {
    const picture = card.querySelector(".art")?.getAttribute("data-art");
    card.classList.toggle(
      "is-robot",
      faces.some((one) => one.art === picture),
    );
  }
}

/**
 * @param {Table} table
 * @param {SeatRequest} request
 */
function seatRequest(table, { id, seat, sign }) {
  const { name, face: portrait } = characterAt(table.update.table, seat);
  const answer = (/** @type {boolean} */ allow) => () =>
    table.attempt(() => table.call("POST", `requests/${id}`, { allow }));
  return banner(
    `request ${id}`,
    [face(portrait), art(sign)],
    `A device that shows this picture asks to play ${name}, and to see their secrets.`,
    button("Yes, let it", answer(true)),
    button("No", answer(false), "is-main"),
  );
}

/**
 * @param {Table} table
 * @param {Chair} chair
 */
function missingDevice(table, { seat, character }) {
  const info = table.update.table;
  const someoneStays = info.chairs.some((chair) => ![seat, GM].includes(chair.seat) && !chair.away);
  return banner(
    `missing ${seat}`,
    [face(character.face), art("💤")],
    `We are waiting for ${character.name}, whose device is not here.`,
    info.host && button(`Play for ${character.name}`, () => table.chooseSeat(seat)),
    someoneStays &&
      (info.host || info.seat !== SCREEN) &&
      button([art("🤖"), "Let a robot play"], () => setAway(table, seat, true)),
  );
}

/** @param {Table} table */
function newParty(table) {
  const seats = seatsToMake(table);
  if (seats.length === 0) return null;
  const several = seats.length > 1;
  return banner(
    "new-party",
    seats.map((seat) => face(characterAt(table.update.table, seat).face)),
    several ? "Who are your heroes?" : "Who is your hero?",
    button("Skip", () => skipMaking(table, seats)),
    button(
      [art("🖍️"), several ? "Make our heroes" : "Make my own"],
      () => openMaking(table, seats),
      "is-main",
    ),
  );
}

/**
 * Over HTTP, so that a host who is only watching need not open that seat, and see its secrets.
 * @param {Table} table
 * @param {string} seat
 * @param {boolean} on
 */
function setAway(table, seat, on) {
  const own = table.update.table.seat;
  const body = { id: newId(), action: { type: AWAY, seat, on } };
  return table.attempt(() => table.call("POST", "actions", body, own === SCREEN || !on ? seat : own));
}

/**
 * @param {string} key
 * @param {Child} pictures
 * @param {string} sentence
 * @param {...Child} buttons
 */
function banner(key, pictures, sentence, ...buttons) {
  return el(
    "div",
    { class: "banner", "data-key": key },
    el("div", { class: "banner-pictures" }, pictures),
    el("p", null, sentence),
    el("div", { class: "banner-buttons" }, buttons),
  );
}

/**
 * @param {Child} words
 * @param {() => unknown} onclick
 * @param {string} [look]
 */
function button(words, onclick, look) {
  return el("button", { class: ["btn", look], onclick }, words);
}
