import type { Row } from '../row.js';
import { apple } from './apple.js';
import { assorted } from './assorted.js';
import { compression } from './compression.js';
import { cpp } from './cpp.js';
import { cryptography } from './cryptography.js';
import { cuda } from './cuda.js';
import { databases } from './databases.js';
import { desktopParts } from './desktop-parts.js';
import { desktop } from './desktop.js';
import { formats } from './formats.js';
import { general } from './general.js';
import { geometry } from './geometry.js';
import { graphics } from './graphics.js';
import { images } from './images.js';
import { learning } from './learning.js';
import { media } from './media.js';
import { network } from './network.js';
import { numerics } from './numerics.js';
import { nvidia } from './nvidia.js';
import { parallel } from './parallel.js';
import { python } from './python.js';
import { qt } from './qt.js';
import { rendering } from './rendering.js';
import { rocm } from './rocm.js';
import { system } from './system.js';
import { toolchains } from './toolchains.js';
import { tools } from './tools.js';
import { widgets } from './widgets.js';
import { windows } from './windows.js';

/** Each topic is a function, so that no row is built at start-up. */
const TOPICS = [
  toolchains,
  tools,
  cuda,
  nvidia,
  rocm,
  windows,
  system,
  python,
  parallel,
  compression,
  formats,
  databases,
  cpp,
  general,
  graphics,
  apple,
  assorted,
  rendering,
  images,
  media,
  network,
  cryptography,
  numerics,
  geometry,
  learning,
];

const DESKTOP_TOPICS = [desktop, desktopParts, widgets, qt];

export const ROWS_BY_TOPIC: readonly (() => readonly Row[])[] = [
  ...TOPICS,
  ...DESKTOP_TOPICS.map((topic) => () => topic().map((row) => ({ ...row, fromSystem: true }))),
];
