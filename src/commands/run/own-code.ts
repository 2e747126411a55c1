// Whether the person works on the code that they build, or only fetched it.
import { projectRoot } from './project.js';
import type { Job } from './job.js';

const CHANGED_SOURCE = /\.(?:[ch](?:pp|xx)?|cc|hh|cuh?)"?$/m;

/** Undefined where the folder does not show it. */
export async function isOwnCode(job: Job): Promise<boolean | undefined> {
  const { machine } = job;
  if (job.source === undefined) return undefined;
  const cwd = await projectRoot(job);
  const names = await machine.list(cwd).catch((): string[] => []);
  // An unpacked archive is no repository either, but it comes with a licence.
  if (!names.includes('.git')) return names.some((name) => /^(?:licen[cs]e|copying)/i.test(name)) ? undefined : true;
  const git = async (line: string): Promise<string | undefined> => {
    const ran = await machine.run('git', ['--no-optional-locks', ...line.split(' ')], { cwd }).catch(() => undefined);
    return ran?.status === 0 ? ran.stdout : undefined;
  };
  const [changes, unpushed] = await Promise.all([
    git('status --porcelain'),
    git('rev-list -1 HEAD --not --remotes --tags'),
  ]);
  if (changes === undefined) return undefined;
  return CHANGED_SOURCE.test(changes) || unpushed !== '';
}
