import { expect, test } from 'vitest';
import { explain } from '../commands/explain/explain.js';

const firstFix = (log) => explain(log).findings[0].fixes[0];

test('an unexplained complaint of an object file is first answered by a rebuild', () => {
  expect(firstFix("nvlink fatal : Odd trouble in 'tile.o'").steps).toEqual([{ kind: 'rebuild' }]);
});

test("an unexplained error is answered by newer code where it is a build's, and only there", () => {
  const error = 'ERROR: the widget is askew';
  expect(firstFix(`${error}\nmake: *** [Makefile:3: all] Error 2`).commands).toContain('git pull --ff-only');
  expect(firstFix(error).effect).toBe('inspects');
});
