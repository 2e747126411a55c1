import type { Rule } from '../../model/rule.js';
import { unique } from '../../model/words.js';
import { provisionOfSymbol } from '../../remedies/stock/link-libraries.js';
import { missingInBuild } from '../../symptoms/absences/lookup.js';
import { plainName, stringAbiOf } from '../../symptoms/absences/names.js';

const ENOUGH_SYMBOLS = 3;

export default {
  id: 'link/cxx-abi',
  title: 'Two sides use different std::string ABIs',
  explanation:
    'Since gcc 5, libstdc++ has two forms of std::string and std::list, chosen by _GLIBCXX_USE_CXX11_ABI. A function ' +
    'that takes or returns one has a different symbol in each; the new form shows __cxx11.\n\n' +
    'The sign is that only such functions are unresolved, while the rest of the library links. A single one is weak ' +
    'evidence, since any missing function that takes a string looks the same.',
  sources: ['https://github.com/pytorch/pytorch/issues/13541'],
  on: {
    missing({ artifact: { kind, name: symbol }, by }, build) {
      const abi = kind === 'symbol' ? stringAbiOf(symbol) : undefined;
      const name = plainName(symbol);
      if (abi === undefined || name.startsWith('std::') || /ETnN?S\w{0,6}9enable_if/.test(symbol)) return undefined;
      const all = unique([symbol, ...missingInBuild(build, 'symbol').map(({ artifact }) => artifact.name)]);
      if (!all.every((other) => stringAbiOf(other) === abi)) return undefined;
      // A well-known library is usually downloaded as a binary, so its ABI was somebody else's choice.
      const signs = [provisionOfSymbol(symbol) !== undefined, all.length >= ENOUGH_SYMBOLS, abi === 0].filter(
        Boolean,
      ).length;
      // Most code needs only vformat of fmt's library, and that returns a string. All of Protobuf's needs its empty string.
      if (signs === 0 || (abi === 1 && /^fmt::|fixed_address_empty_string/.test(name))) return undefined;

      // Hardly any library but Python's frameworks is still built the old way, so one lone function is just not linked.
      // gcc 4 shows every string the old way, so a lone one of the project's own just lacks its source file.
      const origin = provisionOfSymbol(symbol)?.provider.origin;
      if (all.length === 1 && by !== 'loader' && origin === (abi === 1 ? 'thirdParty' : undefined)) return undefined;

      const ofTorch = /^(?:c10|at|torch)::/.test(name);
      const [ours, theirs] = abi === 1 ? ['new', 'old'] : ['old', 'new'];
      const flag = `-D_GLIBCXX_USE_CXX11_ABI=${1 - abi}`;
      return {
        confidence: signs > 1 || (ofTorch && by !== 'loader') ? 'likely' : 'possible',
        cause: `The code asks for ${name} with libstdc++'s ${ours} std::string ABI. Only functions that use strings are unresolved, which points to a library built with the ${theirs} one.`,
        fixes: [
          {
            summary: `Compile your code again with ${flag}. Where its build script or flags set that macro already, change the value there, and delete what was built.`,
            risk: 'Every other C++ library that you link must use the same ABI.',
            effect: 'altersProduct',
            steps: [
              { kind: 'flags', for: 'cxx', flags: [flag] },
              { kind: 'flags', for: 'nvcc', flags: [flag] },
            ],
          },
          {
            summary: ofTorch
              ? `Use the ${abi === 1 ? 'cxx11' : 'pre-cxx11'} ABI build of libtorch.`
              : `Rebuild the library with -D_GLIBCXX_USE_CXX11_ABI=${abi}, or get its build for that ABI.`,
          },
        ],
      };
    },
  },
} satisfies Rule;
