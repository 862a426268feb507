import { act, call, quietly, report } from './api.js';
import { button, h, icon, iconButton, row, rows, section } from './dom.js';
import { all, changed } from './live.js';
import { newContact } from './settings.js';
import { choice, field, formSheet, menu, number, sideBySide } from './sheet.js';
import { some } from './today.js';
import { amount, capital, count, dotted, moment, nameOf } from './words.js';

let chosen = localStorage.getItem('list');

function choose(id) {
  localStorage.setItem('list', chosen = id);
  changed();
}

function newList() {
  formSheet('New list', 'Create', field('Name', 'name', { required: true, placeholder: 'Shopping' }), async (data) => {
    const answer = await call('POST', 'shopping-lists', { name: data.get('name') });
    if (answer.success) choose(answer.data.list.list.id);
    return answer;
  });
}

export const contactChoice = (usual) => choice('To', 'contact', all('contacts').map(({ name }) => [name, name]), usual);

function send(list) {
  if (!all('contacts').length) return newContact('Who is it for?');
  return formSheet(`Send ${list.name}`, 'Review before sending', contactChoice(list.contact),
    (data) => call('POST', `shopping-lists/${list.id}/send`, { contact: data.get('contact') }));
}

function listMenu(list) {
  const here = `shopping-lists/${list.id}`;
  menu(capital(list.name), [
    ['Rename', () => formSheet('Rename list', 'Save', field('Name', 'name', { required: true, value: list.name }),
      (data) => call('PATCH', here, { name: data.get('name') }))],
    ['Add what was sent before', () => formSheet('Add what was sent before', 'Add',
      field('Sent on (optional)', 'day', { type: 'date' }, 'With no day, it is what was sent last time.'),
      (data) => call('POST', `${here}/repeat`, { when: { day: data.get('day') || undefined } }))],
    ['Clear the list', () => act('DELETE', `${here}/items`), 'danger'],
    ['Delete the list', () => act('DELETE', here), 'danger'],
  ]);
}

function entryRow(entry) {
  const here = `shopping-lists/${entry.list}/items/${entry.id}`;
  const edit = () => formSheet('Edit item', 'Save', [
    field('Item', 'name', { required: true, value: entry.name }),
    sideBySide(
      number('Quantity', 'quantity', entry.quantity, { min: 0, step: 'any', inputmode: 'decimal' }),
      field('Unit', 'unit', { value: entry.unit, placeholder: 'bag' })),
  ], (data) => call('PATCH', here, { name: data.get('name'), quantity: Number(data.get('quantity')), unit: data.get('unit') }));
  const tick = (event) => quietly('PATCH', here, { ticked: event.target.checked });
  return h('li.row.entry', { key: entry.id, class: entry.ticked && 'ticked' },
    h('label',
      h('input.tick', { type: 'checkbox', checked: entry.ticked, onchange: tick }),
      h('span.title', entry.name), amount(entry) && h('span.amount', amount(entry))),
    iconButton('more', `More: ${entry.name}`, () => menu(entry.name, [['Edit', edit], ['Remove', () => act('DELETE', here), 'danger']])));
}

async function add(event, list) {
  event.preventDefault();
  const box = event.target.elements.text;
  const text = box.value;
  box.value = ''; // at once, since the next thing may already be on its way
  const answer = await call('POST', `shopping-lists/${list.id}/items`, { text });
  if (!answer.success) box.value ||= text;
  report(answer);
}

function listSection(list) {
  const entries = all('entries').filter((entry) => entry.list === list.id);
  // What is ticked off stays where it is, so that nothing moves under a thumb.
  return section('list', capital(list.name), iconButton('more', `More: ${list.name} list`, () => listMenu(list)),
    h('form.inline', { onsubmit: (event) => add(event, list) },
      h('input', { name: 'text', required: true, maxlength: 500, autocomplete: 'off', 'aria-label': `Add to ${list.name}`, placeholder: 'Add milk, 2 bags of rice' }),
      h('button.round.primary', { 'aria-label': 'Add' }, icon('plus'))),
    rows('entries', some(list.id, entries, entryRow, 100), 'Nothing on this list'),
    h('div.buttons',
      list.open > 0 && button('Send to someone', () => send(list)),
      entries.length > list.open && button('Clear ticked', () => act('DELETE', `shopping-lists/${list.id}/items?ticked=true`))));
}

const STATUSES = { queued: 'Queued', sent: 'Sent', refused: 'Failed', expired: 'Failed' };
const CAUSES = { refused: 'it was refused', expired: 'it could not be delivered in time' };

function messageRow({ id, kind, contact, status, at, list, entries, about }) {
  const subject = kind === 'list' ? `${capital(list.name)}, ${count(entries.length, 'item')}` : kind === 'daily' ? 'Daily note' : `${capital(kind)}: ${nameOf(about)}`;
  return row(id, subject, dotted(`To ${contact}`, moment(at), CAUSES[status]), h('span.badge', { class: status }, STATUSES[status]));
}

export function lists() {
  const every = all('lists');
  const list = every.find(({ id }) => id === chosen) ?? every[0];
  const messages = all('messages').reverse();
  return [
    h('div.column',
      h('div.chips', { role: 'group', 'aria-label': 'Lists' },
        every.map(({ id, name, open }) => h('button', { key: id, type: 'button', 'aria-pressed': String(id === list.id), onclick: () => choose(id) },
          capital(name), h('span.tally', ` ${open}`))),
        h('button.add', { type: 'button', onclick: newList }, icon('plus'), 'New list')),
      list ? listSection(list) : rows('entries', [], 'No lists yet. Make one, or say "add milk to the shopping list".')),
    h('div.column', section('messages', 'Messages', null, rows('messages', some('messages', messages, messageRow, 6), 'Nothing has been sent'))),
  ];
}
