/** A move's knock, made on the spot, so that there is no file to load. */

import { settings } from "../settings/settings";

const PITCH = { move: 330, capture: 190, check: 520 };

let audio: AudioContext | undefined;

export function knock(kind: keyof typeof PITCH): void {
  // A browser plays nothing before the first tap or key.
  if (!settings.sound || !navigator.userActivation.hasBeenActive || !("AudioContext" in window))
    return;
  audio ??= new AudioContext();
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.type = "triangle";
  tone.frequency.setValueAtTime(PITCH[kind], now);
  tone.frequency.exponentialRampToValueAtTime(PITCH[kind] / 2, now + 0.07);
  volume.gain.setValueAtTime(0.25, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.09);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.1);
}
