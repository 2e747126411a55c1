import type { MachineCheck } from '../../model/inventory.js';
import { addSdk } from '../../remedies/stock/host-compiler.js';

export default ((outlook) => {
  const { windowsSdks, environment } = outlook.inventory;
  // A portable toolchain brings an SDK that the registry does not know, and names it in INCLUDE.
  if (windowsSdks?.length !== 0 || outlook.compiler?.family !== 'msvc' || /ucrt/i.test(environment.INCLUDE ?? ''))
    return undefined;
  return {
    stops: 'build',
    confidence: 'likely',
    cause: 'MSVC is installed, but no Windows SDK is. The C runtime headers, such as corecrt.h, come with the SDK.',
    readings: [],
    fixes: [addSdk(outlook)],
  };
}) satisfies MachineCheck;
