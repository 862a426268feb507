// Records one utterance from the browser's microphone.
import { audio } from './sound.js';

const RATE = 16_000;
const PATIENCE = 8000; // for speech to begin
const PAUSE = 1300; // that ends it
const LONGEST = 29_000;
const SPEECH = 0.015; // the least loudness that counts, of a full scale of 1

/** Gives a WAV file once the person pauses or stop is aborted, or null if nobody spoke. */
export async function record(stop, onOpen) {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1, echoCancellation: true } });
  try {
    const recorder = new MediaRecorder(stream);
    const recorded = new Promise((resolve) => { recorder.ondataavailable = (event) => resolve(event.data); });
    recorder.start();
    onOpen();
    const spoke = await untilPause(stream, stop);
    recorder.stop();
    // Each browser records in a format of its own, and can decode that one.
    return spoke ? wav(await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await (await recorded).arrayBuffer())) : null;
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

async function untilPause(stream, stop) {
  const meter = new AnalyserNode(audio(), { fftSize: 4096 });
  const input = audio().createMediaStreamSource(stream);
  input.connect(meter);
  const samples = new Float32Array(meter.fftSize);
  const began = performance.now();
  let lastSpeech = 0, loudest = 0, elapsed = 0;
  while (!stop.aborted && elapsed < Math.min(lastSpeech ? lastSpeech + PAUSE : PATIENCE, LONGEST)) {
    await new Promise((wake) => { setTimeout(wake, 50); });
    elapsed = performance.now() - began;
    meter.getFloatTimeDomainData(samples);
    const level = Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
    loudest = Math.max(loudest, level);
    if (level > Math.max(SPEECH, loudest / 8)) lastSpeech = elapsed; // a tap running is not speech, next to a voice
  }
  input.disconnect();
  return lastSpeech > 0 || stop.aborted && elapsed > 1000; // whoever ends it by hand may just speak softly
}

function wav(sound) {
  const samples = Int16Array.from(sound.getChannelData(0).subarray(0, 30 * RATE), (sample) => 32_767 * Math.max(-1, Math.min(1, sample)));
  const long = (...values) => new Uint32Array(values);
  const short = (...values) => new Uint16Array(values);
  return new Blob([
    'RIFF', long(36 + samples.byteLength), 'WAVEfmt ', long(16), short(1, 1), long(RATE, 2 * RATE), short(2, 16),
    'data', long(samples.byteLength), samples,
  ], { type: 'audio/wav' });
}
