import type { Command } from '../../model/command.js';
import { optionValue } from '../plan/arguments.js';
import { buildsWith, hasArgument } from '../plan/context.js';
import type { Draft } from '../plan/draft.js';
import { literal, type Template } from '../plan/template.js';
import { ageObjects } from './beneath/age-objects.js';
import { seekFolder, SOUGHT_FOLDER } from './beneath/find-folder.js';
import type { BuildTool } from './build-tool.js';

const ARGUMENT_OPTIONS = { nvcc: 'cuda_args', c: 'c_args', cxx: 'cpp_args', link: 'cpp_link_args' };

/** Meson reads these only for a new folder. */
const READ_ONCE = /^(?:CC|CXX|CUDACXX|\w{1,3}FLAGS|PATH|PKG_CONFIG_PATH|CMAKE_PREFIX_PATH)$/;

const isSetup = (command: Command): boolean =>
  buildsWith(/^meson$/)(command) && !hasArgument(command, /^(?:compile|install|test|configure|dist)$/);

function buildFolder({ command, words, context }: Draft): Template | undefined {
  const logged = context.setup.buildFolder && literal(context.setup.buildFolder);
  return optionValue(words, '-C') ?? logged ?? (command && '.');
}

/** Both forms keep the options that the folder was given. `--wipe` also looks for the tools again. */
function setUpAgain(draft: Draft, form: '--reconfigure' | '--wipe', ...options: Template[]): void {
  const { command, words } = draft;
  if (command && isSetup(command)) {
    draft.reword(words.filter(({ value }) => value !== '--reconfigure' || form === value));
    draft.add([form]);
    return;
  }
  draft.tidy(['meson', 'setup', form, buildFolder(draft) ?? SOUGHT_FOLDER, ...options]);
}

function setOption(draft: Draft, name: string, value: Template): void {
  if (draft.command && isSetup(draft.command)) {
    draft.assign(`-D${name}=`, value);
    if (!draft.reworded) return;
  }
  setUpAgain(draft, '--reconfigure', `-D${name}=${value}`);
}

export const meson: BuildTool = {
  id: 'meson',
  name: 'meson setup',
  signs: [
    'The Meson build system',
    'meson.build:',
    'meson-logs',
    'meson compile',
    'meson-generated',
    'Compiling C++ object',
    'Compiling C object',
  ],
  units: /\.p\//,
  owns: isSetup,
  startedBy: buildsWith(/^(?:ninja|meson)$/),
  places: { rest: 'meson.build' },
  ways: {
    flags(draft, { for: stage, flags }, otherwise) {
      // An option hides the variable.
      const typed = draft.assigned(`-D${ARGUMENT_OPTIONS[stage]}=`);
      if (typed === undefined) otherwise();
      else setOption(draft, ARGUMENT_OPTIONS[stage], draft.joined(typed, flags));
    },
    option(draft, { name, value }) {
      setOption(draft, name, value);
    },
    standard(draft, { year }) {
      setOption(draft, 'cpp_std', `c++${year}`);
    },
    positionIndependentCode(draft) {
      setOption(draft, 'b_staticpic', 'true');
    },
    allowWarnings(draft) {
      setOption(draft, 'werror', 'false');
    },
    jobs(draft, { count }) {
      if (draft.command && !isSetup(draft.command)) draft.add([`-j${count}`], ['-j', '--jobs']);
      else draft.notes.push(`Build with "meson compile -j ${count}".`);
    },
  },
  finish(draft) {
    if (draft.variables.some(({ name }) => READ_ONCE.test(name))) setUpAgain(draft, '--wipe');
    else if (draft.rebuild) ageObjects(draft, buildFolder(draft) ?? '.');
    seekFolder(draft, 'meson-private');
  },
};
