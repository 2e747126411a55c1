// Notes that hold for every fix of a report alike.
import type { Finding } from '../../model/report.js';

export const REMINDERS = {
  newFolder: 'If there is no build folder yet, add the -D, -G, -A and -T options to your own cmake command instead.',
  oldFolder: 'A build folder that exists keeps the tools it has. "whybuild doctor FOLDER" gives the fix for it.',
  oldDate: 'Backdating the object files makes the build compile them again. Nothing is deleted.',
  dockerfile: 'In a Dockerfile, set each variable with ENV, above the RUN that builds.',
} as const;

/** Leaves each reminder under the first fix that has it. */
export function remindedOnce(findings: readonly Finding[]): Finding[] {
  const said = new Set<string>();
  const shortened = (note: string): string | undefined => {
    let rest = note;
    for (const reminder of Object.values(REMINDERS).filter((text) => note.includes(text))) {
      if (said.has(reminder)) rest = rest.replace(`${reminder} `, '').replace(reminder, '');
      said.add(reminder);
    }
    return rest.trim() || undefined;
  };
  return findings.map((finding) => ({
    ...finding,
    fixes: finding.fixes.map((fix) => (fix.note === undefined ? fix : { ...fix, note: shortened(fix.note) })),
  }));
}
