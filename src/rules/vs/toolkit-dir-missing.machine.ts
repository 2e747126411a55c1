import type { MachineCheck } from '../../model/inventory.js';
import type { Remedy } from '../../model/remedy.js';
import { sameVersion } from '../../model/version.js';
import { present } from '../../read/machine/search.js';
import { versionedRootVariable } from '../../read/machine/select-visual-studio.js';
import { chore } from '../../remedies/stock/chores.js';
import { useNinja } from '../../remedies/stock/host-compiler.js';
import { useAnotherToolkit, variableReading, wasRead, IGNORED_BY_STUDIO } from '../../remedies/stock/machine.js';

export default ((outlook) => {
  const { inventory, visualStudio: studio, integration, toolkit, variable } = outlook;
  if (!studio || !integration || toolkit || inventory.toolkits.length === 0) return undefined;
  if (!variable && !wasRead(inventory, 'registry')) return undefined;

  const name = variable ?? versionedRootVariable(integration);
  const installed = inventory.toolkits.find(({ version }) => version && sameVersion(version, integration));
  const pointAtIt: Remedy | undefined =
    installed && chore(`Set ${name} to the toolkit's folder.`, { kind: 'setEnv', name, value: installed.root });
  const removeLeftovers = {
    summary: `Delete the "CUDA ${integration}.*" files from that BuildCustomizations folder. They are left from an uninstall.`,
  };
  return {
    stops: 'build',
    confidence: 'certain',
    cause: `Visual Studio will use its integration for CUDA ${integration}, ${installed ? `but ${name} does not lead to that toolkit` : 'which is not installed'}. MSBuild will say that the CUDA Toolkit directory does not exist.`,
    readings: [
      {
        note: 'CMake takes this integration without looking for its toolkit:',
        text: `${studio.customizations}\\CUDA ${integration}.props`,
      },
      variable
        ? variableReading(inventory, variable)
        : { note: 'Neither the registry nor this variable names its folder:', text: name },
    ],
    fixes: present([
      pointAtIt ?? useAnotherToolkit(outlook),
      installed ? undefined : removeLeftovers,
      useNinja('It needs no integration.'),
    ]),
    wontHelp: IGNORED_BY_STUDIO,
  };
}) satisfies MachineCheck;
