// Puts a function of the project's own under a condition of the preprocessor.
import type { Step } from '../../model/fix.js';
import type { Setup } from '../../model/situation.js';
import { quote } from '../../read/command/quote.js';
import { bash } from '../package-managers/manager.js';
import { SED_IN_PLACE } from '../plan/project-sed.js';

/** From `line` to the next brace that starts a line. `guard` is our own text. */
export function guardDefinition(
  file: string | undefined,
  line: number | undefined,
  guard: string,
  { platform, macos }: Setup,
): Step[] | undefined {
  if (!file || !line || platform === 'windows' || macos) return undefined;
  const program = `-e '${line}i ${guard}' -e '${line},/^[}]/{/^[}]/a #endif' -e '}'`;
  return [bash(`${SED_IN_PLACE} ${program} -- ${quote(file, 'bash')}`)];
}
