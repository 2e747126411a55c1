// Has a build tool compile again what it believes to be up to date. A clean, or `make -B`, would also delete or
// overwrite generated files, which may have been edited since. An old date costs nothing where there is no rule for it.
import { argumentsFrom, commandLine } from '../../plan/arguments.js';
import type { Draft } from '../../plan/draft.js';
import { REMINDERS } from '../../plan/reminders.js';
import { quoted, type Template } from '../../plan/template.js';

const inPowerShell = (folder: string, pattern: string): string =>
  `Get-ChildItem -LiteralPath ${folder} -Recurse -File -Filter ${pattern} | Set-ItemProperty -Name LastWriteTime -Value 1980-01-02`;

export function ageObjects(draft: Draft, folder: Template, extension = draft.windows ? 'obj' : 'o'): void {
  const { context } = draft;
  const pattern = `*.${extension}`;
  draft.notes.push(REMINDERS.oldDate);
  if (!draft.windows) {
    const touch = ['touch', '-t', '198001020000', '{}', '+'];
    draft.tidy(['find', '-H', folder, '-type', 'f', '-name', pattern, '-exec', ...touch]);
    return;
  }
  // cmd cannot set a date. PowerShell takes typographic quotes for plain ones.
  const argv = [
    'powershell',
    '-NoProfile',
    '-Command',
    inPowerShell(`'${folder.replace(/['‘’‚‛]/g, '$&$&')}'`, pattern),
  ];
  const isOwnShell = context.shell === 'powershell';
  draft.tidy(
    argv,
    isOwnShell ? inPowerShell(quoted(folder, context.shell), pattern) : commandLine(argumentsFrom(argv), context),
  );
}
