import { GLIBC_FLOORS } from '../../knowledge/cuda.js';
import type { Message } from '../../model/message.js';
import type { Remedy } from '../../model/remedy.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import { baseName, listed } from '../../model/words.js';
import { addFlags } from '../../remedies/stock/added-flags.js';
import { chore } from '../../remedies/stock/chores.js';
import { overlayNoexcept, OVERRIDE_FLAG } from '../../remedies/stock/host-compiler.js';
import { newerToolkit, switchToolkit, toolkitName } from '../../remedies/stock/toolkit.js';
import { whoseFile } from '../../situation/whose-file.js';
import { laterToolkit, newestFor, olderCompiler, partPair } from './pair/remedies.js';
import { failsAfterNvcc, judgeHeaderError, nvccName } from './pair/system-headers.js';

const MATH_FUNCTION = /["'\s]((?:sinpi|cospi|rsqrt)f?)\b/;

const OLDER_GLIBC: Remedy = {
  summary: 'Build in a container with an older glibc, such as an nvidia/cuda -devel image.',
};

function exceptionSpecification(message: Message, build: Build, name: string): Verdict {
  // The toolkit must cure the later clash too, if this glibc has it.
  const hasRsqrt = name.startsWith('rsqrt') || build.errors.some(({ text }) => text.includes('"rsqrt'));
  const floor = GLIBC_FLOORS.find(({ functions }) => functions.includes(hasRsqrt ? 'rsqrt' : 'sinpi'));
  const header = / (\/[\w./+-]{1,300}\/crt\/math_functions\.h)/.exec(message.text)?.[1];
  // An older glibc lacks rsqrt, and the toolkit then defines it itself, without noexcept.
  const functions = ['sinpi', 'cospi', ...(hasRsqrt ? ['rsqrt'] : [])];
  const patch = chore(
    `Keep this toolkit as it is, and give nvcc a private copy of crt/math_functions.h that declares ${listed(functions)} as glibc does.`,
    overlayNoexcept(header, functions),
    ...(build.setup.cmake ? [{ kind: 'freshCache' } as const] : []),
  );
  return {
    confidence: 'certain',
    cause: `glibc ${floor?.glibc ?? ''} and later declare ${hasRsqrt ? 'rsqrt' : name} as noexcept, and ${toolkitName(build)} declares it without. CUDA ${floor?.cuda ?? ''} is the first to agree.`,
    // CUDA 13 drops older GPUs, and suits no PyTorch for CUDA 12.
    fixes: [patch, switchToolkit(build, { from: floor?.cuda }), OLDER_GLIBC],
    wontHelp: 'Another gcc reads the same glibc headers.',
  };
}

function floatTypes(build: Build, type: string): Verdict {
  const ceiling = String(Math.min(Number(newestFor(build, 'gcc') ?? 12), 12));
  return {
    confidence: 'likely',
    cause: `From gcc 13 on, glibc's headers take ${type} for a built-in type, and ${nvccName(build)} does not know it. CUDA 12.4 is the first to support gcc 13.`,
    fixes: partPair(build, { family: 'gcc', newest: ceiling, from: '12.4' }),
    wontHelp: `${OVERRIDE_FLAG} only skips the version check, and leads to this error.`,
  };
}

const vectorTypes = (build: Build): Verdict => ({
  confidence: 'certain',
  cause: `On Arm, glibc's bits/math-vector.h uses NEON and SVE vector types that ${nvccName(build)} does not know.`,
  fixes: [...newerToolkit(build, '12.5'), OLDER_GLIBC],
});

const inlineMemcpy = (build: Build): Verdict => ({
  confidence: 'likely',
  cause: "The nvcc of CUDA 7.5 and older loses the declaration of memcpy in glibc 2.23's string.h.",
  fixes: [
    addFlags("Add -D_FORCE_INLINES to nvcc's flags.", 'nvcc', ['-D_FORCE_INLINES']),
    laterToolkit(build, undefined),
  ],
});

export default {
  id: 'host/glibc-headers',
  title: "glibc's headers clash with nvcc",
  explanation:
    "The system's C library is newer than the toolkit, and declares something that nvcc cannot accept. glibc 2.41 " +
    'added sinpi and cospi (CUDA agrees from 13.0), and 2.42 added rsqrt (from 13.2). With gcc 13, the headers use ' +
    '_Float32, which nvcc knows from 12.4. On Arm, math-vector.h uses vector types that nvcc knows from 12.5.\n\n' +
    'A newer toolkit cures all of them. An older gcc cures only _Float32.',
  sources: ['https://github.com/opencv/opencv/issues/27111', 'https://github.com/AOSC-Dev/aosc-os-abbs/pull/6151'],
  log: {
    signs: [
      'specification is incompatible',
      'different exception specifier',
      '_Float',
      '"__float128"',
      '"__Float32x4_t',
      '"__Float64x2_t',
      '"__SV',
      '/bits/',
      '/usr/',
      'glibc',
    ],
    check(message, build) {
      const { text, file = '' } = message;
      const name = /specification is incompatible|exception specifier/.test(text)
        ? MATH_FUNCTION.exec(text)?.[1]
        : undefined;
      if (name !== undefined) return exceptionSpecification(message, build, name);
      if (/"__(?:Float\d\dx\d|SV\w{1,10})_t" is undefined/.test(text) && !file.includes('arm_'))
        return vectorTypes(build);
      const type = /identifier "(_Float(?:32|64|128)x?)" is undefined/.exec(text)?.[1];
      if (type !== undefined) return floatTypes(build, type);

      const inLibc = whoseFile(file) === 'libc';
      if (!inLibc && !(file === '' && text.includes('"__float128" is undefined'))) return undefined;
      // gcc says the same in its own words, of the type or of a function that takes it.
      const named = /'(_Float(?:32|64|128)x?)'|'\w{1,20}f(32|64|128)x?'/.exec(text);
      if (named && message.severity === 'error') return floatTypes(build, named[1] ?? `_Float${named[2] ?? ''}`);
      if (/string\.h.{1,40}'memcpy' was not declared/.test(text)) return inlineMemcpy(build);
      const unreadable = judgeHeaderError(message, build) === 'cannotParse' || failsAfterNvcc(message, build);
      if (inLibc && !unreadable && !/floatn.{0,200}error/.test(text)) return undefined;
      return {
        // A project's macro breaks these headers too.
        confidence: inLibc && /floatn|mathcalls|__malloc__|__float128|__builtin/.test(text) ? 'likely' : 'possible',
        cause: `glibc's ${inLibc ? baseName(file) : 'floatn.h'} uses syntax that ${nvccName(build)} does not know. The toolkit is probably older than the system.`,
        fixes: [
          // An older glibc declares the types that gcc 13 has built in.
          ...(/floatn.{0,40}invalid combination/.test(text) ? [olderCompiler(build, 'gcc', '12')] : []),
          ...(text.includes('__builtin_dynamic_object')
            ? [
                addFlags(
                  'Compile the CUDA sources without _FORTIFY_SOURCE.',
                  'nvcc',
                  ['-U_FORTIFY_SOURCE'],
                  'altersProduct',
                ),
              ]
            : []),
          ...(text.includes('__malloc__') ? [olderCompiler(build, 'gcc', '10')] : []),
          laterToolkit(build, undefined),
          OLDER_GLIBC,
        ],
      };
    },
  },
} satisfies Rule;
