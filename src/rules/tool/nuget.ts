import type { Rule } from '../../model/rule.js';
import { ADD_NUGET_SOURCE, RESTORE_NUGET } from '../../remedies/stock/other-tools.js';
import { fixedMessages } from '../../symptoms/fixed-messages.js';
import { certain, likely } from '../../model/verdict.js';

export default {
  id: 'tool/nuget',
  title: "The project's NuGet packages are not restored",
  explanation:
    'A C++ project lists its NuGet packages in packages.config. Visual Studio fetches them before a build, but msbuild ' +
    'does so only when asked, and only with RestorePackagesConfig.',
  sources: ['https://learn.microsoft.com/en-us/nuget/reference/msbuild-targets'],
  log: fixedMessages(
    {
      signs: ['references NuGet package(s) that are missing', '缺少此项目引用的 NuGet'],
      verdict: certain(
        "The project's NuGet packages have not been downloaded.",
        RESTORE_NUGET,
        'In Visual Studio, right-click the solution, and choose "Restore NuGet Packages".',
      ),
    },
    {
      signs: ["(Parameter 'primarySources')", ': primarySources'],
      verdict: likely('NuGet has no source to fetch packages from.', ADD_NUGET_SOURCE),
    },
  ),
  explains: ({ text }) => /nuget/i.test(text),
} satisfies Rule;
