// A paste that no rule is sure of may only have lost its form. It is read again as the tool would have printed it.
import { clipped } from '../../engine/evidence.js';
import { inKnownCase, signsIn } from '../../engine/signs.js';
import type { Evidence, Report } from '../../model/report.js';
import type { LogLine } from '../../model/span.js';
import { restored, withComplaintsAsErrors } from '../../read/restore/restore.js';

const MOST_LINES = 1000;
/** In a longer text, a complaint is one of many that a healthy run prints. */
const LONGEST_EXCERPT = 30;

const WORTH = { nothing: 0, wrappers: 1, unexplained: 2, guess: 3, sure: 4 };

function worth({ findings, outcome }: Report): number {
  const [first] = findings;
  if (first?.severity !== 'error') return WORTH.nothing;
  if (first.rule === null) return outcome === 'incomplete' ? WORTH.wrappers : WORTH.unexplained;
  return first.confidence === 'possible' ? WORTH.guess : WORTH.sure;
}

/** Evidence quotes what the person gave. */
function asGiven(evidence: Evidence, given: readonly LogLine[]): Evidence {
  const own = given.filter(({ line }) => line >= evidence.line && line <= evidence.endLine);
  return own.length === 0 ? evidence : { ...evidence, text: clipped(own.map(({ text }) => text.trim()).join(' '), 0) };
}

export function withSecondReading(lines: readonly LogLine[], read: (lines: readonly LogLine[]) => Report): Report {
  const first = read(lines);
  if (worth(first) === WORTH.sure || first.outcome === 'succeeded' || lines.length > MOST_LINES) return first;
  const better = (guessed: readonly LogLine[], most: 'likely' | 'possible'): Report | undefined => {
    const report = guessed.some((line, at) => line !== lines[at]) ? read(guessed) : first;
    if (worth(report) <= worth(first)) return undefined;
    const findings = report.findings.map((finding) => ({
      ...finding,
      confidence: finding.confidence === 'possible' ? finding.confidence : most,
      evidence: finding.evidence.map((evidence) => asGiven(evidence, lines)),
    }));
    return { ...report, findings, background: first.background };
  };
  const mended = restored(lines, signsIn, inKnownCase);
  const isExcerpt = worth(first) <= WORTH.wrappers && lines.length <= LONGEST_EXCERPT;
  return (
    better(mended, 'likely') ?? (isExcerpt ? better(withComplaintsAsErrors(mended), 'possible') : undefined) ?? first
  );
}
