// Commands for a project that builds with a configure script.
import type { Step } from '../../model/fix.js';
import type { Remedy } from '../../model/remedy.js';
import type { Build } from '../../model/rule.js';
import { bash, run } from '../package-managers/manager.js';
import { KEEPS_COPIES, SED_IN_PLACE } from '../plan/project-sed.js';
import { chore } from './chores.js';
import { AUTORECONF_AGAIN } from './other-tools.js';

/** The person's own command where the log shows it, with `add` and without `drop`. */
export function configureWith(summary: string, { commands }: Build, add: readonly string[], drop?: string): Remedy {
  const typed = commands.findLast(({ program }) => program === 'configure');
  const words = typed?.words.map(({ value }) => value) ?? [];
  const isPlain = typed?.assignments.length === 0 && !/[$`~]/.test(typed.text) && words[0]?.endsWith('configure');
  if (isPlain) return chore(summary, run(...words.filter((word) => word !== drop), ...add));
  return drop ? { summary } : chore(`${summary} Keep any options of your own.`, run('./configure', ...add));
}

/** `program` is sed's, and holds no single quote. */
export const editConfigureAc = (summary: string, program: string): Remedy =>
  chore(`${summary} ${KEEPS_COPIES}`, bash(`${SED_IN_PLACE} '${program}' configure.ac`), AUTORECONF_AGAIN);

/** autoreconf replaces them only in a project that uses Automake, and in no bundled library. */
export const REPLACE_CONFIG_GUESS: Step = bash(
  'A=$(automake --print-libdir) && find . -name config.guess -o -name config.sub | while read -r f; do mv "$f" "$f.$(date +%s).orig" && cp "$A/${f##*/}" "$f"; done',
);
