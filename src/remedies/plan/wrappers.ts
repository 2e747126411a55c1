// gcc, clang and an old nvcc take no flags from the environment. A script of the same name, first on PATH, adds them.
import type { Stage } from '../../model/fix.js';
import { quote } from '../../read/command/quote.js';
import { cCompilerOf } from '../build-tools/beneath/toolchain.js';
import type { Draft } from './draft.js';
import { quoted, type Template } from './template.js';

const PROGRAMS: Partial<Record<Stage, string>> = { c: 'cc gcc clang', cxx: 'c++ g++ clang++', nvcc: 'nvcc' };

const NOTE =
  'The commands do that for this window, where the build takes its compiler from PATH. A CMake folder that exists does not.';

/** CMake may keep the path, so the folder must outlast /tmp. */
const newFolder = (variable: string, name: string): string =>
  `mkdir -p ~/.whybuild && ${variable}=$(mktemp -d ~/.whybuild/${name}.XXXXXX)`;

/** Each script restores PATH, so that neither it nor ccache finds the script again. */
const writeScripts = (programs: string, flags: string): string =>
  String.raw`for c in ${programs}; do command -v $c >/dev/null && printf '#!/bin/bash\nPATH=%q exec %s "$@" %s\n' "$PATH" $c ${quote(flags, 'bash')} >"$FLAGS_DIR/$c" && chmod +x "$FLAGS_DIR/$c"; done`;

/** Where whybuild ran the build, it has read the project's own files. */
const takesScripts = ({ context: { shell, ran, setup }, windows }: Draft): boolean =>
  shell === 'bash' && !windows && !ran && !setup.dockerfile && !setup.ide;

/** nvcc runs the gcc on PATH, or the g++ there that a Makefile's -ccbin names. A second -ccbin is fatal to an old one. */
export function putGccFirst(draft: Draft, cxx: Template): boolean {
  if (!takesScripts(draft)) return false;
  const link = (path: Template, name: string): string =>
    `ln -s "$(command -v ${quoted(path, 'bash')})" "$GCC_DIR/${name}"`;
  const lines = [newFolder('GCC_DIR', 'gcc'), link(cCompilerOf(cxx), 'gcc'), link(cxx, 'g++')];
  draft.preparation.push({ kind: 'script', text: { bash: lines.join(' && ') } });
  draft.preparation.push({ kind: 'variable', name: 'PATH', value: '${env:GCC_DIR}:${env:PATH}' });
  return true;
}

export function wrapCompilers(draft: Draft): void {
  if (!takesScripts(draft)) return;
  const byFlags = new Map<string, string[]>();
  for (const [stage, flags] of draft.uncarried) {
    const [programs, text] = [PROGRAMS[stage], flags.map((flag) => quoted(flag, 'bash')).join(' ')];
    if (programs) byFlags.set(text, [...(byFlags.get(text) ?? []), programs]);
  }
  if (byFlags.size === 0) return;
  const lines = [...byFlags].map(([flags, programs]) => writeScripts(programs.join(' '), flags));
  const bash = [newFolder('FLAGS_DIR', 'flags'), ...lines].join('\n');
  draft.preparation.push({ kind: 'script', text: { bash } });
  draft.preparation.push({ kind: 'variable', name: 'PATH', value: '${env:FLAGS_DIR}:${env:PATH}' });
  draft.notes.push(NOTE);
}
