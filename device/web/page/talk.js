// The conversation: the command box, the talk button, and the alerts that invite an answer.
import { act, call, reply, report, tell } from './api.js';
import { button, h, icon, iconButton } from './dom.js';
import { changed, now, speaker } from './live.js';
import { record } from './record.js';
import { showsTalkButton } from './settings.js';
import { sheet } from './sheet.js';
import { hush, hushEndedRing, isPlaying, playAlert, playsAlerts, speak, unlock } from './sound.js';

export const talking = { phase: '' }; // listening, processing or neither
let session, stopper, hasTalked = false;

function setPhase(phase) {
  talking.phase = phase;
  changed();
}

// A session lapses after five minutes, and with a restart. Without one the room's will do.
async function inSession(send) {
  const answer = session && await send(session);
  if (answer && answer.status !== 404) return answer;
  session = (await call('POST', 'voice/session')).sessionId;
  return send(session ?? '');
}

const wantsSpeech = (answer) => answer.ttsText && answer.status === 200 && (speaker()?.options.spokenFeedback || answer.data?.need);

async function type(event) {
  event.preventDefault();
  const box = event.target.elements.command;
  const transcript = box.value;
  box.value = '';
  const answer = await inSession((sessionId) => call('POST', 'text_commands', { transcript, sessionId }));
  if (!answer.success) box.value ||= transcript;
  report(answer);
  if (playsAlerts() && wantsSpeech(answer)) speak(answer.ttsText);
}

const MICROPHONE_PROBLEMS = {
  NotAllowedError: "Please enable microphone in Settings: allow it for this page in your browser's.",
  NotFoundError: 'This device has no microphone. You can type instead.',
};

/** Listens, answers, and listens again for as long as the speaker expects more. */
async function converse(overheard) {
  const stop = (stopper = new AbortController()).signal;
  try {
    for (let more = true; more && !stop.aborted; overheard = false) {
      const recording = await record(stop, () => setPhase('listening'));
      if (!recording) return;
      setPhase('processing');
      const answer = await inSession((id) => call('POST', `voice/command?sessionId=${id}&overheard=${overheard}`, recording));
      if (answer.ttsText) report(answer);
      setPhase('');
      if (wantsSpeech(answer)) await speak(answer.ttsText);
      more = answer.listen;
    }
  } catch (error) {
    tell({ ttsText: MICROPHONE_PROBLEMS[error.name] ?? 'The microphone could not be used. You can type instead.' });
  } finally {
    stopper = null;
    setPhase('');
  }
}

function explainInsecure() {
  sheet('Talking needs a secure page',
    h('p', 'Browsers lend their microphone only to a page that is on HTTPS, or on localhost. This one is plain HTTP.'),
    h('p', "To talk from here, set tls_cert and tls_key in the speaker's settings. Until then, type, use your keyboard's dictation key, or speak to the speaker itself."));
}

function pressTalk() {
  if (!isSecureContext) return explainInsecure();
  hush();
  if (stopper) return stopper.abort();
  hasTalked = true;
  unlock();
  return converse(false);
}

const seen = new Set();
const FRESH = 20_000; // an older alert was over before this page heard of it

/** Reads new alerts to a screen reader, and plays them if this device was asked to. */
export function followAlerts() {
  hushEndedRing();
  const { alerts = [], problems } = speaker() ?? {};
  const fresh = alerts.filter(({ id, at }) => !seen.has(id) && Math.abs(now() - Date.parse(at)) < FRESH);
  for (const alert of fresh) seen.add(alert.id);
  for (const alert of fresh) {
    if (alert.text) document.getElementById('alerts').replaceChildren(h('p', alert.text));
    // A ring comes round again, so it need not queue.
    if (!playsAlerts() || !alert.text && (isPlaying() || stopper)) continue;
    playAlert(alert).then((heard) => {
      // As in the room, an answer needs no button. But the microphone opens only where it has been used.
      if (heard && hasTalked && !stopper && !isPlaying() && problems.includes('microphone')) converse(true);
    });
  }
}

function replyView() {
  const answer = reply.shown;
  return h('div.replies', { role: 'status' }, answer && h('div.reply', { class: !answer.success && 'failed' },
    h('div.words', answer.transcript && h('span.heard', `"${answer.transcript}"`), h('span', { id: 'reply' }, answer.ttsText)),
    answer.undoable && button('Undo', () => act('POST', 'undo')),
    iconButton('close', 'Dismiss', () => tell(null))));
}

export function commandBar() {
  const { phase } = talking;
  const hint = { listening: 'Listening…', processing: 'One moment…' }[phase] ?? 'Type any command';
  return h('section.command', { key: 'command', 'aria-label': 'Commands' },
    replyView(),
    h('div.bar',
      h('form.inline', { onsubmit: type },
        h('input', { name: 'command', required: true, maxlength: 500, autocomplete: 'off', enterkeyhint: 'send', 'aria-label': 'Command', placeholder: hint }),
        h('button.round', { 'aria-label': 'Send command' }, icon('send'))),
      showsTalkButton() && h('button.round.primary.talk', { type: 'button', class: phase, 'aria-label': 'Talk', 'aria-pressed': String(!!stopper), onclick: pressTalk },
        icon(stopper ? 'stop' : 'microphone'))));
}
