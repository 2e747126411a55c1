import { testRule } from '../../../test/support/rules.js';

testRule('vs/platform-toolset-missing', {
  fires: {
    'an older toolset': {
      log: String.raw`D:\Microsoft Visual Studio\2022\Community\MSBuild\Microsoft\VC\v170\Microsoft.CppBuild.targets(456,5): error MSB8020: The build tools for Visual Studio 2017 (Platform Toolset = 'v141') cannot be found.`,
      confidence: 'certain',
      cause: 'v141 (Visual Studio 2017)',
      advice: 'PlatformToolset to v143',
    },
    'in Chinese': {
      log: 'Microsoft.CppBuild.targets(456,5): error MSB8020: 无法找到 v142 的生成工具(平台工具集 =“v142”)。',
      confidence: 'certain',
      cause: 'v142',
    },
    'the Spectre libraries': {
      log: 'Microsoft.CppBuild.targets(504,5): error MSB8040: Spectre-mitigated libraries are required for this project.',
      confidence: 'certain',
      cause: 'Spectre',
    },
    "a toolset's build files": {
      log: 'app.vcxproj(21,3): error MSB4019: The imported project "C:\\MSBuild\\Microsoft.Cpp\\v4.0\\V120\\Microsoft.Cpp.Default.props" was not found.',
      confidence: 'likely',
      advice: 'v120',
    },
    "clang's toolset": {
      log: "error MSB8020: The build tools for ClangCL (Platform Toolset = 'ClangCL') cannot be found.",
      first: 'Llvm.Clang',
    },
    'an unknown Visual Studio': {
      log: "error MSB8020: The build tools for v120 (Platform Toolset = 'v120') cannot be found.",
      first: 'DefaultPlatformToolset',
    },
  },
  nearMisses: {
    'a missing SDK': 'WindowsSDK.targets(46,5): error MSB8036: The Windows SDK version 8.1 was not found.',
  },
});
