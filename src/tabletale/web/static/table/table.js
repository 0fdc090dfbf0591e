/** This device's place at a table: what it has been told, what it is showing, and what it can ask for. */

import { Refused, request } from "../lib/api.js";
import { setArtSource } from "../lib/art.js";
import { setAmbience } from "../panels/ambience.js";
import { openFarAway } from "../panels/far-away.js";
import { refreshOpenForm } from "../panels/form.js";
import { Borrowing } from "./borrowing.js";
import { guardTaps } from "./guard.js";
import { Idea } from "./idea.js";
import { announce, findVoice, noteNarrator, offerToNarrate, storyWords } from "./narrator.js";
import { offerFor, offerOfType, playedFor, UNDO } from "./offers.js";
import { keepChosenSeat } from "./pass.js";
import { Playback } from "./playback.js";
import { GM, SCREEN } from "./seats.js";
import { Selection } from "./selection.js";
import { newId } from "./socket.js";
import { confirmWarning } from "./warning.js";

/** @import { Action, Box, Preview, Update } from "../lib/types.js" */
/** @import { Pass } from "./pass.js" */
/** @import { Seats } from "./seats.js" */
/** @import { Shell } from "./shell.js" */
/** @import { Message, Socket, Submission } from "./socket.js" */

const NOTICE_MILLISECONDS = 6000;

export class Table {
  selection = new Selection(this);
  idea = new Idea(this);
  borrowing = new Borrowing(this);
  screens = 1;
  /** @type {string[] | undefined} The seats that guests' devices have open, once that is known. */
  connectedSeats;
  /** A sentence for whoever is holding the device, shown for a few seconds. */
  notice = "";
  #noticeTimer = 0;
  /** @type {Update | undefined} The latest update that offered to take a move back. */
  #undoable;
  #seats;
  #shell;

  /**
   * @param {{pass: Pass, box: Box, socket: Socket, seats: Seats, shell: Shell}} parts
   * @param {Update} update
   * @param {number} seen The last line of the log that needs no acting out.
   */
  constructor({ pass, box, socket, seats, shell }, update, seen) {
    this.pass = pass;
    this.box = box;
    this.socket = socket;
    /** The update on screen, which trails the newest while events are acted out. */
    this.update = update;
    this.#seats = seats;
    this.#shell = shell;

    this.playback = new Playback(
      {
        show: (next) => this.#show(next),
        act: (event, skip) => shell.regions.act(event, skip),
        announce,
        inSight: (event, { view, outcome }) =>
          !outcome && storyWords(shell.inSight(view)).includes(event.text),
        changed: () => this.changed(),
      },
      seen,
    );
    findVoice(this);
  }

  /** Whether what is on screen is about to be out of date, so that there is nothing to be done with it. */
  get busy() {
    const { ahead, showing } = this.playback;
    const stale = ahead !== undefined && (ahead.asked !== this.update.asked || showing === "story");
    return stale || this.socket.waiting || this.socket.seat !== this.update.table.seat;
  }

  /** Whether the latest move can be taken back, though this device may have followed the turn to another seat. */
  get mayUndo() {
    const { revision, table } = this.update;
    return this.#undoable?.revision === revision && table.holds.includes(this.#undoable.table.seat);
  }

  undo() {
    if (!this.#undoable || this.busy) return;
    const { prompt, table } = this.#undoable;
    this.submit({ id: newId(), seat: table.seat, prompt, action: { type: UNDO } });
  }

  changed() {
    this.borrowing.follow();
    for (const name of this.selection.stubs) this.socket.look(name);
    this.#shell.draw(this);
  }

  /** @param {Message} message */
  receive(message) {
    if (message.type === "pong") return;
    if (message.type === "knock") return this.#answerDoor();
    if (message.type === "narrator") return noteNarrator(message.device);
    // Whoever left may have been reading aloud.
    if (message.type === "screens" && message.count < this.screens) offerToNarrate(this);
    if (message.type === "point") return this.#shell.regions.showPointer(message);
    if (message.type === "update") this.playback.add(message);
    else if (message.type === "screens") [this.screens, this.connectedSeats] = [message.count, message.seats];
    else if (message.type === "refused") this.say(message.error);
    else if (message.type === "done") {
      this.selection.draft = null;
      if (this.idea.sent === message.id) this.idea.close({ played: true });
      guardTaps();
    }
    this.changed();
  }

  #answerDoor() {
    const { host, seat, id } = this.update.table;
    if (host && seat !== SCREEN) openFarAway(id);
  }

