/** The quiet sound of a kind of place: a bed of filtered noise that swells, and now and then a small call. */

import { audioContext, noise, onSoundChange, playNotes } from "./sounds.js";

/** @import { Note } from "./sounds.js" */
/** @typedef {{band: number, swell: number, level: number, every: number, call: Note[]}} Place Hertz and seconds. */

/** @type {(pitch: number, to: number, length: number, at?: number, wave?: Note["wave"]) => Note} */
const note = (pitch, to, length, at = 0, wave = "sine") => ({ pitch, to, length, at, wave });

/** @type {Record<string, Place>} */
const PLACES = {
  meadow: {
    band: 900,
    swell: 9,
    level: 0.012,
    every: 6,
    call: [note(2600, 3400, 0.08), note(2900, 3800, 0.09, 0.13)],
  },
  forest: {
    band: 1500,
    swell: 7,
    level: 0.014,
    every: 9,
    call: [note(740, 720, 0.25), note(590, 570, 0.4, 0.32)],
  },
  marsh: {
    band: 500,
    swell: 5,
    level: 0.012,
    every: 4,
    call: [note(150, 110, 0.12, 0, "sawtooth"), note(170, 110, 0.16, 0.2, "sawtooth")],
  },
  shore: { band: 600, swell: 6, level: 0.035, every: 12, call: [note(1700, 1200, 0.35, 0, "triangle")] },
  heights: { band: 420, swell: 11, level: 0.04, every: 14, call: [note(700, 1000, 2.2, 0, "noise")] },
  cave: {
    band: 110,
    swell: 13,
    level: 0.04,
    every: 4,
    call: [note(1300, 2100, 0.06), note(1300, 2100, 0.04, 0.3)],
  },
  indoors: {
    band: 180,
    swell: 15,
    level: 0.015,
    every: 3,
    call: [note(1500, 1500, 0.02, 0, "noise"), note(1100, 1100, 0.02, 0.9, "noise")],
  },
  embers: {
    band: 240,
    swell: 4,
    level: 0.03,
    every: 1.5,
    call: [note(3000, 2400, 0.015, 0, "noise"), note(2200, 2000, 0.02, 0.09, "noise")],
  },
  machines: {
    band: 70,
    swell: 2,
    level: 0.07,
    every: 5,
    call: [note(220, 90, 0.1, 0, "square"), note(2500, 1500, 0.5, 0.25, "noise")],
  },
};
const CALL_LOUDNESS = 0.015;
const FADE_SECONDS = 1;

let wanted = "";
/** @type {{name: string, stop: () => void} | undefined} */
let playing;

onSoundChange(() => setAmbience(wanted));
document.addEventListener("visibilitychange", () => setAmbience(wanted));

/** @param {string} name A kind of place, or "" for silence. */
export function setAmbience(name) {
  wanted = name;
  const context = document.hidden ? undefined : audioContext();
  const place = context && PLACES[name];
  if (place && playing?.name === name) return;
  playing?.stop();
  playing = context && place && { name, stop: start(context, place) };
}

/**
 * @param {AudioContext} context
 * @param {Place} place
 */
function start(context, { band, swell, level, every, call }) {
  const bed = Object.assign(noise(context, 4), { loop: true });
  const breath = new OscillatorNode(context, { frequency: 1 / swell });
  const swelling = new GainNode(context, { gain: 1 });
  const volume = new GainNode(context, { gain: 0 });
  breath.connect(new GainNode(context, { gain: 0.6 })).connect(swelling.gain);
  bed.connect(new BiquadFilterNode(context, { type: "bandpass", frequency: band })).connect(swelling);
  swelling.connect(volume).connect(context.destination);
  volume.gain.setTargetAtTime(level, context.currentTime, FADE_SECONDS);
  for (const source of [bed, breath]) source.start();
  const calling = setInterval(() => Math.random() < 1 / every && playNotes(call, CALL_LOUDNESS), 1000);
  return () => {
    clearInterval(calling);
    volume.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 5);
    for (const source of [bed, breath]) source.stop(context.currentTime + FADE_SECONDS);
  };
}
