// Where the build ran, and who looks after the software there. Absent means unknown.
import type { Shell } from './command.js';
import type { Version } from './version.js';

export interface Distribution {
  /** As in /etc/os-release: `ubuntu`, `debian`, `fedora`, `rhel`, `arch`. */
  id: string;
  release?: Version;
}

export type ToolchainPart = 'toolkit' | 'compiler' | 'cmake' | 'python' | 'torch';

export interface Site {
  platform?: 'windows' | 'linux';
  /** `platform` is then absent. */
  macos?: boolean;
  distribution?: Distribution;
  /** The processor is 64-bit Arm. */
  arm?: boolean;
  shell?: Shell;
  /** A conda environment takes part in the build. */
  conda?: boolean;
  /** That environment's folder. */
  condaPrefix?: string;
  container?: boolean;
  /** The build is a step of an image's, so a change belongs in the Dockerfile. */
  dockerfile?: boolean;
  /** The person works on this code, or only fetched it. Only `whybuild run` can tell. */
  ownCode?: boolean;
  /** The person is root, and may have no sudo. */
  root?: boolean;
  wsl?: boolean;
  /** An NVIDIA Jetson, whose CUDA and driver come with JetPack. */
  jetson?: boolean;
  /** A shared cluster: there is no root, and tools come as modules. */
  cluster?: boolean;
  /** The tools come from Nix's store, and a build sees nothing that is installed beside it. */
  nix?: boolean;
  /** Colab or Kaggle, where the person is root and cannot change the driver. */
  hostedNotebook?: boolean;
  /** Windows' embeddable Python, which has no headers or import library, and is not on PATH. */
  embeddedPython?: boolean;
  /** The interpreter that ran the build, where `python` may well mean another. */
  python?: string;
  /** The ids of the package managers that show themselves. */
  managers?: readonly string[];
  /** Who put each part there: a package manager's id, `system` for the distribution's, or `unmanaged`. */
  owners?: Readonly<Partial<Record<ToolchainPart, string>>>;
}

/** How a package manager shows itself. */
export interface ManagerSigns {
  id: string;
  /** Text that only its own output and folders hold, under its id and under the id of each variant. */
  signs: Readonly<Record<string, readonly string[]>>;
  /** The ids of the distributions whose own it is. */
  distributions?: readonly string[];
  /** Matches the paths of what it installs. */
  owns?: RegExp;
}
