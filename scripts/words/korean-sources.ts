import { z } from 'zod';
import { DictionaryError, readLines, readRows, toHeadword } from './dictionaries.ts';

/** An entry of the Basic Korean Dictionary. Pronunciations are without spaces and marks of length. */
export interface Headword {
  readonly korean: string;
  readonly partOfSpeech: string;
  /** 1 is beginner, 2 intermediate, 3 advanced and 0 none. */
  readonly level: number;
  readonly pronunciations: readonly string[];
  /** Some inflected forms, each with its pronunciations if they are given. */
  readonly forms: ReadonlyMap<string, readonly string[]>;
}

export interface KoreanSources {
  /** Homographs, by spelling as `toHeadword` writes it. Affixes are left out. */
  readonly headwords: ReadonlyMap<string, readonly Headword[]>;
  /** Other people's sentences, as `toHeadword` writes them. */
  readonly sentences: ReadonlySet<string>;
  /** Inflected words and their counts in subtitles, the commonest first. */
  readonly frequencies: readonly (readonly [string, number])[];
}

const DICTIONARY_ENTRY = z.object({
  senses: z.array(z.object({ sentences: z.array(z.string()).default([]) })),
});
const GRAMMAR_ENTRY = z.object({ examples: z.array(z.object({ ko: z.string() })) });

function readJsonLines<T>(folder: string, file: string, schema: z.ZodType<T>): T[] {
  return readLines(folder, file).map((line, index) => {
    try {
      return schema.parse(JSON.parse(line));
    } catch {
      throw new DictionaryError(`Line ${index + 1} of ${file} is not an entry in JSON.`);
    }
  });
}

const soundsIn = (cell: string): string[] =>
  cell
    .split(/[|/]/)
    .map((sound) => sound.replace(/[^가-힣]/g, ''))
    .filter((sound) => sound !== '');

function readHeadwords(folder: string): Map<string, Headword[]> {
  const headwords = new Map<string, Headword[]>();
  for (const row of readRows(folder, 'krdict-headwords.tsv', ['ko', 'pos', 'level', 'say', 'forms'])) {
    const { ko = '', pos = '', level = '0', say = '', forms = '' } = row;
    if (ko.includes('-')) continue;
    const inflected = [...forms.matchAll(/([가-힣]+)\[(.*?)\]/g)].map(
      ([, form = '', sounds = '']) => [form, soundsIn(sounds)] as const,
    );
    const headword = {
      korean: ko,
      partOfSpeech: pos,
      level: Number(level),
      pronunciations: soundsIn(say),
      forms: new Map(inflected),
    };
    headwords.set(toHeadword(ko), [...(headwords.get(toHeadword(ko)) ?? []), headword]);
  }
  return headwords;
}

export function readKoreanSources(folder: string): KoreanSources {
  const sentences = [
    ...readJsonLines(folder, 'krdict-core.jsonl', DICTIONARY_ENTRY).flatMap(({ senses }) =>
      senses.flatMap((sense) => sense.sentences),
    ),
    ...readJsonLines(folder, 'kimchi-grammar.jsonl', GRAMMAR_ENTRY).flatMap(({ examples }) =>
      examples.map(({ ko }) => ko.replace(/<\/?f>/g, '')),
    ),
  ];
  const frequencies = readLines(folder, 'subtitle-frequencies.txt')
    .map((line) => line.split(' '))
    .map(([text = '', count]) => [text, Number(count)] as const)
    .filter(([text]) => /^[가-힣]+$/.test(text));
  return { headwords: readHeadwords(folder), sentences: new Set(sentences.map(toHeadword)), frequencies };
}
