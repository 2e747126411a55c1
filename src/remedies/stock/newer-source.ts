// A later revision of the code that does not compile, from wherever that code came.
import { callsCompilerByHand } from '../../model/launch.js';
import type { Remedy } from '../../model/remedy.js';
import type { Build } from '../../model/rule.js';
import { baseName } from '../../model/words.js';
import { failedPackage } from '../../situation/python-build.js';
import { whoseFile } from '../../situation/whose-file.js';
import { command } from './chores.js';
import { newerPackage } from './python-packages.js';

/** A folder in which a package manager builds, whose group is the package; the advice; and the command. */
type Source = readonly [folder: RegExp, advice: string, line?: string];

const SOURCES: readonly Source[] = [
  [/\.plugin_symlinks\/(\w{1,80})\//, 'Upgrade the Flutter plugin NAME.', 'flutter pub upgrade --major-versions NAME'],
  [
    /\.cargo\/registry\/src\/[^/]{1,80}\/(\w[\w-]{0,80}?)-\d{1,4}\.\d/,
    'Update the crate NAME. With "cargo install", leave out --locked. If it stays as it is, update the crate that depends on it.',
    'cargo update -p NAME',
  ],
  [
    /node_modules\/(?!nan\/|node-)((?:@\w[\w.-]{0,60}\/)?\w[\w.-]{0,60})\/(?!node_modules)/,
    'Take the latest NAME. If another package brings it in, update that one.',
    'npm install NAME@latest',
  ],
  [/\/pkg\/mod\/(\w[\w./-]{1,120})@v/, 'Update the Go module NAME.', 'go get NAME@latest'],
  [/\/gems\/(\w[\w-]{0,60}?)-\d[\d.]{1,12}\/ext\//, 'Update the gem NAME.', 'bundle update NAME'],
  [
    /\/buildtrees\/([\w-]{1,60})\/src\//,
    'Get the current port of NAME: run "git pull" and the bootstrap script in vcpkg\'s folder, and "vcpkg x-update-baseline" if the project has a vcpkg.json.',
  ],
  [
    /\/_deps\/([\w.-]{1,60})-src\//,
    'Have the build fetch a current NAME: update the project, or raise the GIT_TAG or URL where its CMake files declare NAME.',
  ],
  [/\/\.conan2?\/(?:data\/([\w.-]{1,60})|p)\//, "Raise the version of NAME in the project's conanfile to the latest."],
  [
    /\/(?:Arduino\/libraries|\.pio\/libdeps\/[^/]{1,60})\/([^/]{1,60})\//,
    'Update the library NAME, and the package for your board.',
  ],
];

/** If `path` lies in a package that a tool fetched: its name, and how to get a later one. */
export function fetchedPackage(path = ''): { name: string; update: Remedy } | undefined {
  const slashed = path.replace(/[\\/]+/g, '/');
  const [folder, advice, line] = SOURCES.find(([pattern]) => pattern.test(slashed)) ?? [];
  if (!folder || !advice) return undefined;
  const name = folder.exec(slashed)?.[1] ?? 'that package';
  const named = (text: string): string => text.replaceAll('NAME', () => name);
  const steps = line === undefined ? undefined : [command(named(line))];
  return { name, update: { summary: named(advice), effect: 'altersProduct', steps } };
}

const UPDATE =
  "the project and its submodules, and build again. From an archive or a tag, take the project's main branch. If you have that already, check out its latest release.";

/** Others have usually met the error first. Neither command touches a file that the person has changed. */
export const UPDATE_CHECKOUT: Remedy = {
  summary: `Update ${UPDATE}`,
  effect: 'altersProduct',
  steps: [command('git pull --ff-only'), command('git submodule update --init --recursive')],
};

/** Folders of CI and of Visual Studio's wizard, and the names that people give to a first program. */
const OWN_FILE =
  /^\/home\/runner\/work\/|^[CD]:[\\/]a[\\/]|[\\/]source[\\/]repos[\\/](?:Project|ConsoleApp|CudaRuntime)|^(?:\.[\\/])?(?:[a-z]|main|test|hello\w{0,8}|kernel|prog(?:ram)?|(?:lab|hw|ex|task)\d{1,2})\.(?:c|cc|cpp|cu)$/i;

/** Only `whybuild run` sees the checkout. */
const seenAsOwn = ({ setup }: Build): boolean | undefined =>
  'ownCode' in setup && typeof setup.ownCode === 'boolean' ? setup.ownCode : undefined;

/** People also call the compiler by hand on their own files. */
export const isAuthor = (path: string, build: Build): boolean =>
  seenAsOwn(build) ?? (OWN_FILE.test(path) || callsCompilerByHand(build.setup));

/** `mend` is what the author of the code would do, in lower case. */
export function newerSource(path: string | undefined, build: Build, mend?: string): Remedy {
  const crate = build.errors
    .concat(build.wrappers)
    .map(({ text }) => /custom build command for `(\w[\w-]{0,80}) v([\d.]{1,20})[^`(]{0,40}`/.exec(text))
    .find(Boolean);
  const fetched = fetchedPackage(path) ?? (crate && fetchedPackage(`.cargo/registry/src/-/${crate[1]}-${crate[2]}`));
  if (fetched) return fetched.update;
  if (/pip-install-|sdists-v\d/.test(path ?? '')) return newerPackage(failedPackage(build));
  const line = build.errors.find(({ file }) => file === path)?.fileLine;
  if (!path || !line || whoseFile(path) !== 'project' || seenAsOwn(build) === false) return UPDATE_CHECKOUT;
  const own = mend ?? `correct what the compiler reports on line ${line} of ${baseName(path)}`;
  if (isAuthor(path, build)) return { summary: `In your code, ${own}.` };
  return { ...UPDATE_CHECKOUT, summary: `If you wrote or changed this code, ${own}. Otherwise update ${UPDATE}` };
}
