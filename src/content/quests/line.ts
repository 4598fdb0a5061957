import type { Line } from '../../rules/quests/quest.ts';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** French is written here with plain spaces, and a translation may start with a noun that is in lower case. */
export function line(korean: string, fr: string, en: string): Line {
  const spaced = fr.replace(/ (?=[?!:;»])|(?<=«) /g, '\u00a0');
  return { korean, fr: capitalised(spaced), en: capitalised(en) };
}
