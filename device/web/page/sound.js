// Plays replies and alerts in the browser.
import { call } from './api.js';
import { all, changed, speaker } from './live.js';

let context, source, queue = Promise.resolve(), waiting = 0, round = 0, ringing = false;

export function audio() {
  context ??= Object.assign(new AudioContext(), { onstatechange: changed });
  return context;
}

export const unlock = () => audio().resume();
export const playsAlerts = () => localStorage.getItem('alerts') === 'true';
export const isBlocked = () => playsAlerts() && audio().state !== 'running';
export const isPlaying = () => waiting > 0;

export function setPlaysAlerts(on) {
  localStorage.setItem('alerts', on);
  if (on) unlock();
  else hush();
  changed();
}

/** Stops what is playing, and drops what waits. */
export function hush() {
  round++;
  source?.stop();
}

/** Plays a sound of the API after those before it, and gives whether it was heard to its end. */
function play(to, request, isRing = false) {
  const mine = round;
  waiting++;
  queue = queue.then(async () => {
    const response = await fetch(`/api/v1/${to}`, { ...request, signal: AbortSignal.timeout(60_000) });
    const buffer = await audio().decodeAudioData(await response.arrayBuffer());
    if (mine !== round || audio().state !== 'running') return false;
    [source, ringing] = [new AudioBufferSourceNode(audio(), { buffer }), isRing];
    source.connect(new GainNode(audio(), { gain: speaker().volume / 100 })).connect(audio().destination);
    source.start();
    await new Promise((ended) => { source.onended = ended; });
    return mine === round;
  }).catch(() => false).finally(() => { // the words are on the screen either way
    [source, ringing] = [null, false];
    waiting--;
    changed();
  });
  changed();
  return queue;
}

// The speaker takes 500 characters at a time.
export const speak = (text) => Promise.all(text.match(/.{1,500}(?=\s|$)|.{1,500}/gsu).map((part) =>
  play('speech', { method: 'POST', body: JSON.stringify({ text: part }) })));

export async function playAlert({ id, ring }) {
  const heard = await play(`alerts/${id}/sound`, {}, ring);
  if (heard) await call('POST', `alerts/${id}/played`);
  return heard;
}

export function hushEndedRing() {
  if (ringing && !all('items').some((item) => item.ringing)) {
    ringing = false;
    source.stop();
  }
}
