// Dialogs, and the fields of their forms. Live updates leave them alone.
import { call, path, report } from './api.js';
import { button, h, iconButton } from './dom.js';

export const closeSheet = () => document.querySelector('dialog[open]')?.close();

export function sheet(title, ...content) {
  closeSheet();
  const dialog = h('dialog', { 'aria-label': title, onclose: () => dialog.remove() },
    h('div.heading', h('h2', title), iconButton('close', 'Close', closeSheet)), content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Each choice is [text, action, look], or false to leave it out. */
export const menu = (title, choices) => sheet(title, h('div.menu', choices.filter(Boolean).map(([text, action, look]) =>
  button(text, () => {
    closeSheet();
    action();
  }, { look }))));

/**
 * Opens a form and gives the data that it starts with. submit gets its data and gives the speaker's answer.
 * After a refusal the form stays, with the reason.
 */
export function formSheet(title, verb, fields, submit) {
  const problem = h('p.problem', { role: 'alert' });
  let sending = false;
  const form = h('form', { oninput: () => reveal(form), onsubmit }, fields, problem, h('button.primary.wide', verb));
  async function onsubmit(event) {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const answer = await submit(new FormData(form));
    sending = false;
    if (!answer.success) {
      problem.textContent = answer.ttsText;
      return;
    }
    dialog.close();
    report(answer);
  }
  reveal(form);
  const dialog = sheet(title, form);
  form.querySelector('input:enabled, select:enabled')?.focus();
  return new FormData(form);
}

/** Fields that count only while another has one of those values. */
export const onlyIf = (name, values, ...fields) => h('fieldset.plain', { 'data-if': name, 'data-is': values }, fields);

function reveal(form) {
  for (const part of form.querySelectorAll('[data-if]')) {
    const data = new FormData(form); // afresh, since one part may have just revealed what the next depends on
    part.hidden = part.disabled = !part.dataset.is.split(' ').includes(data.get(part.dataset.if));
  }
}

export const field = (label, name, props = {}, hint = '') =>
  h('label.field', h('span', label), h('input', { name, maxlength: 500, autocomplete: 'off', ...props }), hint && h('small', hint));

export const number = (label, name, value, props) => field(label, name, { type: 'number', inputmode: 'numeric', min: 1, value: value || null, ...props });

export const choice = (label, name, options, chosen) => h('label.field', h('span', label),
  h('select', { name }, options.map(([value, text]) => h('option', { value, selected: value === chosen }, text))));

export const toggle = (label, hint, props) => h('label.row', h('span.words', h('span.title', label), hint && h('span.detail', hint)),
  h('input.switch', { type: 'checkbox', role: 'switch', ...props }));

export const sideBySide = (...fields) => h('div.fields', fields);

export function chooseSound(target, title) {
  formSheet(title, 'Use this sound',
    field('Sound file', 'file', { type: 'file', accept: '.mp3,.wav,audio/mpeg,audio/wav', required: true },
      'An MP3 or WAV file of up to 30 seconds, such as a familiar voice.'),
    (data) => call('PUT', path`sounds/${target}`, data.get('file')));
}
