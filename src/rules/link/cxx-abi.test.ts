import { testRule } from '../../../test/support/rules.js';

testRule('link/cxx-abi', {
  fires: {
    libtorch: {
      log: `blur.cpp:(.text+0x1a): undefined reference to \`c10::Symbol::fromQualString(std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> > const&)'
collect2: error: ld returned 1 exit status`,
      confidence: 'likely',
      cause: 'new std::string ABI',
      advice: '-D_GLIBCXX_USE_CXX11_ABI=0',
    },
    'code compiled for the old ABI': {
      log: `blur.cpp:(.text+0x1a): undefined reference to \`cv::imread(std::string const&, int)'
collect2: error: ld returned 1 exit status`,
      confidence: 'likely',
      cause: 'old std::string ABI',
      advice: '-D_GLIBCXX_USE_CXX11_ABI=1',
    },
    'several functions of an unknown library': {
      log: `blur.cpp:(.text+0x1a): undefined reference to \`img::name[abi:cxx11]()'
blur.cpp:(.text+0x1a): undefined reference to \`img::kind[abi:cxx11]()'
blur.cpp:(.text+0x1a): undefined reference to \`img::path[abi:cxx11]()'
collect2: error: ld returned 1 exit status`,
      confidence: 'possible',
      first: '-D_GLIBCXX_USE_CXX11_ABI=0',
    },
  },
  nearMisses: {
    'other functions are missing too': `blur.cpp:(.text+0x1a): undefined reference to \`cv::imread(std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> > const&, int)'
blur.cpp:(.text+0x1a): undefined reference to \`cv::Mat::Mat()'
collect2: error: ld returned 1 exit status`,
    'one function': `blur.cpp:(.text+0x1a): undefined reference to \`greet(std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >)'
collect2: error: ld returned 1 exit status`,
    'one function, as gcc 4 shows it': "blur.cpp:(.text+0x1a): undefined reference to `greet(std::string const&)'",
    'no libstdc++ at all': `blur.cpp:(.text+0x1a): undefined reference to \`std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >::~basic_string()'
collect2: error: ld returned 1 exit status`,
  },
});
