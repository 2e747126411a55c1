// A Go package with C in it. cgo runs gcc or clang on every system, and has variables of its own.
import { hasArgument } from '../plan/context.js';
import { referenceTo } from '../plan/template.js';
import type { BuildTool } from './build-tool.js';
import { FLAG_VARIABLES } from './beneath/common.js';

export const go: BuildTool = {
  id: 'go',
  name: 'go',
  signs: [
    'cgo-gcc-prolog',
    '/go-build',
    '\\go-build',
    'go/pkg/mod/',
    'go\\pkg\\mod\\',
    '_cgo_export',
    'cgo: C compiler',
  ],
  owns: (command) => command.program === 'go' && hasArgument(command, /^(?:build|install|run|test|get)$/),
  places: { rest: 'the #cgo lines of the Go source' },
  verbose: ['-x'],
  ways: {
    flags(draft, { for: stage, flags }, otherwise) {
      if (stage === 'nvcc') {
        otherwise();
        return;
      }
      const name = `CGO_${FLAG_VARIABLES[stage]}`;
      // The variable replaces Go's default of -O2 -g.
      if (stage !== 'link' && !draft.valueOf(name)) draft.set(name, `-O2 -g ${referenceTo(name)}`);
      draft.append(name, flags);
    },
    link(draft, { libraries }) {
      draft.reach({ kind: 'flags', for: 'link', flags: libraries.map((name) => `-l${name}`) });
    },
  },
};
