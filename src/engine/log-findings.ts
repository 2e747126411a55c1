import type { Message } from '../model/message.js';
import type { Remedy } from '../model/remedy.js';
import type { Finding } from '../model/report.js';
import type { AdviceContext } from '../remedies/plan/fix.js';
import { newerSource } from '../remedies/stock/newer-source.js';
import { nextStepsForError, nextStepsForWrappers } from '../remedies/stock/next-steps.js';
import { newerPackage } from '../remedies/stock/python-packages.js';
import { failedPackage } from '../situation/python-build.js';
import { isFromCompiler } from '../symptoms/surroundings.js';
import type { Cause } from './causes.js';
import { withEveryEdit } from './edits.js';
import { evidenceOf, evidenceOfCause, evidenceOfSupport } from './evidence.js';
import { findingOf } from './finding.js';
import type { Log } from './log.js';

const MOST_FOLDED_SPANS = 500;

function foldedOf(messages: readonly Message[]): Finding['folded'] {
  const distinct = [...new Set(messages)];
  if (distinct.length === 0) return undefined;
  const spans = distinct.map((message) => message.span).sort((a, b) => a.line - b.line);
  return { count: distinct.length, spans: spans.slice(0, MOST_FOLDED_SPANS) };
}

const UNEXPLAINED = { rule: null, confidence: 'possible', status: 'observed' } as const;

const NAMES_OBJECT = /\w\.(?:o|obj|a|gch|pch)\b/;

/** Most people build someone else's code, and someone has usually met the same error before them. */
function laterCode(root: Message, log: Log): Remedy[] {
  if (log.setup.launcher === 'vcpkg') return [];
  const build = log.buildFor({}, root);
  const failed = failedPackage(build);
  const isInCode = isFromCompiler(root) && (root.fileLine !== undefined || root.file === undefined);
  const isPips = build.wrappers.some(({ wrapper }) => wrapper === 'pip');
  if (failed && isPips && (isFromCompiler(root) || root.printer === 'python')) return [newerPackage(failed)];
  return isInCode ? [newerSource(root.file, build)] : [];
}

/** For a build's error that suggests nothing else. Objects of another machine or toolkit fail in many odd ways. */
function freshStart(root: Message, log: Log): Remedy[] {
  const isOfBuild = log.wrappers.length > 0 || (root.printer !== 'unknown' && root.printer !== 'python');
  if (!isOfBuild) return [];
  const newer = newerSource(undefined, log.buildFor({}, root));
  if (!isFromCompiler(root) || !NAMES_OBJECT.test(root.body)) return [newer];
  const summary = 'Compile everything again, in case an object file is damaged or was made by another compiler.';
  return [{ summary, effect: 'keepsProduct', steps: [{ kind: 'rebuild' }] }, newer];
}

function lastResort(root: Message, log: Log, context: AdviceContext): Remedy[] {
  const steps = [...laterCode(root, log), ...nextStepsForError(root, context)];
  return steps[0]?.effect === 'inspects' ? [...freshStart(root, log), ...steps] : steps;
}

export function findingOfCause(
  { root, hit, hits, folded }: Cause,
  first: boolean,
  log: Log,
  context: AdviceContext,
): Finding {
  const place = {
    location:
      root.file !== undefined && root.fileLine !== undefined ? { file: root.file, line: root.fileLine } : undefined,
    folded: foldedOf(folded),
  };
  if (hit) {
    const { cause, support = [] } = hit.verdict;
    const evidence = [evidenceOfCause(root, hit.sign, cause, log.lineBelow(root)), ...support.map(evidenceOfSupport)];
    const fixes = withEveryEdit(
      hit.verdict.fixes,
      hits.flatMap(({ verdict }) => verdict.fixes),
    );
    return findingOf({ ...hit.verdict, ...place, fixes, rule: hit.rule.id, status: 'observed', evidence }, context);
  }
  const cause = first
    ? 'The cause is unknown: no rule explains this. It is the first real error in the log.'
    : 'Another error that no rule explains.';
  const fixes = first ? lastResort(root, log, context) : [];
  return findingOf({ ...UNEXPLAINED, ...place, cause, evidence: [evidenceOf(root)], fixes }, context);
}

export function incompleteFinding([first, ...rest]: readonly [Message, ...Message[]], context: AdviceContext): Finding {
  const cause =
    first.wrapper === 'notConfigured'
      ? 'The build tool found no build files where it looked. This text does not show why.'
      : 'These lines say only that some other step failed, and not why.';
  const fixes = nextStepsForWrappers([first, ...rest], context);
  return findingOf({ ...UNEXPLAINED, cause, evidence: [evidenceOf(first)], fixes, folded: foldedOf(rest) }, context);
}
