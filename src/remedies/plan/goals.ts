// Hands each step to whatever can carry it.
import type { Goal, Step } from '../../model/fix.js';
import {
  define,
  followVariable,
  moveDefinition,
  setCmakeOption,
  undefine,
} from '../build-tools/beneath/cmake-settings.js';
import { stepsOfInstall } from '../package-managers/install.js';
import type { Draft } from './draft.js';
import { fromStep } from './template.js';
import { carryAsFlags } from './unpacked.js';

/** A goal's text may quote a log. Adapters get it as templates. */
function asTemplates<Value>(value: Value): Value {
  if (typeof value === 'string') return fromStep(value) as Value;
  if (Array.isArray(value)) return value.map(asTemplates) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, asTemplates(each)])) as Value;
}

export function apply(draft: Draft, step: Step): void {
  switch (step.kind) {
    case 'install':
      for (const each of stepsOfInstall(step, draft.context)) apply(draft, each);
      break;
    case 'setEnv':
    case 'unsetEnv':
      draft.set(step.name, step.kind === 'setEnv' ? fromStep(step.value, step.name) : undefined);
      followVariable(draft, step.name);
      break;
    case 'prependPath':
      draft.prepend(step.name, fromStep(step.folder));
      break;
    case 'define':
      if (step.oldValueTo) moveDefinition(draft, step.name, step.oldValueTo, fromStep(step.value));
      define(draft, step.name, fromStep(step.value));
      break;
    case 'undefine':
      undefine(draft, step.name);
      break;
    case 'cmakeOption':
      setCmakeOption(draft, step.option, fromStep(step.value));
      break;
    case 'run':
    case 'script':
      draft.preparation.push(step);
      break;
    case 'replaceInSource':
    case 'addInclude':
      if (!carryAsFlags(draft, step)) draft.preparation.push(step);
      break;
    default:
      draft.reach(asTemplates<Goal>(step));
  }
}
