import { testRule } from '../../../test/support/rules.js';

testRule('source/encoding', {
  fires: {
    'a pasted quote': {
      log: "blur.cpp:5:8: error: stray '\\342' in program",
      confidence: 'possible',
      cause: 'curly quote',
    },
    'setup.py': {
      log: "UnicodeDecodeError: 'gbk' codec can't decode byte 0x80 in position 12: illegal multibyte sequence",
      confidence: 'possible',
      cause: '(gbk)',
    },
    'after the warning': {
      log: `menu.cpp(1,1): warning C4819: The file contains a character that cannot be represented in the current code page (936).
menu.cpp(14,9): error C2001: newline in constant`,
      confidence: 'likely',
      cause: 'menu.cpp',
      advice: '-Xcompiler=/utf-8',
    },
    'in Chinese': {
      log: 'menu.cpp(14,9): error C2001: 常量中有换行符',
      confidence: 'likely',
      first: '/utf-8',
    },
    'with no other sign': {
      log: 'menu.cpp(14,9): error C2001: newline in constant',
      confidence: 'possible',
      first: '/utf-8',
    },
    "a library's demand": {
      log: "base.h(458): error C2338: static_assert failed: 'Unicode support requires compiling with /utf-8'",
      confidence: 'certain',
      first: '/utf-8',
    },
    'a syntax error of nvcc': {
      log: 'D:/blur/tile.h(1): warning C4819: The file contains a character that cannot be represented in the current code page (936).\nD:/blur/tile.h(40): error : expected a declaration',
      first: '/utf-8',
    },
    'a lost line in an extension': {
      log: 'D:\\play>python setup.py install\nD:/play/in.cu(9): error: expected a declaration',
      first: '/utf-8',
    },
    'a lost type after the warning': {
      log: 'in.h(1): warning C4819: The file contains a character that cannot be represented in the current code page (932).\nin.h(9): error C4430: missing type specifier - int assumed.',
      first: '/utf-8',
    },
  },
  nearMisses: {
    'a stray brace on Linux': '/home/kim/play/in.cu(9): error: expected a declaration',
    'the warning alone':
      'menu.cpp(1,1): warning C4819: The file contains a character that cannot be represented in the current code page (936).',
    'an error in another file': `menu.cpp(1,1): warning C4819: The file contains a character that cannot be represented in the current code page (936).
blur.cpp(3): error C2065: 'size': undeclared identifier`,
  },
});
