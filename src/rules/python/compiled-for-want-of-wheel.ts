import { pythonWithWheels } from '../../knowledge/python-packages.js';
import type { Message } from '../../model/message.js';
import type { Build, Rule } from '../../model/rule.js';
import { atMost, majorMinor } from '../../model/version.js';
import { newerPackage, otherPython } from '../../remedies/stock/python-packages.js';
import { failedPackage } from '../../situation/python-build.js';
import { lineNear } from '../../symptoms/surroundings.js';

const NAMES = [
  'numpy',
  'scipy',
  'pandas',
  'matplotlib',
  'scikit-learn',
  'scikit_learn',
  'Pillow',
  'pillow',
  'tokenizers',
];
const ARCHIVE = /^(?:Downloading|Using cached) (?:\S{0,300}\/)?([\w-]{5,12})-(\d[\d.]{1,10})\.(?:tar\.gz|zip)/;

function byMeson(message: Message, build: Build): RegExpExecArray | null {
  const next = build.near(message).find(({ line }) => line === message.span.endLine + 1);
  const unpacked = lineNear(message, build, /Source dir: .{1,300}pip-install-/);
  return unpacked
    ? /^Project name: (\S{1,20}) Project version: ([\d.]{1,10})$/.exec(`${message.text} ${next?.text ?? ''}`)
    : null;
}

export default {
  id: 'python/compiled-for-want-of-wheel',
  title: 'pip compiles a pinned release that has no wheel for this Python',
  explanation:
    'NumPy, SciPy and their like are meant to be installed from wheels. pip takes the source only where a pinned ' +
    'release is older than the Python. With compilers installed, the build mostly fails further on.',
  sources: ['https://pypi.org/simple/numpy/'],
  log: {
    signs: ['Project name: ', ...NAMES.flatMap((name) => [`Downloading ${name}-`, `Using cached ${name}-`])],
    check(message, build) {
      const { facts, setup, failed } = build;
      const [, name = '', release = ''] = ARCHIVE.exec(message.text) ?? byMeson(message, build) ?? [];
      const last = pythonWithWheels(name, release);
      const python = facts.version('python');
      if (!failed || !last || (python ? atMost(majorMinor(python), last) : setup.arm)) return undefined;
      // pip stops at the first package whose metadata fails, and otherwise names the one that did.
      const blamed = failedPackage(build)?.toLowerCase();
      const goesOn = build.linesWith('Collecting ').some(({ line }) => line > message.span.line);
      if (blamed ? blamed.replace('_', '-') !== name.toLowerCase().replace('_', '-') : goesOn) return undefined;
      return {
        confidence: python || setup.platform === 'windows' ? 'likely' : 'possible',
        cause: `pip compiles ${name} ${release}, because that release has no wheel for this Python. It has one for Python ${last}.`,
        fixes: [otherPython(last, build), newerPackage(name)],
      };
    },
  },
  clues: ['Collecting '],
  explains: (other, root) => other.span.line > root.span.line,
} satisfies Rule;
