import type { Remedy } from '../../model/remedy.js';
import type { Rule, Verdict } from '../../model/rule.js';
import { baseName } from '../../model/words.js';
import { addFlags } from '../../remedies/stock/added-flags.js';
import { chore } from '../../remedies/stock/chores.js';
import { NEWER_CONDA_LINKER } from '../../remedies/stock/linux-chores.js';
import { lineNear } from '../../symptoms/surroundings.js';

const INPUT = /\.(?:o|obj|a|lib|cuh?|so(?:\.\d{1,4}){0,4})$/;

const guess = (cause: string, ...fixes: Remedy[]): Verdict => ({ confidence: 'possible', cause, fixes });

const REBUILD = chore('Delete the objects and archives of earlier builds, and compile everything again.', {
  kind: 'rebuild',
});

function ofOtherProcessor(path: string): Verdict {
  const isBuiltHere = path.endsWith('.o') || (!path.startsWith('/') && path.endsWith('.a'));
  const other = {
    summary: `Get or build ${baseName(path)} for the target that your compiler's -dumpmachine prints. "file -L" shows what it is for. In a cross build, use the cross compiler for every step, the link too.`,
  };
  return {
    confidence: 'likely',
    cause: `${baseName(path)} is for another processor than this link.`,
    fixes: isBuiltHere
      ? [
          {
            ...REBUILD,
            summary: `${REBUILD.summary} Use the same compiler, and the same -m32 or -m64, for compiling and linking.`,
          },
          other,
        ]
      : [other],
  };
}

function verdictOn(text: string, path: string, byClang: boolean): Verdict | undefined {
  const file = baseName(path);
  if (/in wrong format|architecture of input file|in generic ELF|is incompatible with (?:elf|aarch|arm)/.test(text))
    return ofOtherProcessor(path);
  if (text.includes('plugin needed to handle lto'))
    return guess(`${file} holds link-time code (-flto), which this linker or archiver cannot read by itself.`, {
      summary:
        'Build everything again without link-time optimisation: take -flto out, or put -fno-lto after it. To keep it, link with gcc, and archive with gcc-ar.',
    });
  if (text.includes('archive has no index')) {
    return guess(`${file} has no symbol index that this linker can read.`, {
      summary: `Run ranlib on ${file}. If it was made for another system or with -flto, build it again with this toolchain.`,
    });
  }
  if (/C1047|generated with LTO version/.test(text)) {
    const cause = `${file} holds link-time code (/GL or -flto) of another compiler version, which only that version can read.`;
    const summary = `Build ${file} and everything else again with one compiler version, or without link-time optimisation.`;
    return { confidence: 'likely', cause, fixes: [{ summary }] };
  }
  if (/unrecognized relocation|unknown type \[0x13\]/.test(text)) {
    return guess(`This linker is older than the tools that made ${file}, and cannot read it.`, {
      summary: 'Use a newer binutils. Run "which -a ld": an old one from conda or a module may come first on PATH.',
      effect: 'keepsProduct',
      steps: text.includes('-conda-linux-gnu/bin/ld') ? [NEWER_CONDA_LINKER] : undefined,
    });
  }
  if (/file truncated|file too short|LNK1136/i.test(text)) {
    return {
      confidence: 'likely',
      cause: `${file} is cut short or damaged, as after an interrupted build or download, or a full disk.`,
      fixes: [
        { summary: `Delete ${path}, and build or download it again.` },
        {
          summary: 'If more files are damaged, compile everything again.',
          effect: 'keepsProduct',
          steps: [{ kind: 'rebuild' }],
        },
      ],
    };
  }
  if (/\.cuh?$/.test(file)) return undefined;
  if (byClang && /^[^/].{0,400}\.[ao]$/.test(path))
    return guess(
      `${file} is probably clang's link-time code (-flto), which GNU ld cannot read.`,
      addFlags('Link with lld, which you may have to install first.', 'link', ['-fuse-ld=lld']),
      REBUILD,
    );
  if (file.endsWith('.o')) return guess(`${file} is damaged, or is left from a build for another system.`, REBUILD);
  return guess(
    `${file} is not in a format that this linker reads.`,
    {
      summary: `Run "file" on ${file}. If it is text, it is a Git LFS pointer or a link that lost its target: run "git lfs pull", or unpack the download again on Linux.`,
    },
    { summary: 'If it was made for another system or processor, get or build one for yours.' },
  );
}

export default {
  id: 'link/unreadable-input',
  title: 'The linker cannot read an object or library',
  explanation:
    'The file is there, but is damaged, is not a binary at all, or comes from tools that this linker does not match. ' +
    'An interrupted build leaves such objects behind, and make takes them for up to date.',
  sources: [],
  shownBy: 'GNU ld 2.40, with an object that was cut short',
  fallback: true,
  log: {
    signs: [
      'archive has no index',
      'C1047',
      'generated with LTO version',
      'unrecognized relocation',
      'unknown type [0x13]',
      'file truncated',
      'File truncated',
      'file too short',
      'LNK1136',
      'file format not recognized',
      'File format not recognized',
      'file in wrong format',
      'File in wrong format',
      'architecture of input file',
      'Relocations in generic ELF',
      'relocations in generic ELF',
      'is incompatible with elf',
      'is incompatible with aarch64',
      'plugin needed to handle lto',
    ],
    check(message, build) {
      const { text, severity } = message;
      const path = text.split(/[\s:'"`(]/).find((word) => INPUT.test(word));
      // strip and objdump say the same of files that they then pass over.
      if (!path || !build.failed || severity === 'warning' || /strip|objdump|objcopy|\bnm:/.test(text))
        return undefined;
      return verdictOn(
        text,
        path,
        lineNear(message, build, /^clang\S{0,8}: error/) !== undefined && /\bld(?:\.bfd)?: /.test(text),
      );
    },
  },
} satisfies Rule;
