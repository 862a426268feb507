// The page's copy of the speaker's state, and the stream that keeps it current.

export const live = { link: 'connecting', tables: {}, phone: '' }; // link: connecting, open, lost or unpaired

let ahead = 0; // of the speaker's clock over this one's
export const now = () => Date.now() + ahead;

export const speaker = () => live.tables.speaker?.here;
export const all = (table) => Object.values(live.tables[table] ?? {}).sort((a, b) => a.serial - b.serial || 0);

const changes = new EventTarget();
export const changed = () => changes.dispatchEvent(new Event('change'));
export const onChange = (listener) => changes.addEventListener('change', listener);

const SILENCE = 40_000; // a stream that says nothing for over two heartbeats is dead, even if nothing closed it
let stream, timer;

export function disconnect() {
  clearTimeout(timer);
  stream?.close();
  stream = null;
}

export function connect() {
  disconnect();
  timer = setTimeout(lose, SILENCE);
  stream = new EventSource('/api/v1/events');
  stream.addEventListener('hello', (event) => { live.phone = JSON.parse(event.data).phone; });
  stream.addEventListener('state', (event) => {
    live.tables = {};
    apply(event);
  });
  stream.addEventListener('change', apply);
  stream.onerror = lose;
}

export const stayConnected = () => stream || connect();

function apply(event) {
  clearTimeout(timer);
  timer = setTimeout(lose, SILENCE);
  const { now: time, tables } = JSON.parse(event.data);
  ahead = Date.parse(time) - Date.now();
  for (const [name, records] of Object.entries(tables)) {
    const table = live.tables[name] ??= Object.create(null);
    for (const [id, record] of Object.entries(records)) {
      if (record) table[id] = record;
      else delete table[id];
    }
  }
  live.link = 'open';
  changed();
}

// A stream does not say why it failed, so a plain request finds out.
async function lose() {
  disconnect();
  const response = await fetch('/api/v1/options', { signal: AbortSignal.timeout(5000) }).catch(() => null);
  if (stream) return;
  if (response?.status === 401) {
    Object.assign(live, { link: 'unpaired', tables: {} });
  } else {
    live.link = 'lost';
    timer = setTimeout(connect, 1500);
  }
  changed();
}
