import type { MachineCheck } from '../../model/inventory.js';
import { chore } from '../../remedies/stock/chores.js';
import { useX64Prompt } from '../../remedies/stock/host-compiler.js';
import { variableReading } from '../../remedies/stock/machine.js';

export default ((outlook) => {
  const { inventory, toolkit, consumer } = outlook;
  if (inventory.platform !== 'windows' || consumer !== 'ninja' || !toolkit) return undefined;
  const named = inventory.compilers.flatMap(({ family, foundBy }) => (family === 'gcc' ? foundBy : []));
  const generator = /^(?:MinGW|MSYS) /.test(inventory.environment.CMAKE_GENERATOR ?? '');
  const variables = [...named, ...(generator ? ['CMAKE_GENERATOR'] : [])];
  if (variables.length === 0) return undefined;
  const prompt = useX64Prompt(outlook);
  return {
    stops: 'some',
    confidence: 'likely',
    cause: "The environment selects MinGW's gcc, and on Windows nvcc works only with MSVC.",
    readings: variables.map((name) => variableReading(inventory, name)),
    fixes: [
      chore(
        `Unset ${variables.join(' and ')}. ${prompt.summary}`,
        ...variables.map((name) => ({ kind: 'unsetEnv', name }) as const),
        ...(prompt.steps ?? []),
      ),
    ],
  };
}) satisfies MachineCheck;
