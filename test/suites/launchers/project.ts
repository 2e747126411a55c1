// A tiny project in a folder of its own, and a terminal in which to build it and paste fixes.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { factsOf } from '../../../src/engine/facts.js';
import { readScript } from '../../../src/read/command/read.js';
import { fixOf } from '../../../src/remedies/plan/fix.js';

export function project(files, environment = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'whybuild-launcher-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  // Fixes write below the home folder, where rustup keeps its toolchains too.
  const home = { RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup'), HOME: folder };
  const env = { ...process.env, LC_ALL: 'C', ...home, CONAN_HOME: join(folder, '.conan'), ...environment };
  const run = (...lines) => {
    const script = ['exec 2>&1', ...lines].join('\n');
    const { status, stdout } = spawnSync('bash', ['--norc', '-e', '-c', script], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
    return { status, output: stdout };
  };
  return {
    folder,
    run,
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    pass(...lines) {
      const { status, output } = run(...lines);
      expect(status, `${lines.join('\n')}\n${output}`).toBe(0);
      return output;
    },
  };
}

/** The commands that carry out the steps, for a person who typed `typed`. */
export const commandsFor = (steps, setup, typed = '', cache = undefined, shell = 'bash') =>
  fixOf(
    { summary: '', steps },
    {
      shell,
      setup: { platform: 'linux', ...setup },
      facts: factsOf([]),
      commands: readScript(typed, shell),
      cache,
    },
  ).commands;
