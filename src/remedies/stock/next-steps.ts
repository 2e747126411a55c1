// What to do, and what to send, when the cause cannot be named.
import { providerOf } from '../../knowledge/catalogue/index.js';
import type { Change } from '../../model/fix.js';
import { buildsNodeAddOn } from '../../model/launch.js';
import type { Message, Wrapper } from '../../model/message.js';
import type { Remedy } from '../../model/remedy.js';
import { baseName } from '../../model/words.js';
import { toolInUse } from '../build-tools/index.js';
import { install } from '../package-managers/install.js';
import { argumentsFrom, occurrences, typedArguments, without, written } from '../plan/arguments.js';
import { onWindows, type AdviceContext } from '../plan/context.js';
import { isEditable, isGenerated, whoseFile } from '../../situation/whose-file.js';
import { isFromCompiler } from '../../symptoms/surroundings.js';
import { newerCmake } from './cmake-releases.js';
import { UPDATE_CRATES, UPDATE_VCPKG, upgradeConan, withBazelisk } from './other-tools.js';
import { configureWhateverIsHere } from './project-chores.js';
import { followedBy } from './supply.js';
import { UPDATE_CHECKOUT } from './newer-source.js';

const script = (text: string): Change => ({ kind: 'script', text: { bash: text, cmd: text, powershell: text } });
const logged = (command: string): string => `${command} > build.log 2>&1\nwhybuild build.log`;

const inspect = (summary: string, lines?: string): Remedy => ({
  summary,
  effect: 'inspects',
  steps: lines === undefined ? undefined : [script(lines)],
});

const ABOVE = 'The real error stands above these lines.';

const CONFIGURE = inspect(
  'The configure step failed. Run your cmake command again with " > build.log 2>&1" after it, and give whybuild that file.',
);

const CLEAN_RELEASE = followedBy(
  UPDATE_CHECKOUT,
  'Then configure from the top folder, in a new build folder, on a path without spaces.',
);

const ownCheck = (file: string, line: number): Remedy => ({
  summary: `This is the project's own check. The if() above line ${line} of ${file} names the option or version that it tests: set that with -D, or install what it asks for, and configure in a new build folder.`,
});

const LAST_CHECK: Remedy = {
  summary:
    'Install the development package (-dev or -devel) of what the last "checking" line names, and run configure again. For a program that Debian or Ubuntu packages, "sudo apt build-dep NAME" installs all that it needs.',
};

const OLDER_NODE: Remedy = {
  summary:
    'Install the latest release of the package that failed, with "npm install NAME@latest". If the project pins it, use the Node.js release of its time, for which it has a prebuilt binary.',
};

const OWN_BAZEL = withBazelisk(
  'Build with the release of Bazel that the project names, through Bazelisk. If the project has a ./configure, run it again first.',
);

/** These know where the lost output went, so their advice beats that of the tool that ran them. */
const MOST_TELLING: Partial<Record<Wrapper, Remedy>> = {
  compilerTest: inspect(
    'Send the text after "The output was:", or let whybuild read the build folder, which holds CMakeConfigureLog.yaml (CMakeError.log before CMake 3.26).',
    'whybuild explain build',
  ),
  vcpkg: inspect(
    'Give whybuild the files that vcpkg lists under "See logs for more information", and name your triplet.',
  ),
  configureScript: inspect(
    "The configure script logs the compiler's output. Give whybuild the last 50 lines of config.log (ffbuild/config.log for FFmpeg).",
  ),
  findCuda: inspect(
    'FindCUDA hides the output of nvcc. Turn it on, and build with one job.',
    `cmake build -DCUDA_VERBOSE_BUILD=ON\n${logged('cmake --build build -j 1')}`,
  ),
  nix: inspect('Run "nix log" on the first derivation that failed, and give whybuild its output.'),
};

/** For a tool that has no adapter, or whose adapter knows no more. */
const OTHERS: Partial<Record<Wrapper, Remedy>> = {
  cmake: CONFIGURE,
  msbuild: inspect(
    'In Visual Studio, copy the whole Output window (View > Output), not the Error List. With msbuild, add /m:1 /v:normal.',
  ),
  docker: inspect('Build again with --progress=plain, so that Docker keeps every line.'),
  colcon: inspect("Give whybuild colcon's own logs.", 'whybuild log/latest_build'),
};

/** The person's own command, made to print everything, where it is known. */
function verboseBuild(context: AdviceContext): Remedy {
  const { setup, shell } = context;
  const { tool, command } = toolInUse(context);
  if (tool.id === 'cmake')
    return inspect(
      `Build again with one job, and keep both outputs. ${ABOVE}`,
      logged('cmake --build build --verbose -j 1'),
    );
  const { verbose = [] } = tool;
  const torch = setup.torchExtension
    ? ' Set MAX_JOBS=1 first, and keep the lines after the first "FAILED:". For a build on import, pass verbose=True to load().'
    : '';
  if (command?.shell !== shell || command.assignments.length > 0 || !tool.owns(command)) {
    const added = [...verbose, '> build.log 2>&1'].join(' ');
    return inspect(
      `Run your ${tool.name} command again with " ${added}" after it, and give whybuild that file.${torch} ${ABOVE}`,
    );
  }
  const typed = typedArguments(command, shell);
  const words = [...without(typed, occurrences(typed, '-j', ...verbose)), ...argumentsFrom(verbose)];
  return inspect(`Build again, and keep all the output.${torch} ${ABOVE}`, logged(written(words, shell)));
}

