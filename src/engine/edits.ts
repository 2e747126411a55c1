// A rule judges one error at a time. An edit that mends the first must reach the others too.
import type { Step } from '../model/fix.js';
import type { Remedy } from '../model/remedy.js';

const MOST_EDITS = 20;

/** What an edit does, wherever it does it. */
function changeOf(step: Step): string | undefined {
  if (step.kind === 'addInclude') return step.header;
  return step.kind === 'replaceInSource' ? `${step.find}\n${step.replace}` : undefined;
}

const placeOf = (step: Step): string => JSON.stringify(step.kind === 'addInclude' ? [step.file, step.header] : step);

/** Adds to each remedy the same edit at the places that `others` name. */
export function withEveryEdit(remedies: readonly Remedy[], others: readonly Remedy[]): Remedy[] {
  return remedies.map((remedy) => {
    const changes = new Set(remedy.steps?.flatMap((step) => changeOf(step) ?? []));
    if (!remedy.steps || changes.size === 0) return remedy;
    const isSame = (step: Step, { summary }: Remedy): boolean => {
      const change = changeOf(step);
      return change !== undefined && (changes.has(change) || summary === remedy.summary);
    };
    const more = new Map(
      others
        .flatMap((other) => other.steps?.filter((step) => isSame(step, other)) ?? [])
        .map((step) => [placeOf(step), step]),
    );
    for (const step of remedy.steps) more.delete(placeOf(step));
    const steps = [...remedy.steps];
    steps.splice(
      steps.findLastIndex((step) => changeOf(step) !== undefined) + 1,
      0,
      ...[...more.values()].slice(0, MOST_EDITS),
    );
    return { ...remedy, steps };
  });
}
