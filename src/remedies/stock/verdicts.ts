// Short ways to write a verdict that has only a cause and fixes. A string stands for a fix without steps.
import type { Remedy } from '../../model/remedy.js';
import type { Confidence } from '../../model/report.js';
import type { Verdict } from '../../model/rule.js';

const rated =
  (confidence: Confidence) =>
  (cause: string, ...fixes: readonly (Remedy | string)[]): Verdict => ({
    confidence,
    cause,
    fixes: fixes.map((fix) => (typeof fix === 'string' ? { summary: fix } : fix)),
  });

export const [certain, likely, possible] = [rated('certain'), rated('likely'), rated('possible')];
