import type { Rule, Verdict } from '../../model/rule.js';
import { architectureNumber, describeArchitecture, knownGpus } from '../../remedies/stock/architectures.js';
import { fixedMessages } from '../../symptoms/fixed-messages.js';
import { inLogs, lineNear } from '../../symptoms/surroundings.js';

const FIRST_OF_FAMILY: Readonly<Record<string, string | undefined>> = { Turing: '75', Ampere: '80', Hopper: '90' };
const BFLOAT16 = /bf16|bfloat16/i;

function instead(text: string): string {
  if (BFLOAT16.test(text)) return 'Select float16 or float32 as the data type, in place of bfloat16';
  return /flash.?at/i.test(text)
    ? 'Turn FlashAttention off (in Transformers, attn_implementation="sdpa")'
    : "Turn that feature off in the program's options";
}

const needsGpu = (text: string, first: string, gpu: string | undefined): Verdict => ({
  confidence: 'likely',
  cause: `The program asks for kernels that exist only for ${describeArchitecture(first)} and later GPUs${gpu ? `, and this one is ${describeArchitecture(gpu)}` : ''}.`,
  fixes: [{ summary: `${instead(text)}, or use a GPU with sm_${first} or later.` }],
  wontHelp: 'Building again, or another CUDA release, does not give the GPU those instructions.',
});

export default {
  id: 'runtime/gpu-too-old',
  title: 'The GPU is too old for this feature',
  explanation:
    'bfloat16, FP8 and FlashAttention use instructions that only later GPUs have. Projects check for them as they ' +
    'run, or leave those kernels out, so that a search for one by name fails.\n\nUse another data type or kernel.',
  sources: ['https://github.com/Dao-AILab/flash-attention#nvidia-cuda-support'],
  supersedes: ['runtime/no-kernel-image', 'arch/feature-needs-newer'],
  on: inLogs({
    gpuFailed({ reason }, build, { text }) {
      const [gpu] = knownGpus(build);
      const hasType = gpu !== undefined && architectureNumber(gpu) >= 80;
      return reason === 'noCodeForGpu' && BFLOAT16.test(text) && !hasType ? needsGpu(text, '80', gpu) : undefined;
    },
  }),
  log: fixedMessages(
    {
      signs: ['Minimum capability', 'GPUs or newer', 'only supported on GPUs with', 'only supported on devices with'],
      pattern:
        /only supports (\w{6}) GPUs|compute capability (?:of at least |>= ?)(\d\d?\.\d)|Minimum capability: (\d\d)/,
      verdict([family = '', capability, number], build, { text, severity }) {
        const first = capability?.replace('.', '') ?? number ?? FIRST_OF_FAMILY[family];
        return first && severity === 'error' ? needsGpu(text, first, knownGpus(build)[0]) : undefined;
      },
    },
    {
      // Triton and XLA compile for the GPU that is there, so no list of architectures is involved.
      signs: ['requires .target'],
      pattern: /requires \.target sm_(\d{2,3})/,
      verdict: ([first = ''], build, message) =>
        /compile-ptx-src|tempfile-/.test(message.text) || lineNear(message, build, /Triton PTX codegen|PTXASError/)
          ? { ...needsGpu(message.text, first, knownGpus(build)[0]), confidence: 'certain' }
          : undefined,
    },
    {
      signs: ['Device does not support bfloat16'],
      verdict: (_, build, { text }) => needsGpu(text, '80', knownGpus(build)[0]),
    },
    {
      signs: ['too old to be supported by the triton'],
      verdict: {
        confidence: 'certain',
        cause: 'torch.compile needs Triton, which does not support this GPU.',
        fixes: [
          {
            summary: 'Turn torch.compile off.',
            risk: 'The model runs more slowly.',
            effect: 'altersProduct',
            steps: [{ kind: 'setEnv', name: 'TORCHDYNAMO_DISABLE', value: '1' }],
          },
        ],
      },
    },
  ),
} satisfies Rule;
