import type { Remedy } from '../../model/remedy.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import type { Setup } from '../../model/situation.js';
import { chore } from '../../remedies/stock/chores.js';
import { temporaryVariables, useTemporaryFolder } from '../../remedies/stock/temporary-folder.js';

const CANNOT_OPEN =
  /(?:ould not|annot|an't|ailed to) (?:open|create)|No such file or directory|Permission denied|C1083/;

const USE_TMP: Remedy = chore('Unset TMPDIR, so that nvcc uses /tmp.', { kind: 'unsetEnv', name: 'TMPDIR' });

const OF_HOST_COMPILER = ['error D8050', 'error D8037', 'Cannot create temporary file in'];

const useAnother = (setup: Setup): Remedy => ({
  summary: `Set ${temporaryVariables(setup)} to one folder that exists, that you can write to, and that nothing cleans during the build.`,
  effect: 'keepsProduct',
  steps: useTemporaryFolder(setup),
});

function ofHostCompiler(text: string, { setup }: Build): Verdict | undefined {
  if (/No space left|quota/.test(text)) return undefined;
  const byCl = text.includes('D80');
  return {
    confidence: 'likely',
    cause: `${byCl ? 'cl.exe' : 'gcc'} cannot write to its temporary folder. It may not exist, or have a name that the compiler cannot handle.`,
    fixes: [useAnother(byCl || /[A-Z]:\\/.test(text) ? { ...setup, platform: 'windows' } : setup)],
  };
}

export default {
  id: 'nvcc/temp-dir',
  title: 'The compiler cannot use its temporary folder',
  explanation:
    'nvcc passes files named tmpxft_* from stage to stage, in TMPDIR on Linux and in TEMP on Windows. It fails if ' +
    'that folder does not exist or is not writable, if the variable holds a list of folders, or if something cleans ' +
    'the folder during the build. cl (D8037, D8050) and gcc depend on the same folder.\n\nSet the variable to one folder that exists.',
  sources: ['https://github.com/AlexeyAB/darknet/issues/606', 'https://github.com/microsoft/vcpkg/issues/44028'],
  log: {
    signs: ['tmpxft_', ...OF_HOST_COMPILER],
    check({ text, wrapper }, build) {
      if (OF_HOST_COMPILER.some((sign) => text.includes(sign))) return ofHostCompiler(text, build);
      const at = text.search(CANNOT_OPEN);
      if (wrapper || at < 0 || /No space left|quota/.test(text)) return undefined;
      // A file that is missed from within a temporary one is another fault.
      const path =
        /['"] ?([^'"]{0,600}?)[\\/]{0,2}tmpxft_[^'"]{1,200}['"]/.exec(text.slice(at)) ??
        /([^\s:]{0,300})\/tmpxft_[^\s:]{1,200}: (?:No such|Permission)/.exec(text) ??
        /(?:in|out)put file (.{0,300})[\\/]tmpxft_/.exec(text);
      if (!path) return undefined;
      const folder = path[1] ?? '';
      const setup = /^[A-Z]:/i.test(folder) ? { ...build.setup, platform: 'windows' as const } : build.setup;
      const creating = /out ?put|create|Permission/.test(text);
      const cause = folder.includes(';')
        ? 'TEMP holds a list of folders, as if it were PATH, so nvcc cannot create its temporary files.'
        : creating
          ? `nvcc cannot create its temporary files in ${folder || 'its temporary folder'}, which does not exist or is not writable.`
          : `One of nvcc's temporary files in ${folder || 'its temporary folder'} vanished or cannot be read.`;
      // A stage that failed leaves no output, and the next one misses it.
      const afterAnother = !creating && build.errors[0] !== undefined && !build.errors[0].text.includes('tmpxft_');
      if (afterAnother) return undefined;
      return {
        confidence: creating ? 'certain' : 'likely',
        cause,
        fixes: [useAnother(setup), ...(setup.platform === 'windows' ? [] : [USE_TMP])],
      };
    },
  },
} satisfies Rule;
