// The mechanical changes that carry an extension's sources to a newer PyTorch.
import type { Step } from '../../model/fix.js';
import type { Remedy } from '../../model/remedy.js';
import type { Situation } from '../../model/situation.js';
import { unique } from '../../model/words.js';
import { pythonLine } from './python-line.js';

/** A pattern and its replacement, as Python's re.sub reads them. They hold no quotes. */
export type Substitution = readonly [find: string, replace: string];

export const wordForWord = ([find, replace]: Substitution): Substitution => [find.replace(/[().*]/g, '[$&]'), replace];

/** The folder that holds all of the extension's sources. A src further up may hold other projects too. */
const treeOf = (file: string): string =>
  /^(?:.{0,400}[\\/])?(?:csrc|ops)(?=[\\/])/.exec(file)?.[0] ??
  /^(?:.{0,400}[\\/])?src(?=[\\/](?:cpu|cuda|gpu|kernels?)[\\/])/.exec(file)?.[0] ??
  /^.{1,400}(?=[\\/])/.exec(file)?.[0] ??
  '.';

/** A build stops at the first file, and its siblings have the same fault. Python is at hand on every system, unlike sed. */
export function portTree(files: readonly string[], changes: readonly Substitution[], situation: Situation): Step {
  const pairs = changes.map(([find, replace]) => `(br'${find}',br'${replace}')`).join(',');
  const code = [
    'import functools,pathlib,re,sys,time',
    `R=[${pairs}]`,
    "[(p.rename(f'{p}.{int(time.time())}.orig'),p.write_bytes(t),print(p)) for d in sys.argv[1:] for p in list(pathlib.Path(d).rglob('*')) if p.suffix in ('.cu','.cuh','.cpp','.cc','.h','.hpp') and '-packages' not in str(p.relative_to(d)) for s in [p.read_bytes()] for t in [functools.reduce(lambda s,r:re.sub(*r,s),R,s)] if not t==s]",
  ];
  return pythonLine(code.join('; '), unique(files.map(treeOf)), situation);
}

export const forBothCompilers = (summary: string, flags: readonly string[], ...first: Step[]): Remedy => ({
  summary,
  effect: 'keepsProduct',
  steps: [...first, { kind: 'flags', for: 'nvcc', flags }, { kind: 'flags', for: 'cxx', flags }],
});

/** As a template, the overload that PyTorch removed needs none of its headers. */
export function dispatchOnType({ setup }: Situation): Remedy | undefined {
  if (setup.platform === 'windows') return undefined;
  const overload =
    'namespace detail { template <class T> auto scalar_type(const T& t) -> decltype(t.scalarType()) { return t.scalarType(); } }';
  return forBothCompilers(
    'Have the compilers read a header that accepts .type() again. No source changes.',
    ['-include', '${env:HOME}/.whybuild/dispatch.h'],
    {
      kind: 'script',
      text: {
        bash: `mkdir -p ~/.whybuild && printf '%s\\n' '#ifdef __cplusplus' '${overload}' '#endif' > ~/.whybuild/dispatch.h`,
      },
    },
  );
}
