/** Reading aloud. Only the device's own voices are used, since the others send the words to the internet. */

export const NO_VOICE =
  "This device has no English voice of its own, so it cannot read aloud. You can add one in its speech settings.";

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
 * "en-US", from Android's "en_us" and "eng-US-f000" too. Null for another language.
 * @param {string} tag
 */
function englishTag(tag) {
  const match = /^eng?(?:$|[-_]([a-z]{2})?)/i.exec(tag);
  return match && (match[1] ? `en-${match[1].toUpperCase()}` : "en");
}

function localVoice() {
  const all = speech?.getVoices() ?? [];
  // Safari marks every voice as the default.
  const defaultCounts = all.some((voice) => !voice.default);
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    (defaultCounts && voice.default ? 4 : 0) +
    (ODD_VOICE.test(`${voice.name} ${voice.voiceURI}`) ? 0 : 2) +
    (englishTag(voice.lang) === englishTag(navigator.language) ? 1 : 0);
  const english = all.filter((voice) => voice.localService && englishTag(voice.lang));
  return english.sort((one, other) => merit(other) - merit(one)).at(0);
}

export function hasVoice() {
  return localVoice() !== undefined;
}

/**
 * Say this, after whatever is being said. Gives false if there is no voice to say it with.
 * @param {string} text
 */
export function speak(text) {
  const voice = localVoice();
  if (!voice) return false;
  const words = new SpeechSynthesisUtterance(text.replace(/\p{Extended_Pictographic}\uFE0F?/gu, ""));
  speech.speak(Object.assign(words, { voice, lang: englishTag(voice.lang), rate: 0.95 }));
  return true;
}

export function hush() {
  speech?.cancel();
}
