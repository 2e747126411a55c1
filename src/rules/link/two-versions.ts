import { providerOf } from '../../knowledge/catalogue/index.js';
import type { Rule } from '../../model/rule.js';
import { baseName } from '../../model/words.js';
import { provisionOfSymbol } from '../../remedies/stock/link-libraries.js';
import { libraryLeftOut } from '../../symptoms/absences/linkers.js';
import { libraryStem } from '../../symptoms/absences/names.js';
import { inLogs } from '../../symptoms/surroundings.js';

const CONFLICT = 'may conflict with';
const NAMES = /warning: (\S{1,200}), needed by (\S{1,400}), may conflict with (\S{1,200})/;

export default {
  id: 'link/two-versions',
  title: 'One link holds two versions of a library',
  explanation:
    'A prebuilt part was linked against one version of a library, and the rest of the build finds another. ld only ' +
    'warns that they "may conflict", and then misses the symbols that one of the two lacks. Naming the library once ' +
    'more does not help: every part must be built against the same version.',
  sources: [],
  shownBy: 'GNU ld 2.40',
  on: inLogs({
    missing({ artifact }, build, message) {
      if (artifact.kind !== 'symbol') return undefined;
      const owner = provisionOfSymbol(artifact.name)?.provider;
      const round = build.near(message).filter(({ text }) => !text.includes(CONFLICT));
      for (const at of build.linesWith(CONFLICT)) {
        const [, needed, user, other] = NAMES.exec(at.text) ?? [];
        if (!needed || !user || !other) continue;
        const provider = providerOf({ kind: 'sharedLibrary', name: needed })?.provider;
        const isItsSymbol =
          (owner !== undefined && owner === provider) ||
          artifact.name.startsWith(`${libraryStem(needed)}_`) ||
          // Its versioned namespace is in the signature of another library's function.
          artifact.name.includes(`${libraryStem(needed)}::v`) ||
          round.some(({ text }) => libraryLeftOut(text) === needed);
        // The compiler's and the toolkit's own libraries have rules of their own.
        if (!isItsSymbol || (provider && provider.origin !== 'thirdParty')) continue;
        const name = provider?.name ?? libraryStem(needed);
        const setting = provider?.cmake ? `${provider.cmake}_DIR` : 'CMAKE_PREFIX_PATH';
        return {
          confidence: 'likely',
          cause: `The link mixes two versions of ${name}: ${baseName(user)} was built against ${needed}, and the rest uses ${other}.`,
          support: [{ at, note: 'The linker warned of it.' }],
          fixes: [
            {
              summary: `Build every part against one ${name}: uninstall the stale copy, which is often in /usr/local, or finish a partial system upgrade. To keep both, ask for the version of ${needed} in the project's find_package, or point ${setting} at it, and configure in a new build folder.`,
            },
            { summary: `Build ${baseName(user)} again, from clean, against ${other}.` },
          ],
        };
      }
      return undefined;
    },
  }),
  clues: [CONFLICT],
  explains: ({ text }) => libraryLeftOut(text) !== undefined,
} satisfies Rule;
