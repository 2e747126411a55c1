import type { Rule } from '../../model/rule.js';
import { tensorflowPaths, withoutStatusOk } from '../../remedies/stock/tensorflow.js';
import { isEditable } from '../../situation/whose-file.js';
import { libraryStem, qualified } from '../../symptoms/absences/names.js';
import { inLogs } from '../../symptoms/surroundings.js';

export default {
  id: 'python/tensorflow-op',
  title: "A custom operator does not find a part of TensorFlow's wheel",
  explanation:
    "Since 1.14 the wheel has libtensorflow_framework only with a number after .so, which -l does not find. Its headers include CUDA's " +
    "by paths that exist only in TensorFlow's own build. Build scripts of older projects also name the folder of their author's Python.",
  sources: ['https://github.com/tensorflow/tensorflow/issues/34428'],
  supersedes: [
    'toolkit/bazel-hermetic-cuda',
    'link/library-missing',
    'source/dependency-header-missing',
    'source/dependency-version',
  ],
  on: inLogs({
    missing(symptom, build, { file = '' }) {
      const { kind, name } = symptom.artifact;
      if (
        kind === 'name' &&
        /^(?:tensorflow|tsl|absl)::(?:\w{1,20}::)?Status::OK$/.test(qualified(symptom)) &&
        isEditable(file)
      )
        return {
          confidence: 'likely',
          cause: 'The operator calls Status::OK(), which newer releases of TensorFlow lack.',
          fixes: [withoutStatusOk(file, build)],
        };
      const isPart =
        kind === 'library'
          ? libraryStem(name) === 'tensorflow_framework'
          : kind === 'header' &&
            /^(?:(?:third_party\/gpus\/)?cuda\/include\/|nsync_\w{1,20}\.h)/.test(name) &&
            /tensorflow(?:_core)?\/include\//.test(file);
      if (!isPart || build.setup.platform === 'windows' || build.setup.macos) return undefined;
      return {
        confidence: 'likely',
        cause: `The build asks for ${name}, which TensorFlow's wheel does not provide under that name or in that folder.`,
        fixes: [tensorflowPaths(build)],
      };
    },
  }),
} satisfies Rule;
