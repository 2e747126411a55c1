// Packages that the person most often has already, where the build does not look.
import type { Message } from '../../../model/message.js';
import type { Provider } from '../../../model/provider.js';
import type { Remedy } from '../../../model/remedy.js';
import type { Build } from '../../../model/rule.js';
import type { Missing } from '../../../model/symptoms/absences.js';
import { listed } from '../../../model/words.js';
import { shows } from '../../../remedies/package-managers/manager.js';
import { useStrawberryPerl } from '../../../remedies/stock/other-tools.js';
import { pointAtQt, SOURCE_ROS } from '../../../remedies/stock/project-chores.js';

export function beforeInstalling(
  { artifact: { name }, by, parts }: Missing,
  provider: Provider | undefined,
  build: Build,
  message?: Message,
): Remedy[] {
  const { setup } = build;
  if (setup.platform !== 'windows') return /^(?:catkin|ament_cmake)$/.test(name) ? [SOURCE_ROS] : [];
  if (by === 'perl' && provider) return [useStrawberryPerl(build)];
  const qt = /^qt([56])$/.exec(provider?.id ?? '')?.[1];
  if (qt && by === 'cmake' && !setup.conda && !shows(setup, 'msys2') && !shows(setup, 'vcpkg'))
    return [pointAtQt(qt, setup)];
  // The version comes from the headers, so only the library is not where CMake looks.
  if (!message?.text.includes('(found version') || !parts?.every((part) => part.includes('_LIB'))) return [];
  return [
    {
      summary: `CMake finds the headers of ${name}. Set ${listed(parts)} with -D to the full path of the library beside them, of the same architecture as the build (x64 or x86).`,
    },
  ];
}
