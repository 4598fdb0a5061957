import { stripVTControlCharacters } from 'node:util';
import { encode } from 'uqr';
import { describe, expect, it } from 'vitest';
import { welcome, type Served } from './welcome.ts';

const CLASSROOM: Served = {
  port: 3000,
  address: '0.0.0.0',
  host: '0.0.0.0',
  network: ['192.168.1.20', '172.17.0.1'],
  isBehindProxy: false,
  inColour: false,
};

function printed(changes: Partial<Served> = {}): string {
  return welcome({ ...CLASSROOM, ...changes }).join('\n');
}

/** True where a module is dark. A character holds two, one above the other. */
function modulesIn(text: string): boolean[][] {
  return (text.match(/(?<=^ {2})[█▀▄ ]+$/gm) ?? []).flatMap((line) =>
    ['█▀', '█▄'].map((light) => [...line].map((character) => !light.includes(character))),
  );
}

describe('the welcome', () => {
  it('gives the likeliest address with its QR code, then the others', () => {
    const text = printed();
    expect(text).toMatch(
      /^Hangeul Typhoon is ready at http:\/\/192.168.1.20:3000\n.*try http:\/\/172.17.0.1:3000$/s,
    );
    const { data, size } = encode('http://192.168.1.20:3000', { border: 4 });
    expect(modulesIn(text).slice(0, size)).toEqual(data);
  });

  it('sets both colours of the code on a terminal, so that its theme cannot invert it', () => {
    const text = printed({ inColour: true });
    expect(stripVTControlCharacters(text)).toBe(printed());
    const rows = text.split('\n').filter((line) => /[█▀▄]/.test(line));
    expect(new Set(rows.map((row) => row.replace(/[█▀▄ ]/g, '')))).toEqual(
      new Set(['\x1b[38;5;231;48;5;16m\x1b[0m']),
    );
  });

  it.each([
    [{ address: '127.0.0.1', host: 'localhost' }, /localhost:3000\n.*--host 0.0.0.0/],
    [{ address: '::1', host: '::1' }, /http:\/\/\[::1\]:3000\n/],
    [{ network: [] }, /127.0.0.1:3000\n.*on no network/],
    [{ isBehindProxy: true }, /192.168.1.20:3000$/],
  ])('has no code that would lead nowhere: %j', (changes, expected) => {
    expect(printed(changes)).toMatch(expected);
    expect(modulesIn(printed(changes))).toEqual([]);
  });
});
