import { existsSync, statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { InvalidArgumentError, type Command } from 'commander';
import type { Report } from '../../../model/report.js';
import { explainPath, explainStandardInput } from '../../../node/explain-path.js';
import { parseSize } from '../../../read/input/limits.js';
import { renderText } from '../../../render/text.js';
import { askOption, formatOption, platformShell, shellOption, type CommonOptions } from '../options.js';
import { printReports } from '../output.js';

interface Options extends CommonOptions {
  encoding?: string;
  maxSize?: number;
  here?: boolean;
  ask?: boolean;
  all?: boolean;
}

function sizeArgument(text: string): number {
  const size = parseSize(text);
  if (size === undefined) throw new InvalidArgumentError('Give a size such as 500M or 4G.');
  return size;
}

const SCREEN_LINES = 50;
const SMALL_FILE = 100_000;

/**
 * So short a job ends before V8's second compilation of its hot code can pay off. Its flags for patterns must stay:
 * changed while it runs, they crash it on a pattern that it has compiled already.
 */
function spareOptimiserIfSmall([first, ...others]: readonly string[]): void {
  if (first === undefined || others.length > 0 || !existsSync(first)) return;
  const file = statSync(first);
  if (file.isFile() && file.size < SMALL_FILE && /\.(?:log|txt)$/.test(first)) setFlagsFromString('--no-opt');
}

async function* reportsOf(
  inputs: readonly string[],
  { shell, encoding, maxSize, here, ask, format }: Options,
): AsyncGenerator<Report> {
  const asking = ask ? await import('../ask.js') : undefined;
  const model = await asking?.configuredModel();
  const machine = here ? await (await import('../here.js')).inspectHere() : undefined;
  const options = {
    shell,
    encoding,
    maxSize,
    defaultShell: platformShell(),
    machineFacts: machine?.facts,
    setup: machine?.setup,
    plain: (format === 'text' || format === 'json') && !ask && !here,
  };
  for (const name of inputs) {
    const read = await (name === '-' ? explainStandardInput(options) : explainPath(name, options));
    const report = machine ? await machine.complete(read) : read;
    yield asking && model ? await asking.withOpinion(report, model) : report;
  }
}

export default function register(program: Command): void {
  program
    .command('explain', { isDefault: true })
    .description('diagnose a build log, a pasted report or a CMake build folder (the default command)')
    .argument('[input...]', 'logs, .gz, .zip, .ipynb or folders; - or a pipe is standard input')
    .addOption(formatOption())
    .addOption(shellOption())
    .option('--here', 'the build ran on this machine: use what is installed in the fixes')
    .addOption(askOption())
    .option('--all', 'show every finding and fix, even if they fill more than a screen')
    .option('--encoding <label>', 'for a file without a byte order mark: gbk, shift_jis, ibm866...')
    .option('--max-size <size>', 'the most to read of one input, after unpacking (default 1G)', sizeArgument)
    .action(async (inputs: string[], options: Options) => {
      if (inputs.length === 0 && process.stdin.isTTY) program.help({ error: true });
      spareOptimiserIfSmall(inputs);
      await printReports(reportsOf(inputs.length > 0 ? inputs : ['-'], options), options.format, (report, layout) =>
        renderText(report, { ...layout, height: options.all ? Infinity : SCREEN_LINES }),
      );
    });
}
