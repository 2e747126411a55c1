// A line of Python as a command. In double quotes it reads the same in every shell.
import type { Shell } from '../../model/command.js';
import type { Step } from '../../model/fix.js';
import type { Situation } from '../../model/situation.js';
import { quote, quoteWithVariables } from '../../read/command/quote.js';
import { pythonOf } from '../package-managers/pip.js';

/** `code` is ours, and holds no double quote, backquote, dollar, percent or exclamation sign. `paths` stay text. */
export function pythonLine(
  code: string,
  paths: readonly (string | { variable: string })[],
  { setup }: Situation,
): Step {
  const line = (shell: Shell): string => {
    const python = quote(pythonOf(setup), shell);
    const call = shell === 'powershell' && python !== pythonOf(setup) ? '& ' : '';
    const words = paths.map((path) =>
      typeof path === 'string' ? quote(path, shell) : quoteWithVariables(`\${env:${path.variable}}`, shell),
    );
    return [`${call}${python} -c "${code}"`, ...words].join(' ');
  };
  return { kind: 'script', text: { bash: line('bash'), cmd: line('cmd'), powershell: line('powershell') } };
}
