// A chime for a player's turn, and the browser's own voice for the chores. Both are off until they are chosen.
let audio = null;

// A browser allows sound only once it has been asked for inside a tap.
export function allow() {
  audio ??= window.AudioContext && new AudioContext();
  audio?.resume();
}

export function chime() {
  navigator.vibrate?.(200);
  if (audio?.state !== "running") return;
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 880 }), new GainNode(audio, { gain: 0.3 })];
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.6);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.6);
}

export function say(text) {
  if (!window.speechSynthesis) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: document.documentElement.lang }));
}
