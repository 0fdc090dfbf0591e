/** Small sounds, made on the spot: a few soft notes, and puffs of filtered noise. */

const MUTED = "tabletale.muted";
const LOUDNESS = 0.16;

/**
 * @typedef {object} Note
 * @property {number} pitch In hertz; for noise, the middle of its band.
 * @property {number} length In seconds.
 * @property {number} [at] Seconds from the start of the sound.
 * @property {number} [to] The pitch that it slides to.
 * @property {OscillatorType | "noise"} [wave]
 */

/**
 * The same kind of note at several pitches, one after another.
 * @param {number[]} pitches
 * @param {number} gap
 * @param {Omit<Note, "pitch">} note
 * @returns {Note[]}
 */
function run(pitches, gap, note) {
  return pitches.map((pitch, index) => ({ ...note, pitch, at: (note.at ?? 0) + index * gap }));
}

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  step: run([240, 200], 0.11, { length: 0.07, to: 120, wave: "triangle" }),
  hit: [
    { pitch: 330, to: 90, length: 0.18, wave: "triangle" },
    { pitch: 1400, length: 0.07, wave: "noise" },
  ],
  miss: [{ pitch: 2400, to: 500, length: 0.28, wave: "noise" }],
  hurt: run([392, 311], 0.13, { length: 0.2, wave: "triangle" }),
  coin: run([988, 1319], 0.08, { length: 0.32 }),
  heal: run([523, 659, 784, 1047], 0.09, { length: 0.42 }),
  cheer: [
    ...run([392, 523, 659], 0.12, { length: 0.18, wave: "triangle" }),
    ...run([523, 659, 784], 0, { at: 0.38, length: 0.8, wave: "triangle" }),
  ],
  page: [{ pitch: 1200, to: 3800, length: 0.2, wave: "noise" }],
  roll: run([1900, 1300, 2200, 1500, 1100, 1700], 0.075, { length: 0.05, wave: "noise" }),
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers keep a page silent until it has been touched, and Safari wants the waking done in the touch itself.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { capture: true });

function wake() {
  if (muted() || !globalThis.AudioContext) return;
  audio ??= Object.assign(new AudioContext(), { onstatechange: changed });
  if (audio.state !== "running") audio.resume();
}

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener Told when sound starts, or is switched off. */
export function onSoundChange(listener) {
  listeners.push(listener);
}

function changed() {
  for (const listener of listeners) listener();
}

/** Where any sound is played, unless this device is muted or has not been touched yet. */
export function audioContext() {
  return !muted() && audio?.state === "running" ? audio : undefined;
}

export function muted() {
  return localStorage.getItem(MUTED) === "1";
}

/** @param {boolean} on */
export function setMuted(on) {
  localStorage.setItem(MUTED, on ? "1" : "0");
  wake();
  changed();
}

/** @param {string} name An event's sound, or "roll". */
export function playSound(name) {
  playNotes(SOUNDS[name] ?? [], LOUDNESS);
}

/**
 * @param {Note[]} notes
 * @param {number} loudness
 */
export function playNotes(notes, loudness) {
  const context = audioContext();
  if (context) for (const note of notes) playNote(context, note, loudness);
}

/**
 * @param {AudioContext} context
 * @param {Note} note
 * @param {number} loudness
 */
function playNote(context, { pitch, length, at = 0, to = pitch, wave = "sine" }, loudness) {
  const start = context.currentTime + at;
  const end = start + length;
  const source = wave === "noise" ? noise(context, length) : new OscillatorNode(context, { type: wave });
  const tuned =
    source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(context, { type: "bandpass" }));
  const { frequency } = /** @type {OscillatorNode | BiquadFilterNode} */ (tuned);
  frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);

  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(wave === "noise" ? loudness * 3 : loudness, start + 0.008)
    .exponentialRampToValueAtTime(0.001, end);
  tuned.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/**
 * @param {AudioContext} context
 * @param {number} seconds
 */
export function noise(context, seconds) {
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * seconds), context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}
