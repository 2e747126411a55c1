// Diagnoses a build that ran on this machine, from its output, its build folder, its project and what is installed.
import { factsOf } from '../../engine/facts.js';
import { bySeverity, findingOf } from '../../engine/finding.js';
import { siteOfMachine } from '../../engine/site.js';
import type { Binary } from '../../model/binary.js';
import type { Fact, Tool } from '../../model/facts.js';
import type { Inventory } from '../../model/inventory.js';
import type { Machine } from '../../model/machine.js';
import type { Remedy } from '../../model/remedy.js';
import type { Finding, Fix, Report } from '../../model/report.js';
import type { Situation } from '../../model/situation.js';
import { folderOn, readBuildFolder, type BuildFolder } from '../../read/build-folder/read-build-folder.js';
import { firstNotFound } from '../../read/build-folder/settings.js';
import { logLines } from '../../read/input/lines.js';
import type { LineSelection } from '../../read/input/selector.js';
import { parseMessages } from '../../read/log/messages.js';
import { fixOf } from '../../remedies/plan/fix.js';
import { contextOfFolder } from '../build-folder/context.js';
import { findingsOfFolder } from '../build-folder/explain-build-folder.js';
import { factsOfFolder } from '../build-folder/toolchain.js';
import { explainSelection } from '../explain/explain.js';
import { definedIn } from './cmake-command.js';
import { fellBackToCpu, hasCuda, hidesFailure, notForThisGpu, showsFailure } from './false-pass.js';
import { factsFor } from './in-use.js';
import { nameOf, type Ending, type Job } from './job.js';
import { isOwnCode } from './own-code.js';
import { projectLinesOf } from './project-lines.js';
import { projectOf, withFittedFixes, type Scene } from './project.js';
import { fixFor } from './recipe.js';
import { redirectedOutput } from './redirected.js';
import { withToolkitGone } from './toolkit-gone.js';
import { withUnsearchedToolkit } from './unsearched-toolkit.js';
import { unusedOptions } from './unused-options.js';

export const buildFolderOf = (machine: Machine, { cmake }: Job): Promise<BuildFolder | undefined> =>
  cmake ? readBuildFolder(folderOn(machine, cmake.folder)).catch(() => undefined) : Promise.resolve(undefined);

/** A build that has ended. */
export interface Run extends Ending {
  output: LineSelection;
  folder?: BuildFolder;
  /** What it produced, where that is known. */
  built?: readonly Binary[];
  /** Tools that whybuild itself chose for it. */
  chosen?: readonly Fact[];
}

export function situationOf({ toolchain, setup = {} }: Report, machineFacts: readonly Fact[] = []): Situation {
  const shown = Object.entries(toolchain).flatMap(([tool, versions]) =>
    versions.map(({ version, role, path }): Fact => ({ tool: tool as Tool, version, role, path })),
  );
  // A report leaves out what was read of an installed toolkit.
  const installed = machineFacts.filter(({ role }) => role === 'installed');
  const others = shown.filter(({ role }) => role !== 'installed' || installed.length === 0);
  return { setup, facts: factsOf([...others, ...installed]) };
}

export const isError = ({ severity }: Finding): boolean => severity === 'error';
export const isSure = (finding: Finding): boolean =>
  isError(finding) && finding.rule !== null && finding.confidence !== 'possible';

const textOf = ({ output }: Run, from = 0, to = Infinity): string =>
  output.lines.flatMap(({ number, text }) => (number >= from && number <= to ? text : [])).join('\n');

function silentFailure({ status, signal, output }: Run): Finding {
  const last = output.lines.findLast(({ text }) => text.trim() !== '');
  const ending = signal === undefined ? `ended with status ${status}` : `was ended by ${signal}`;
  const hint = signal === 'SIGKILL' ? ' The system sends that when memory runs out.' : '';
  return findingOf({
    rule: null,
    confidence: 'possible',
    status: 'observed',
    cause: `The command ${ending}, and printed no error that whybuild recognises.${hint}`,
    evidence: last ? [{ line: last.number, endLine: last.number, text: last.text.trim().slice(0, 300) }] : [],
    fixes: [],
  });
}

/** A configure step that found no working nvcc leaves an empty list behind, and the next one complains only of that. */
function leftOverList({ cache, cudaUnidentified }: BuildFolder, root: Finding, { cmake }: Job): Finding | undefined {
  const name = 'CMAKE_CUDA_ARCHITECTURES';
  const isLeftOver =
    root.evidence[0]?.text.includes('CUDA_ARCHITECTURES') &&
    cache.get(name)?.value === '' &&
    definedIn(cmake?.configure ?? [], name) === undefined &&
    (cudaUnidentified || firstNotFound(cache, 'CMAKE_CUDA_COMPILER'));
  if (!isLeftOver) return undefined;
  return findingOf({
    ...root,
    rule: 'cmake/stale-cache',
    confidence: 'likely',
    cause: `An earlier run found no working CUDA compiler, and left an empty ${name} in the build folder's cache.`,
    fixes: [
      { summary: 'Make CMake look again.', effect: 'keepsProduct', steps: [{ kind: 'freshCache', stale: [name] }] },
    ],
  });
}

function recordedIn(folder: BuildFolder, { shell }: Job, facts: readonly Fact[]): Finding[] {
  return findingsOfFolder(folder, contextOfFolder(folder, shell, facts), facts);
}

/** How far a message of CMake's may reach below its first line. */
const MESSAGE_LINES = 15;

