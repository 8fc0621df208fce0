// A chime for a player's turn, and the browser's own voice for the chores. Both are off until they are chosen.
const CHIME_SECONDS = 0.6;
const LATEST_CHIME_MS = 1000;
let audio = null;
let hasSpoken = false;

function wakeAudio() {
  audio ??= window.AudioContext && new AudioContext();
  return audio?.resume().catch(() => {});
}

function speak(text, volume) {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: document.documentElement.lang, volume });
  utterance.onstart = utterance.onend = () => (hasSpoken = true);
  speechSynthesis.speak(utterance);
}

// Unlocks the chime and the voice. It works only inside a tap or a key press.
export function allow() {
  wakeAudio();
  // iOS drops all speech without a word until `speak` has been called inside a gesture, and not every key is one.
  if (window.speechSynthesis && !hasSpoken && !speechSynthesis.speaking) speak("", 0);
}

export async function chime() {
  navigator.vibrate?.(200);
  const due = performance.now();
  // Sleep suspends the audio. A browser that refuses to resume it answers only at the next tap, which is too late.
  if (audio?.state !== "running") await wakeAudio();
  if (audio?.state !== "running" || performance.now() - due > LATEST_CHIME_MS) return;
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 880 }), new GainNode(audio, { gain: 0.3 })];
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + CHIME_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + CHIME_SECONDS);
}

export function say(text) {
  if (!window.speechSynthesis) return;
  speechSynthesis.cancel();
  speak(text, 1);
}
