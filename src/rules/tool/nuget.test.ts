import { testRule } from '../../../test/support/rules.js';

testRule('tool/nuget', {
  fires: {
    'a new clone': {
      log: 'C:\\pad\\pad.vcxproj(90,5): error : This project references NuGet package(s) that are missing on this computer. Use NuGet Package Restore to download them.',
      first: 'RestorePackagesConfig=true',
    },
    'no source': {
      log: "error: Value cannot be null or empty. (Parameter 'primarySources')",
      first: 'nuget sources add',
    },
  },
  nearMisses: { 'a restore that worked': 'Restoring NuGet package Microsoft.Windows.CppWinRT.2.0.' },
});
