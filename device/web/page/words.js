// Times and items in words. Times are the speaker's, wherever the phone is.
import { now, speaker } from './live.js';

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const count = (n, noun) => `${n} ${noun}${n === 1 ? '' : 's'}`;

const formats = new Map(); // making one is slow
function format(at, options, locale) {
  const settings = { timeZone: speaker().zone, ...options };
  const key = JSON.stringify([locale, settings]);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(locale, settings));
  return formats.get(key).format(new Date(at));
}

const HOUR_MINUTE = { hour: 'numeric', minute: '2-digit' };
export const clock = (at) => format(at, HOUR_MINUTE);
export const timeOfDay = (time) => format(`2000-01-01T${time}Z`, { ...HOUR_MINUTE, timeZone: 'UTC' });
export const longDate = (at) => format(at, { weekday: 'long', day: 'numeric', month: 'long' });

/** The values of date and time fields. Swedish writes them as ISO does. */
export const isoDay = (at) => format(at, { dateStyle: 'short' }, 'sv');
export const isoTime = (at) => format(at, { timeStyle: 'short' }, 'sv');

export function day(at) {
  const days = (Date.parse(isoDay(at)) - Date.parse(isoDay(now()))) / 86_400_000;
  const year = Math.abs(days) > 300 ? 'numeric' : undefined;
  return { '-1': 'yesterday', 0: 'today', 1: 'tomorrow' }[days] ??
    format(at, days > 0 && days < 7 ? { weekday: 'long' } : { weekday: 'short', day: 'numeric', month: 'short', year });
}

export const moment = (at) => `${day(at)} at ${clock(at)}`;

export const split = (seconds) => [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, Math.floor(seconds % 60)];

export const length = (seconds) => split(seconds).map((n, i) => n && count(n, ['hour', 'minute', 'second'][i])).filter(Boolean).join(' ');

export function countdown(seconds) {
  const [hours, minutes, rest] = split(Math.ceil(seconds));
  const padded = (n) => String(n).padStart(2, '0');
  return hours ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

export const DAYS = { mon: 'Monday', tue: 'Tuesday', wed: 'Wednesday', thu: 'Thursday', fri: 'Friday', sat: 'Saturday', sun: 'Sunday' };
export const PLACES = [[1, 'first'], [2, 'second'], [3, 'third'], [4, 'fourth'], [-1, 'last']];

export function repeats({ period, every = 1, days = [], nth, monthDay, until, times } = {}) {
  if (!period || period === 'once') return '';
  const chosen = Object.keys(DAYS).filter((name) => days.includes(name));
  let on = { 'mon,tue,wed,thu,fri': 'weekdays', 'sat,sun': 'weekends' }[chosen] ??
    chosen.map((name) => (chosen.length > 1 ? capital(name) : `${DAYS[name]}s`)).join(', ');
  if (nth) on = `the ${new Map(PLACES).get(nth)} ${chosen.map((name) => DAYS[name]).join(' or ')}`;
  if (monthDay) on = monthDay < 0 ? 'the last day' : `day ${monthDay}`;
  const rhythm = every > 1 ? `every ${every} ${period}s` : `every ${period}`;
  const end = until && `until ${format(`${until}T12:00Z`, { day: 'numeric', month: 'short', timeZone: 'UTC' })}`;
  return [rhythm === 'every week' && on ? on : rhythm + (on && ` on ${on}`), end, times && count(times, 'time')].filter(Boolean).join(', ');
}

/** The name of an item, or of what an event is about. */
export function nameOf(item) {
  if (item.kind === 'timer') return item.text ? `${capital(item.text)} timer` : `Timer for ${length(item.length)}`;
  return capital(item.text || item.kind || '');
}

export function amount({ quantity, unit }) {
  if (!quantity || !unit || quantity <= 1) return [quantity, unit].filter(Boolean).join(' ');
  const abbreviated = /^(.|kg|ml|oz|lb|dozen)$|[^s]s$/.test(unit);
  return `${quantity} ${abbreviated ? unit : unit.replace(/(x|ch|sh|ss)$/, '$1e').replace(/af$/, 'ave') + 's'}`;
}

export const entryText = (entry) => [amount(entry), entry.unit && entry.unit !== 'dozen' && 'of', entry.name].filter(Boolean).join(' ');
export const dotted = (...parts) => parts.filter(Boolean).join(' · ');
