title: Every key of a formula file
source: written for this test
piece: bishop
claims:
  - id: rings
    for: n >= 2, n even
    layout:
      - {cells: 4(n+1-2k), degree: n-3+2k, each: k = 1..n/2}
    formula: 2(2n-1)/(3n(n+1))
  - {id: erratum, piece: camel, expect: refuted, formula: 8(n-3)/(n^2(n+1))}
  - {id: second, piece: R, second: B, quantity: any-attack-probability, formula: 2(5n-1)/3n(n+1)}
  - {id: others, piece: grasshopper, board: 4x4, others: 1, formula: 17/840}
  - {id: density, piece: rook, board: 8x8, quantity: mobility, density: 1/2, formula: 769/128}
  - {id: labelled, piece: rook, board: m x n torus, quantity: non-attacking, k: 2, labelled: true, formula: mn(m-1)(n-1)}
  - {id: orbits, piece: queen, board: 6x6, quantity: non-attacking, k: 6, up-to-symmetry: true, formula: 1}
  - {id: variant, piece: rook, board: 4x4 without a1, quantity: domination-number, variant: total, formula: 3, expect: refuted}
  - {id: route, piece: knight, board: 8x8, quantity: walks, from: a1, to: h8, moves: 6, formula: 108}
  - {id: series, piece: queen, quantity: edges, formula: 'G.f.: 2*x^2*(3+2*x)/(1-x)^4'}
