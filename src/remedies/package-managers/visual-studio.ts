// The Visual Studio Installer's components: MSVC's toolsets, the Windows SDK, ATL and the like.
import { toolsetOfCompiler, updateOfCompiler, visualStudioOfCompiler } from '../../knowledge/msvc.js';
import type { GoalOf } from '../../model/fix.js';
import type { Wanted } from '../../model/install.js';
import { buildsPythonPackage, runsMsbuild } from '../../model/launch.js';
import { major, type Version } from '../../model/version.js';
import { unique } from '../../model/words.js';
import { modifyStudio } from '../vswhere.js';
import { plainOffer, type PackageManager, type Target } from './manager.js';
import { wingetInstall } from './winget.js';

const WORKLOAD = 'Microsoft.VisualStudio.Workload.VCTools';

/** Later Visual Studios offer every toolset since 2022's first, but only the last of the earlier ones. Those offer their own. */
function componentOf(msvc: Version, installed: number): string | undefined {
  const studio = visualStudioOfCompiler(msvc)?.major ?? 0;
  const toolset = toolsetOfCompiler(msvc);
  if (studio >= 17) return `Microsoft.VisualStudio.Component.VC.${toolset}.${updateOfCompiler(msvc) ?? ''}.x86.x64`;
  if (toolset === '14.29') return 'Microsoft.VisualStudio.ComponentGroup.VC.Tools.142.x86.x64';
  if (toolset === '14.16') return 'Microsoft.VisualStudio.Component.VC.v141.x86.x64';
  if (studio === 14) return 'Microsoft.VisualStudio.Component.VC.140';
  if (studio === 16 && installed === 16) return `Microsoft.VisualStudio.Component.VC.${toolset}.x86.x64`;
  const isIn2017 = /^14\.1[1-5]$/.test(toolset) && installed <= 15;
  return isIn2017 ? `Microsoft.VisualStudio.Component.VC.Tools.${toolset}` : undefined;
}

/** The catalogue names the SDK of Visual Studio 2022. */
const SDKS: Readonly<Record<number, string | undefined>> = {
  15: 'Windows10SDK.17763',
  16: 'Windows10SDK.19041',
  18: 'Windows11SDK.26100',
};

const studioOf = ({ facts }: Target): number => major(facts.version('visualStudio') ?? '0');

/** Only a build that has run MSVC misses another toolset, or one of its libraries. A second installation would not get them to it. */
const needsStudio = ({ provider, range }: Wanted): boolean =>
  range !== undefined || ['atl', 'mfc', 'spectre'].includes(provider.id);

/** Only Visual Studio 2017 and later have the Installer. */
const addsToInstalled = ({ facts }: Target, all: readonly Wanted[]): boolean =>
  all.every(({ provider, range }) => provider.id !== 'msvc' || range?.to !== undefined) &&
  major(facts.version('visualStudio') ?? (all.some(needsStudio) ? '17' : '0')) >= 15;

const adding = (components: readonly string[]): string => components.map((id) => `--add ${id}`).join(' ');

function installBuildTools(components: readonly string[]): GoalOf<'run'> {
  const override = `--passive --norestart --wait ${adding(unique([WORKLOAD, ...components]))} --includeRecommended`;
  // --force, since the Build Tools may be there already without these.
  return wingetInstall('Microsoft.VisualStudio.2022.BuildTools', '--force', '--override', override);
}

export const INSTALL_BUILD_TOOLS = installBuildTools([]);

export const visualStudio: PackageManager = {
  id: 'visualStudio',
  how: 'using the Visual Studio Installer',
  names: 'visualStudio',
  signs: {},
  isAtHand: ({ platform }) => platform === 'windows',
  offer(wanted, target) {
    const { provider, range } = wanted;
    const { setup } = target;
    const sdk = SDKS[studioOf(target)];
    if (sdk && !range && /Windows11SDK/.test(wanted.names?.[0] ?? ''))
      return { packages: [`Microsoft.VisualStudio.Component.${sdk}`] };
    if (provider.id !== 'msvc') return provider.origin === 'thirdParty' ? undefined : plainOffer(wanted);
    // MSBuild and setuptools find the compiler by themselves.
    const isFound = runsMsbuild(setup) || buildsPythonPackage(setup);
    if (!range?.to) return { packages: [WORKLOAD], steps: isFound ? [] : [{ kind: 'msvcEnvironment' }] };
    const component = componentOf(range.to, studioOf(target));
    const select = { kind: 'hostCompiler', family: 'msvc', version: range.to } as const;
    return component ? { packages: [component], steps: [select] } : undefined;
  },
  commands: (packages, target, all) => [
    addsToInstalled(target, all)
      ? modifyStudio(adding(packages), studioOf(target) >= 15 ? String(studioOf(target)) : undefined)
      : installBuildTools(packages),
  ],
  remark: (_, target, all) =>
    addsToInstalled(target, all)
      ? 'It is listed under Individual components. If the Installer waits, choose Modify, and close it when it has finished.'
      : 'This brings the Visual Studio 2022 Build Tools with the workload "Desktop development with C++". If you have Visual Studio already, you can add that workload to it instead (Modify).',
};
