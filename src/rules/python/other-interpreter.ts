import type { Build, Rule, Verdict } from '../../model/rule.js';
import { otherPython } from '../../remedies/stock/python-packages.js';
import { fixedMessages } from '../../symptoms/fixed-messages.js';

/** Python 3 never had these. */
const OF_PYTHON_2 = /^(?:_Py_ZeroStruct|Py_InitModule4\w{0,3}|Py(?:String|Int|CObject|Class|Instance|UnicodeUCS[24])_)/;

const REBUILD = {
  summary:
    'Build the module again in an empty build folder, for the Python that imports it. Run pip as "python -m pip" with that Python, or give CMake its full path in both -DPYTHON_EXECUTABLE and -DPython3_EXECUTABLE. A downloaded module must be the one for your Python version.',
};

const builtFor = (version: string, build: Build): Verdict => ({
  confidence: 'certain',
  cause: `The module was compiled for Python ${version}, and another version imports it.`,
  fixes: [REBUILD, otherPython(version, build, 'run the program there')],
});

export default {
  id: 'python/other-interpreter',
  title: 'A compiled module is for another Python',
  explanation:
    'A compiled module works with one minor version of Python. One whose file name has no version tag is imported ' +
    'by any, and then misses a function of the interpreter. CMake often picks another Python than the one on PATH.',
  sources: ['https://docs.python.org/3/c-api/stable.html'],
  supersedes: ['link/undefined-symbol'],
  on: {
    missing({ artifact: { kind, name }, by, neededBy = '' }, _, message) {
      if (kind !== 'symbol' || by !== 'loader' || !message?.text.includes('ImportError')) return undefined;
      const isOld = OF_PYTHON_2.test(name);
      // A module with a version tag is for this Python. There, a program that embeds Python hides libpython's symbols.
      if (!isOld && (!/^_?Py[A-Z_]/.test(name) || /\.cpython-|lib-dynload/.test(neededBy))) return undefined;
      return {
        confidence: isOld ? 'likely' : 'possible',
        cause: `The module needs ${name}, which this Python lacks. It was compiled for ${isOld ? 'Python 2' : 'another version'}, or links a library that was.`,
        fixes: [REBUILD],
      };
    },
  },
  log: fixedMessages(
    {
      signs: ['module was compiled for Python'],
      pattern: /compiled for Python (\d\.\d{1,2})/,
      verdict: ([version = ''], build) => builtFor(version, build),
    },
    {
      signs: ['conflicts with this version of Python'],
      pattern: /python(\d)(\d{1,2})\.dll/,
      verdict: (digits, build) => builtFor(digits.join('.'), build),
    },
  ),
} satisfies Rule;
