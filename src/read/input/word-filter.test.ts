import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WordFilter } from './word-filter.js';

function filterOf(literals, bytes) {
  const bounds = Int32Array.from([0, ...literals.map((_, n) => literals.slice(0, n + 1).join('').length)]);
  return new WordFilter(new TextEncoder().encode(literals.join('')), bounds, bytes, bytes.length);
}

const padded = (text) => new TextEncoder().encode(text.padEnd(Math.ceil(text.length / 4) * 4, '\0'));
const letters = (limits) => fc.string({ unit: fc.constantFrom('a', 'b', '\n'), ...limits });

test('it finds the literals that a plain search finds, and counts the lines', () => {
  fc.assert(
    fc.property(
      fc.array(letters({ minLength: 7, maxLength: 12 }), { minLength: 1, maxLength: 5 }),
      fc.array(fc.oneof(letters({ maxLength: 9 }), fc.nat(4)), { maxLength: 30 }),
      (literals, parts) => {
        const text = parts.map((part) => (typeof part === 'number' ? (literals[part] ?? '') : part)).join('');
        const bytes = padded(text);
        const filter = filterOf(literals, bytes);
        const found = literals.map(() => false);
        filter.scan(0, bytes.length, (literal) => (found[literal] = true));
        expect(found).toEqual(literals.map((literal) => text.includes(literal)));
        expect(filter.lineFeeds).toBe(text.split('\n').length - 1);
      },
    ),
    { seed: 2, numRuns: 200 },
  );
});

test('a retired literal is found no more, and the others still are', () => {
  const bytes = padded('warning: a warning: b warning: c undefined');
  const filter = filterOf(['warning', 'undefined'], bytes);
  const found = [];
  filter.scan(0, bytes.length, (literal) => {
    found.push(literal);
    filter.retire(literal);
  });
  expect(found).toEqual([0, 1]);
});
