/** The one connection to the table. It mends itself, and keeps each submission until it is answered. */

import { patched } from "./patches.js";

/** @import { Action, Place, Update } from "../lib/types.js" */
/** @import { Pointer } from "../widgets/widget.js" */

/** @typedef {{id: string, seat: string, prompt: number, action: Action}} Submission */
/**
 * @typedef {Update
 *   | ({type: "point"} & Pointer)
 *   | {type: "done", id: string}
 *   | {type: "refused", id: string, status: number, error: string}
 *   | {type: "closed", status: number, error: string}
 *   | {type: "screens", count: number, seats: string[]}
 *   | {type: "pong"} | {type: "knock"} | {type: "narrator", device: string}
 *   | {type: "lost", error?: string}} Message `lost` is this module's own.
 */

const PING_MILLISECONDS = 3000;
const PATIENCE_MILLISECONDS = 4000;
const RETRY_MILLISECONDS = [200, 500, 1000, 2000];

/** An id for one confirmation. Plain HTTP has no `crypto.randomUUID`. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}

export class Socket {
  connected = false;
  #url;
  #token;
  #seat;
  #onMessage;
  #outboxKey;
  /** @type {Submission[]} */
  #outbox;
  /** @type {WebSocket | null} */
  #wire = null;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #dismissed = false;
  /** @type {Update | undefined} As it was sent, which is what the next patch changes. */
  #latest;
  /** @type {string[]} The parts that are built for this device. The others are stubs. */
  #looking = [];
  /** @type {(() => boolean)[]} Each says whether its wait is over. */
  #waits = [];

  /**
   * @param {{table: string, token: string, seat?: string}} pass
   * @param {(message: Message) => void} onMessage
   */
  constructor({ table, token, seat }, onMessage) {
    this.#url = `${location.origin.replace(/^http/, "ws")}/api/tables/${table}/socket`;
    this.#token = token;
    this.#seat = seat;
    this.#onMessage = onMessage;
    this.#outboxKey = `tabletale.outbox.${table}`;
    this.#outbox = JSON.parse(sessionStorage.getItem(this.#outboxKey) ?? "[]");
    const wake = () => (this.#wire ? this.#ping() : this.#connect());
    for (const sign of ["online", "pageshow", "visibilitychange"]) addEventListener(sign, wake);
    addEventListener("offline", () => this.#wire && this.#lose());
    setInterval(() => this.#ping(), PING_MILLISECONDS);
    this.#connect();
  }

  /** Whether a submission has no answer yet. */
  get waiting() {
    return this.#outbox.length > 0;
  }

  /** The seat last asked for. */
  get seat() {
    return this.#seat;
  }

  /** @param {string} seat */
  sit(seat) {
    if (seat === this.#seat) return;
    this.#seat = seat;
    this.#looking = [];
    this.#greet(seat);
  }

  /**
   * Have a stub built, in this update and in those that follow, until the next submission.
   * @param {string} name
   * @returns {Promise<Update>} The first update that has it.
   */
  look(name) {
    if (!this.#looking.includes(name)) {
      this.#looking = [...this.#looking, name];
      this.#send({ looking: this.#looking });
    }
    return new Promise((resolve) => {
      const over = () => {
        const latest = this.#latest?.looking?.includes(name) && this.#latest;
        if (latest) resolve(structuredClone(latest));
        return Boolean(latest) || !this.#looking.includes(name);
      };
      if (!over()) this.#waits.push(over);
    });
  }

  /**
   * @param {Submission} submission
   * @param {string} [open] A tray that stays open.
   */
  submit(submission, open) {
    const before = this.#looking;
    this.#looking = before.filter((name) => name === open);
    if (before.length > this.#looking.length) this.#send({ looking: this.#looking });
    this.#keep([...this.#outbox, submission]);
    this.#deliver(submission);
  }

  /** @param {Place} place */
  point(place) {
    this.#send({ point: place });
  }

  #connect() {
    clearTimeout(this.#retry);
    if (this.#dismissed) return;
    const wire = new WebSocket(this.#url);
    this.#wire = wire;
    this.#expectAnswer();
    wire.onopen = () => {
      this.#greet(this.#seat);
      for (const submission of this.#outbox) this.#deliver(submission);
    };
    wire.onmessage = ({ data }) => this.#receive(this.#whole(JSON.parse(data)));
    wire.onclose = () => this.#lose();
  }

  /**
   * @param {Message | {type: "patch", changes: object}} message
   * @returns {Message}
   */
  #whole(message) {
    if (message.type !== "patch" && message.type !== "update") return message;
    this.#latest = message.type === "patch" ? patched(this.#latest, message.changes) : message;
    this.#waits = this.#waits.filter((over) => !over());
    return /** @type {Update} */ (structuredClone(this.#latest));
  }

  /** @param {Message} message */
  #receive(message) {
    clearTimeout(this.#deadline);
    [this.#deadline, this.#failures, this.connected] = [0, 0, true];
    if (message.type === "done" || message.type === "refused") {
      this.#keep(this.#outbox.filter(({ id }) => id !== message.id));
    } else if (message.type === "closed") {
      if (this.#worthRetrying(message.status)) {
        return this.#lose(message.status >= 500 ? message.error : undefined);
      }
      this.#dismissed = true;
    } else if (message.type === "update") {
      // One for a seat just left is of no use, unless the seat that was asked for has been taken away.
      const { seat, holds, host } = message.table;
      if (seat !== this.#seat && this.#seat && (host || holds.includes(this.#seat))) return;
      this.#seat = seat;
    }
    this.#onMessage(message);
  }

  /**
   * A pass that has lost one seat may still hold another.
   * @param {number} status
   */
  #worthRetrying(status) {
    if (status >= 500) return true;
    const named = this.#seat !== undefined;
    this.#seat = undefined;
    this.#keep([]);
    return named && status === 403;
  }

  /** @param {string} [error] What the server said was wrong, if it said. */
  #lose(error) {
    if (this.#wire) Object.assign(this.#wire, { onopen: null, onmessage: null, onclose: null }).close();
    clearTimeout(this.#deadline);
    [this.#wire, this.#deadline, this.connected] = [null, 0, false];
    if (this.#dismissed) return;
    const wait = RETRY_MILLISECONDS[Math.min(this.#failures++, RETRY_MILLISECONDS.length - 1)];
    this.#retry = setTimeout(() => this.#connect(), wait);
    this.#onMessage({ type: "lost", error });
  }

  /** A dead connection can look open for minutes, so silence counts as loss. */
  #ping() {
    if (this.#send({ ping: 1 })) this.#expectAnswer();
  }

  #expectAnswer() {
    this.#deadline ||= setTimeout(() => this.#lose(), PATIENCE_MILLISECONDS);
  }

  /**
   * The server takes it as coming from the seat last greeted, which may have changed since it was made.
   * @param {Submission} submission
   */
  #deliver({ seat, ...submission }) {
    if (seat !== this.#seat) this.#greet(seat);
    this.#send(submission);
    if (seat !== this.#seat) this.#greet(this.#seat);
  }

  /** @param {string | undefined} seat */
  #greet(seat) {
    this.#send({ token: this.#token, seat, patches: true, looking: this.#looking });
  }

  /** @param {object} message */
  #send(message) {
    const open = this.#wire?.readyState === WebSocket.OPEN;
    if (open) this.#wire?.send(JSON.stringify(message));
    return open;
  }

  /** @param {Submission[]} outbox */
  #keep(outbox) {
    this.#outbox = outbox;
    sessionStorage.setItem(this.#outboxKey, JSON.stringify(outbox));
  }
}
