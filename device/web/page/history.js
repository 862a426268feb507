import { act, call } from './api.js';
import { button, h, rows, section } from './dom.js';
import { all } from './live.js';
import { field, formSheet } from './sheet.js';
import { capital, clock, count, day, dotted, nameOf } from './words.js';

const HAPPENINGS = { created: 'Added', fired: 'Sounded', completed: 'Done', unanswered: 'Not answered', undone: 'Taken back' };
const SETTINGS = {
  'volume.set': 'Volume', 'quiet.start': 'Do not disturb on', 'quiet.end': 'Do not disturb off',
  'away.start': 'Away', 'away.end': 'Back home', 'chime.sound': 'A chime',
};
const TONES = { completed: 'sent', unanswered: 'refused', missed: 'refused' };

function eventRow(event) {
  const subject = event.intent?.startsWith('list.') ? `${capital(event.text)} list` : nameOf(event) || SETTINGS[event.intent] || 'Settings';
  const detail = dotted(event.said && !event.said.includes(event.text) && `"${event.said}"`, event.times > 1 && count(event.times, 'time'));
  return h('li.row',
    h('time.when', { datetime: event.at }, clock(event.at)),
    h('div.words', h('span.title', subject), detail && h('span.detail', detail)),
    h('span.badge', { class: TONES[event.what] }, HAPPENINGS[event.what] ?? capital(event.what)));
}

function noteDone() {
  formSheet('Note something done', 'Save', field('What was done', 'text', { required: true, placeholder: 'Took the morning tablets' }),
    (data) => call('POST', 'history', { text: data.get('text') }));
}

export function history() {
  const days = new Map();
  for (const event of all('history').sort((a, b) => Date.parse(b.at) - Date.parse(a.at))) {
    days.set(day(event.at), [...days.get(day(event.at)) ?? [], eventRow(event)]);
  }
  return h('div.column.alone',
    h('div.chips', button('Note something done', noteDone), button('Undo', () => act('POST', 'undo'), { about: 'the last change' })),
    days.size ? [...days].map(([name, events], i) => section(`day-${i}`, capital(name), null, h('ul.card', events))) : rows('history', [], 'Nothing has happened yet'));
}
