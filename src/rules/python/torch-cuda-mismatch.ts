import type { Message } from '../../model/message.js';
import type { Remedy } from '../../model/remedy.js';
import type { Build, Rule, Verdict } from '../../model/rule.js';
import type { Situation } from '../../model/situation.js';
import { major, majorMinor, type Version } from '../../model/version.js';
import { switchToolkit } from '../../remedies/stock/toolkit.js';
import { installTorchFor, showTorch } from '../../remedies/stock/torch.js';

const REFUSAL =
  /mismatches the version that was used|does not match the version (?:torch was compiled|used to compile Py[Tt]orch)/;

/** The toolkit's and torch's. The message may run over several lines, and some releases print the numbers after it. */
function versionsOf(message: Message, build: Build): [Version | undefined, Version | undefined] {
  const after = build
    .near(message)
    .filter(({ line }) => line > message.span.endLine && line <= message.span.endLine + 2);
  const text = [message.text, ...after.map((line) => line.text)].join(' ');
  const trailing = /'(\d\d?\.\d)', '(\d\d?\.\d)'/.exec(text);
  const toolkit = trailing?.[1] ?? /CUDA version \(?(\d\d?\.\d)/.exec(text)?.[1] ?? build.facts.version('cuda');
  const torch =
    trailing?.[2] ??
    /(?:PyTorch \(|compiled with (?:Cuda )?)(\d\d?\.\d)/.exec(text)?.[1] ??
    build.facts.version('torchCuda');
  return [toolkit && majorMinor(toolkit), torch && majorMinor(torch)];
}

function causeOf(toolkit: Version | undefined, torch: Version | undefined): string {
  if (torch && !toolkit) return `PyTorch was built with CUDA ${torch}, and nvcc is from another version.`;
  if (!torch || !toolkit)
    return `PyTorch was built with another CUDA version than nvcc's${toolkit ? `, ${toolkit}` : ''}.`;
  const demand =
    major(toolkit) === major(torch)
      ? 'This build insists that they are equal.'
      : 'The major versions must be the same.';
  return `nvcc is from CUDA ${toolkit}, but PyTorch was built with CUDA ${torch}. ${demand}`;
}

const ASK_TORCH: Remedy = showTorch("Point CUDA_HOME at a toolkit of torch's major version, which this prints.");

const OWN_TORCH: Remedy = {
  summary: 'Build against your own torch with --no-build-isolation.',
  effect: 'keepsProduct',
  steps: [{ kind: 'noBuildIsolation' }],
};

/** `toolkit` and `torch` are the two CUDA releases. */
export function mismatch(toolkit: Version | undefined, torch: Version | undefined, situation: Situation): Verdict {
  const onlyMinor = toolkit && torch && major(toolkit) === major(torch);
  const release = torch && (onlyMinor !== false ? torch : String(major(torch)));
  const otherTorch = installTorchFor(toolkit, situation);
  // With a minor difference, only a wheel for this very toolkit helps.
  const fits = toolkit && (!onlyMinor || otherTorch.summary.includes(`CUDA ${toolkit}`));
  const otherToolkit = release ? switchToolkit(situation, { from: release, to: release }) : ASK_TORCH;
  const fixes = [otherToolkit, ...(fits ? [otherTorch] : [])];
  return {
    confidence: 'certain',
    cause: causeOf(toolkit, torch),
    // A toolkit that no command can install is seldom one that the system's compiler suits.
    fixes: fits && release && !otherToolkit.steps && major(release) < 11 ? fixes.toReversed() : fixes,
    wontHelp: 'Another driver does not help: the "CUDA Version" in nvidia-smi is neither of these.',
  };
}

export default {
  id: 'python/torch-cuda-mismatch',
  title: 'nvcc and PyTorch are for different CUDA versions',
  explanation:
    'A PyTorch wheel carries its own CUDA libraries, but no compiler. Extensions are compiled with the nvcc in CUDA_HOME ' +
    'or on PATH, and PyTorch refuses one of another major version. A minor difference is only a warning, though some ' +
    'packages and older releases refuse that too.\n\n' +
    "Change either side. If your own torch already matches, pip's isolated build environment has downloaded another.",
  sources: [
    'https://github.com/ByungKwanLee/MoAI/issues/7',
    'https://github.com/open-mmlab/OpenPCDet/issues/1275',
    'https://github.com/ghostpad/ghostpad/issues/9',
  ],
  log: {
    signs: ['mismatches the version that', 'does not match the version'],
    check(message, build) {
      if (!REFUSAL.test(message.text) || /APIs are compatible|\(\{0?\}\)/.test(message.text)) return undefined;
      const verdict = mismatch(...versionsOf(message, build), build);
      const at = build.linesWith('pip-build-env').find(({ text }) => /packages[\\/]torch/.test(text));
      if (!at) return verdict;
      const note = 'This torch is one that pip downloaded for the build.';
      return { ...verdict, support: [{ at, note, quote: 'pip-build-env' }], fixes: [OWN_TORCH, ...verdict.fixes] };
    },
  },
  clues: ['pip-build-env'],
} satisfies Rule;