  /** @param {Submission} submission */
  submit(submission) {
    this.notice = "";
    this.socket.submit(submission, this.selection.chosenVerb?.id);
    this.changed();
  }

  /**
   * Submit one of the table's own actions at once.
   * @param {Action} action
   */
  send(action) {
    const { prompt, table } = this.update;
    if (!this.busy) this.submit({ id: newId(), seat: table.seat, prompt, action });
  }

  /**
   * Without a connection there is nothing to show, but the move can still be confirmed and sent later.
   * @param {Action} action
   * @returns {Promise<Preview>}
   */
  async preview(action) {
    if (!this.socket.connected) return {};
    try {
      return await this.call("POST", "preview", { action });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // Above 500, a proxy has lost the server or the server its database, which says nothing of the move.
      return error.status === 0 || error.status > 500 ? {} : { refusal: error.message };
    }
  }

  hint() {
    return this.attempt(async () => {
      const { update } = this;
      const action = (await this.call("GET", "hint")).action ?? (await this.#hintForActingSeat());
      if (!action) this.say("There is nothing for you to do just now.");
      else if (update.asked === this.update.asked) this.selection.suggest(action);
    });
  }

  /** A game master who is playing for someone gets that seat's hint, if this device may ask for it. */
  async #hintForActingSeat() {
    const { view, table } = this.update;
    if (table.seat !== GM || !view.acting || !table.holds.includes(view.acting)) return null;
    const { action } = await this.call("GET", "hint", undefined, view.acting);
    return action && playedFor(view.acting, action);
  }

  /**
   * Call one of this table's routes, usually as the seat on screen.
   * @param {string} method
   * @param {string} route
   * @param {unknown} [body]
   */
  call(method, route, body, seat = this.update.table.seat) {
    const { table, token } = this.pass;
    return request(method, `/api/tables/${table}/${route}?seat=${seat}`, { token, body });
  }

  /**
   * Do something that the server may refuse, and say so if it does.
   * @param {() => Promise<unknown>} errand
   */
  async attempt(errand) {
    try {
      await errand();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.say(error.message);
    }
  }

  /** @param {string} sentence */
  say(sentence) {
    clearTimeout(this.#noticeTimer);
    this.notice = sentence;
    if (sentence) this.#noticeTimer = setTimeout(() => this.say(""), NOTICE_MILLISECONDS);
    this.changed();
  }

  /** @param {string} seat */
  async chooseSeat(seat) {
    const { host, chairs, seat: shown } = this.update.table;
    const guest = host && seat !== shown && chairs.find((chair) => chair.seat === seat && chair.taken);
    if (guest && this.box.player_secrets) {
      const { name } = guest.character;
      const warning = `This screen will show ${name}’s secrets, and everyone will be told.`;
      if (!(await confirmWarning({ label: `Play for ${name}`, warning }))) return;
    }
    keepChosenSeat(this.pass.table, seat);
    this.socket.sit(seat);
    this.changed();
  }

  /** Give up a seat that was chosen by hand. */
  followTheTurn() {
    keepChosenSeat(this.pass.table, null);
    this.socket.sit(this.#seats.next(this.update));
  }

  /** @param {Update} update */
  #show(update) {
    const before = this.update;
    this.update = update;
    if (offerOfType(update, UNDO)) this.#undoable = update;
    setArtSource({ ...this.pass, seat: update.table.seat });
    if (update.asked !== before.asked || update.table.seat !== before.table.seat) guardTaps();
    if (!this.playback.ahead) this.socket.sit(this.#seats.next(update));
    setAmbience(update.table.ambience);
    this.selection.carryOver(before);
    this.idea.carryOver(before);
    refreshOpenForm(update.table.seat, (action) => offerFor(update, action)?.action);
    this.#shell.arrive(this, before);
    this.changed();
  }
}
