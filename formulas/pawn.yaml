title: The pawn on a square board
source: esimonov/chess_prob
piece: pawn
claims:
  - id: pawn
    for: n >= 2
    layout:
      - {cells: n, degree: 0}
      - {cells: 2(n-1), degree: 1}
      - {cells: (n-1)(n-2), degree: 2}
    formula: 2(n-1)/(n^2(n+1))
