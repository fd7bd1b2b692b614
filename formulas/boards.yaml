title: Rectangles, cubes and two kinds of piece
claims:
  - id: knight-graph
    source: Wikipedia, "Knight's graph"
    piece: knight
    quantity: edges
    board: m x n
    for: m >= 2, n >= 2
    formula: 4mn - 6(m+n) + 8
  - id: knight-graph-on-one-rank
    source: the same formula without its range
    expect: refuted
    piece: knight
    quantity: edges
    board: m x n
    formula: 4mn - 6(m+n) + 8
  - id: king-graph
    source: Wikipedia, "King's graph"
    piece: king
    quantity: edges
    board: m x n
    formula: 4mn - 3(m+n) + 2

  # The entry gives these two as conjectures.
  - id: A180319
    source: OEIS A180319, Colin Barker
    piece: knight
    quantity: attacks
    board: n x 2n
    formula: a(n) = 4*(4 - 9*n + 4*n^2) for n > 1
  - id: A180319-gf
    source: OEIS A180319, Colin Barker
    piece: knight
    quantity: attacks
    board: n x 2n
    formula: 'G.f.: 4*x^2*(2 + 7*x - x^2)/(1 - x)^3'

  # The entry's title speaks of the n-cube, but its terms count the (n+1)-cube.
  - id: A180413-as-titled
    source: OEIS A180413, Graziano Aglietti
    expect: refuted
    piece: knight
    quantity: attacks
    board: n x n x n
    formula: a(n) = 24*n*(n^2 - 1)
  - id: A180413
    source: OEIS A180413, Graziano Aglietti, with the board corrected
    piece: knight
    quantity: attacks
    board: (n+1) x (n+1) x (n+1)
    formula: a(n) = 24*n*(n^2 - 1)
  - id: A180413-gf
    source: OEIS A180413, Colin Barker, with the board corrected
    piece: knight
    quantity: attacks
    board: (n+1) x (n+1) x (n+1)
    formula: 'G.f.: 144*x^2/(1 - x)^4'

  - id: queen-on-a-torus
    source: derived by Valency
    piece: queen
    quantity: mobility
    board: n x n torus
    formula: 4n - 5 if n is even, 4n - 4 if n is odd
  - id: queen-and-knight
    source: derived by Valency
    piece: queen
    second: knight
    quantity: no-attack-probability
    board: 8x8
    formula: 5/9
