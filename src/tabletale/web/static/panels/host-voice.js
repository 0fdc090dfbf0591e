/** The voice on the host's computer. A sentence is fetched while the one before it is being heard. */

import { Refused, send } from "../lib/api.js";
import { audioContext } from "./sounds.js";

/** @typedef {{text: string, pitch: number}} Phrase A pitch of 1 is the narrator's. */

export class HostVoice {
  #path;
  #token;
  #stopping = new AbortController();
  /** @type {Promise<unknown>} */
  #fetching = Promise.resolve();
  /** @type {Promise<unknown>} */
  #playing = Promise.resolve();

  /**
   * @param {() => string} path
   * @param {string} token
   */
  constructor(path, token) {
    this.#path = path;
    this.#token = token;
  }

  /**
   * @param {Phrase} phrase
   * @param {() => void} otherwise For when the host cannot say it.
   */
  say({ text, pitch }, otherwise) {
    const { signal } = this.#stopping;
    const fetched = this.#fetching.then(() => this.#fetch(text, pitch !== 1, signal));
    this.#fetching = fetched;
    this.#playing = this.#playing.then(async () => {
      const sound = await fetched;
      if (!signal.aborted) await (sound ? play(sound, pitch, signal) : otherwise());
    });
  }

  hush() {
    this.#stopping.abort();
    this.#stopping = new AbortController();
    this.#fetching = this.#playing = Promise.resolve();
  }

  /**
   * @param {string} text
   * @param {boolean} character
   * @param {AbortSignal} signal
   */
  async #fetch(text, character, signal) {
    if (signal.aborted) return undefined;
    try {
      const answer = await send("POST", this.#path(), { token: this.#token, body: { text, character } });
      return await audioContext()?.decodeAudioData(await answer.arrayBuffer());
    } catch (error) {
      if (!(error instanceof Refused || error instanceof DOMException)) throw error;
    }
  }
}

/**
 * @param {AudioBuffer} buffer
 * @param {number} pitch
 * @param {AbortSignal} signal
 */
function play(buffer, pitch, signal) {
  const context = audioContext();
  if (!context) return undefined;
  // A higher voice is a quicker one here, so it moves less far than a device's does.
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch ** 0.4 });
  source.connect(context.destination);
  source.start();
  signal.addEventListener("abort", () => source.stop());
  return new Promise((resolve) => source.addEventListener("ended", resolve));
}
