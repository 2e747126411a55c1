import type { GoalOf } from '../../../model/fix.js';
import type { Draft } from '../../plan/draft.js';
import { editBuildFiles, flagSubstitution } from '../../plan/project-sed.js';
import { literal, type Template } from '../../plan/template.js';
import { define, valueInCmake } from './cmake-settings.js';
import { placeIn } from './place.js';

const VARIABLES = [
  ...['CFLAGS', 'CXXFLAGS', 'CPPFLAGS', 'LDFLAGS', 'CUDAFLAGS', 'NVCCFLAGS'],
  ...['NVCC_APPEND_FLAGS', 'NVCC_PREPEND_FLAGS', 'CL', '_CL_', 'LINK'],
];

/** Takes a flag out wherever it can be seen, or else says where to look. */
export function removeFlag(draft: Draft, { flag, instead = [] }: GoalOf<'removeFlag'>): void {
  const holds = (text: Template): boolean => ` ${text} `.includes(` ${flag} `);
  const changed = (text: Template): Template =>
    ` ${text.replaceAll(' ', '  ')} `
      .replaceAll(` ${flag.replaceAll(' ', '  ')} `, () => ` ${instead.join(' ')} `)
      .replace(/ +/g, ' ')
      .trim();

  const words = draft.words.flatMap((word) => {
    const [, start = '', value = ''] = /^([^= ]+=)(.*)$/s.exec(word.value) ?? [];
    if (word.value === flag) return instead.map((each) => ({ value: each }));
    return !word.opaque && holds(value) && /FLAGS|_args/i.test(start) ? [{ value: start + changed(value) }] : [word];
  });
  const isTyped = words.length !== draft.words.length || words.some((word, index) => word !== draft.words[index]);
  if (isTyped) draft.reword(words);

  const variables = VARIABLES.filter((name) => holds(draft.valueOf(name) ?? ''));
  for (const name of variables) draft.set(name, changed(literal(draft.valueOf(name) ?? '')) || undefined);
  const entries = [...(draft.context.cache?.keys() ?? [])].filter(
    (name) => name.includes('_FLAGS') && holds(valueInCmake(draft, name) ?? ''),
  );
  for (const name of entries) define(draft, name, changed(valueInCmake(draft, name) ?? ''));

  if (isTyped || variables.length + entries.length > 0) return;
  const substitution = flagSubstitution(draft, flag, instead);
  if (substitution) editBuildFiles(draft, substitution);
  const place = placeIn(draft.tool, draft.context.setup, 'flags');
  draft.notes.push(
    instead.length > 0
      ? `Write ${instead.join(' ')} in place of ${flag}, in ${place}.`
      : `Remove ${flag} from ${place}.`,
  );
}
