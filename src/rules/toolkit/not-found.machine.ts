import type { MachineCheck, Outlook, Prediction, Toolkit } from '../../model/inventory.js';
import type { Remedy } from '../../model/remedy.js';
import { present } from '../../read/machine/search.js';
import { chore } from '../../remedies/stock/chores.js';
import { cudaName, useAnotherToolkit, useInstalled, variableReading, wasRead } from '../../remedies/stock/machine.js';
import { installToolkit } from '../../remedies/stock/toolkit.js';

/** There is no build to change yet, so this names a release and leaves the selecting to the next check-up. */
function installFirstToolkit(outlook: Outlook): Remedy {
  const { inventory, setup } = outlook;
  const torchCuda = inventory.python?.torch?.cuda;
  const release = torchCuda ?? inventory.graphics?.driverCuda;
  if (setup.container === true || setup.conda) return installToolkit(outlook, { from: release, to: release });
  const wanted = release
    ? `CUDA ${release}, which ${torchCuda ? 'PyTorch' : 'the driver'} was made for,`
    : 'the CUDA Toolkit';
  const which = setup.wsl ? ' Take the WSL-Ubuntu package, which has no driver.' : '';
  return {
    summary: `Install ${wanted} from developer.nvidia.com/cuda-toolkit-archive.${which} Then run "whybuild doctor" in a new terminal.`,
  };
}

function noneInstalled(outlook: Outlook): Prediction {
  const { graphics, python } = outlook.inventory;
  const others = present([graphics?.driver && 'the driver', python?.torch?.cuda && "PyTorch's CUDA build"]);
  return {
    stops: 'build',
    confidence: 'certain',
    cause: 'No CUDA toolkit was found: there is no nvcc on PATH, in a CUDA variable, in conda or in the usual folders.',
    readings: [],
    fixes: [installFirstToolkit(outlook)],
    wontHelp: others.length > 0 ? `nvcc is no part of ${others.join(' or of ')}.` : undefined,
  };
}

/** The toolkit that the person most likely means. */
const meant = (toolkits: readonly Toolkit[]): Toolkit | undefined =>
  ['PATH', 'CUDA_HOME', 'CUDA_PATH', 'default', 'usual folder']
    .map((origin) => toolkits.find(({ foundBy }) => foundBy.includes(origin)))
    .find((toolkit) => toolkit?.headers);

export default ((outlook) => {
  const { inventory, toolkit, variable, consumer, main } = outlook;
  if (toolkit || !wasRead(inventory, 'toolkits')) return undefined;
  if (inventory.toolkits.length === 0) return noneInstalled(outlook);
  if (consumer === 'visualStudio' && variable !== 'CMAKE_GENERATOR_TOOLSET') return undefined;

  const best = meant(inventory.toolkits);
  const use = (best && useInstalled(outlook, best)) ?? useAnotherToolkit(outlook);
  if (variable) {
    const unset: Remedy = chore(`Unset ${variable}.`, { kind: 'unsetEnv', name: variable });
    return {
      stops: 'build',
      confidence: 'certain',
      cause: `${variable} is set, but no nvcc is there. It overrides every other way of finding the toolkit.`,
      readings: [variableReading(inventory, variable)],
      fixes: present([use, unset]),
    };
  }
  // Under a Visual Studio generator, nvcc need not be on PATH.
  if (!main && inventory.platform === 'windows') return undefined;
  const shown = best ?? inventory.toolkits[0];
  return {
    stops: 'build',
    confidence: 'certain',
    cause: `${shown ? cudaName(shown) : 'CUDA'} is installed, but its nvcc is not on PATH, so the build will not find it.`,
    readings: shown ? [{ note: 'It is here:', text: shown.nvcc }] : [],
    fixes: present([use]),
  };
}) satisfies MachineCheck;
