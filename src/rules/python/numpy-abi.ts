import type { Build, Rule, Verdict } from '../../model/rule.js';
import type { VersionRange } from '../../model/version.js';
import { install } from '../../remedies/package-managers/install.js';
import { fixedMessages, type FixedMessage } from '../../symptoms/fixed-messages.js';

const REBUILD = {
  summary: 'Upgrade the package that the traceback names, or build it again against the NumPy that is installed.',
};

/** The first release with each version of the C interface, from 0xe. */
const NUMPY_OF_API = ['1.20', '1.22', '1.23', '1.25', '2.0', '2.1', '2.3'];

function otherNumpy(range: VersionRange, confidence: Verdict['confidence'], build: Build): Verdict {
  const isOlder = range.from === undefined;
  const { summary, steps } = install([{ provider: 'numpy', range }], build)[0];
  return {
    confidence,
    cause: isOlder
      ? 'A compiled module was built against NumPy 1, and NumPy 2 is installed.'
      : 'A compiled module was built against a newer NumPy than the one that is installed.',
    fixes: [
      {
        summary: isOlder ? 'Go back to NumPy 1.' : summary,
        risk: 'Other packages may need the present NumPy.',
        effect: 'altersProduct',
        steps,
      },
      REBUILD,
    ],
  };
}

const backToOne = (confidence: Verdict['confidence'], ...signs: string[]): FixedMessage => ({
  signs,
  verdict: (_, build) => otherNumpy({ to: '1' }, confidence, build),
});

export default {
  id: 'python/numpy-abi',
  title: 'An extension was built for another NumPy',
  explanation:
    'A compiled module works with the NumPy that it was built against and with later releases of that major version. ' +
    'Modules built against NumPy 1 do not load under NumPy 2.',
  sources: ['https://numpy.org/doc/2.0/dev/depending_on_numpy.html'],
  supersedes: ['cmake/package-not-found'],
  log: fixedMessages(
    backToOne(
      'likely',
      'Expected 96 from C header, got 88',
      'Error: _ARRAY_API not found',
      'compiled using NumPy 1.x cannot be run',
      'compiled against ABI version 0x1000009',
    ),
    {
      signs: ['compiled against API version 0x'],
      pattern: /API version 0x([\da-f]{1,2})\b/,
      verdict([api = ''], build) {
        const from = NUMPY_OF_API[Math.max(Number.parseInt(api, 16) - 0xe, 0)] ?? '2.3';
        return otherNumpy({ from, to: from.startsWith('1') ? '1' : undefined }, 'likely', build);
      },
    },
    {
      signs: ['Error: numpy.ndarray size changed', 'Error: numpy.ufunc size changed'],
      verdict: (_, build) => otherNumpy({ from: '1.22', to: '1' }, 'likely', build),
    },
    backToOne(
      'possible',
      'Error: numpy.core.multiarray failed to import',
      'Error: numpy.dtype size changed',
      'Error: Numpy is not available',
    ),
  ),
} satisfies Rule;
