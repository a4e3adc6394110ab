// A proper puzzle of each kind, made with the extension.

export const EXAMPLES = {
  '4x4': { rules: '4x4', text: '...3.3....4.1...' },
  '6x6': { rules: '6x6', text: '.123..6.....3....45....1.....5..561.' },
  '16x16': {
    rules: '16x16',
    text: '......G2..FC8.A3C.631.58D2.B7.F.F..8.76..A9....5.2....A..6.8.D.E..94E6....8..7G..D....7...BF13.2E...A.9.3...4..D6.123..G.4D.E.9..6.G.12.F..43E.B5..C...E.D.A...99.2D65...3....4..3B..A....2EDG..A.G.7.1..F....D.B....G8..14.C..7.1.79.4CE8.6FB.AD4.953..CB......',
  },
  Diagonal: {
    rules: 'diagonal',
    text: '......8...3.4.65.......9..679........4.....7........932..7.......18.2.5...4......',
  },
  Jigsaw: {
    rules:
      'regions=aaaabbccc aaabbbccc adabbbbcc dddeeefcf dddeeefff dgdeeefff gghhhhifi ggghhhiii ggghhiiii',
    text: '...1.32.6...91......3....91........5.26...47.5........63....7......62...9.27.5...',
  },
  Thermo: {
    rules: '6x6 thermo=r1c1-r1c4 thermo=r6c6-r3c6 arrow=r3c2 r4c3 r5c3 white=r2c5 r2c6',
    text: '.....6.....1..4.........5...4.......',
  },
  Killer: {
    rules:
      'cages=aaabbccdd eefbbgghd eeffiiihj kllfimnnj kooommpqj rosttupqq rvswtuxxy rvvwzuAAy BBCwzDDEy\nsums=12 13 7 21 27 17 9 8 25 12 8 10 17 9 30 12 17 9 12 16 9 16 11 13 12 15 14 12 2 9 1',
    text: '.................................................................................',
  },
};
