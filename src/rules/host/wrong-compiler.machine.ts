import type { MachineCheck } from '../../model/inventory.js';
import { chore } from '../../remedies/stock/chores.js';
import { ccbinVariable, variableReading, wasRead } from '../../remedies/stock/machine.js';

export default (({ inventory, compiler, compilerVariable, toolkit }) => {
  const byNvcc = inventory.platform === 'linux' && toolkit && wasRead(inventory, 'toolkits');
  const variable = compilerVariable ?? (byNvcc ? ccbinVariable(inventory) : undefined);
  if (compiler || !variable || !wasRead(inventory, 'compilers')) return undefined;
  return {
    stops: 'build',
    confidence: 'certain',
    cause: `${variable} names the host compiler, but there is no such program.`,
    readings: [variableReading(inventory, variable)],
    fixes: [
      chore(`Unset ${variable}, or have it name a C++ compiler that exists.`, { kind: 'unsetEnv', name: variable }),
    ],
  };
}) satisfies MachineCheck;
