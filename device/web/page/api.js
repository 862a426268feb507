import { changed } from './live.js';

/** Calls the API and always gives an answer, with its status. A Blob is sent as it is, and anything else as JSON. */
export async function call(method, path, body) {
  try {
    const response = await fetch(`/api/v1/${path}`, {
      method, body: body instanceof Blob ? body : JSON.stringify(body), signal: AbortSignal.timeout(90_000),
    });
    return { ...await response.json(), status: response.status };
  } catch {
    return { success: false, status: 0, ttsText: "I can't reach the speaker. Check that it is on, and that you are on the same network." };
  }
}

/** Path parts are escaped: path`contacts/${name}`. */
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

/** What the speaker last answered this page. */
export const reply = { shown: null };
let fading;

export function tell(answer) {
  clearTimeout(fading);
  reply.shown = answer?.ttsText ? answer : null;
  if (reply.shown && !answer.listen) fading = setTimeout(tell, Math.max(answer.success ? 8000 : 15_000, 80 * answer.ttsText.length));
  changed();
}

// The changes that the speaker can take back.
const UNDOABLE = /^(item|loop|timer|alarm|reminder|quiet|away)\.|^list\.(?!send|query|order|finish)|^history\.report/;

/** Shows an answer, with a way to undo it. A draft needs no telling: it appears at the top of the page. */
export function report(answer) {
  if (answer.data?.outcome === 'asked' && answer.data.draft) {
    tell(null);
    scrollTo(0, 0);
    return;
  }
  const undoable = answer.success && ['done', 'skipped', 'noted'].includes(answer.data?.outcome) &&
    UNDOABLE.test(answer.action) && !answer.action.endsWith('.query');
  tell({ ...answer, undoable });
}

export const act = async (method, to, body) => report(await call(method, to, body));

/** For a control that shows its own outcome. */
export async function quietly(method, to, body) {
  const answer = await call(method, to, body);
  if (!answer.success) tell(answer);
}