async function ofFailure(logged: Report, run: Run, scene: Scene, facts: readonly Fact[]): Promise<Finding[]> {
  const { folder } = run;
  const [root, ...rest] = logged.findings.some(isError) ? logged.findings : [];
  if (!folder)
    return root ? [await withToolkitGone(root, textOf(run), scene), ...rest] : [silentFailure(run), ...logged.findings];
  const line = root?.evidence[0]?.line ?? 0;
  const complaint = textOf(run, line - 1, line + MESSAGE_LINES);
  const exact =
    root && (leftOverList(folder, root, scene.job) ?? (await withUnsearchedToolkit(root, complaint, folder, scene)));
  const found = exact ? [exact, ...rest] : [silentFailure(run), ...logged.findings];
  if (found.some(isSure)) return found;
  // Without the option that was meant, the target to build may not exist.
  const misspelt = unusedOptions(scene, textOf(run), hasCuda(folder)).filter(isError);
  if (misspelt.length > 0 || (scene.job.cmake?.build && folder.generated)) return [...misspelt, ...found];
  // CMake hides the output of its compiler trials, which its build folder keeps.
  const more = recordedIn(folder, scene.job, facts).filter(
    (finding) => isError(finding) && finding.rule && !found.some(({ rule }) => rule === finding.rule),
  );
  // An error in the output outranks what the folder suggests.
  return logged.outcome === 'failed' || more.length === 0 ? [...found, ...more] : [...more, ...found.slice(1)];
}

const asksForRebuild = ({ fixes, status }: Finding): boolean =>
  status === 'observed' && fixes.some(({ steps }) => steps?.some(({ kind }) => kind === 'rebuild'));

function ofPass({ findings }: Report, run: Run, scene: Scene, facts: readonly Fact[]): Finding[] {
  const { folder, built = [] } = run;
  const hidden = findings.some(isError) && hidesFailure(run.output, scene);
  const logged = findings.flatMap((finding): Finding[] => {
    if (isError(finding)) return hidden && finding.status === 'observed' ? [finding] : [];
    return [asksForRebuild(finding) ? { ...finding, severity: 'error' } : finding];
  });
  return [
    ...unusedOptions(scene, textOf(run), folder ? hasCuda(folder) : /\bnvcc\b/.test(textOf(run))),
    ...(folder ? fellBackToCpu(folder, scene, recordedIn(folder, scene.job, facts)) : []),
    ...notForThisGpu(built, scene),
    ...logged,
  ].sort(bySeverity);
}

/** A script whose compiler is absent ends with this status, or with cmd's, before any tool has spoken. */
const NOT_FOUND = [127, 9009];

const showsBuild = ({ output, status }: Run, { situation }: Scene): boolean =>
  NOT_FOUND.includes(status) ||
  situation.setup.launcher !== undefined ||
  parseMessages(logLines(output.lines)).some(({ printer }) => printer !== 'unknown' && printer !== 'python');

/** The whole command and environment are known here, which a log alone never shows. */
function written(remedy: Remedy, isProgram: boolean, { job, situation }: Scene): Fix {
  const setsVariables = remedy.steps?.every(({ kind }) => ['setEnv', 'unsetEnv', 'prependPath'].includes(kind));
  return remedy.effect === 'inspects' || (isProgram && !setsVariables)
    ? fixOf(remedy, { ...situation, shell: job.shell, commands: [] })
    : fixFor(remedy, job, situation);
}

async function factsOfRun(job: Job, inventory: Inventory, run: Run): Promise<Fact[]> {
  const sources = [
    run.chosen ?? [],
    run.folder ? factsOfFolder(run.folder) : [],
    await factsFor(job, inventory, textOf(run)),
  ];
  return sources.flatMap((facts, rank) => {
    const settled = sources.slice(0, rank).flatMap((surer) => surer.filter(({ role }) => role === 'used'));
    return facts.filter(({ tool, role }) => role !== 'used' || !settled.some((fact) => fact.tool === tool));
  });
}

export interface Examined extends Scene {
  /** `succeeded` only if the build did what was asked of it, whatever its status. */
  report: Report;
}

/** Without an inventory, it can only tell whether anything is wrong. */
export async function diagnose(job: Job, ended: Run, inventory?: Inventory): Promise<Examined> {
  // After a failure that it has told of, the file may be an earlier run's.
  const kept = ended.status === 0 || ended.output.lines.length === 0 ? await redirectedOutput(job) : undefined;
  const run = kept && showsFailure(kept) ? { ...ended, output: kept } : ended;
  const machineFacts = inventory ? await factsOfRun(job, inventory, run) : [];
  // A container that one works in can be changed; advice for containers is about the image that a Dockerfile builds.
  const ownCode = run.status === 0 ? undefined : await isOwnCode(job);
  const setup = { ...(inventory && siteOfMachine(inventory)), ...job.setup, container: false, ownCode };
  const { command, shell } = job;
  const logged = explainSelection(run.output, { name: nameOf(job), shell, setup, machineFacts, command });
  const project = await projectOf(job, run.folder, inventory !== undefined);
  const scene = { job, project, situation: situationOf(logged, machineFacts) };

  const found =
    run.status === 0 ? ofPass(logged, run, scene, machineFacts) : await ofFailure(logged, run, scene, machineFacts);
  // Running a program again does not build it again.
  const isProgram = run.status !== 0 && !job.setup.launcher && !showsBuild(run, scene);
  const findings = await Promise.all(
    found.map((finding) => withFittedFixes(finding, scene, (remedy) => written(remedy, isProgram, scene))),
  );
  const failure = logged.outcome === 'incomplete' && !findings[0]?.rule ? 'incomplete' : 'failed';
  const outcome = findings.some(isError) ? failure : 'succeeded';
  const projectLines = outcome === 'succeeded' ? [] : await projectLinesOf(scene, findings, logged.background?.excerpt);
  const background = { ...logged.background, inventory, projectLines };
  return { ...scene, report: { ...logged, outcome, findings, background } };
}
