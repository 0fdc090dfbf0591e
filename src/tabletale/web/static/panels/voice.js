/** Reading aloud, in the host's voice or the device's own. No other is used, since it would send the words away. */

import { muted, onSoundChange } from "./sounds.js";

/** @import { HostVoice, Phrase } from "./host-voice.js" */

export const NO_VOICE =
  "This device has no voice for this story. The host can switch one on for everyone, in the lobby’s Settings.";
/** Characters' voices, low to high. A speaker's name picks one. */
const PITCHES = [0.6, 0.8, 1.25, 1.5, 1.8];
/** A longer sentence is said a clause at a time, so that the first sound comes soon. */
const LONGEST_PHRASE = 70;

let language = "en";
/** @type {HostVoice | undefined} */
let hostVoice;

onSoundChange(() => muted() && hush());

/**
 * @param {string} spoken The adventure's language.
 * @param {HostVoice} [voice]
 */
export function useVoice(spoken, voice) {
  [language, hostVoice] = [spoken, voice];
}

/** Apple's novelty and retro voices, which sing, whisper or buzz. Its list begins with them. */
const ODD_VOICE =
  /eloquence|\b(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

const speech = globalThis.speechSynthesis;
// Some browsers only start to look for their voices when first asked.
speech?.getVoices();

// iOS stays silent until something has been spoken inside a tap, and a story's lines arrive after the tap.
globalThis.addEventListener?.("click", () => speech?.speak(new SpeechSynthesisUtterance("")), {
  capture: true,
  once: true,
});

/**
 * "en-US", from Android's "en_us" and "eng-US-f000" too. Null for a language that is not the adventure's.
 * @param {string} tag
 */
function fittingTag(tag) {
  const [, code, region] = /^([a-z]{2,3})(?:$|[-_]([a-z]{2})?)/i.exec(tag) ?? [];
  const spoken = code && new Intl.Locale(code).language;
  return spoken === new Intl.Locale(language).language
    ? [spoken, region?.toUpperCase()].filter(Boolean).join("-")
    : null;
}

function localVoice() {
  const all = speech?.getVoices() ?? [];
  // Safari marks every voice as the default.
  const defaultCounts = all.some((voice) => !voice.default);
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    (defaultCounts && voice.default ? 4 : 0) +
    (ODD_VOICE.test(`${voice.name} ${voice.voiceURI}`) ? 0 : 2) +
    (fittingTag(voice.lang) === fittingTag(language.includes("-") ? language : navigator.language) ? 1 : 0);
  const fitting = all.filter((voice) => voice.localService && fittingTag(voice.lang));
  return fitting.sort((one, other) => merit(other) - merit(one)).at(0);
}

export function hasVoice() {
  return hostVoice !== undefined || localVoice() !== undefined;
}

/**
 * What stands in quotation marks is a character's, and the rest the narrator's.
 * @param {string} text
 * @param {string} speaker
 * @returns {Phrase[]}
 */
export function phrases(text, speaker) {
  const voice =
    PITCHES[[...speaker].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 3) % PITCHES.length] ??
    1;
  return text
    .replace(/\p{Extended_Pictographic}\uFE0F?/gu, "")
    .split(/(“[^”]*”)/)
    .flatMap((part, place) =>
      (part.match(/.+?(?:[.!?…]+”?(?=\s|$)|$)/gm) ?? [])
        .flatMap((sentence) =>
          sentence.length > LONGEST_PHRASE
            ? (sentence.match(/.{1,300}?(?:[,;:](?=\s)|$)|.{300}/g) ?? [])
            : sentence,
        )
        .map((words) => ({ text: words.trim(), pitch: place % 2 ? voice : 1 })),
    )
    .filter((phrase) => /[\p{L}\p{N}]/u.test(phrase.text));
}

/**
 * Say this, after whatever is being said.
 * @param {string} text
 */
export function speak(text, speaker = "") {
  if (muted()) return;
  for (const phrase of phrases(text, speaker)) {
    if (hostVoice) hostVoice.say(phrase, () => speakLocally(phrase));
    else speakLocally(phrase);
  }
}

/** @param {Phrase} phrase */
function speakLocally({ text, pitch }) {
  const voice = localVoice();
  const manner = { voice, lang: voice && fittingTag(voice.lang), rate: 0.95, pitch };
  if (voice) speech.speak(Object.assign(new SpeechSynthesisUtterance(text), manner));
}

export function hush() {
  hostVoice?.hush();
  speech?.cancel();
}
