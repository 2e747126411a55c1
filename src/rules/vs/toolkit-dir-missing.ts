import { usualWindowsRoot } from '../../knowledge/cuda.js';
import type { Remedy } from '../../model/remedy.js';
import type { Build, Rule } from '../../model/rule.js';
import { majorMinor, sameVersion, type Version } from '../../model/version.js';
import { chore } from '../../remedies/stock/chores.js';
import { useNinja } from '../../remedies/stock/host-compiler.js';
import { rootVariableOf } from '../../remedies/stock/studio-folders.js';

function useAnotherRelease(build: Build, integration: Version | undefined): Remedy {
  const other = build.facts
    .all('cuda')
    .find(({ version }) => integration !== undefined && !sameVersion(version, integration));
  const leftovers = `"CUDA ${integration ?? 'X.Y'}.*" files from Visual Studio's BuildCustomizations folder`;
  const gone = `If ${integration === undefined ? 'that release' : `CUDA ${integration}`} is no longer installed`;
  if (!build.setup.cmake)
    return {
      summary: `${gone}, tick an installed release under the project's Build Dependencies > Build Customizations.`,
    };
  return {
    summary: `${gone}, select another with -T cuda=${other ? majorMinor(other.version) : 'X.Y'}, or delete the ${leftovers}.`,
    effect: 'keepsProduct',
    steps: other && [{ kind: 'cmakeOption', option: '-T', value: `cuda=${majorMinor(other.version)}` }],
  };
}

export default {
  id: 'vs/toolkit-dir-missing',
  title: "Visual Studio's CUDA integration cannot find its toolkit",
  explanation:
    "The integration of CUDA X.Y takes the toolkit's folder from CUDA_PATH_VX_Y or the registry, and never from " +
    'CUDA_PATH or PATH. The folder is empty in a program that was started before CUDA was installed, and after an ' +
    'uninstall that left the integration behind. CMake takes the highest integration without looking for its toolkit.\n\n' +
    'Open a new terminal, set the variable, or select an installed release with -T cuda=X.Y.',
  sources: [
    'https://github.com/bigmat18/cuda-mesh-voxelization/issues/1',
    'https://github.com/NVlabs/instant-ngp/issues/923',
  ],
  log: {
    signs: ['The CUDA Toolkit ', 'define the CudaToolkitDir'],
    check({ text }, build) {
      const match = /The CUDA Toolkit (?:v(\d\d?\.\d) )?directory '([^']{0,300})' does not exist/.exec(text);
      if (!match && !text.includes('define the CudaToolkitDir')) return undefined;
      const used = build.facts.version('cuda');
      const version = match?.[1] ?? /(\d\d?\.\d)\.targets/.exec(text)?.[1] ?? (used && majorMinor(used));
      const variable = version === undefined ? 'CUDA_PATH_Vx_y' : rootVariableOf(version);
      const folder = match?.[2];
      const root = version === undefined ? '${env:CUDA_PATH}' : usualWindowsRoot(version);
      return {
        confidence: 'certain',
        cause: `Visual Studio's integration for CUDA${version ? ` ${version}` : ''} ${folder ? `looks for its toolkit in ${folder}, which does not exist` : `has no toolkit folder, because ${variable} is not set where the build runs`}.`,
        fixes: [
          chore(
            `If CUDA was just installed, restart the terminal or Visual Studio. Otherwise set ${version === undefined ? 'the variable CudaToolkitDir' : `${variable} (or CudaToolkitDir)`} to the toolkit's folder.`,
            { kind: 'setEnv', name: version === undefined ? 'CudaToolkitDir' : variable, value: root },
          ),
          useAnotherRelease(build, version),
          ...(build.setup.cmake ? [useNinja('It needs no integration.')] : []),
        ],
        wontHelp: `${build.setup.cmake ? '-DCudaToolkitDir does not reach MSBuild, and t' : 'T'}he toolkit's bin folder on PATH is not consulted.`,
      };
    },
  },
} satisfies Rule;
