import { MSVC_RELEASES, msvcOfItsTime } from '../../knowledge/msvc.js';
import type { Rule } from '../../model/rule.js';
import { atLeast, atMost } from '../../model/version.js';
import { baseName } from '../../model/words.js';
import { chore } from '../../remedies/stock/chores.js';
import { compilerTitle } from '../../remedies/stock/host-compiler.js';
import { whoseFile } from '../../situation/whose-file.js';
import {
  firstToolkitFor,
  isPastVersionCheck,
  laterToolkit,
  newestFor,
  olderCompiler,
  partFromMsvc,
} from './pair/remedies.js';
import { judgeHeaderError, nvccName } from './pair/system-headers.js';

export default {
  id: 'host/msvc-headers',
  title: "nvcc cannot parse MSVC's standard headers",
  explanation:
    "nvcc reads MSVC's standard library with a C++ front end of its own. A toolset that is newer than the toolkit " +
    'may use syntax which that front end lacks, even where both version checks pass. The first error then lies in a ' +
    'header such as xutility or type_traits, under VC\\Tools\\MSVC.\n\n' +
    'Use a newer CUDA, or the MSVC toolset from the time of the toolkit.',
  sources: ['https://github.com/alpaka-group/alpaka/issues/1331', 'https://github.com/MeshInspector/MeshLib/pull/6212'],
  log: {
    signs: ['MSVC\\', 'MSVC/', 'msvc\\', 'msvc/', '\\VC\\', '/VC/', '\\vc\\'],
    check(message, build) {
      if (whoseFile(message.file) !== 'msvc') return undefined;
      const msvc = build.facts.version('msvc');
      const cuda = build.facts.version('cuda');
      const overridden = isPastVersionCheck(build, 'msvc');
      const ofItsTime = cuda && msvcOfItsTime(cuda);
      // CUDA 11.0 to 11.3 accept 19.29, yet came out before it.
      const isLater = msvc?.startsWith('19.29')
        ? !atLeast(cuda ?? '0', '11.4')
        : !atMost(msvc ?? '0', ofItsTime ?? '99');
      const judged = judgeHeaderError(message, build, cuda !== undefined && (isLater || overridden));
      if (!judged) return undefined;
      const previous = MSVC_RELEASES.findLast(
        (release) => msvc !== undefined && !atLeast(release, msvc) && atMost(release, ofItsTime ?? release),
      );
      const from =
        msvc?.startsWith('19.29') && isLater
          ? '11.4'
          : overridden && msvc
            ? firstToolkitFor(build, 'msvc', msvc)
            : !cuda && msvc && !atLeast(msvc, '19.20')
              ? '10.0'
              : undefined;
      const newest = overridden ? newestFor(build, 'msvc') : previous;
      // 11.4 is the same major release, and so suits the same PyTorch.
      const changes =
        overridden || !cuda
          ? partFromMsvc(build, { newest, from })
          : [laterToolkit(build, from), olderCompiler(build, 'msvc', newest)];
      return {
        confidence: judged === 'cannotParse' || overridden ? 'likely' : 'possible',
        cause:
          `<${baseName(message.file ?? '')}> from ${msvc ? compilerTitle('msvc', msvc) : 'this MSVC'} has syntax that ${nvccName(build)} cannot parse. ` +
          (overridden
            ? 'The toolkit does not support this compiler, and its version check was turned off.'
            : 'The toolkit is probably older than the compiler.'),
        fixes: [
          ...(from === undefined && !overridden && cuda ? changes.toReversed() : changes),
          chore(
            'If the CUDA sources are compiled as another standard, try C++17. The headers take other paths for each.',
            { kind: 'standard', year: 17 },
          ),
        ],
      };
    },
  },
} satisfies Rule;
