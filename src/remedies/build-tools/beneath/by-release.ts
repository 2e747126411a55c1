// CUDA 12 and 13 refuse Kepler in the same words, and 13 refuses more. Where no release is shown, the shell asks nvcc.
import type { GoalOf } from '../../../model/fix.js';
import { isDropped } from '../../plan/architecture-lists.js';
import type { Draft } from '../../plan/draft.js';
import { referenceTo, type Template } from '../../plan/template.js';

type Revision = GoalOf<'changeArchitectures'>;

const OLDEST_IN_12 = 50;
const OLDEST_IN_13 = 75;
const ASK = `CUDA_13=$(PATH="$PATH:/usr/local/cuda/bin" nvcc --version 2>/dev/null | grep 'release 1[3-9]' || :)`;

/** The goal under CUDA 13, if the commands can tell. They then set CUDA_13. A GPU that 13 lacks rules it out. */
export function underCuda13({ context, windows }: Draft, goal: Revision): Revision | undefined {
  const { facts, shell, ran } = context;
  if (ran || windows || shell !== 'bash' || facts.version('cuda') || goal.add) return undefined;
  if (!goal.drop?.some((name) => Number.parseInt(name, 10) < OLDEST_IN_12)) return undefined;
  const later = { ...goal, lowest: OLDEST_IN_13 };
  if (facts.all('gpu').length === 0) return { ...later, otherwise: [String(OLDEST_IN_13)] };
  return facts.all('gpu').some(({ version }) => isDropped(version.replace('.', ''), later)) ? undefined : later;
}

export function askNvcc(draft: Draft): void {
  if (draft.preparation.some((step) => step.kind === 'script' && step.text.bash === ASK)) return;
  draft.preparation.unshift({ kind: 'script', text: { bash: ASK } });
  draft.notes.push(`If nvcc is of CUDA 13, the commands put sm_${OLDEST_IN_13} in place of everything older.`);
}

/** The list that `spell` makes of the goal, for whichever release nvcc is of. */
export function listByRelease(draft: Draft, goal: Revision, spell: (goal: Revision) => string): Template {
  const later = underCuda13(draft, goal);
  if (!later || spell(later) === spell(goal)) return spell(goal);
  askNvcc(draft);
  const bash = `CUDA_GPUS='${spell(goal)}'; [ -z "$CUDA_13" ] || CUDA_GPUS='${spell(later)}'`;
  draft.preparation.push({ kind: 'script', text: { bash } });
  return referenceTo('CUDA_GPUS');
}
