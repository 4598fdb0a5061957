import type { Language } from '../language.ts';

/** Each verb, then the forms that no ending explains. */
const IRREGULAR: Readonly<Record<Language, string>> = {
  en: `begin began begun, break broke broken, bring brought, build built, buy bought, catch caught,
    choose chose chosen, come came, draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten,
    fall fell fallen, feel felt, find found, fly flew flown, forget forgot forgotten, give gave given,
    go went gone, grow grew grown, hang hung, hear heard, hold held, know knew known, lend lent, lose lost,
    make made, meet met, pay paid, ride rode ridden, run ran, say said, see saw seen, sell sold, send sent,
    sing sang sung, sit sat, sleep slept, speak spoke spoken, spend spent, stand stood, swim swam,
    take took taken, teach taught, tell told, think thought, throw threw thrown, understand understood,
    wake woke, wear wore worn, win won, write wrote written`,
  fr: `aller vais vas va vont, apprendre apprends apprend apprennent appris, boire bois boit buvez bu, comprendre compris,
    connaitre connais connait connu, dire dis dit, dormir dors dort, ecrire ecris ecrit, lire lis lu,
    mettre mets met mis, ouvrir ouvre ouvert, partir pars part, prendre prends prend prenez pris,
    recevoir recois recu, savoir sais sait, venir viens vient venez venu, vivre vis vit vecu,
    voir vois voit vu`,
};

/** An ending, and what may stand in its place in the dictionary form. */
const ENDINGS: Readonly<Record<Language, readonly (readonly [RegExp, ...string[]])[]>> = {
  en: [
    [/(?<=...)(?:ing|ed)$/, 'e', ''],
    [/(?<=..)(.)\1(?:ing|ed)$/, '$1'],
    [/(?<=..)ie[sd]$/, 'y'],
    [/(?<=^(?:go|do|us))(?:ing|e[sd])$/, '', 'e'],
  ],
  fr: [
    [/(?<=...)(?:e|ee|es|ees|ez|ent|e?ons|e?ais|e?ait|e?ant)$/, 'er'],
    [/(?<=...)(?:i|is|it|issez|issons)$/, 'ir'],
    [/(?<=..d)(?:u|s|ez|ons)$/, 're'],
  ],
};

const VERBS = new Map(
  Object.entries(IRREGULAR).flatMap(([language, verbs]) =>
    verbs.split(/,\s+/).flatMap((line) => {
      const [verb = '', ...forms] = line.split(' ');
      return forms.map((form) => [`${language} ${form}`, verb] as const);
    }),
  ),
);

export function irregularVerbOf(word: string, language: Language): string | undefined {
  return VERBS.get(`${language} ${word}`);
}

/** The verbs that a folded French or English word could be a form of. Some may not exist. */
export function lemmasOf(word: string, language: Language): string[] {
  const irregular = irregularVerbOf(word, language);
  if (irregular) return [irregular];
  return ENDINGS[language].flatMap(([ending, ...replacements]) =>
    ending.test(word) ? replacements.map((replacement) => word.replace(ending, replacement)) : [],
  );
}