function whatToSend(context: AdviceContext): Remedy {
  const { setup, facts } = context;
  const windows = onWindows(context);
  const usesCuda = setup.nvcc ?? setup.torchExtension ?? facts.all('cuda').length > 0;
  const lines = [
    ...(usesCuda ? [windows ? 'where.exe nvcc' : 'command -v nvcc', 'nvcc --version'] : []),
    windows ? 'cl' : 'c++ --version',
    ...(setup.torchExtension ? ['python -c "import torch; print(torch.__version__, torch.version.cuda)"'] : []),
  ];
  return inspect(
    'When you ask for help, send the exact build command, the whole log, and the output of this.',
    lines.join('\n'),
  );
}

/** Where the tool alone says what most often helps. */
function cureWithoutCause(kinds: ReadonlySet<string | undefined>, context: AdviceContext): Remedy[] {
  if (kinds.has('vcpkg')) return [UPDATE_VCPKG];
  if (kinds.has('node') || buildsNodeAddOn(context.setup)) return [OLDER_NODE];
  const library = /^(.{1,60})[-_]sys$/.exec(context.setup.crate ?? '')?.[1];
  const provider = library && providerOf({ kind: 'package', name: library })?.provider;
  return provider ? [install([provider, 'pkg-config'], context)[0]] : [];
}

export function nextStepsForWrappers(wrappers: readonly Message[], context: AdviceContext): Remedy[] {
  const kinds = new Set<string | undefined>(wrappers.map(({ wrapper }) => wrapper));
  const firstOf = (table: typeof OTHERS): Remedy | undefined =>
    Object.entries(table).find(([kind]) => kinds.has(kind))?.[1];
  const configureFailed = kinds.has('notConfigured') && kinds.has('cmake') && !kinds.has('compilerTest');
  const isOutermost = [undefined, 'cmake', 'msbuild'].includes(context.setup.launcher);
  const unconfigured = kinds.has('notConfigured') ? configureWhateverIsHere(context.setup) : undefined;
  const first = configureFailed
    ? CONFIGURE
    : (firstOf(MOST_TELLING) ?? unconfigured ?? (isOutermost ? firstOf(OTHERS) : undefined));
  return [...cureWithoutCause(kinds, context), first ?? verboseBuild(context), whatToSend(context)];
}

/** What most often gets past an error of this tool that no rule knows. */
function usualCure({ printer, file, fileLine, text }: Message, context: AdviceContext): Remedy | undefined {
  const { launcher } = context.setup;
  if (launcher === 'vcpkg' || text.includes('portfile.cmake')) return UPDATE_VCPKG;
  if (printer === 'conan' || text.includes('ConanException')) return upgradeConan(context);
  if (printer === 'cargo') return UPDATE_CRATES;
  if (printer === 'node') return OLDER_NODE;
  if (printer === 'bazel') return OWN_BAZEL;
  if (printer === 'configure' && !text.startsWith('Project ERROR')) return LAST_CHECK;
  const isCheckout = [undefined, 'cmake', 'make', 'meson', 'autotools'].includes(launcher);
  if (printer !== 'cmake')
    return isCheckout &&
      (['meson', 'make', 'ninja', 'configure'].includes(printer) || (launcher && printer === 'unknown'))
      ? CLEAN_RELEASE
      : undefined;
  if (/\(message\)/i.test(text))
    return file && fileLine && isEditable(file) ? ownCheck(baseName(file), fileLine) : undefined;
  // CMake's own modules fail on compilers and libraries that came after them.
  if (whoseFile(file) === 'cmake')
    return newerCmake(context).map((way) => followedBy(way, 'Then configure afresh.', { kind: 'freshCache' }))[0];
  return isCheckout ? CLEAN_RELEASE : undefined;
}

export function nextStepsForError(message: Message, context: AdviceContext): Remedy[] {
  const { file, fileLine } = message;
  const cure = usualCure(message, context);
  // The advice for a compiler's error, and for a project's own check, names the line already.
  const isNamed = isFromCompiler(message) || cure?.summary.includes(`line ${fileLine} `);
  const look =
    file && fileLine && isEditable(file) && !isGenerated(file) && !isNamed
      ? [{ summary: `${cure ? 'If the error stays, look' : 'Look'} at line ${fileLine} of ${baseName(file)}.` }]
      : [];
  return [...(cure ? [cure] : []), ...look, whatToSend(context)];
}
