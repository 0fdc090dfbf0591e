/** Reading aloud. Only the device's own voices are used, since the others send the words to the internet. */

export const NO_VOICE =
  "This device has no English voice of its own, so it cannot read aloud. You can add one in its speech settings.";

const speech = globalThis.speechSynthesis;
// Some browsers only start to look for their voices when first asked.
speech?.getVoices();

function localVoice() {
  const voices = (speech?.getVoices() ?? []).filter(
    (one) => one.localService && /^en\b|^en_/i.test(one.lang),
  );
  return (
    voices.find((one) => one.default) ?? voices.find((one) => one.lang === navigator.language) ?? voices[0]
  );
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
  speech.speak(Object.assign(words, { voice, lang: voice.lang, rate: 0.95 }));
  return true;
}

export function hush() {
  speech?.cancel();
}
