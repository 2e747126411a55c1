// The verdict that has only a cause and its fixes. A fix that is only words may be given as a string.
import type { Remedy } from './remedy.js';
import type { Confidence } from './report.js';
import type { Verdict } from './rule.js';

const verdict =
  (confidence: Confidence) =>
  (cause: string, ...fixes: readonly (Remedy | string)[]): Verdict => ({
    confidence,
    cause,
    fixes: fixes.map((fix) => (typeof fix === 'string' ? { summary: fix } : fix)),
  });

export const certain = verdict('certain');
export const likely = verdict('likely');
export const possible = verdict('possible');
