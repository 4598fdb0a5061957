import type { Language } from '../../../rules/language.ts';

const MINUTE_MS = 60_000;

/** As in "1M" and "12k": French would put a space before the letter. */
export function shortAmount(value: number, language: Language): string {
  return new Intl.NumberFormat(language, { notation: 'compact' }).format(value).replace(/\s/g, '');
}

/** Rounded up to the minute, so that a timer that runs never reads zero. */
export function timeLeft(ms: number): string {
  const all = Math.max(1, Math.ceil(ms / MINUTE_MS));
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  return [hours > 0 && `${hours}\u00a0h`, minutes > 0 && `${minutes}\u00a0min`]
    .filter(Boolean)
    .join('\u00a0');
}

/** The weekday and the hour, in the device's time zone. No site is shut for as long as a week. */
export function dayAndHour(instant: string, language: Language): string {
  const format = new Intl.DateTimeFormat(language, { weekday: 'long', hour: 'numeric', minute: '2-digit' });
  return format.format(new Date(instant));
}
