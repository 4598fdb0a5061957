import fc from 'fast-check';
import { expect, it } from 'vitest';
import { WireSplitter } from './wire-splitter.ts';

function frame(payload: Uint8Array, index: number): Uint8Array {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(payload.length + 4);
  return new Uint8Array(Buffer.concat([Buffer.from(index === 0 ? '' : 'Q'), length, payload]));
}

it('finds the same messages wherever the bytes are cut', () => {
  fc.assert(
    fc.property(fc.array(fc.uint8Array()), fc.integer({ min: 1, max: 40 }), (payloads, chunkSize) => {
      const messages = payloads.map(frame);
      const bytes = Buffer.concat(messages);
      const splitter = new WireSplitter();
      const found: Uint8Array[] = [];
      for (let start = 0; start < bytes.length; start += chunkSize) {
        found.push(...splitter.split([bytes.subarray(start, start + chunkSize)]));
      }
      expect(found).toEqual(messages);
    }),
  );
});
