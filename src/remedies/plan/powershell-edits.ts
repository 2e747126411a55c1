// Source edits as commands for Windows, which has no sed.
import type { Shell } from '../../model/command.js';
import { unique } from '../../model/words.js';
import type { SourceEdit } from './draft.js';
import { includeLine } from './source-edits.js';

/** The commands are long, so more than these would fill the screen. */
const MOST_FILES = 2;

/** cmd reads these even inside quotes, so they go by number. */
const text = (value: string): string => {
  const quoted = `'${value.replaceAll("'", "''").replace(/["%!]/g, (sign) => `'+[char]${sign.charCodeAt(0)}+'`)}'`;
  return quoted.includes('[char]') ? `(${quoted})` : quoted;
};

const isPlain = (edit: SourceEdit): boolean =>
  Object.values(edit).every((value) => typeof value !== 'string' || /^[\x20-\x7e]*$/.test(value));

function statement(edit: SourceEdit): string {
  if (edit.kind === 'addInclude' && edit.after)
    return `$t[${edit.after - 1}]+=${text(includeLine(edit.header))}+[Environment]::NewLine`;
  if (edit.kind === 'addInclude') return `$t[0]=${text(includeLine(edit.header))}+[Environment]::NewLine+$t[0]`;
  const lines = edit.line === undefined ? '$t' : `$t[${edit.line - 1}]`;
  return `${lines}=@(${lines}.Replace(${text(edit.find)},${text(edit.replace)}))`;
}

/** Latin-1 keeps every byte, and a byte order mark overrides it. After a failure, nothing is written. */
const rewrite = (file: string, edits: readonly SourceEdit[]): string =>
  [
    `try { $f=Convert-Path -LiteralPath ${text(file)}`,
    '$r=[IO.StreamReader]::new($f,[Text.Encoding]::GetEncoding(28591))',
    "$t=$r.ReadToEnd() -split '(?<=\\n)'",
    '$r.Close()',
    ...unique(edits.map(statement)),
    '[IO.File]::WriteAllText($f,-join $t,$r.CurrentEncoding) } catch { throw }',
  ].join('; ');

export type Swap = readonly [pattern: string, replacement: string];

const inShell = (code: string, shell: Shell): string =>
  shell === 'cmd' ? `powershell -NoProfile -Command "${code}"` : code;

/** Changes the build files below this folder, if it is the top of a project, and keeps a copy of each. */
export function powershellInProject(swaps: readonly Swap[], shell: Shell): string {
  const pattern = (value: string): string => text(value.replaceAll('"', '\\x22').replaceAll("'", '\\x27'));
  const replacing = swaps.map(([from, to]) => `-creplace ${pattern(from)},${text(to)}`).join(' ');
  const each = [
    '$f=$_.FullName; $e=[Text.Encoding]::GetEncoding(28591); $b=[IO.File]::ReadAllBytes($f); $o=$e.GetString($b)',
    `$t=$o ${replacing}`,
    "if ($t -cne $o) { [IO.File]::WriteAllBytes($f+'.'+[DateTime]::Now.Ticks+'.orig',$b); [IO.File]::WriteAllBytes($f,$e.GetBytes($t)); $f }",
  ].join('; ');
  const files = 'Get-ChildItem -Recurse -File -Include CMakeLists.txt,*.cmake,setup.py,Makefile,*.vcxproj,*.props';
  return inShell(
    `if ((Test-Path CMakeLists.txt,setup.py,Makefile,*.sln,*.vcxproj) -contains $true) { ${files} | Where-Object FullName -notmatch site-packages | ForEach-Object { ${each} } } else { 'Run this in the top folder of the project.' }`,
    shell,
  );
}

/** None, where they would be too many, or would hold text that a console may garble. */
export function powershellEdits(edits: readonly SourceEdit[], shell: Shell): string[] {
  const files = unique(edits.map(({ file }) => file));
  if (shell === 'bash' || files.length > MOST_FILES || !edits.every(isPlain)) return [];
  const replacingFirst = edits.toSorted((a, b) => Number(a.kind === 'addInclude') - Number(b.kind === 'addInclude'));
  return files.map((file) => {
    const code = rewrite(
      file,
      replacingFirst.filter((edit) => edit.file === file),
    );
    return inShell(code, shell);
  });
}
