// gcc, clang and an old nvcc take no flags from the environment. A script of the same name, first on PATH, adds them.
import type { Stage } from '../../model/fix.js';
import { quote } from '../../read/command/quote.js';
import type { Draft } from './draft.js';
import { quoted } from './template.js';

const PROGRAMS: Partial<Record<Stage, string>> = { c: 'cc gcc clang', cxx: 'c++ g++ clang++', nvcc: 'nvcc' };

const NOTE =
  'The commands do that for this window, where the build takes its compiler from PATH. A CMake folder that exists does not.';

/** Each script restores PATH, so that neither it nor ccache finds the script again. */
const writeScripts = (programs: string, flags: string): string =>
  String.raw`for c in ${programs}; do command -v $c >/dev/null && printf '#!/bin/bash\nPATH=%q exec %s "$@" %s\n' "$PATH" $c ${quote(flags, 'bash')} >"$FLAGS_DIR/$c" && chmod +x "$FLAGS_DIR/$c"; done`;

/** Where whybuild ran the build, it has read the project's own files. */
export function wrapCompilers(draft: Draft): void {
  const { shell, ran, setup } = draft.context;
  if (shell !== 'bash' || draft.windows || ran || setup.dockerfile || setup.ide) return;
  const byFlags = new Map<string, string[]>();
  for (const [stage, flags] of draft.uncarried) {
    const [programs, text] = [PROGRAMS[stage], flags.map((flag) => quoted(flag, 'bash')).join(' ')];
    if (programs) byFlags.set(text, [...(byFlags.get(text) ?? []), programs]);
  }
  if (byFlags.size === 0) return;
  const lines = [...byFlags].map(([flags, programs]) => writeScripts(programs.join(' '), flags));
  const bash = ['mkdir -p ~/.whybuild && FLAGS_DIR=$(mktemp -d ~/.whybuild/flags.XXXXXX)', ...lines].join('\n');
  draft.preparation.push({ kind: 'script', text: { bash } });
  draft.preparation.push({ kind: 'variable', name: 'PATH', value: '${env:FLAGS_DIR}:${env:PATH}' });
  draft.notes.push(NOTE);
}
